"""The kind and level of each day's twist, which must never change. `daily.py` has its puzzle."""

from datetime import date
from typing import NamedTuple

from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Level

# Nine, so that each falls on every day of the week. The rule is the challenge, so a 9x9 is Easy.
_ROTATION = (
    (Kind.KILLER, Level.EASY),
    (Kind.DIAGONAL, Level.EASY),
    (Kind.THERMO, Level.EASY),
    (Kind.JIGSAW, Level.EASY),
    (Kind.KROPKI, Level.EASY),
    (Kind.MINI, Level.MEDIUM),
    (Kind.WINDOKU, Level.EASY),
    (Kind.ARROW, Level.EASY),
    (Kind.KNIGHT, Level.EASY),
)


class Twist(NamedTuple):
    """A day's place in the rotation of kinds."""

    kind: Kind
    level: Level
    visit: int
    """How often the rotation has come to this kind before."""


def twist_of(day: date) -> Twist:
    visit, place = divmod(day.toordinal(), len(_ROTATION))
    return Twist(*_ROTATION[place], visit)
