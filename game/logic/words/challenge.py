"""Challenge codes: a word for a friend to guess, written as eight characters.

Each character holds five bits. The first names the format's version and the language, the next
five are the word, scrambled, and the last two check the rest. See docs/challenge-codes.md.
"""

import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple

from game.logic.languages import LANGUAGES
from game.logic.words.code_arithmetic import check_symbols, scrambled, unscrambled

CODE_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
CODE_LENGTH = 8
_GROUP = 4

# Version 1. Codes outlive releases, so another word length or language takes another first letter.

_WORD_LENGTH = 5
_LANGUAGES = {language.challenge_letter: language for language in LANGUAGES.values()}


_LOOK_ALIKES = str.maketrans("OIL" + "АВЕЗЅІЈКМНОРСТУХ", "011" + "ABE3S1JKMH0PCTYX")

# Looking ahead lets candidates overlap, as "play ZABC" and "ZABC DEFG" do.
_CANDIDATE = re.compile(r"(?<![^\W_])(?=([^\W_]{4}\W{0,3}[^\W_]{4})(?![^\W_]))")


class Challenge(NamedTuple):
    """What a code holds: a word and the code of its language."""

    language: str
    word: str


class DamagedCode(ValueError):
    """Raised when a text is not a code, or some of it was mistyped."""


class NoCode(DamagedCode):
    """Raised for a text that holds nothing but spaces and dashes."""


class NewerCode(DamagedCode):
    """Raised for an intact code in a format that came after this version."""


def encode(language: str, word: str) -> str:
    """The code for five letters of the language's alphabet."""
    letters = LANGUAGES[language].alphabet
    word = word.lower()
    if len(word) != _WORD_LENGTH or not set(word) <= set(letters):
        raise ValueError(f"{word!r} is not five letters of {language!r}")
    first = CODE_ALPHABET.index(LANGUAGES[language].challenge_letter)
    body = [first, *scrambled([letters.index(letter) for letter in word])]
    code = "".join(CODE_ALPHABET[symbol] for symbol in (*body, *check_symbols(body)))
    return f"{code[:_GROUP]}-{code[_GROUP:]}"


def decode(code: str) -> Challenge:
    """What a code holds, however it was spaced or cased. Raises DamagedCode."""
    plain = plain_code(code)
    if not plain:
        raise NoCode(code)
    if len(plain) < CODE_LENGTH or not set(plain) <= set(CODE_ALPHABET) or plain[0].isdigit():
        raise DamagedCode(code)
    *body, plain_sum, weighted_sum = map(CODE_ALPHABET.index, plain)
    if check_symbols(body) != (plain_sum, weighted_sum):
        raise DamagedCode(code)
    if plain[0] not in _LANGUAGES:
        raise NewerCode(code)

    language = _LANGUAGES[plain[0]]
    letters = language.alphabet
    places = unscrambled(body[1:])
    if len(plain) != CODE_LENGTH or max(places) >= len(letters):
        raise DamagedCode(code)
    return Challenge(language.code, "".join(letters[place] for place in places))


def find_code(text: str) -> Challenge | None:
    """The first valid code in a message. It must stand apart from other letters and digits."""
    for candidate in (text, *_CANDIDATE.findall(text)):
        with suppress(DamagedCode):
            return decode(candidate)
    return None


def plain_code(text: str) -> str:
    """The text in capitals, with look-alikes replaced and without spaces or dashes."""
    capitals = unicodedata.normalize("NFKC", text).upper().translate(_LOOK_ALIKES)
    return "".join(character for character in capitals if not _is_separator(character))


def _is_separator(character: str) -> bool:
    # Chat programs turn a hyphen into any kind of dash or a minus, and add invisible marks.
    is_dash_or_invisible = unicodedata.category(character) in ("Pd", "Cf")
    return is_dash_or_invisible or character.isspace() or character == "\N{MINUS SIGN}"
