"""What `zmej words coach` is given: two lists of words, and a round to review."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from game.commands.console import BadInput
from game.commands.source import about_source, read_source
from game.language import _
from game.logic.words.alphabet import ALPHABETS
from game.logic.words.coach.coach import Coach
from game.logic.words.marks import WORD_LENGTH
from game.storage import word_lists
from game.storage.coaches import coach_for

_LONGEST_SHOWN = 20


class Lists(NamedTuple):
    answers: Sequence[str]
    accepted: frozenset[str]
    coach: Coach


def bundled_lists(language: str, hard: bool) -> Lists:
    accepted = frozenset(word_lists.guesses(language))
    return Lists(word_lists.answers(language), accepted, coach_for(language, hard))


def lists_in_files(answers_file: str, guesses_file: str, hard: bool) -> Lists:
    """An answer is an accepted guess, whether or not the second file has it. Raises BadInput."""
    answers, guesses = (words_in_text(read_source(n), n) for n in (answers_file, guesses_file))
    return Lists(answers, frozenset(answers + guesses), Coach(answers, guesses, hard))


def round_from(arguments: Sequence[str], lists: Lists) -> tuple[str, list[str]]:
    """The answer and the guesses. Raises BadInput."""
    answer, *guesses = (_listed_word(argument, lists.accepted) for argument in arguments)
    if answer in guesses[:-1]:
        message = _("The round ends at “{word}”, so no guess can follow it.")
        raise BadInput(message.format(word=answer))
    return answer, guesses


def words_in_text(text: str, name: str) -> list[str]:
    """A word a line. Raises BadInput, which names the list and the line."""
    words = []
    for number, line in enumerate(text.split("\n"), start=1):
        try:
            if line.strip():
                words.append(_word(line.strip()))
        except BadInput as error:
            message = _("Line {number}: {problem}").format(number=number, problem=error)
            raise BadInput(about_source(name, message)) from error
    if not words:
        raise BadInput(about_source(name, _("There is no word in it.")))
    return list(dict.fromkeys(words))


def _listed_word(argument: str, accepted: frozenset[str]) -> str:
    """The word as it is spelt, or else as the game would take it: éclat is eclat."""
    # Under an ASCII locale, the bytes of a Cyrillic argument arrive as escapes.
    word = _word(argument.encode("utf-8", "surrogateescape").decode("utf-8", "replace"))
    folded = ("".join(filter(None, map(each.fold, word))) for each in ALPHABETS.values())
    for spelling in (word, *folded):
        if spelling in accepted:
            return spelling
    raise BadInput(_("“{word}” is not in the word list.").format(word=word))


def _word(text: str) -> str:
    # Some systems write ќ as к and an accent.
    word = unicodedata.normalize("NFC", text).lower()
    if len(word) != WORD_LENGTH or not word.isalpha():
        shown = text if len(text) <= _LONGEST_SHOWN else text[:_LONGEST_SHOWN] + "…"
        raise BadInput(_("“{word}” is not a word of five letters.").format(word=shown))
    return word
