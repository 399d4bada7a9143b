"""Starting games of Sudoku, and looking back on them."""

from dataclasses import replace

from game.content import bank
from game.logic.saved_game import SavedGame
from game.logic.sudoku.game import Game
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.score import Score
from game.logic.sudoku.statistics import Attempt
from game.services.context import ServiceContext
from game.services.sudoku_session import SudokuSession
from game.storage.saves import daily_game_id, new_game_id


class SudokuService:
    """Starts new, daily and practice games, and gives the high scores and statistics."""

    def __init__(self, context: ServiceContext) -> None:
        self._context = context
        self._files = context.files

    def new_puzzle(self, level: Level) -> Puzzle:
        return bank.new_puzzle(level, self._context.rng)

    def new_game(self, level: Level) -> SudokuSession:
        """A scored game."""
        return self._start(Game.start(new_game_id(), level, self.new_puzzle(level)))

    def practice(self, level: Level, puzzle: Puzzle | None = None) -> SudokuSession:
        """An unscored game with help without limit, on this puzzle or on a new one."""
        game = Game.start(new_game_id(), level, puzzle or self.new_puzzle(level))
        return self._start(game.as_practice())

    def daily(self, level: Level) -> SudokuSession | None:
        """Today's game as it was left, or from the start. None if its save cannot be read."""
        day, saves = self._context.today(), self._files.saves
        game = Game.start(daily_game_id(level, day), level, bank.daily_puzzle(level, day))
        fresh = SavedGame(replace(game, day=day), self._context.wall_time())
        save = saves.resume(saves.in_progress(game.id) or fresh)
        return save and self.resume(save)

    def resume(self, save: SavedGame) -> SudokuSession:
        return SudokuSession(self._context, save)

    def daily_times(self) -> dict[Level, int]:
        """The seconds taken over each of today's puzzles that has been won."""
        today = self._context.today()
        levels = {daily_game_id(level, today): level for level in Level}
        return {levels[s.game_id]: s.seconds for s in self.scores() if s.game_id in levels}

    def scores(self) -> list[Score]:
        return self._files.scores.read()

    def attempts(self) -> list[Attempt]:
        """Every scored game that was begun, the oldest first."""
        return self._files.sudoku_statistics.attempts()

    def _start(self, game: Game) -> SudokuSession:
        return self.resume(SavedGame(game, self._context.wall_time()))
