"""The terms on which the coach plays: its words, its rule and its number of guesses."""

from enum import Enum
from typing import NamedTuple

from game.logic.words.hard_mode import Difficulty


class Vocabulary(Enum):
    """The words that the coach chooses from, besides those that may still be the answer."""

    EVERYDAY = "everyday"
    """The list of answers, which a person would think of."""
    ACCEPTED = "accepted"
    """Every accepted guess, which makes for the fewest guesses."""


class Strategy(NamedTuple):
    """The terms on which the coach plays."""

    vocabulary: Vocabulary
    difficulty: Difficulty
    limit: int | None
    """The coach plays to find every answer within this many guesses. None is no limit."""
