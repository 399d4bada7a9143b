"""Replacing a file at one stroke, and taking turns with other windows."""

import os
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from functools import cached_property
from pathlib import Path
from threading import RLock

_DRAFT_PREFIX = ".zmej-draft-"
_LOCK_PATIENCE_SECONDS = 3
_RENAME_PAUSES = (0.01, 0.04, 0.15)


def replace(path: Path, data: bytes, drafts: Path, *, durably: bool = True) -> None:
    """Write all of the data, or raise OSError and leave what was there."""
    draft = drafts / f"{_DRAFT_PREFIX}{os.getpid()}"
    try:
        with draft.open("wb") as file:
            file.write(data)
            if durably:
                file.flush()
                os.fsync(file.fileno())
        # The file system's own stamp is too coarse to order writes that follow closely.
        with suppress(OSError):
            os.utime(draft, ns=(time.time_ns(),) * 2)
        _rename(draft, path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def _rename(draft: Path, path: Path) -> None:
    """Windows refuses while anything has the file open, as a virus scanner does for a moment."""
    for pause in _RENAME_PAUSES:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    draft.replace(path)


class FolderLock:
    """One writer at a time in a folder, among threads and among windows. It may be nested."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._among_threads = RLock()
        self._depth = 0
        self._swept = False

    @contextmanager
    def held(self) -> Iterator[None]:
        with self._among_threads, ExitStack() as stack:
            if not self._depth:
                self._lock_out_other_windows(stack)
            self._depth += 1
            try:
                yield
            finally:
                self._depth -= 1

    @cached_property
    def _among_windows(self) -> AbstractContextManager[object]:
        from filelock import FileLock

        return FileLock(self._folder / ".lock", _LOCK_PATIENCE_SECONDS, thread_local=False)

    def _lock_out_other_windows(self, stack: ExitStack) -> None:
        # Where no lock is to be had, it is better to write without one than not at all.
        with suppress(OSError, NotImplementedError):
            self._folder.mkdir(parents=True, exist_ok=True)
            stack.enter_context(self._among_windows)
            if not self._swept:
                self._swept = True
                for left_by_a_kill in self._folder.glob(f"{_DRAFT_PREFIX}*"):
                    left_by_a_kill.unlink()
