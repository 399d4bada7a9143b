"""The bundled words of each language: answers, guesses, the daily schedule and meanings."""

from datetime import date
from functools import cache

from game.assets import ASSETS
from game.logic.words.round import WordLists


def answers(language: str) -> tuple[str, ...]:
    """The everyday words that a round may hide."""
    return _read(language, "answers.txt")


def guesses(language: str) -> tuple[str, ...]:
    """Every word that a player may enter, the answers among them."""
    return _read(language, "guesses.txt")


@cache
def lists(language: str) -> WordLists:
    return WordLists(answers(language), frozenset(guesses(language)))


@cache
def _read(language: str, name: str) -> tuple[str, ...]:
    path = ASSETS / "words" / language / name
    return tuple(path.read_text(encoding="utf-8").split())


FIRST_DAY = date(2026, 1, 1)


def daily_word(language: str, day: date) -> str:
    """The word of the day. The schedule repeats, so every date has one."""
    words = schedule(language)
    return words[(day - FIRST_DAY).days % len(words)]


@cache
def schedule(language: str) -> tuple[str, ...]:
    """The words in the order of their days, from FIRST_DAY."""
    path = ASSETS / "words" / language / "daily.txt"
    return tuple(path.read_text(encoding="utf-8").split())


def meaning(language: str, word: str) -> str | None:
    """A phrase such as "a large long-necked wading bird", with no full stop."""
    return _meanings(language).get(word.lower())


@cache
def _meanings(language: str) -> dict[str, str]:
    path = ASSETS / "words" / language / "meanings.txt"
    if not path.exists():
        return {}
    return dict(line.split("\t") for line in path.read_text(encoding="utf-8").splitlines())
