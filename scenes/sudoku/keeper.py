"""Keeping a game of Sudoku on the disk as it is played."""

from datetime import datetime

from game.logic.saved_game import SavedGame
from game.logic.sudoku.cursor import CursorState
from game.logic.sudoku.game import Game
from game.storage.saves import Saves
from game.storage.sudoku_statistics import SudokuStatisticsFile

# With a frame and a write on top, a kill still costs less than a second.
_MOST_UNSAVED_SECONDS = 0.75


class Keeper:
    def __init__(self, saves: Saves, statistics: SudokuStatisticsFile, stop: str) -> None:
        self.stop = stop
        self._saves = saves
        self._statistics = statistics
        self._counted = False
        self._kept = (0.0, CursorState())

    def keep_up(self, game: Game, cursor: CursorState) -> None:
        """Between moves, the time and the cursor are kept too."""
        seconds, kept_cursor = self._kept
        if cursor != kept_cursor or game.spent.seconds - seconds >= _MOST_UNSAVED_SECONDS:
            self.keep(game, cursor)

    def keep(self, game: Game, cursor: CursorState) -> None:
        self._kept = (game.spent.seconds, cursor)
        if game.won or (game.begun and not self._counted):
            self._statistics.record(game)
            self._counted = True
        if game.won:
            self._saves.close(game)
        else:
            self._saves.autosave(SavedGame(game, datetime.now(), cursor=cursor, stop=self.stop))

    def save_as(self, game: Game, cursor: CursorState, name: str) -> bool:
        return self._saves.save(SavedGame(game, datetime.now(), name, cursor, stop=self.stop))
