"""The coach for the bundled lists, with its openings computed ahead. Importing this loads numpy."""

import json
import zlib
from collections.abc import Sequence
from pathlib import Path

from game.assets import ASSETS
from game.content import word_lists
from game.logic.words.coach.coach import Coach, Openings
from game.logic.words.marks import Clue, from_initials, to_initials


def coach_for(language: str, hard: bool, also: Sequence[str] = ()) -> Coach:
    """A new coach for the bundled lists. It is quick to make, and large to keep.

    `also` are the words of a stored round, which may have left the lists since.
    """
    return coach_with(read_openings(language, hard), language, hard, also)


def coach_with(
    openings: Openings | None, language: str, hard: bool, also: Sequence[str] = ()
) -> Coach:
    answers, guesses = word_lists.answers(language), (*word_lists.guesses(language), *also)
    return Coach(answers, guesses, hard, openings, frozenset(avoided_words(language)))


def avoided_words(language: str) -> list[str]:
    """Words that a player may enter, but that the coach does not put on the screen."""
    return avoided_file(language).read_text(encoding="utf-8").split()


def avoided_file(language: str) -> Path:
    return ASSETS / "words" / language / "avoided.txt"


def openings_file(language: str, hard: bool) -> Path:
    return ASSETS / "words" / language / ("openings-hard.json" if hard else "openings.json")


def read_openings(language: str, hard: bool) -> Openings | None:
    """The stored openings, or None if they are missing or were computed for other lists."""
    try:
        stored = json.loads(openings_file(language, hard).read_text(encoding="utf-8"))
    except (OSError, ValueError):
        return None
    if stored["lists"] != _fingerprint(language):
        return None
    return {_clues_from(text): guess for text, guess in stored["after"].items()}


def openings_to_json(openings: Openings, language: str) -> str:
    after = {_text_of(clues): guess for clues, guess in openings.items()}
    stored = {"lists": _fingerprint(language), "after": after}
    return json.dumps(stored, ensure_ascii=False, indent=1, sort_keys=True) + "\n"


def _fingerprint(language: str) -> int:
    lists = word_lists.answers(language), word_lists.guesses(language), avoided_words(language)
    return zlib.crc32("\n".join(" ".join(words) for words in lists).encode())


def _text_of(clues: tuple[Clue, ...]) -> str:
    """The clues as text, such as `crane:IIGIP moist:IPIII`."""
    return " ".join(f"{guess}:{to_initials(shown)}" for guess, shown in clues)


def _clues_from(text: str) -> tuple[Clue, ...]:
    pairs = (clue.split(":") for clue in text.split())
    return tuple(Clue(guess, from_initials(shown)) for guess, shown in pairs)
