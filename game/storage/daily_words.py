"""The word of each day, from a bundled schedule that has a line for each day."""

from datetime import date
from functools import cache

from game.storage.assets import ASSETS

FIRST_DAY = date(2026, 1, 1)


def daily_word(language: str, day: date) -> str:
    """The same on every machine. The schedule runs in a circle, so every date has a word."""
    words = schedule(language)
    return words[(day - FIRST_DAY).days % len(words)]


@cache
def schedule(language: str) -> tuple[str, ...]:
    """The words in the order of their days, from FIRST_DAY."""
    path = ASSETS / "words" / language / "daily.txt"
    return tuple(path.read_text(encoding="utf-8").split())
