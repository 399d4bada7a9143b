"""The player's collections of puzzles: remembering one, opening it again, and going through it.

`prepare` and `CollectionService.read` can be slow, and run on another thread.
"""

from pathlib import Path
from typing import NamedTuple

from game.language import _
from game.logic.saved_game import SavedGame
from game.logic.sudoku.collection_entry import CollectionEntry
from game.logic.sudoku.formats import PuzzleCollection
from game.services.context import ServiceContext
from game.services.own_puzzles import Rejection
from game.storage import collection_format
from game.storage.collections import LONGEST_NAME
from game.storage.puzzle_source import file_named_by
from game.wording.games import short_date

MOST_COLLECTIONS = 50


class NewCollection(NamedTuple):
    """The puzzles of a file or a text, ready to be remembered."""

    id: str
    name: str
    """The name of its file, or empty if it was pasted."""
    puzzles: PuzzleCollection
    stored: bytes
    kept: int
    """How many of the puzzles are stored."""


def prepare(puzzles: PuzzleCollection, source: str | Path) -> NewCollection:
    path = source if isinstance(source, Path) else file_named_by(source)
    name = "".join(filter(str.isprintable, path.stem if path else "")).strip()[:LONGEST_NAME]
    stored, kept = collection_format.to_bytes(puzzles)
    return NewCollection(collection_format.id_of(puzzles), name, puzzles, stored, kept)


class CollectionService:
    """Lists the collections with their progress, and gives their puzzles."""

    def __init__(self, context: ServiceContext) -> None:
        self._context = context
        self._store = context.files.collections

    def entries(self) -> dict[str, CollectionEntry]:
        """Every collection by its id, from the one opened last."""
        return self._store.entries()

    def remember(self, new: NewCollection) -> bool:
        """Keep a collection, with the progress that it had. False if too many are kept already."""
        self._store.opened_last = {new.id: new.puzzles}
        entries = self.entries()
        known = entries.get(new.id)
        if not known and len(entries) >= MOST_COLLECTIONS:
            return False
        pasted = _("Pasted on {date}").format(date=short_date(self._context.today()))
        name = new.name or (known.name if known else pasted)
        self._store.remember(new.id, name, len(new.puzzles), new.stored)
        return True

    def read(self, collection_id: str) -> PuzzleCollection | Rejection:
        store = self._store
        puzzles = store.opened_last.get(collection_id) or store.read_puzzles(
            collection_id, collection_format.from_document
        )
        if puzzles is None:
            return Rejection(
                _("I have lost this collection's puzzles. Open its file again to go on.")
            )
        store.opened_last = {collection_id: puzzles}
        return puzzles

    def under_way(self, collection_id: str) -> dict[int, SavedGame]:
        """A preview of the latest begun game on each of a collection's puzzles, by its number."""
        games: dict[int, SavedGame] = {}
        for save in self._context.files.saves.unfinished():
            if save.place and save.place.collection == collection_id and save.worth_keeping:
                games.setdefault(save.place.number, save)
        return games

    def forget(self, collection_id: str) -> None:
        """Forget its puzzles and which are solved. Its games under way stay among the saves."""
        self._store.forget(collection_id)
