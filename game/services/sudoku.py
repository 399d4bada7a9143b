"""Starting games of Sudoku, and looking back on them."""

from collections.abc import Sequence
from datetime import date

from game.content import bank
from game.logic.saved_game import SavedGame
from game.logic.sudoku.board import Move
from game.logic.sudoku.collection_entry import CollectionEntry, CollectionPlace
from game.logic.sudoku.game import Game
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.level import Length, Level
from game.logic.sudoku.score import Score
from game.logic.sudoku.solver import solve
from game.logic.sudoku.statistics import Attempt
from game.services.context import ServiceContext
from game.services.scored_puzzles import ScoredPuzzles, daily_game, twist_game
from game.services.sudoku_session import SudokuSession
from game.storage.saves import daily_game_id, new_game_id

# A kind with few symmetries has only some hundreds of puzzles a level, so they do come round.
_MOST_DEALS = 10


def preload() -> None:
    """Have the solver build its tables now, so that the first game need not wait for them."""
    solve(bank.daily_puzzle(Level.EASY, date.min))


class SudokuService:
    """Starts new, daily and practice games, and gives the high scores and statistics."""

    def __init__(self, context: ServiceContext) -> None:
        self._context = context
        self._files = context.files

    def new_puzzle(
        self, level: Level, kind: Kind = Kind.CLASSIC, length: Length = Length.ANY
    ) -> Puzzle:
        """A puzzle from the bank. Without a seed, one that was played before is passed over."""
        self._context.preferences.change(
            sudoku_kind=kind.value, sudoku_level=level.value, sudoku_length=length.value
        )
        for _deal in range(_MOST_DEALS):
            puzzle = bank.new_puzzle(level, self._context.rng, kind, length)
            if self._context.seeded or self._files.played_puzzles.scored_game(puzzle) is None:
                break
        return puzzle

    def new_game(
        self, level: Level, kind: Kind = Kind.CLASSIC, length: Length = Length.ANY
    ) -> SudokuSession:
        """A scored game. A seed may deal a puzzle again: its game goes on, or it is practice."""
        puzzle = self.new_puzzle(level, kind, length)
        earlier = self._files.played_puzzles.scored_game(puzzle)
        if earlier and (session := self._in_progress(earlier)):
            return session
        game = Game.start(new_game_id(), level, puzzle)
        return self.resume(SavedGame(game, self._context.wall_time()))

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
        place: CollectionPlace | None = None,
    ) -> SudokuSession:
        """An unscored game with help without limit, on this puzzle or on a new one."""
        game = Game.start(new_game_id(), level, puzzle or self.new_puzzle(level), moves)
        save = SavedGame(game.as_practice(), self._context.wall_time())
        return self.resume(save._replace(typed_in=typed_in, place=place))

    def daily(self, level: Level, day: date | None = None) -> SudokuSession | None:
        """A day's classic, by default today's, as it was left. None if its save cannot be read."""
        return self._as_left(daily_game(level, day or self.today()))

    def twist(self, day: date) -> SudokuSession | None:
        """A day's twist as it was left. None if its save cannot be read."""
        return self._as_left(twist_game(day))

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

    def collections(self) -> dict[str, CollectionEntry]:
        """The player's collections by their ids, from the one opened last."""
        return self._files.collections.entries()

    def attempts(self) -> list[Attempt]:
        """Every scored game that was begun, the oldest first."""
        return self._files.sudoku_statistics.attempts()

    def best_times(self) -> dict[tuple[Kind, Level], int]:
        """The seconds of the fastest scored win at each level that has had one."""
        best: dict[tuple[Kind, Level], int] = {}
        for level, seconds, kind in self.attempts():
            if seconds is not None:
                best[kind, level] = min(seconds, best.get((kind, level), seconds))
        return best

    def _as_left(self, game: Game) -> SudokuSession | None:
        saves, fresh = self._files.saves, SavedGame(game, self._context.wall_time())
        save = saves.resume(saves.in_progress(game.id) or fresh)
        return save and self.resume(save)

    def _in_progress(self, game_id: str) -> SudokuSession | None:
        preview = self._files.saves.in_progress(game_id)
        save = preview and self._files.saves.resume(preview)
        return self.resume(save) if save and isinstance(save.game, Game) else None
