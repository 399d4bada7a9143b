"""The wheel, built and installed as a player would have it."""

import subprocess
import sys
from zipfile import ZipFile

import pytest

from game import __version__
from tests.support.desktop import CHECKOUT, becomes, environment

pytestmark = pytest.mark.system


def run(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, env=environment(), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    """The programs of a fresh virtual environment."""
    folder = tmp_path_factory.mktemp("venv")
    run(sys.executable, "-m", "venv", folder)
    return folder / "bin"


@pytest.fixture(scope="module")
def wheel(programs, tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(programs / "pip", "wheel", "--no-deps", "--wheel-dir", folder, CHECKOUT)
    (built,) = folder.glob("*.whl")
    return built


@pytest.fixture(scope="module")
def zmej(programs, wheel):
    run(programs / "pip", "install", wheel)
    return programs / "zmej"


def test_wheel_has_one_top_level_name(wheel):
    with ZipFile(wheel) as archive:
        names = {name.partition("/")[0] for name in archive.namelist()}
    assert names == {"zmej", f"zmej-{__version__}.dist-info"}


def test_installed_command_finds_its_puzzles_from_another_folder(zmej, tmp_path):
    puzzle = run(zmej, "sudoku", "new", "--level", "easy", cwd=tmp_path).strip()
    assert (len(puzzle), puzzle.count(".")) == (81, 81 - 36)


def test_installed_game_is_played_from_another_folder(zmej, desktop, files):
    window = desktop.open("play", "words", program=[zmej])
    window.press(*"books", "return")
    assert becomes(lambda: files.game().guesses, ("books",))
    assert window.quit() == (0, "")
