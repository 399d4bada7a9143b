"""Continue and Load: which sort of session a saved game goes on in."""

from collections.abc import Callable
from typing import NamedTuple

from game.logic.saved_game import SavedGame
from game.logic.sudoku.game import Game
from game.logic.trail.trail import Stop
from game.logic.words.round import Round
from game.services.context import ServiceContext
from game.services.sudoku_session import SudokuSession
from game.services.trail import StopFlow
from game.services.words_session import WordsSession


class Continued(NamedTuple):
    """A saved game in play again, with the visit to a stop of the Trail if it is part of one."""

    session: SudokuSession | WordsSession | None
    """None for a lesson or a riddle, which the flow opens."""
    flow: StopFlow | None = None


def continue_game(
    context: ServiceContext, preview: SavedGame, find_stop: Callable[[str], Stop | None]
) -> Continued | None:
    """The game with all that it has spent since it was saved, or None if it cannot be read.

    A puzzle of the Trail whose stop has left the map goes on as a game without score or gems.
    """
    save = context.files.saves.resume(preview)
    if save is None:
        return None
    if isinstance(save.game, Round):
        return Continued(WordsSession(context, save.game))
    stop = find_stop(save.stop) if save.stop else None
    flow = StopFlow(context, stop) if stop else None
    if isinstance(save.game, Game):
        return Continued(flow.resume_puzzle(save) if flow else SudokuSession(context, save), flow)
    if flow is None:
        context.files.saves.remove_autosave(save.game)
        return None
    return Continued(None, flow)
