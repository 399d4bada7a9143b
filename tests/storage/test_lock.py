"""Another window holds the folder's lock."""

import pytest
from filelock import FileLock

from game.logic.sudoku.level import Level
from game.logic.sudoku.score import Score
from game.storage import lock
from game.storage.folder import DataFolder
from game.storage.player import PlayerFiles
from game.storage.writer import BackgroundWriter

ANA = Score("Ana", 5, Level.EASY, 9, "a1")


@pytest.fixture
def other_window(tmp_path):
    with (held := FileLock(tmp_path / ".lock")):
        yield held


@pytest.fixture
def clock(monkeypatch):
    """The lock's own clock, which stands still."""

    class Clock:
        now = 0.0

        def monotonic(self):
            return self.now

    monkeypatch.setattr(lock, "time", clock := Clock())
    return clock


@pytest.mark.usefixtures("other_window", "clock")
def test_many_writes_together_wait_a_tenth_of_a_second_at_most(tmp_path, monkeypatch):
    def acquire(self, timeout, *rest):
        waits.append(timeout)
        return real(self, timeout, *rest)

    waits, real = [], FileLock.acquire
    monkeypatch.setattr(FileLock, "acquire", acquire)
    folder = DataFolder(tmp_path)
    assert not any(folder.write(name, b"new") for name in "abcde")
    assert 0 < sum(waits) <= 0.1


@pytest.mark.usefixtures("clock")
def test_a_score_is_shown_at_once_and_written_when_the_lock_is_free(tmp_path, other_window):
    writer = BackgroundWriter()
    files = PlayerFiles(DataFolder(tmp_path), writer)
    files.scores.enter(ANA)
    assert files.scores.read() == [ANA]
    assert not (tmp_path / "scores.txt").exists()
    other_window.release()
    writer.retry()
    writer.finish()
    assert "Ana" in (tmp_path / "scores.txt").read_text(encoding="utf-8")
    assert list(files.folder.problems()) == []


@pytest.mark.usefixtures("other_window")
def test_a_window_that_never_lets_go_stops_no_write_for_good(tmp_path, clock):
    folder = DataFolder(tmp_path)
    assert not folder.write("a", b"new")
    clock.now += 3
    assert folder.write("a", b"new")


@pytest.mark.usefixtures("other_window", "clock")
def test_on_quitting_everything_is_written_all_the_same(tmp_path):
    files = PlayerFiles(DataFolder(tmp_path), BackgroundWriter())
    files.scores.enter(ANA)
    assert files.write_everything() == []
    assert "Ana" in (tmp_path / "scores.txt").read_text(encoding="utf-8")
