"""Changes to one file, held from when they are made until the disk has taken them."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.storage.scribe import Scribe

T = TypeVar("T")


class Backlog(Generic[T]):
    """`write` is given the changes, the oldest first, and says whether the disk took them."""

    def __init__(self, scribe: Scribe, file: str, write: Callable[[list[T]], bool]) -> None:
        self._scribe = scribe
        self._file = file
        self._write = write
        self._changes: list[T] = []

    def add(self, change: T) -> None:
        self._changes.append(change)
        self._scribe.write_soon(self._file, self._write_all)

    def refused(self) -> list[T]:
        """What the disk would not take. This waits only if the file has changes on their way."""
        if self._changes:
            self._scribe.finish()
        return list(self._changes)

    def _write_all(self) -> bool:
        # More may be added while these are being written.
        batch = list(self._changes)
        if written := self._write(batch):
            del self._changes[: len(batch)]
        return written
