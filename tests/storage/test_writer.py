from threading import Event

from game.storage.folder import DataFolder
from game.storage.player import PlayerFiles
from game.storage.writer import BackgroundWriter


def test_reading_scores_or_records_does_not_wait_for_another_files_write(tmp_path):
    writer, all_read, in_time = BackgroundWriter(), Event(), []
    files = PlayerFiles(DataFolder(tmp_path), writer)
    writer.write_soon("slow", lambda: in_time.append(all_read.wait(timeout=10)))
    assert (files.scores.read(), files.words_history.recent("en")) == ([], ())
    all_read.set()
    writer.finish()
    assert in_time == [True]


def test_a_paused_writer_holds_its_writes_until_it_is_asked_to_finish():
    writer, written = BackgroundWriter(), Event()
    writer.paused = True
    writer.write_soon("file", written.set)
    assert not writer._working
    writer.finish()
    assert written.is_set()
