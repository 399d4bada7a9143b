"""`zmej words score`, `list` and `challenge`."""

from collections.abc import Sequence

from game.commands.console import BadInput, Status
from game.commands.source import STANDARD_INPUT, read_source
from game.commands.word_input import from_argument, word_as_played
from game.content import word_lists
from game.language import _
from game.logic.languages import ENGLISH, MACEDONIAN
from game.logic.words.challenge import encode
from game.logic.words.marks import marks, to_initials


def print_list(kind: str, language: str) -> Status:
    read = word_lists.answers if kind == "answers" else word_lists.guesses
    print(*read(language), sep="\n")
    return Status.DONE


def print_challenge(text: str, language: str | None) -> Status:
    """Without a language, the word's own letters tell which it is in."""
    word = word_as_played(from_argument(text))
    language = language or (MACEDONIAN if word[0] in MACEDONIAN.alphabet else ENGLISH).code
    if word not in word_lists.guesses(language):
        raise BadInput(_("“{word}” is not in the word list.").format(word=word))
    print(encode(language, word))
    return Status.DONE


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
    answer, guess = map(word_as_played, pair)
    return to_initials(marks(answer, guess))
