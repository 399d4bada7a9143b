"""Results on their way into a file: scores, statistics, ended rounds and gems."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from msgspec import Struct, convert

from game.storage.folder import WAITING, DataFolder, Document, Problem, ProblemKind
from game.storage.writer import BackgroundWriter

T = TypeVar("T")


class _Waiting(Struct):
    results: list[Any]


class PendingResults(Generic[T]):
    """The results that one file does not hold yet. A result is pending until that file has it.

    `write` is given them all, the oldest first, and says whether it succeeded. If it did not,
    they go to a file in `waiting/`, where they outlast this run. `dump` and `load` turn a result
    into JSON's types and back, in this `version` of their file's format.
    """

    def __init__(
        self,
        folder: DataFolder,
        writer: BackgroundWriter,
        file: str,
        write: Callable[[list[T]], bool],
        *,
        dump: Callable[[T], Any],
        load: Callable[[Any], T],
        version: int,
    ) -> None:
        self._folder = folder
        self._writer = writer
        self._file = file
        self._waiting_file = f"{WAITING}/{file.partition('.')[0]}.json"
        self._write = write
        self._dump = dump
        self._load = load
        self._version = version
        self._in_memory: list[T] = []
        self._queued = False
        if folder.written_at(self._waiting_file) is not None:
            self.write_soon()

    def add(self, result: T) -> None:
        self._in_memory.append(result)
        self.write_soon()

    def write_soon(self) -> None:
        # Queued again, it would fall behind the removal of the autosave that it must precede.
        if not self._queued:
            self._queued = True
            self._writer.write_soon(self._file, self._write_all)

    def unwritten(self) -> list[T]:
        """The results that could not be written. Waits for any that have not been tried yet."""
        if self._in_memory:
            self._writer.finish()
        return self._read_waiting() + self._in_memory

    def _read_waiting(self) -> list[T]:
        return self._folder.read_json(self._waiting_file, self._parse, self._version) or []

    def _parse(self, document: Document) -> list[T]:
        return list(map(self._load, convert(document, _Waiting).results))

    def _write_all(self) -> bool:
        self._queued = False
        # More may be added while these are being written.
        batch = list(self._in_memory)
        with self._folder.locked():
            results = self._read_waiting() + batch
            if written := self._write(results):
                self._folder.remove(self._waiting_file)
            elif batch and not self._write_waiting(results):
                return False
            self._folder.ignore_failure(self._file)
        del self._in_memory[: len(batch)]
        return written

    def _write_waiting(self, results: list[T]) -> bool:
        document = {"version": self._version, "results": list(map(self._dump, results))}
        if written := self._folder.write_json(self._waiting_file, document):
            self._folder.report(Problem(ProblemKind.WAITING, self._file, self._waiting_file))
        return written
