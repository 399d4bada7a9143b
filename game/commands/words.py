"""`zmej words score`, `list` and `challenge`."""

import unicodedata
from collections.abc import Sequence
from functools import cache

from game.commands.console import BadInput, Status
from game.commands.source import STANDARD_INPUT, read_source
from game.language import _
from game.logic.words.alphabet import ALPHABETS, ENGLISH, MACEDONIAN
from game.logic.words.challenge import encode
from game.logic.words.marks import WORD_LENGTH, marks
from game.storage import word_lists


def print_list(kind: str, language: str) -> Status:
    read = word_lists.answers if kind == "answers" else word_lists.guesses
    print(*read(language), sep="\n")
    return Status.DONE


def print_challenge(text: str, language: str | None) -> Status:
    """Without a language, the word's own letters tell which it is in."""
    word = _word(_from_argument(text))
    language = language or (MACEDONIAN if word[0] in MACEDONIAN.letters else ENGLISH).language
    if word not in word_lists.guesses(language):
        raise BadInput(_("“{word}” is not in the word list.").format(word=word))
    print(encode(language, word))
    return Status.DONE


def print_marks(pair: Sequence[str]) -> Status:
    """Score the pair, or without one, each pair on standard input."""
    if pair:
        print(_score([_from_argument(word) for word in pair]))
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
    answer, guess = map(_word, pair)
    return "".join(mark.initial for mark in marks(answer, guess))


def _word(text: str) -> str:
    # Some systems write ќ as к and an accent.
    letters = unicodedata.normalize("NFC", text)
    if len(letters) != WORD_LENGTH or not letters.isalpha():
        shown = text if len(text) <= 4 * WORD_LENGTH else text[: 4 * WORD_LENGTH] + "…"
        raise BadInput(_("“{word}” is not a word of five letters.").format(word=shown))
    return "".join(map(_letter, letters))


@cache
def _letter(character: str) -> str:
    """The letter as the game would take it. One that no alphabet has stands for itself."""
    folded = (alphabet.fold(character) for alphabet in ALPHABETS.values())
    return next(filter(None, folded), character.lower()[0])


def _from_argument(text: str) -> str:
    """Under an ASCII locale, the bytes of a Cyrillic argument arrive as escapes."""
    return text.encode("utf-8", "surrogateescape").decode("utf-8", "replace")
