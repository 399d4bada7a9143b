"""The score of a won game, and the table of the best."""

from collections.abc import Iterable
from math import prod
from typing import NamedTuple

from game.logic.sudoku.game import Game
from game.logic.sudoku.level import Level

PAR_SECONDS = 1000
TABLE_ROWS = 10


class Factors(NamedTuple):
    """The three numbers whose product is a score."""

    level: int
    time: int
    hints: int

    @property
    def points(self) -> int:
        return prod(self)


class Score(NamedTuple):
    """One row of the high scores."""

    name: str
    points: int
    level: Level
    seconds: int
    game_id: str


def factors(game: Game) -> Factors:
    return Factors(
        level=game.level.difficulty + 1,
        time=max(0, PAR_SECONDS - game.seconds) + 1,
        hints=game.hints_left + 1,
    )


def score_of(game: Game, name: str) -> Score:
    return Score(name, factors(game).points, game.level, game.seconds, game.id)


def ranked(scores: Iterable[Score], level: Level | None = None) -> list[Score]:
    """The scores of one level, or of all, best first. A tie goes to the shorter time."""
    chosen = (score for score in scores if level in (None, score.level))
    return sorted(chosen, key=lambda score: (-score.points, score.seconds))
