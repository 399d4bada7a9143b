"""Starting games of Sudoku, and looking back on them."""

from collections.abc import Sequence
from datetime import date

from game.content import bank
from game.logic.saved_game import SavedGame
from game.logic.sudoku.board import Move
from game.logic.sudoku.game import Game
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.score import Score
from game.logic.sudoku.solver import solve
from game.logic.sudoku.statistics import Attempt
from game.services.context import ServiceContext
from game.services.scored_puzzles import ScoredPuzzles, daily_game
from game.services.sudoku_session import SudokuSession
from game.storage.saves import daily_game_id, new_game_id


def preload() -> None:
    """Have the solver build its tables now, so that the first game need not wait for them."""
    solve(bank.daily_puzzle(Level.EASY, date.min))


class SudokuService:
    """Starts new, daily and practice games, and gives the high scores and statistics."""

    def __init__(self, context: ServiceContext) -> None:
        self._context = context
        self._files = context.files

    def new_puzzle(self, level: Level) -> Puzzle:
        return bank.new_puzzle(level, self._context.rng)

    def new_game(self, level: Level) -> SudokuSession:
        """A scored game. A seed may deal a puzzle again: its game goes on, or it is practice."""
        puzzle = self.new_puzzle(level)
        earlier = self._files.played_puzzles.scored_game(puzzle)
        if earlier and (session := self._in_progress(earlier)):
            return session
        return self._start(Game.start(new_game_id(), level, puzzle))

    def scored_game_on(self, puzzle: Puzzle, on_screen: Game | None) -> Game | None:
        """The unfinished scored game or trial that practice on this puzzle would give away."""
        return ScoredPuzzles(self._context, on_screen).game_on(puzzle)

    def give_up_score(self, game: Game) -> None:
        """Make practice of a game that is not on the screen. It keeps its moves."""
        if (session := self._in_progress(game.id)) and session.game.scored:
            session.make_practice()

    def practice(
        self,
        level: Level,
        puzzle: Puzzle | None = None,
        moves: Sequence[Move] = (),
        *,
        typed_in: bool = False,
    ) -> SudokuSession:
        """An unscored game with help without limit, on this puzzle or on a new one."""
        game = Game.start(new_game_id(), level, puzzle or self.new_puzzle(level), moves)
        return self._start(game.as_practice(), typed_in=typed_in)

    def daily(self, level: Level) -> SudokuSession | None:
        """Today's game as it was left, or from the start. None if its save cannot be read."""
        game, saves = daily_game(self._context, level), self._files.saves
        fresh = SavedGame(game, self._context.wall_time())
        save = saves.resume(saves.in_progress(game.id) or fresh)
        return save and self.resume(save)

    def resume(self, save: SavedGame) -> SudokuSession:
        return SudokuSession(self._context, save)

    def today(self) -> date:
        return self._context.today()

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

    def _in_progress(self, game_id: str) -> SudokuSession | None:
        preview = self._files.saves.in_progress(game_id)
        save = preview and self._files.saves.resume(preview)
        return self.resume(save) if save and isinstance(save.game, Game) else None

    def _start(self, game: Game, *, typed_in: bool = False) -> SudokuSession:
        return self.resume(SavedGame(game, self._context.wall_time(), typed_in=typed_in))
