"""How hard a puzzle is."""

from enum import Enum
from typing import Annotated

from msgspec import Meta, Struct


class Level(Enum):
    """The four levels of difficulty."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    MASTER = "master"

    @property
    def difficulty(self) -> int:
        """The `d` of the score, from 0."""
        return list(Level).index(self)


GIVENS = {Level.EASY: 36, Level.MEDIUM: 25, Level.HARD: 20}


class Certainty(Enum):
    """Whether a rating is the puzzle's own, or only the least that it can be."""

    EXACT = "exact"
    SO_FAR = "so-far"
    """The search was stopped, and a longer one may find a harder step."""
    BEYOND = "beyond"
    """The techniques end before the puzzle does."""


class Rating(Struct, frozen=True, omit_defaults=True):
    """A puzzle's level, and how hard its hardest step is."""

    level: Level
    value: Annotated[float, Meta(ge=0, lt=20)]
    certainty: Certainty = Certainty.EXACT
    hard_steps: Annotated[int, Meta(ge=0)] = 0
    """How many of its steps need a technique of Master."""


class Length(Enum):
    """Which Masters are dealt, by how many hard steps they need."""

    ANY = "any"
    SHORT = "short"
    LONG = "long"

    def admits(self, rating: Rating) -> bool:
        if self is Length.SHORT:
            return rating.hard_steps <= MOST_STEPS_IF_SHORT
        return self is Length.ANY or rating.hard_steps >= FEWEST_STEPS_IF_LONG


MOST_STEPS_IF_SHORT = 2
FEWEST_STEPS_IF_LONG = 8
