"""Slow work on a thread of its own, with its result handed back between frames."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from threading import Event, Thread
from typing import NoReturn, TypeAlias, TypeVar

T = TypeVar("T")

ShouldStop: TypeAlias = Callable[[], bool]


class Job:
    """Work that a `Worker` has begun."""

    def __init__(self, *, background: bool) -> None:
        self.background = background
        self.cancelled = False

    def cancel(self) -> None:
        """Ask the work to stop. Whatever it returns or raises from now on is dropped."""
        self.cancelled = True


class Worker:
    """Runs each piece of work on a thread of its own, and hands the results to the game loop."""

    def __init__(self) -> None:
        self._threads: dict[Job, Thread] = {}
        self._searches: list[Job] = []
        self._done: deque[tuple[Job, Callable[[], object]]] = deque()
        self._between_frames = Event()
        self._between_frames.set()

    def submit(self, work: Callable[[], T], then: Callable[[T], object]) -> Job:
        """Run `work`, which may touch only frozen values, and give `then` its result in a frame."""
        return self._run(Job(background=False), work, then)

    def search(
        self,
        work: Callable[[ShouldStop], T],
        then: Callable[[T], object],
        *,
        background: bool = False,
    ) -> Job:
        """As `submit`, for work that is handed a `should_stop` and asks it often.

        Nobody is waiting for work in the `background`, so it leaves the worker free, and runs only
        between frames.
        """

        def should_stop() -> bool:
            # Python runs one thread at a time, so a search that ran on would slow the frame.
            if background:
                self._between_frames.wait()
            return job.cancelled

        job = Job(background=background)
        self._searches = [*(each for each in self._searches if each in self._threads), job]
        return self._run(job, partial(work, should_stop), then)

    @contextmanager
    def background_paused(self) -> Iterator[None]:
        """Hold each background search at its next `should_stop`, for the length of a frame."""
        self._between_frames.clear()
        try:
            yield
        finally:
            self._between_frames.set()

    def cancel_searches(self) -> None:
        for job in self._searches:
            job.cancel()

    @property
    def busy(self) -> bool:
        return bool(self._awaited() or self._done)

    def deliver(self) -> bool:
        """Hand over the results that are ready, and say whether there were any."""
        ready = len(self._done)
        for _ in range(ready):
            job, hand_over = self._done.popleft()
            if not job.cancelled:
                hand_over()
        return ready > 0

    def wait(self, at_most: float | None = None) -> bool:
        """Wait until the worker is free, and say whether there are results to deliver."""
        for thread in self._awaited():
            thread.join(at_most)
        return bool(self._done)

    def _run(self, job: Job, work: Callable[[], T], then: Callable[[T], object]) -> Job:
        def run() -> None:
            try:
                self._done.append((job, partial(then, work())))
            except Exception as error:
                self._done.append((job, partial(_raise, error)))

        self._threads = {each: t for each, t in self._threads.items() if t.is_alive()}
        self._threads[job] = Thread(target=run, daemon=True)
        self._threads[job].start()
        return job

    def _awaited(self) -> list[Thread]:
        return [
            thread
            for job, thread in self._threads.items()
            if thread.is_alive() and not (job.background or job.cancelled)
        ]


def _raise(error: Exception) -> NoReturn:
    raise error
