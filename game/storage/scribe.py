"""Writing in the background, so that a slow disk never holds up a frame."""

from collections.abc import Callable, Hashable
from threading import Condition, Thread


class Scribe:
    """Runs writes on its own thread. A newer write to a file replaces one that still waits."""

    def __init__(self) -> None:
        self._waiting: dict[Hashable, Callable[[], object]] = {}
        self._changed = Condition()
        self._working = False

    def write_soon(self, file: Hashable, write: Callable[[], object]) -> None:
        with self._changed:
            self._waiting.pop(file, None)
            self._waiting[file] = write
            if not self._working:
                self._working = True
                Thread(target=self._work, name="scribe").start()

    def finish(self) -> None:
        """Wait until everything asked for so far is on the disk."""
        with self._changed:
            self._changed.wait_for(lambda: not self._working)

    def _work(self) -> None:
        try:
            while write := self._next():
                write()
        except BaseException:
            self._rest()
            raise

    def _next(self) -> Callable[[], object] | None:
        with self._changed:
            if self._waiting:
                return self._waiting.pop(next(iter(self._waiting)))
            self._rest()
            return None

    def _rest(self) -> None:
        with self._changed:
            self._working = False
            self._changed.notify_all()
