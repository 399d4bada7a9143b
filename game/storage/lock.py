"""The lock that lets threads and windows take turns at writing to one folder."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from threading import RLock

# A frame may be waiting for the write that waits for the lock, so the wait is short.
_WAIT_SECONDS = 0.1
_POLL_SECONDS = 0.005
# Writes come several at a time, and only the first of them waits.
_BURST_SECONDS = 1.0
# No write takes this long, so a window that keeps the lock for longer is stopped or hung.
_STUCK_SECONDS = 3.0


class FolderLock:
    """A lock on a folder, among threads and among windows. It may be nested.

    `clean_up` runs once, the first time that other windows are locked out.
    """

    def __init__(self, clean_up: Callable[[], None]) -> None:
        self._clean_up = clean_up
        self._cleaned_up = False
        self._thread_lock = RLock()
        self._depth = 0
        self._may_write = True
        self._first_refused = math.inf
        self._last_refused = -math.inf

    @contextmanager
    def held(self, folder: Path) -> Iterator[bool]:
        """Gives False if it is another window's turn, and a write should be tried again later."""
        with self._thread_lock, ExitStack() as stack:
            if not self._depth:
                self._may_write = self._lock_out_other_windows(folder, stack)
            self._depth += 1
            try:
                yield self._may_write
            finally:
                self._depth -= 1

    def stop_waiting(self) -> None:
        """Treat a window that has the lock now as stuck, since this one is about to quit."""
        self._first_refused = -math.inf

    def _lock_out_other_windows(self, folder: Path, stack: ExitStack) -> bool:
        from filelock import FileLock, Timeout

        now = time.monotonic()
        wait = _WAIT_SECONDS if now - self._last_refused > _BURST_SECONDS else 0
        try:
            folder.mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(folder / ".lock").acquire(wait, _POLL_SECONDS))
        except Timeout:
            self._first_refused, self._last_refused = min(self._first_refused, now), now
            return now - self._first_refused >= _STUCK_SECONDS
        except (OSError, NotImplementedError):
            # Where there can be no lock, it is better to write without one than not at all.
            return True
        self._first_refused, self._last_refused = math.inf, -math.inf
        if not self._cleaned_up:
            self._cleaned_up = True
            with suppress(OSError):
                self._clean_up()
        return True
