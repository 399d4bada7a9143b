"""Skill, which judges a guess before its marks are seen, and luck, which judges the marks."""

from math import floor, log2

from game.logic.words.coach.report import TOP_SCORE, Appraisal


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
