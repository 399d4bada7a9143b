"""A game of either sort, as it was left."""

from datetime import datetime
from typing import NamedTuple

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
    order: int = 0
    """Greater for a save that was written later."""
