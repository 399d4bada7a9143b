"""Writing in the background, so that a slow disk never holds up a frame."""

from collections.abc import Callable, Hashable
from threading import Condition, Event, Thread
from typing import TypeAlias

Write: TypeAlias = Callable[[], object]
"""A function that writes a file. If it returns False, it has failed and is tried again later."""

# Python runs one thread at a time, so the frame that asked for the write is drawn first.
_HEAD_START_SECONDS = 0.015


class BackgroundWriter:
    """Runs writes in order on its own thread. A newer write to a file replaces one that waits."""

    def __init__(self) -> None:
        self.paused = False
        """While this is set, writes wait for `retry` or `finish`."""
        self._waiting: dict[Hashable, Write] = {}
        self._failed: dict[Hashable, Write] = {}
        self._changed = Condition()
        self._awaited = Event()
        self._working = False
        self._error: Exception | None = None
        self.dropped_a_write = False
        """Whether a write has met an unexpected error. Such a write is not tried again."""

    def write_soon(self, file: Hashable, write: Write) -> None:
        with self._changed:
            self._failed.pop(file, None)
            self._waiting.pop(file, None)
            self._waiting[file] = write
            if not self.paused:
                self._start()

    def retry(self) -> None:
        with self._changed:
            self._waiting, self._failed = self._failed | self._waiting, {}
            self._start()

    def finish(self) -> None:
        """Wait until everything asked for so far has been tried."""
        with self._changed:
            self._start()
            self._awaited.set()
            self._changed.wait_for(lambda: not self._working)

    def raise_any_error(self) -> None:
        """Raise on the calling thread an unexpected error that a write has met."""
        error, self._error = self._error, None
        if error:
            raise error

    def _start(self) -> None:
        if self._waiting and not self._working:
            self._working = True
            self._awaited.clear()
            Thread(target=self._work, name="writer").start()

    def _work(self) -> None:
        self._awaited.wait(_HEAD_START_SECONDS)
        while task := self._next():
            file, write = task
            try:
                failed = write() is False
            except Exception as error:
                self._error, failed, self.dropped_a_write = error, False, True
            with self._changed:
                if failed and file not in self._waiting:
                    self._failed[file] = write

    def _next(self) -> tuple[Hashable, Write] | None:
        with self._changed:
            if self._waiting:
                file = next(iter(self._waiting))
                return file, self._waiting.pop(file)
            self._working = False
            self._changed.notify_all()
            return None
