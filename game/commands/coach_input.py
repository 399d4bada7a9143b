"""What `zmej words coach` is given: two lists of words, and a round to review."""

from collections.abc import Sequence
from typing import NamedTuple

from game.commands.console import BadInput
from game.commands.source import about_source, read_source
from game.commands.word_input import from_argument, word_as_spelt
from game.content import word_lists
from game.content.coaches import coach_for
from game.language import _
from game.logic.languages import LANGUAGES
from game.logic.words.coach.coach import Coach


class Setup(NamedTuple):
    """Two lists of words, and the coach that plays with them."""

    answers: Sequence[str]
    accepted: frozenset[str]
    coach: Coach


def bundled_setup(language: str, hard: bool) -> Setup:
    accepted = frozenset(word_lists.guesses(language))
    return Setup(word_lists.answers(language), accepted, coach_for(language, hard))


def setup_from_files(answers_file: str, guesses_file: str, hard: bool) -> Setup:
    """An answer is an accepted guess, whether or not the second file has it. Raises BadInput."""
    answers, guesses = (words_in_text(read_source(n), n) for n in (answers_file, guesses_file))
    return Setup(answers, frozenset(answers + guesses), Coach(answers, guesses, hard))


def round_from(arguments: Sequence[str], accepted: frozenset[str]) -> tuple[str, list[str]]:
    """The answer and the guesses. Raises BadInput."""
    answer, *guesses = (_listed_word(argument, accepted) for argument in arguments)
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
                words.append(word_as_spelt(line.strip()))
        except BadInput as error:
            message = _("Line {number}: {problem}").format(number=number, problem=error)
            raise BadInput(about_source(name, message)) from error
    if not words:
        raise BadInput(about_source(name, _("There is no word in it.")))
    return list(dict.fromkeys(words))


def _listed_word(argument: str, accepted: frozenset[str]) -> str:
    """The word as it is spelt, or else as the game would take it: éclat is eclat."""
    word = word_as_spelt(from_argument(argument))
    folded = ("".join(filter(None, map(each.fold, word))) for each in LANGUAGES.values())
    for spelling in (word, *folded):
        if spelling in accepted:
            return spelling
    raise BadInput(_("“{word}” is not in the word list.").format(word=word))
