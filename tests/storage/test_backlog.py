from threading import Event

from game.storage.backlog import Backlog
from game.storage.folder import DataFolder
from game.storage.player import PlayerFiles
from game.storage.scribe import Scribe


def test_refused_changes_are_held_and_written_with_the_next():
    disk = []

    def write(changes):
        if "room" in changes:
            disk.extend(changes)
        return "room" in changes

    backlog = Backlog(Scribe(), "file", write)
    backlog.add("first")
    assert backlog.refused() == ["first"]
    backlog.add("room")
    assert (backlog.refused(), disk) == ([], ["first", "room"])


def test_reading_scores_or_records_does_not_wait_for_another_files_write(tmp_path):
    scribe, all_read, in_time = Scribe(), Event(), []
    files = PlayerFiles(DataFolder(tmp_path), scribe)
    scribe.write_soon("slow", lambda: in_time.append(all_read.wait(timeout=10)))
    assert (files.scores.read(), files.words_history.recent("en")) == ([], set())
    all_read.set()
    scribe.finish()
    assert in_time == [True]
