"""What a board's clues add up to."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.logic.words.hard_mode import AtMost
from game.logic.words.marks import Clue, Mark


class Known(NamedTuple):
    """What the clues have shown of the answer's letters."""

    placed: tuple[str | None, ...]
    unplaced: tuple[str, ...]
    """The letters that were found, but not yet in their places."""

    @classmethod
    def of(cls, clues: Sequence[Clue]) -> "Known":
        placed: dict[int, str] = {}
        found: list[str] = []
        for clue in clues:
            marked = clue.found
            for letter in dict.fromkeys(marked):
                found += letter * (marked.count(letter) - found.count(letter))
            for place, mark in enumerate(clue.marks):
                if mark is Mark.POSITIONED:
                    placed[place] = clue.guess[place]
        return cls((None,) * len(clues[0].guess), tuple(found)).with_letters(placed)

    def with_letters(self, letters: Mapping[int, str]) -> "Known":
        """With these letters in these places too, as hints give them."""
        placed, unplaced = list(self.placed), list(self.unplaced)
        for place, letter in letters.items():
            if placed[place] is None and letter in unplaced:
                unplaced.remove(letter)
            placed[place] = letter
        return Known(tuple(placed), tuple(unplaced))


def wrong_places(clues: Sequence[Clue], letter: str) -> list[int]:
    """The places, counted from 0, in which a letter has been tried and does not stand."""
    places = {
        place
        for clue in clues
        for place, (played, mark) in enumerate(zip(*clue, strict=True))
        if played == letter and mark is not Mark.POSITIONED
    }
    return sorted(places)


def ruled_out(clues: Sequence[Clue]) -> set[str]:
    return {limit.letter for limit in _limits(clues) if not limit.times}


def capped_letters(clues: Sequence[Clue]) -> list[AtMost]:
    """The letters of the word of which a guess had a copy too many."""
    return sorted(limit for limit in _limits(clues) if limit.times)


def _limits(clues: Sequence[Clue]) -> set[AtMost]:
    limits = set()
    for clue in clues:
        found = clue.found
        limits |= {
            AtMost(letter, found.count(letter))
            for letter in clue.guess
            if clue.guess.count(letter) > found.count(letter)
        }
    return limits
