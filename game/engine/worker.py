"""Slow work on a thread of its own, with its result handed back between frames."""

import sys
from collections import deque
from collections.abc import Callable
from functools import partial
from threading import Thread
from typing import NoReturn, TypeVar

T = TypeVar("T")

# Python's threads take turns. At its usual 5 ms a turn, a frame would wait too long for one.
_TURN_SECONDS = 0.0005


class Worker:
    def __init__(self) -> None:
        self._threads: list[Thread] = []
        self._done: deque[Callable[[], object]] = deque()

    def submit(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        """`work` may touch only frozen values. `then` runs in the loop, as a scene does."""

        def run() -> None:
            try:
                self._done.append(partial(then, work()))
            except Exception as error:
                self._done.append(partial(_raise, error))

        sys.setswitchinterval(_TURN_SECONDS)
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
        """Until all work is done. Says whether there are results to deliver."""
        for thread in self._threads:
            thread.join(at_most)
        return bool(self._done)


def _raise(error: Exception) -> NoReturn:
    raise error
