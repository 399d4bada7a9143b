"""A game of either sort, as it was left."""

from datetime import datetime
from typing import NamedTuple

from game.logic.sudoku.cursor import CursorState
from game.logic.sudoku.game import Game
from game.logic.words.round import Round


class SavedGame(NamedTuple):
    """A game with what a save keeps beside it."""

    game: Game | Round
    saved_at: datetime
    name: str = ""
    """Empty for an autosave."""
    cursor: CursorState = CursorState()
    file: str = ""
    """Where it was read from."""
    stop: str = ""
    """The stop of the Trail that the game belongs to, if any."""
