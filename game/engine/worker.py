"""Slow work on a thread of its own, with its result handed back between frames."""

from collections import deque
from collections.abc import Callable
from functools import partial
from threading import Thread
from typing import NoReturn, TypeVar

T = TypeVar("T")


class Worker:
    """Runs functions on threads, and hands their results to the game loop."""

    def __init__(self) -> None:
        self._threads: list[Thread] = []
        self._done: deque[Callable[[], object]] = deque()

    def submit(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        """Run `work`, which may touch only frozen values, and give `then` its result in a frame."""

        def run() -> None:
            try:
                self._done.append(partial(then, work()))
            except Exception as error:
                self._done.append(partial(_raise, error))

        self._threads = [*filter(Thread.is_alive, self._threads), Thread(target=run, daemon=True)]
        self._threads[-1].start()

    @property
    def busy(self) -> bool:
        return any(map(Thread.is_alive, self._threads)) or bool(self._done)

    def deliver(self) -> bool:
        """Hand over the results that are ready, and say whether there were any."""
        ready = len(self._done)
        for _ in range(ready):
            self._done.popleft()()
        return ready > 0

    def wait(self, at_most: float | None = None) -> bool:
        """Wait until all work is done, and say whether there are results to deliver."""
        for thread in self._threads:
            thread.join(at_most)
        return bool(self._done)


def _raise(error: Exception) -> NoReturn:
    raise error
