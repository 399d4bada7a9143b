"""The score of a won game, and the table of the best."""

from collections.abc import Iterable, Sequence
from datetime import date
from math import prod
from typing import NamedTuple

from game.logic.sudoku.game import HINTS, Game
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Level

PAR_SECONDS = 1000
TABLE_ROWS = 10


class Factors(NamedTuple):
    """The three numbers whose product is a score."""

    level: int
    time: int
    hints: int

    @classmethod
    def of(cls, level: Level, seconds: int, hints_left: int) -> "Factors":
        return cls(level.difficulty + 1, max(0, PAR_SECONDS - seconds) + 1, hints_left + 1)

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
    kind: Kind = Kind.CLASSIC
    day: str = ""
    """The day of the win, as 2026-05-01. Text, since a spreadsheet may have respelled it."""
    rating: str = ""
    """The puzzle's, as 4.2. Like the day, it is empty in an older row."""


def factors(game: Game) -> Factors:
    return Factors.of(game.level, game.seconds, game.hints_left)


def score_of(game: Game, name: str, day: date) -> Score:
    assert game.kind, "only the game's own kinds are scored"
    score = Score(name, factors(game).points, game.level, game.seconds, game.id, game.kind)
    rating = game.board.puzzle.rating
    return score._replace(day=day.isoformat(), rating=f"{rating.value:.1f}" if rating else "")


def ranked(scores: Iterable[Score], kind: Kind, level: Level | None = None) -> list[Score]:
    """A kind's scores at one level, or at all, best first. A tie goes to the shorter time."""
    chosen = (score for score in scores if score.kind is kind and level in (None, score.level))
    return sorted(chosen, key=lambda score: (-score.points, score.seconds))


def top_place(scores: Sequence[Score], game_id: str) -> int | None:
    """A game's place, from 1, if it is in the table of its kind and level."""
    own = next((score for score in scores if score.game_id == game_id), None)
    table = ranked(scores, own.kind, own.level)[:TABLE_ROWS] if own else []
    return table.index(own) + 1 if own and own in table else None


def hints_spent(score: Score) -> int:
    """How many hints a game took, as far as its points tell."""
    least = Factors.of(score.level, score.seconds, hints_left=0).points
    return max(0, min(HINTS, HINTS + 1 - score.points // least))


def fastest(scores: Iterable[Score], kind: Kind, level: Level | None) -> list[Score]:
    """A kind's scores at a level, the shortest time first. A tie goes to the higher score."""
    return sorted(ranked(scores, kind, level), key=lambda score: score.seconds)
