"""Scores, statistics, ended rounds and gems outlast whatever happens to their files."""

import errno
import os
import re
from collections.abc import Callable
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple

import pytest

from game.logic.sudoku.kind import Kind as SudokuKind
from game.logic.sudoku.level import Level
from game.logic.sudoku.score import Score
from game.logic.trail.progress import Part, StopProgress
from game.logic.words.round import Round
from game.storage.folder import DataFolder, ProblemKind
from game.storage.player import PlayerFiles
from game.storage.writer import BackgroundWriter


class Kind(NamedTuple):
    file: str
    win: Callable
    read: Callable
    emptied: bytes = b'{"version": 1, "records": {}}'


def won_sudoku(game_id):
    return SimpleNamespace(
        id=game_id, scored=True, won=True, level=Level.EASY, seconds=9, kind=SudokuKind.MINI
    )


KINDS = [
    Kind(
        "scores.txt",
        lambda files, key: files.scores.enter(Score("Ана", 5, Level.EASY, 9, key)),
        lambda files: files.scores.read(),
        emptied=b"",
    ),
    Kind(
        "words-history.json",
        lambda files, key: files.words_history.record(
            Round(key, "en", ("crane",), guesses=("crane",))
        ),
        lambda files: files.words_history.ended(),
    ),
    Kind(
        "sudoku-statistics.json",
        lambda files, key: files.sudoku_statistics.record(won_sudoku(key)),
        lambda files: files.sudoku_statistics.attempts(),
    ),
    Kind(
        "trail.json",
        lambda files, key: files.trail.record(key, StopProgress(Part.SEE, 0, 0, "", 3, "ruby")),
        lambda files: files.trail.visits(),
    ),
]


def start(path):
    return PlayerFiles(DataFolder(path), BackgroundWriter())


@pytest.fixture(params=KINDS, ids=lambda kind: kind.file)
def kind(request, tmp_path):
    """A kind of result, of which the folder holds two."""
    files = start(tmp_path)
    for key in ("a1", "a2"):
        request.param.win(files, key)
    assert files.write_everything() == []
    return request.param


def count_in_the_file(kind, path):
    """How many results the file itself holds, with nothing of its folder beside it."""
    (path / "alone").mkdir()
    (path / "alone" / kind.file).write_bytes((path / kind.file).read_bytes())
    return len(kind.read(start(path / "alone")))


@pytest.mark.parametrize("deleted", [True, False], ids=["deleted", "emptied"])
def test_after_a_file_is_lost_its_old_content_is_kept_and_the_player_told(kind, tmp_path, deleted):
    path, files = tmp_path / kind.file, start(tmp_path)
    before = path.read_bytes()
    path.unlink() if deleted else path.write_bytes(kind.emptied)
    for key in ("b1", "b2"):
        kind.win(files, key)
        files.write_everything()
    (problem,) = files.folder.problems()
    assert problem.kind is ProblemKind.SHRUNK
    assert (tmp_path / problem.detail).read_bytes() == before


def test_a_win_after_one_failed_read_is_written_beside_the_others(kind, tmp_path, monkeypatch):
    def fail_once(path):
        if path == tmp_path / kind.file:
            monkeypatch.setattr(Path, "read_bytes", read_bytes)
            raise OSError(errno.EIO, os.strerror(errno.EIO))
        return read_bytes(path)

    files, read_bytes = start(tmp_path), Path.read_bytes
    monkeypatch.setattr(Path, "read_bytes", fail_once)
    kind.win(files, "b1")
    assert files.write_everything() == []
    assert count_in_the_file(kind, tmp_path) == 3


def test_a_win_beside_a_newer_file_waits_across_runs_until_it_can_be_written(kind, tmp_path):
    path = tmp_path / kind.file
    before = path.read_bytes()
    newer = re.sub(rb'(version"?:? )[0-9]', rb"\g<1>9", before)
    path.write_bytes(newer)
    for count, key in enumerate(("b1", "b2"), start=1):
        files = start(tmp_path)
        kind.win(files, key)
        assert files.write_everything() == []
        assert len(kind.read(files)) == count
    assert path.read_bytes() == newer

    path.write_bytes(before)
    start(tmp_path).write_everything()
    assert count_in_the_file(kind, tmp_path) == 4
    assert not list(tmp_path.glob("**/waiting/*"))


def test_a_win_that_no_file_takes_is_reported_as_unsaved_until_one_does(
    kind, tmp_path, monkeypatch
):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    files = start(tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        kind.win(files, "b1")
        assert files.write_everything()[0].file == kind.file
        assert len(kind.read(files)) == 3
    assert files.write_everything() == []
    assert count_in_the_file(kind, tmp_path) == 3
