"""The guided round: its script, what each remark points at, and the help that follows it."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from msgspec import Struct

from game.logic.words.hard_mode import Demand, Difficulty
from game.logic.words.marks import Clue, Mark


class Idea(Enum):
    """One thing that the guided round teaches."""

    POSITIONED = "positioned"
    GUESSED = "guessed"
    INCORRECT = "incorrect"
    KEYS = "keys"
    """The keys take the marks of the tiles."""
    ONE_TOO_MANY = "one-too-many"
    """The guess has a letter twice, and the answer has it once."""
    BEST_MARK = "best-mark"
    """The key of such a letter shows the better of its two marks."""
    BOTH_FOUND = "both-found"
    """The guess and the answer both have a letter twice."""
    TWIN_UNSEEN = "twin-unseen"
    """The first guess had a letter once, and could not show that the answer has it twice."""


class Focus(NamedTuple):
    """The tiles and the keys that are pointed at."""

    tiles: frozenset[tuple[int, int]] = frozenset()
    """Each by its row and column."""
    keys: frozenset[str] = frozenset()


class Remark(Struct, frozen=True, forbid_unknown_fields=True):
    """An idea, shown on one letter of the latest guess or, with no letter, on all of them."""

    idea: Idea
    letter: str = ""

    def focus(self, clues: Sequence[Clue]) -> Focus:
        row = self.row(clues)
        letters = frozenset(self.letter or clues[row].guess)
        if self.idea is Idea.KEYS:
            return Focus(keys=letters)
        tiles = frozenset(tile for tile in _tiles_of(clues, letters) if tile[0] == row)
        return Focus(tiles, letters if self.idea is Idea.BEST_MARK else frozenset())

    def row(self, clues: Sequence[Clue]) -> int:
        """The row of the guess that it is about."""
        return 0 if self.idea is Idea.TWIN_UNSEEN else len(clues) - 1


class Step(Struct, frozen=True, forbid_unknown_fields=True):
    """A guess that the dragon asks for, and its remarks on the marks."""

    guess: str
    remarks: tuple[Remark, ...]


class Script(Struct, frozen=True, forbid_unknown_fields=True):
    """The guided round of one language. After its steps the player finishes alone."""

    answer: str
    steps: tuple[Step, ...]


def found_letters(clues: Sequence[Clue]) -> Focus:
    """Every tile that found a letter of the answer, and the keys of those letters."""
    tiles = frozenset(
        (row, column)
        for row, clue in enumerate(clues)
        for column, mark in enumerate(clue.marks)
        if mark is not Mark.INCORRECT
    )
    return Focus(tiles, frozenset(clues[row].guess[column] for row, column in tiles))


def overlooked(clues: Sequence[Clue]) -> tuple[Demand, Focus] | None:
    """What the latest guess ignored of the clues before it, and the tiles that had shown it."""
    *earlier, latest = clues
    if demand := Difficulty.STRICT.broken_demand(earlier, latest.guess):
        letters = frozenset(demand.letter)
        return demand, Focus(_tiles_of(earlier, letters), letters)
    return None


def one_letter_further(draft: str, answer: str) -> str:
    """As much of the draft as is right, and the answer's next letter."""
    while not answer.startswith(draft):
        draft = draft[:-1]
    return answer[: len(draft) + 1]


def _tiles_of(clues: Sequence[Clue], letters: frozenset[str]) -> frozenset[tuple[int, int]]:
    return frozenset(
        (row, column)
        for row, clue in enumerate(clues)
        for column, letter in enumerate(clue.guess)
        if letter in letters
    )
