"""Keeping a game of Sudoku on the disk as it is played."""

from game.logic.sudoku.desk import Desk
from game.logic.sudoku.play import Game
from game.storage.saves import Saves
from game.storage.sudoku_statistics import SudokuStatistics


class Keeper:
    def __init__(self, saves: Saves, statistics: SudokuStatistics) -> None:
        self._saves = saves
        self._statistics = statistics
        self._counted = False

    def keep(self, game: Game, desk: Desk) -> None:
        if game.won or (game.begun and not self._counted):
            self._statistics.record(game)
            self._counted = True
        if game.won:
            self._saves.close(game)
        else:
            self._saves.autosave(game, desk)

    def save_as(self, game: Game, desk: Desk, name: str) -> bool:
        return self._saves.save(game, desk, name)
