"""The bundled answers, guesses and meanings of each language and length, and the daily words.

A file is read when it is first asked for.
"""

from datetime import date
from functools import cache, lru_cache
from pathlib import Path

from game.assets import ASSETS
from game.logic.words.mode import STANDARD_LENGTH
from game.logic.words.round import WordLists


def folder(language: str, length: int) -> Path:
    return ASSETS / "words" / language / str(length)


def answers(language: str, length: int = STANDARD_LENGTH) -> tuple[str, ...]:
    """The everyday words that a round may hide."""
    return _read(folder(language, length) / "answers.txt")


def guesses(language: str, length: int = STANDARD_LENGTH) -> tuple[str, ...]:
    """Every word that a player may enter, the answers among them."""
    return _read(folder(language, length) / "guesses.txt")


class _AcceptedWords:
    """The words of a file, searched as one text. A set of them would take ten times the memory."""

    def __init__(self, path: Path) -> None:
        self._lines = "\n" + path.read_text(encoding="utf-8")

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and word.isalpha() and f"\n{word}\n" in self._lines


@lru_cache(maxsize=2)
def lists(language: str, length: int = STANDARD_LENGTH) -> WordLists:
    accepted = _AcceptedWords(folder(language, length) / "guesses.txt")
    return WordLists(answers(language, length), accepted)


@cache
def _read(path: Path) -> tuple[str, ...]:
    return tuple(path.read_text(encoding="utf-8").split())


FIRST_DAY = date(2026, 1, 1)


def daily_word(language: str, day: date) -> str:
    """The word of the day. The schedule repeats, so every date has one."""
    words = schedule(language) if day >= FIRST_DAY else _read(earlier_schedule_file(language))
    return words[(day - FIRST_DAY).days % len(words)]


def schedule(language: str) -> tuple[str, ...]:
    """The words in the order of their days, from FIRST_DAY."""
    return _read(ASSETS / "words" / language / "daily.txt")


def earlier_schedule_file(language: str) -> Path:
    """The schedule as it was first made, which is repeated backwards from FIRST_DAY.

    Counted back from the end of the current one, those days would move with every edit.
    """
    return ASSETS / "words" / language / "daily-earlier.txt"


def meaning(language: str, word: str) -> str | None:
    """A phrase such as "a large long-necked wading bird", with no full stop."""
    return _meanings(language, len(word)).get(word.lower())


@lru_cache(maxsize=1)
def _meanings(language: str, length: int) -> dict[str, str]:
    path = folder(language, length) / "meanings.txt"
    if not path.exists():
        return {}
    return dict(line.split("\t") for line in path.read_text(encoding="utf-8").splitlines())
