import json
import shutil
import sys
import sysconfig
from importlib.metadata import PathDistribution, distribution

import pytest

from tools.standalone.licences import copy_licences


def copied(built, *packages):
    copy_licences(list(packages), built)
    return built / "licences"


def package_with(folder, *files):
    info = folder / "wheel-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: wheel\nVersion: 1\n")
    (info / "RECORD").write_text("".join(f"{file},,\n" for file in files))
    for file in files:
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).touch()
    return PathDistribution(info)


def test_a_notice_is_found_by_its_name_or_by_its_folder(tmp_path):
    files = ("wheel/zlib_LICENSE.txt", "wheel/docs/licenses/sdl.txt", "wheel/licence.py", "wheel/x")
    found = copied(tmp_path, package_with(tmp_path, *files)) / "wheel"
    assert {file.name for file in found.rglob("*.*")} == {"zlib_LICENSE.txt", "sdl.txt"}


def test_a_package_without_a_licence_stops_the_build(tmp_path):
    with pytest.raises(LookupError, match="wheel"):
        copied(tmp_path, package_with(tmp_path, "wheel/code.py"))


def test_numpys_notices_cover_its_native_libraries(tmp_path):
    notices = copied(tmp_path, distribution("numpy")).glob("numpy/**/LICENSE.txt")
    assert any(b"LAPACK" in notice.read_bytes() for notice in notices)


def test_sdls_notice_is_added_to_pygames(tmp_path):
    notices = copied(tmp_path, distribution("pygame-ce")).glob("pygame-ce/**/*.txt")
    assert any(b"Simple DirectMedia Layer" in notice.read_bytes() for notice in notices)


def test_condas_python_brings_its_licence_and_those_of_the_libraries_taken(tmp_path, monkeypatch):
    files = {"conda/LICENSE_PYTHON.txt": "PSF", "_internal/ssl.dll": ""}
    for name in ("ssl", "tk"):
        record = {"name": name, "files": [f"Library/bin/{name}.dll"]}
        record["extracted_package_dir"] = str(tmp_path / name)
        files[f"conda/conda-meta/{name}.json"] = json.dumps(record)
        files[f"{name}/info/licenses/LICENSE"] = name
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path / "conda"))
    monkeypatch.setattr(sysconfig, "get_path", lambda _name: str(tmp_path / "conda" / "Lib"))
    found = copied(tmp_path)
    assert (found / "Python" / "LICENSE.txt").read_text() == "PSF"
    assert [file.read_text() for file in found.glob("system/*/*")] == ["ssl"]


@pytest.mark.skipif(not shutil.which("dpkg-query"), reason="only Debian's packages are asked")
def test_a_library_of_the_system_brings_its_notice_and_the_licences_that_it_cites(tmp_path):
    (tmp_path / "_internal").mkdir()
    (tmp_path / "_internal" / "libgcc_s.so.1").touch()
    found = copied(tmp_path) / "system" / "libgcc-s1"
    assert {"copyright", "GPL"} <= {file.name for file in found.iterdir()}
