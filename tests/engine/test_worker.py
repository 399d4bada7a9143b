from threading import Event

import pytest

from game.engine.worker import Worker

PATIENCE = 30


class EndlessSearch:
    """Work that goes on until it is told to stop, and then raises as the solver does."""

    def __init__(self):
        self.stepped, self.ended = Event(), Event()

    def __call__(self, should_stop):
        while not should_stop():
            self.stepped.set()
            self.ended.wait(0.001)
        self.ended.set()
        raise RuntimeError


def test_a_result_is_handed_over_only_by_deliver():
    worker, results = Worker(), []
    worker.submit(lambda: 7, results.append)
    assert worker.wait()
    assert results == []
    worker.deliver()
    assert results == [7]


def test_an_error_in_the_work_is_raised_by_deliver():
    worker = Worker()
    worker.submit(lambda: 1 / 0, print)
    worker.wait()
    with pytest.raises(ZeroDivisionError):
        worker.deliver()


def test_a_result_that_is_ready_is_dropped_if_its_job_is_cancelled():
    worker, results = Worker(), []
    job = worker.submit(lambda: 7, results.append)
    worker.wait()
    job.cancel()
    worker.deliver()
    assert results == []


def test_a_search_that_never_ends_holds_up_no_other_job():
    worker, search, done = Worker(), EndlessSearch(), Event()
    job = worker.search(search, print)
    worker.submit(done.set, print)
    assert done.wait(PATIENCE)
    job.cancel()
    assert search.ended.wait(PATIENCE)


def test_nobody_waits_for_a_search_in_the_background():
    worker, search = Worker(), EndlessSearch()
    worker.search(search, print, background=True)
    assert not worker.wait()
    assert not worker.busy
    worker.cancel_searches()
    assert search.ended.wait(PATIENCE)


def test_a_search_in_the_background_runs_only_between_frames():
    worker, search, other = Worker(), EndlessSearch(), EndlessSearch()
    with worker.background_paused():
        worker.search(search, print, background=True)
        worker.search(other, print)
        for _step in range(20):
            other.stepped.clear()
            assert other.stepped.wait(PATIENCE)
        assert not search.stepped.is_set()
    assert search.stepped.wait(PATIENCE)
    worker.cancel_searches()
