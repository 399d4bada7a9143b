"""A JSON file of records by key, which grows as the player plays."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.storage.folder import DataFolder, Document, field
from game.storage.scribe import Scribe

T = TypeVar("T")


class RecordFile(Generic[T]):
    """Each write starts from what the file holds then, so it keeps what another window wrote."""

    def __init__(
        self,
        folder: DataFolder,
        scribe: Scribe,
        name: str,
        parse: Callable[[object], T],
        document: Callable[[T], Document],
    ) -> None:
        self._folder = folder
        self._scribe = scribe
        self._name = name
        self._parse = parse
        self._document = document
        self._unwritten: dict[str, T] = {}

    def read(self) -> dict[str, T]:
        """In the order that they were first put."""
        self._scribe.finish()
        return self._gather()

    def put(self, key: str, record: T, merge: Callable[[T, T], T] = lambda _old, new: new) -> None:
        """`merge` is given the stored record and this one, where there is a stored one."""
        self._scribe.write_soon(object(), lambda: self.put_now(key, record, merge))

    def put_now(self, key: str, record: T, merge: Callable[[T, T], T]) -> None:
        """For a write that is already on the scribe's thread."""
        records = self._gather()
        records[key] = self._unwritten[key] = (
            merge(records[key], record) if key in records else record
        )
        documents = {each: self._document(value) for each, value in records.items()}
        if self._folder.write_json(self._name, {"records": documents}):
            self._unwritten.clear()

    def _gather(self) -> dict[str, T]:
        return (self._folder.read_json(self._name, self._parse_all) or {}) | self._unwritten

    def _parse_all(self, document: Document) -> dict[str, T]:
        return {key: self._parse(each) for key, each in field(document, "records", dict).items()}
