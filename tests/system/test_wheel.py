"""The wheel, the sdist and the repository, installed in each way that a player might."""

import shutil
import sys
import tarfile
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZipFile

import pytest

from game import __version__
from tests.support.desktop import CHECKOUT
from tests.support.installed import AWKWARD_NAME, UNPRIVILEGED, play_both_games, read_only, run

pytestmark = pytest.mark.system

PIP, PIPX, UV = ((sys.executable, "-m", tool) for tool in ("pip", "pipx", "uv"))


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    """What there is to install from. The repository holds only what has been committed."""
    folder = tmp_path_factory.mktemp("sources") / AWKWARD_NAME
    run(*UV, "build", "--python", sys.executable, "--out-dir", folder, CHECKOUT)
    run("git", "clone", "--bare", "--no-hardlinks", CHECKOUT, folder / "zmej.git")
    with read_only(folder):
        yield {
            "wheel": next(folder.glob("*.whl")),
            "sdist": next(folder.glob("*.tar.gz")),
            "git": f"git+{(folder / 'zmej.git').as_uri()}",
        }


@pytest.fixture(scope="module")
def install(sources, tmp_path_factory):
    """Installs into a folder and leaves it read-only. Each dependency is downloaded once."""
    shared = tmp_path_factory.mktemp("shared")
    downloads = str(shared / "downloads")
    run(*PIP, "download", "--dest", downloads, sources["wheel"], "hatchling", "pip")
    settings = {
        "PIP_NO_INDEX": "1",
        "PIP_FIND_LINKS": downloads,
        "PIPX_DEFAULT_BACKEND": "pip",
        "PIPX_SHARED_LIBS": str(shared / "pipx"),
        "UV_CACHE_DIR": str(shared / "uv"),
        "UV_FIND_LINKS": downloads,
        "UV_LINK_MODE": "copy",
    }

    @contextmanager
    def installed(installer, source, folder):
        folder.mkdir()
        places = {"PIPX_HOME": "pipx", "PIPX_BIN_DIR": "bin", "PIPX_MAN_DIR": "man"}
        places |= {"UV_TOOL_DIR": "uv", "UV_TOOL_BIN_DIR": "bin"}
        variables = settings | {name: str(folder / place) for name, place in places.items()}
        for command in installer(sources[source], folder):
            run(*UNPRIVILEGED, *command, cwd=sources["wheel"].parent, HOME=str(shared), **variables)
        with read_only(folder):
            yield folder
        shutil.rmtree(folder)

    return installed


def pip(source, folder):
    yield sys.executable, "-m", "venv", "--without-pip", folder
    yield *PIP, "--python", folder, "install", "--no-compile", source


def pipx(source, _folder):
    yield *PIPX, "install", "--pip-args=--no-compile", source


def uv(source, _folder):
    yield *UV, "tool", "install", "--no-index", "--python", sys.executable, source


@pytest.fixture(scope="module")
def venv(install, tmp_path_factory):
    with install(pip, "wheel", tmp_path_factory.mktemp("venv") / AWKWARD_NAME) as folder:
        yield folder


def tracked(*paths):
    return set(run("git", "ls-files", "-z", *paths, cwd=CHECKOUT).split("\0")) - {""}


@pytest.mark.parametrize("source", ["wheel", "sdist", "git"])
@pytest.mark.parametrize("installer", [pip, pipx, uv])
def test_both_games_are_played_from_a_read_only_folder(
    install, installer, source, desktop, tmp_path
):
    with install(installer, source, tmp_path / AWKWARD_NAME) as folder:
        play_both_games(desktop, [folder / "bin" / "zmej"], cwd=folder)


def test_python_runs_the_package_as_a_module(venv, desktop):
    play_both_games(desktop, [venv / "bin" / "python", "-m", "zmej"], cwd=venv)


def test_wheel_has_one_top_level_name(sources):
    with ZipFile(sources["wheel"]) as archive:
        names = {name.partition("/")[0] for name in archive.namelist()}
    assert names == {"zmej", f"zmej-{__version__}.dist-info", f"zmej-{__version__}.data"}


def test_wheel_holds_all_of_the_game(sources):
    with ZipFile(sources["wheel"]) as archive:
        names = {name.partition("/")[2] for name in archive.namelist()}
    assert tracked("game", "scenes", "assets") - names == set()


def test_sdist_holds_all_that_builds_and_tests_the_game_and_no_caches(sources):
    with tarfile.open(sources["sdist"]) as archive:
        names = {name.partition("/")[2] for name in archive.getnames()}
    assert tracked() - names == tracked(".ci", ".github", ".gitattributes")
    assert {name for name in names if name.startswith(".") or "__pycache__" in name} == {
        ".gitignore"
    }


def test_wheel_installs_a_valid_desktop_entry_and_its_icon(venv):
    assert run("desktop-file-validate", venv / "share/applications/zmej.desktop") == ""
    assert (venv / "share/icons/hicolor/scalable/apps/zmej.svg").is_file()


def test_command_writes_a_valid_desktop_entry_for_the_installed_program(venv, tmp_path):
    zmej = venv / "bin" / "zmej"
    entry = Path(run(zmej, "desktop-entry", XDG_DATA_HOME=str(tmp_path)).splitlines()[-1])
    assert run("desktop-file-validate", entry) == ""
    assert f'Exec="{zmej}"\n' in entry.read_text(encoding="utf-8")
