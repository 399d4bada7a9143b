"""The bundled five-letter words of each language, in lower case and sorted."""

from functools import cache

from game.logic.words.round import Lists
from game.storage.assets import ASSETS


def answers(language: str) -> tuple[str, ...]:
    """The everyday words that a round may hide."""
    return _read(language, "answers.txt")


def guesses(language: str) -> tuple[str, ...]:
    """Every word that a player may enter, the answers among them."""
    return _read(language, "guesses.txt")


@cache
def lists(language: str) -> Lists:
    return Lists(answers(language), frozenset(guesses(language)))


@cache
def _read(language: str, name: str) -> tuple[str, ...]:
    path = ASSETS / "words" / language / name
    return tuple(path.read_text(encoding="utf-8").split())
