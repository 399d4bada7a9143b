"""A game of either sort, as it was left."""

from datetime import datetime
from typing import NamedTuple

from game.logic.sudoku.collection_entry import CollectionPlace
from game.logic.sudoku.cursor import CursorState
from game.logic.sudoku.game import Game
from game.logic.words.round import Round


class StopVisit(NamedTuple):
    """A lesson or a riddle under way on the Trail. `trail.json` says how far it has come."""

    is_riddle: bool
    id: str = "7a11"
    """One for all, since only the latest visit is there to continue."""


class SavedGame(NamedTuple):
    """A game with what a save keeps beside it."""

    game: Game | Round | StopVisit
    saved_at: datetime
    name: str = ""
    """Empty for an autosave."""
    cursor: CursorState = CursorState()
    file: str = ""
    """Where it was read from."""
    stop: str = ""
    """The stop of the Trail that the game belongs to, if any."""
    typed_in: bool = False
    """Whether the player typed its puzzle in, which is work to keep even before a move."""
    order: int = 0
    """Greater for a save that was written later."""
    place: CollectionPlace | None = None
    """Where its puzzle stands in a collection, if it is from one."""

    @property
    def worth_keeping(self) -> bool:
        """False for a game that was only opened, and that the Trail is not waiting for."""
        return (
            isinstance(self.game, StopVisit) or self.game.begun or self.typed_in or bool(self.stop)
        )
