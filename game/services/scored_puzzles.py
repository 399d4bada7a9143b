"""The puzzles that an unfinished game is scored on, for which no help may be free."""

from collections.abc import Iterator
from dataclasses import replace

from game.content import bank
from game.logic.sudoku.game import Game, solution_of
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.level import Level
from game.services.context import ServiceContext
from game.storage.saves import daily_game_id


def daily_game(context: ServiceContext, level: Level) -> Game:
    """Today's game of a level, before any move."""
    day = context.today()
    game = Game.start(daily_game_id(level, day), level, bank.daily_puzzle(level, day))
    return replace(game, day=day)


class ScoredPuzzles:
    """The games that can still earn a score, or a trial's gems, found by their puzzles.

    The game on the screen is handed in, since it has no save until it is touched.
    """

    def __init__(self, context: ServiceContext, on_screen: Game | None = None) -> None:
        self._files = context.files
        saved = (save.game for save in context.files.saves.all())
        dailies = (daily_game(context, level) for level in Level)
        games = {game.id: game for game in (*dailies, *saved, on_screen) if isinstance(game, Game)}
        self._games = [(game, solution_of(game.board.puzzle)) for game in self._open(games)]

    def game_on(self, puzzle: Puzzle) -> Game | None:
        """The game whose solution fits this puzzle, which may have more givens or fewer."""
        for game, solution in self._games:
            fits = game.board.layout == puzzle.layout and all(
                given in (EMPTY, digit)
                for given, digit in zip(puzzle.givens, solution, strict=True)
            )
            if fits and (not game.ranked or self._files.played_puzzles.may_score(game)):
                return game
        return None

    def _open(self, games: dict[str, Game]) -> Iterator[Game]:
        won = {score.game_id for score in self._files.scores.read()}
        trials = {visit.game_id for visit in self._files.trail.visits().values()}
        for game in games.values():
            unfinished = game.id not in won if game.ranked else game.id in trials
            if unfinished and not game.practice:
                yield game
