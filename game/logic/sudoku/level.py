"""How hard a puzzle is."""

from enum import Enum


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
