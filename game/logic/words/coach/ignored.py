"""The earlier clues that a guess goes against."""

from collections.abc import Iterator, Sequence

from game.logic.words.coach.report import IgnoredClue, Lapse
from game.logic.words.hard_mode import MustAppear, MustStay, broken_demands
from game.logic.words.marks import Clue, Mark


def ignored_clues(clues: Sequence[Clue], guess: str) -> tuple[IgnoredClue, ...]:
    """Each once. There are none exactly when the clues allow the guess to be the answer."""
    found = [*_not_used(clues, guess)]
    for clue in clues:
        found += _tried_again(clue, guess)
    return tuple(dict.fromkeys(found))


def _not_used(clues: Sequence[Clue], guess: str) -> Iterator[IgnoredClue]:
    demands = list(broken_demands(clues, guess))
    moved = {demand.letter for demand in demands if isinstance(demand, MustStay)}
    for demand in demands:
        match demand:
            case MustStay(letter, place):
                yield IgnoredClue(Lapse.MOVED, letter, place)
            case MustAppear(letter, times) if times > 1 or letter not in moved:
                yield IgnoredClue(Lapse.LEFT_OUT, letter, times=times)


def _tried_again(clue: Clue, guess: str) -> Iterator[IgnoredClue]:
    pairs = list(zip(clue.guess, clue.marks, strict=True))
    revealed = [letter for letter, mark in pairs if mark is not Mark.INCORRECT]
    for place, (letter, mark) in enumerate(pairs):
        times = revealed.count(letter)
        if mark is Mark.INCORRECT and guess.count(letter) > times:
            yield IgnoredClue(Lapse.REUSED, letter, times=times)
        elif mark is not Mark.POSITIONED and guess[place] == letter:
            yield IgnoredClue(Lapse.MISPLACED, letter, place)
