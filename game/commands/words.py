"""`zmej words score`, `list` and `challenge`, and reading a word as a person gives it."""

import unicodedata
from collections.abc import Sequence
from functools import cache

from game.commands.console import BadInput, Status
from game.commands.source import STANDARD_INPUT, read_source
from game.content import word_lists
from game.language import _
from game.logic.languages import LANGUAGES
from game.logic.words.challenge import encode
from game.logic.words.marks import marks, to_initials
from game.logic.words.mode import LENGTHS

_LONGEST_SHOWN = 20


def print_list(kind: str, language: str, length: int) -> Status:
    read = word_lists.answers if kind == "answers" else word_lists.guesses
    print(*read(language, length), sep="\n")
    return Status.DONE


def print_challenge(text: str, code: str | None) -> Status:
    """Print a word's code. Without a language, it is the first whose list has the word."""
    word = word_as_spelt(from_argument(text))
    languages = [LANGUAGES[code]] if code else list(LANGUAGES.values())
    # A language that has the word's own letters comes before one that would drop its accents.
    for language in sorted(languages, key=lambda each: each.fold_word(word) != word):
        folded = language.fold_word(word)
        if folded in word_lists.lists(language.code, len(word)).accepted:
            print(encode(language.code, folded))
            return Status.DONE
    raise BadInput(_("“{word}” is not in the word list.").format(word=word))


def print_marks(pair: Sequence[str]) -> Status:
    """Score the pair, or without one, each pair on standard input."""
    if pair:
        print(_score([from_argument(word) for word in pair]))
        return Status.DONE
    for number, line in enumerate(read_source(STANDARD_INPUT).splitlines(), start=1):
        try:
            if words := line.split():
                print(_score(words))
        except BadInput as error:
            message = _("Line {number}: {problem}").format(number=number, problem=error)
            raise BadInput(message) from error
    return Status.DONE


def _score(pair: Sequence[str]) -> str:
    if len(pair) != 2:
        message = _("Two words are needed, the answer and the guess, not {count}.")
        raise BadInput(message.format(count=len(pair)))
    answer, guess = ("".join(map(_letter, word_as_spelt(word))) for word in pair)
    check_length(guess, len(answer))
    return to_initials(marks(answer, guess))


def from_argument(text: str) -> str:
    """An argument as text. Under an ASCII locale, its Cyrillic bytes arrive as escapes."""
    return text.encode("utf-8", "surrogateescape").decode("utf-8", "replace")


def word_as_spelt(text: str) -> str:
    """The word in lower case, with its accents. Raises BadInput."""
    # Some systems write ќ as к and an accent, and İ in lower case is i and a dot.
    word = "".join(letter.lower()[0] for letter in unicodedata.normalize("NFC", text))
    if len(word) not in LENGTHS or not word.isalpha():
        shown = text if len(text) <= _LONGEST_SHOWN else text[:_LONGEST_SHOWN] + "…"
        raise BadInput(_("“{word}” is not a word of four to eight letters.").format(word=shown))
    return word


def check_length(word: str, length: int) -> None:
    """Raises BadInput unless the word has this many letters."""
    if len(word) != length:
        message = _("“{word}” has {found} letters, where {wanted} are needed.")
        raise BadInput(message.format(word=word, found=len(word), wanted=length))


@cache
def _letter(character: str) -> str:
    """The character if it is a letter of any language, or else its base in one: é is e."""
    folded = [letter for each in LANGUAGES.values() if (letter := each.fold(character))]
    return folded[0] if folded and character not in folded else character
