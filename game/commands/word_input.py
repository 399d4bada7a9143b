"""A word as a person gives it to a command."""

import unicodedata
from functools import cache

from game.commands.console import BadInput
from game.language import _
from game.logic.languages import ENGLISH, LANGUAGES

_LONGEST_SHOWN = 20


def from_argument(text: str) -> str:
    """Under an ASCII locale, the bytes of a Cyrillic argument arrive as escapes."""
    return text.encode("utf-8", "surrogateescape").decode("utf-8", "replace")


def word_as_spelt(text: str) -> str:
    """In lower case, with its accents. Raises BadInput."""
    return _checked(_composed(text).lower(), text)


def word_as_played(text: str) -> str:
    """As the game would take it: Éclat is eclat. Raises BadInput."""
    return "".join(map(_letter, _checked(_composed(text), text)))


def _composed(text: str) -> str:
    """Some systems write ќ as к and an accent."""
    return unicodedata.normalize("NFC", text)


def _checked(word: str, given: str) -> str:
    if len(word) != ENGLISH.word_length or not word.isalpha():
        shown = given if len(given) <= _LONGEST_SHOWN else given[:_LONGEST_SHOWN] + "…"
        raise BadInput(_("“{word}” is not a word of five letters.").format(word=shown))
    return word


@cache
def _letter(character: str) -> str:
    """A letter that no alphabet has stands for itself."""
    folded = (alphabet.fold(character) for alphabet in LANGUAGES.values())
    return next(filter(None, folded), character.lower()[0])
