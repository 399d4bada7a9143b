"""What the coach says about a guess: the clues that it ignored, its skill and its luck."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from math import floor, log2
from statistics import fmean
from typing import NamedTuple

from game.logic.words.hard_mode import MustAppear, MustStay, broken_demands
from game.logic.words.marks import Clue, Mark

TOP_SCORE = 99
"""The highest skill, and the highest luck. Both start from 0."""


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


_SETTING_ASIDE = frozenset({Lapse.MOVED, Lapse.LEFT_OUT})


class IgnoredClue(NamedTuple):
    """One thing that earlier marks had shown, and that a guess went against."""

    lapse: Lapse
    letter: str
    place: int | None = None
    """Counted from 0, for MOVED and MISPLACED."""
    times: int = 0
    """How often the answer has the letter: at least for LEFT_OUT, and exactly for REUSED."""


class Turn(NamedTuple):
    """The coach's review of one guess."""

    clue: Clue
    before: tuple[str, ...]
    after: tuple[str, ...]
    """Rarer words, and so not a part of `before`, if the clue ruled out all of those."""
    played: Appraisal
    best: Appraisal
    skill: int
    luck: int
    ignored: tuple[IgnoredClue, ...]
    """Only those that are held against the player: see `blamed_clues`."""

    @property
    def forced(self) -> bool:
        """Whether the guess was one of the last two answers, which takes no skill to choose."""
        return len(self.before) <= 2 and self.played.can_win


class Report(NamedTuple):
    """The coach's review of a whole round."""

    turns: tuple[Turn, ...]
    own_game: tuple[Clue, ...]
    """How the coach finds the same answer."""

    @property
    def skill(self) -> int:
        """The mean skill of the guesses that were not forced, or 0 if there is none."""
        chosen = [turn.skill for turn in self.turns if not turn.forced]
        return round(fmean(chosen)) if chosen else 0

    @property
    def luck(self) -> int:
        """The mean luck of the guesses whose marks were in doubt, or 50 if there is none."""
        gambles = [turn.luck for turn in self.turns if len(turn.played.groups) > 1]
        return round(fmean(gambles) if gambles else TOP_SCORE / 2)


class Suggestion(NamedTuple):
    """The guess that the coach would play next, and the answers that are left."""

    best: Appraisal
    left: tuple[str, ...]


def ignored_clues(clues: Sequence[Clue], guess: str) -> tuple[IgnoredClue, ...]:
    """What the guess goes against, each once. Empty exactly when it could be the answer."""
    found = [*_not_used(clues, guess)]
    for clue in clues:
        found += _tried_again(clue, guess)
    return tuple(dict.fromkeys(found))


def blamed_clues(
    clues: Sequence[Clue], played: Appraisal, best: Appraisal
) -> tuple[IgnoredClue, ...]:
    """What a guess went against, unless it was as good as the coach's or the coach does likewise.

    A coach that sets a known letter aside to test others cannot mind which one the player did.
    """
    if skill(played, best) == TOP_SCORE:
        return ()
    excused = {ignored.lapse for ignored in ignored_clues(clues, best.word)}
    if excused & _SETTING_ASIDE:
        excused |= _SETTING_ASIDE
    return tuple(each for each in ignored_clues(clues, played.word) if each.lapse not in excused)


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


def skill(played: Appraisal, best: Appraisal) -> int:
    """The worth of the guess as a share of the worth of the coach's."""
    share = min(1.0, _worth(played) / _worth(best))
    return floor(TOP_SCORE * share)


def luck(played: Appraisal, left: int) -> int:
    """The share of the answers that would have left more to find, with ties counted half.

    A win leaves none.
    """
    outcomes = [size for size in played.groups for _ in range(size)]
    if played.can_win:
        outcomes[-1] = 0
    worse = sum(outcome > left for outcome in outcomes)
    return round(TOP_SCORE * (worse + outcomes.count(left) / 2) / len(outcomes))


def _worth(guess: Appraisal) -> float:
    """The bits that the guess is expected to reveal, plus its chance of winning at once."""
    answers = sum(guess.groups)
    bits = sum(size * log2(answers / size) for size in guess.groups)
    return (bits + guess.can_win) / answers
