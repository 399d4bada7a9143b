"""A JSON file of records by key, which grows as the player plays."""

from collections.abc import Callable, Set
from functools import partial
from typing import Any, Generic, Protocol, Self, TypeVar

from msgspec import DecodeError, Raw, Struct, convert, json, to_builtins

from game.storage.folder import FORMAT_VERSION, DataFolder, Document
from game.storage.pending import PendingResults
from game.storage.writer import BackgroundWriter

T = TypeVar("T")


class Stored(Protocol[T]):
    """A msgspec structure that declares how one of the game's values is stored."""

    @classmethod
    def of(cls, value: T, /) -> Self: ...

    def load(self) -> T: ...


class _Records(Struct):
    records: Document


class _Keys(Struct):
    records: dict[str, Raw]


class RecordFile(Generic[T]):
    """A file of records by key. `merge(old, new)` gives the record of a key that is put again.

    Each write starts from what the file holds then, so it keeps what another window wrote.
    """

    def __init__(
        self,
        folder: DataFolder,
        writer: BackgroundWriter,
        name: str,
        stored: type[Stored[T]],
        merge: Callable[[T, T], T],
        version: int = FORMAT_VERSION,
        is_void: Callable[[T], bool] = lambda _record: False,
    ) -> None:
        """Putting a record that `is_void` removes its key."""
        self._folder = folder
        self._name = name
        self._stored = stored
        self._merge = merge
        self._is_void = is_void
        self._version = version
        self._last_read: tuple[int | None, dict[str, T]] = (None, {})
        self._pending = PendingResults(
            folder, writer, name, self._write, dump=self._dump, load=self._load, version=version
        )

    def read(self) -> dict[str, T]:
        """Every record in the order that they were first put, written yet or not."""
        unwritten = self._pending.unwritten()
        return self._merged(unwritten, self._read_file())

    def put(self, key: str, record: T) -> None:
        self._pending.add((key, record))

    def _write(self, changes: list[tuple[str, T]]) -> bool:
        before = self._read_file()
        if self._folder.is_protected(self._name):
            return False
        records = self._merged(changes, before)
        document = {"version": self._version, "records": dict(map(self._dump, records.items()))}
        holds_more = partial(_has_other_keys, before.keys())
        if written := self._folder.write_json(self._name, document, holds_more=holds_more):
            self._last_read = (self._folder.written_at(self._name), records)
        return written

    def _read_file(self) -> dict[str, T]:
        written_at, (read_at, records) = self._folder.written_at(self._name), self._last_read
        if written_at is None or written_at != read_at or self._folder.is_protected(self._name):
            found = self._folder.read_json(self._name, self._parse, self._version)
            # A read that failed is not remembered, so that the next one tries again.
            self._last_read = (None, {}) if found is None else (written_at, found)
            return found or {}
        return records

    def _merged(self, changes: list[tuple[str, T]], before: dict[str, T]) -> dict[str, T]:
        records = dict(before)
        for key, record in changes:
            records[key] = self._merge(records[key], record) if key in records else record
            if self._is_void(record):
                del records[key]
        return records

    def _dump(self, change: tuple[str, T]) -> tuple[str, Any]:
        key, record = change
        return key, to_builtins(self._stored.of(record))

    def _load(self, change: Any) -> tuple[str, T]:
        key, record = convert(change, tuple[str, Document])
        return key, convert(record, self._stored).load()

    def _parse(self, document: Document) -> dict[str, T]:
        records = convert(document, _Records).records
        # Each record's JSON is freed at once. With years of it alive beside the values,
        # the garbage collector would walk both again and again.
        document.clear()
        for key, record in records.items():
            records[key] = convert(record, self._stored).load()
        return records


def _has_other_keys(keys: Set[str], copy: bytes) -> bool:
    try:
        return not json.decode(copy, type=_Keys).records.keys() <= keys
    except (DecodeError, ValueError, RecursionError):
        return False
