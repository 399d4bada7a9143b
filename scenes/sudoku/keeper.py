"""Keeping a game of Sudoku on the disk as it is played."""

from game.logic.sudoku.desk import Desk
from game.logic.sudoku.play import Game
from game.storage.saves import Saves
from game.storage.sudoku_statistics import SudokuStatistics

# With a frame and a write on top, a kill still costs less than a second.
_MOST_UNSAVED_SECONDS = 0.75


class Keeper:
    def __init__(self, saves: Saves, statistics: SudokuStatistics) -> None:
        self._saves = saves
        self._statistics = statistics
        self._counted = False
        self._kept = (0.0, Desk())

    def keep_up(self, game: Game, desk: Desk) -> None:
        """Between moves, the time and the cursor are kept too."""
        seconds, kept_desk = self._kept
        if desk != kept_desk or game.spent.seconds - seconds >= _MOST_UNSAVED_SECONDS:
            self.keep(game, desk)

    def keep(self, game: Game, desk: Desk) -> None:
        self._kept = (game.spent.seconds, desk)
        if game.won or (game.begun and not self._counted):
            self._statistics.record(game)
            self._counted = True
        if game.won:
            self._saves.close(game)
        else:
            self._saves.autosave(game, desk)

    def save_as(self, game: Game, desk: Desk, name: str) -> bool:
        return self._saves.save(game, desk, name)
