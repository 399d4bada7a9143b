import errno
import os

import pytest

from game.storage.folder import DataFolder, ProblemKind, default_location


def troubles(folder):
    return [problem.kind for problem in folder.problems()]


def test_the_environment_chooses_the_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("ZMEJ_DATA_DIR", str(tmp_path))
    assert default_location() == tmp_path


def test_the_folder_is_made_only_when_something_is_written(tmp_path):
    folder = DataFolder(tmp_path / "new")
    assert folder.read_json("a.json", dict) is None
    assert not folder.path.exists()
    folder.write_json("saves/a.json", {"x": "Ж"})
    assert folder.read_json("saves/a.json", dict) == {"version": 1, "x": "Ж"}


@pytest.mark.parametrize("content", [b"", b"{", b"[]", b"{}", b"[" * 100_000, bytes(range(256))])
def test_a_file_that_cannot_be_read_is_kept_aside(tmp_path, content):
    folder = DataFolder(tmp_path)
    for number in (1, 2):
        (tmp_path / "a.json").write_bytes(content)
        assert folder.read_json("a.json", dict) is None
        assert (tmp_path / f"a.json.damaged-{number}").read_bytes() == content
    assert troubles(folder) == [ProblemKind.DAMAGED] * 2


def test_a_file_from_a_newer_version_is_neither_written_nor_removed(tmp_path):
    (tmp_path / "a.json").write_text('{"version": 99}')
    folder = DataFolder(tmp_path)
    assert folder.read_json("a.json", dict) is None
    assert not folder.write_json("a.json", {})
    folder.remove("a.json")
    assert (tmp_path / "a.json").read_text(encoding="utf-8") == '{"version": 99}'
    assert troubles(folder) == [ProblemKind.NEWER]


def test_on_a_full_disk_the_old_file_stays_whole_and_the_player_is_told_once(tmp_path, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    folder = DataFolder(tmp_path)
    folder.write("a", b"old")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert not folder.write("a", b"new")
        assert not folder.write("a", b"newer")
    assert folder.read("a", bytes) == b"old"
    assert troubles(folder) == [ProblemKind.UNWRITABLE]
    assert folder.write("a", b"newest")
    assert not list(tmp_path.glob("*draft*"))


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]
)
def test_json_opens_in_any_unicode_encoding(tmp_path, encoding):
    (tmp_path / "a.json").write_bytes('{"version": 1, "x": "Ж"}\r\n'.encode(encoding))
    assert DataFolder(tmp_path).read_json("a.json", dict) == {"version": 1, "x": "Ж"}


def test_one_bad_byte_in_a_json_string_costs_only_its_letter(tmp_path):
    (tmp_path / "a.json").write_bytes(b'{"version": 1, "x": "Jos\xe9"}')
    assert DataFolder(tmp_path).read_json("a.json", dict) == {"version": 1, "x": "Jos\ufffd"}


def test_the_first_write_removes_a_draft_that_a_kill_left(tmp_path):
    (tmp_path / ".zmej-draft-1").write_bytes(b"half")
    DataFolder(tmp_path).write("a", b"new")
    assert not list(tmp_path.glob("*draft*"))
