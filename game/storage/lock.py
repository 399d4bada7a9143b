"""The lock that lets threads and windows take turns at writing to one folder."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from functools import cached_property
from pathlib import Path
from threading import RLock

_TIMEOUT_SECONDS = 3


class FolderLock:
    """A lock on a folder, among threads and among windows. It may be nested.

    `clean_up` runs once, the first time that other windows are locked out.
    """

    def __init__(self, folder: Path, clean_up: Callable[[], None]) -> None:
        self._folder = folder
        self._clean_up = clean_up
        self._cleaned_up = False
        self._thread_lock = RLock()
        self._depth = 0

    @contextmanager
    def held(self) -> Iterator[None]:
        with self._thread_lock, ExitStack() as stack:
            if not self._depth:
                self._lock_out_other_windows(stack)
            self._depth += 1
            try:
                yield
            finally:
                self._depth -= 1

    @cached_property
    def _file_lock(self) -> AbstractContextManager[object]:
        from filelock import FileLock

        return FileLock(self._folder / ".lock", _TIMEOUT_SECONDS, thread_local=False)

    def _lock_out_other_windows(self, stack: ExitStack) -> None:
        # If the lock cannot be taken, it is better to write without it than not at all.
        with suppress(OSError, NotImplementedError):
            self._folder.mkdir(parents=True, exist_ok=True)
            stack.enter_context(self._file_lock)
            if not self._cleaned_up:
                self._cleaned_up = True
                self._clean_up()
