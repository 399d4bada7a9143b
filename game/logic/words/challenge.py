"""Challenge codes: a word for a friend to guess, written as eight to twelve characters.

Each character holds five bits. A heading names the word's length and language, a character for
each letter holds the word, scrambled, and the last two check the rest. See docs/challenge-codes.md.
"""

import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple

from game.logic.languages import LANGUAGES
from game.logic.words.code_arithmetic import check_symbols, scrambled, unscrambled

CODE_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_SHORTEST_CODE = 8
_GROUP = 4

# Codes outlive releases, so none of these letters may change. Version 1 is for five letters,
# and begins with its language. Version 2 puts a letter for the length before that.
LENGTH_LETTERS = {4: "R", 5: "", 6: "S", 7: "T", 8: "V"}
_HEADINGS = {
    letter + language.challenge_letter: (language, length)
    for length, letter in LENGTH_LETTERS.items()
    for language in LANGUAGES.values()
}

_LOOK_ALIKES = str.maketrans("OIL" + "АВЕЗЅІЈКМНОРСТУХ", "011" + "ABE3S1JKMH0PCTYX")

# Two groups, and perhaps a third. Looking ahead lets candidates overlap, as "play ZABC" and
# "ZABC DEFG" do.
_TWO_GROUPS = r"[^\W_]{4}\W{0,3}[^\W_]{4}"
_CANDIDATES = [
    re.compile(rf"(?<![^\W_])(?=({groups})(?![^\W_]))")
    for groups in (_TWO_GROUPS, _TWO_GROUPS + r"\W{0,3}[^\W_]{2,4}")
]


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
    """The code for four to eight letters of the language's alphabet."""
    letters = LANGUAGES[language].alphabet
    word = word.lower()
    if len(word) not in LENGTH_LETTERS or not set(word) <= set(letters):
        raise ValueError(f"{word!r} is not four to eight letters of {language!r}")
    heading = LENGTH_LETTERS[len(word)] + LANGUAGES[language].challenge_letter
    places = [letters.index(letter) for letter in word]
    body = [*map(CODE_ALPHABET.index, heading), *scrambled(places)]
    code = "".join(CODE_ALPHABET[symbol] for symbol in (*body, *check_symbols(body)))
    return "-".join(code[start : start + _GROUP] for start in range(0, len(code), _GROUP))


def decode(code: str) -> Challenge:
    """What a code holds, however it was spaced or cased. Raises DamagedCode."""
    plain = plain_code(code)
    if not plain:
        raise NoCode(code)
    if len(plain) < _SHORTEST_CODE or not set(plain) <= set(CODE_ALPHABET) or plain[0].isdigit():
        raise DamagedCode(code)
    *body, plain_sum, weighted_sum = map(CODE_ALPHABET.index, plain)
    if check_symbols(body) != (plain_sum, weighted_sum):
        raise DamagedCode(code)
    heading = plain[:2] if plain[0] in LENGTH_LETTERS.values() else plain[0]
    if heading not in _HEADINGS:
        raise NewerCode(code)

    language, length = _HEADINGS[heading]
    letters = language.alphabet
    places = unscrambled(body[len(heading) :])
    if len(places) != length or max(places) >= len(letters):
        raise DamagedCode(code)
    return Challenge(language.code, "".join(letters[place] for place in places))


def find_code(text: str) -> Challenge | None:
    """The first valid code in a message. It must stand apart from other letters and digits."""
    matches = (match for pattern in _CANDIDATES for match in pattern.finditer(text))
    for candidate in (text, *(match[1] for match in sorted(matches, key=re.Match.start))):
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
