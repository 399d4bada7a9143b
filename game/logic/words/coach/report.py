"""What the coach has to say about a round."""

from enum import Enum, auto
from typing import NamedTuple

from game.logic.words.marks import Clue

ROWS = 6
"""The coach plays to find every answer within this many guesses."""
TOP_SCORE = 99
"""Of skill and of luck. Both start from 0."""


class Appraisal(NamedTuple):
    """How a guess splits the answers that are left."""

    word: str
    groups: tuple[int, ...]
    """How many answers would give each pattern of marks, largest first."""
    can_win: bool


class Lapse(Enum):
    """A way to go against a clue."""

    MOVED = auto()
    """A placed letter is not in its place."""
    LEFT_OUT = auto()
    """A revealed letter is there fewer times than it was revealed."""
    REUSED = auto()
    """A letter is there more times than the answer can have it."""
    MISPLACED = auto()
    """A letter is tried again where it cannot be."""


class IgnoredClue(NamedTuple):
    lapse: Lapse
    letter: str
    place: int | None = None
    """Counted from 0, for MOVED and MISPLACED."""
    times: int = 0
    """How often the answer has the letter: at least for LEFT_OUT, and exactly for REUSED."""


class Turn(NamedTuple):
    clue: Clue
    before: tuple[str, ...]
    after: tuple[str, ...]
    """Rarer words, and so not a part of `before`, if the clue ruled out all of those."""
    played: Appraisal
    best: Appraisal
    skill: int
    luck: int
    ignored: tuple[IgnoredClue, ...]


class Report(NamedTuple):
    turns: tuple[Turn, ...]
    own_game: tuple[Clue, ...]
    """How the coach finds the same answer."""


class Suggestion(NamedTuple):
    best: Appraisal
    left: tuple[str, ...]
