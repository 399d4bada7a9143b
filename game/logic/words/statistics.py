"""How a player has done in one mode and language."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from game.logic.words.mode import WordsMode
from game.logic.words.round import Round


class Statistics(NamedTuple):
    """A player's rounds, wins and streaks in one mode and language."""

    played: int
    wins: Counter[int]
    """How many were won with each number of guesses."""
    streak: int
    best_streak: int


class Opener(NamedTuple):
    """A first guess, and how the rounds that began with it went."""

    word: str
    played: int
    won: int
    mean_guesses: float | None
    """Of the rounds that were won."""


def openers(ended: Sequence[Round]) -> tuple[Opener, ...]:
    """The first guesses, from the one played most often. Among equals the latest is first."""
    by_word = defaultdict(list)
    for each in reversed(ended):
        if each.guesses:
            by_word[each.guesses[0]].append(each)
    found = []
    for word, rounds in by_word.items():
        wins = [len(each.guesses) for each in rounds if each.won]
        found.append(Opener(word, len(rounds), len(wins), fmean(wins) if wins else None))
    return tuple(sorted(found, key=lambda opener: -opener.played))


def statistics(ended: Sequence[Round], mode: WordsMode, language: str) -> Statistics:
    """The figures for a mode, whose streaks are wins in a row. `ended` is in the order played."""
    rounds = [each for each in ended if (each.mode, each.language) == (mode, language)]
    wins, runs = Counter(len(each.guesses) for each in rounds if each.won), _runs(rounds)
    return Statistics(len(rounds), wins, runs[-1], max(runs))


def _runs(rounds: Sequence[Round]) -> list[int]:
    """The lengths of the streaks. A win with the coach's help neither lengthens nor ends one."""
    runs = [0]
    for each in rounds:
        if not each.won:
            runs.append(0)
        elif not each.assisted:
            runs[-1] += 1
    return runs
