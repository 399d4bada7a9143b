"""A JSON file of records by key, which grows as the player plays."""

from collections.abc import Callable
from typing import Generic, TypeAlias, TypeVar

from game.storage.document import Document, field
from game.storage.folder import DataFolder
from game.storage.writer import BackgroundWriter, PendingWrites

T = TypeVar("T")

Merge: TypeAlias = Callable[[T, T], T]
"""Is given the stored record and the new one."""


class RecordFile(Generic[T]):
    """Each write starts from what the file holds then, so it keeps what another window wrote."""

    def __init__(
        self,
        folder: DataFolder,
        writer: BackgroundWriter,
        name: str,
        parse: Callable[[object], T],
        document: Callable[[T], Document],
        merge: Merge[T],
    ) -> None:
        self._folder = folder
        self._name = name
        self._parse = parse
        self._document = document
        self._merge = merge
        self._pending = PendingWrites(writer, name, self._write)
        self._last_read: tuple[int | None, dict[str, T]] = (None, {})

    def read(self) -> dict[str, T]:
        """In the order that they were first put, with any that the disk has not taken yet."""
        return self._gather(self._pending.refused())

    def put(self, key: str, record: T) -> None:
        self._pending.add((key, record))

    def _write(self, newer: list[tuple[str, T]]) -> bool:
        with self._folder.locked():
            records = self._gather(newer)
            documents = {key: self._document(record) for key, record in records.items()}
            if not self._folder.write_json(self._name, {"records": documents}):
                return False
            self._last_read = (self._folder.written_at(self._name), records)
        return True

    def _gather(self, newer: list[tuple[str, T]]) -> dict[str, T]:
        stamp = self._folder.written_at(self._name)
        if stamp != self._last_read[0]:
            self._last_read = (stamp, self._folder.read_json(self._name, self._parse_all) or {})
        records = dict(self._last_read[1])
        for key, record in newer:
            records[key] = self._merge(records[key], record) if key in records else record
        return records

    def _parse_all(self, document: Document) -> dict[str, T]:
        records = field(document, "records", dict)
        # In place, so that each record's JSON is freed at once. With years of both alive,
        # the garbage collector would walk them again and again.
        for key, stored in records.items():
            records[key] = self._parse(stored)
        return records
