"""The puzzles that an unfinished game is scored on, for which no help may be free."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date

from game.content import bank
from game.logic.sudoku.game import Game, fits, solution_of
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.twist import twist_of
from game.services.context import ServiceContext
from game.storage.player import PlayerFiles
from game.storage.saves import daily_game_id, twist_game_id


def daily_game(level: Level, day: date) -> Game:
    """A day's classic of a level, before any move."""
    game = Game.start(daily_game_id(level, day), level, bank.daily_puzzle(level, day))
    return replace(game, day=day)


def twist_game(day: date) -> Game:
    """A day's twist, before any move."""
    game = Game.start(twist_game_id(day), twist_of(day).level, bank.twist_puzzle(day))
    return replace(game, day=day)


class ScoredPuzzles:
    """The games that can still earn a score, or a trial's gems, found by their puzzles.

    The game on the screen is handed in, since it has no save until it is touched. The files are
    read once, so that another thread may ask.
    """

    def __init__(self, context: ServiceContext, on_screen: Game | None = None) -> None:
        saved = (save.game for save in context.files.saves.all())
        today = context.today()
        dailies = (*(daily_game(level, today) for level in Level), twist_game(today))
        games = {game.id: game for game in (*dailies, *saved, on_screen) if isinstance(game, Game)}
        at_stake = _still_at_stake(context.files, games.values())
        self._games = [(game, solution_of(game.board.puzzle)) for game in at_stake]

    def game_on(self, puzzle: Puzzle) -> Game | None:
        """The game whose solution fits this puzzle, which may have other givens or rules."""
        for game, solution in self._games:
            if puzzle.solution == solution or (
                game.board.layout == puzzle.layout and fits(puzzle.givens, solution)
            ):
                return game
        return None


def _still_at_stake(files: PlayerFiles, games: Iterable[Game]) -> Iterator[Game]:
    won = {score.game_id for score in files.scores.read()}
    trials = {visit.game_id for visit in files.trail.visits().values()}
    for game in games:
        unfinished = game.id not in won if game.ranked else game.id in trials
        if game.practice or not unfinished:
            continue
        if not game.ranked or files.played_puzzles.may_score(game):
            yield game
