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
    folder.write_text("a", "old")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert not folder.write_text("a", "new")
        assert not folder.write_text("a", "newer")
    assert folder.read_text("a") == "old"
    assert troubles(folder) == [ProblemKind.UNWRITABLE]
    assert folder.write_text("a", "newest")
    assert not list(tmp_path.glob("*draft*"))
