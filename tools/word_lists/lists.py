"""What is built for one language, and how it lies on disk."""

from argparse import ArgumentParser
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from pathlib import Path

from game.logic.languages import LANGUAGES, Language
from tools.text_files import write_lines, write_text


@dataclass(frozen=True, slots=True)
class WordLists:
    """The lists that are built for one language, with their sources' licences."""

    language: str
    answers: Set[str]
    guesses: Set[str]
    licences: Mapping[str, str]
    """The text of each source's licence, by the source's name."""

    def write(self, folder: Path) -> None:
        write_lines(folder / "answers.txt", sorted(self.answers))
        write_lines(folder / "guesses.txt", sorted(self.guesses))
        for source, text in self.licences.items():
            write_text(folder / f"LICENSE-{source}.txt", text)


def playable(words: Iterable[str], language: Language) -> set[str]:
    """The words that fill a row, spelt as a player would type them: éclat is eclat.

    A capital marks a name or an abbreviation, so such words are left out.
    """
    spellings = (
        [language.fold(character) for character in word]
        for word in words
        if len(word) == language.word_length and word.islower()
    )
    return {"".join(filter(None, letters)) for letters in spellings if all(letters)}


def chosen_languages(description: str | None) -> list[str]:
    """The codes of the languages named on the command line, or else of all."""
    parser = ArgumentParser(description=description)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="all languages by default")
    codes: list[str] = parser.parse_args().codes
    for code in set(codes) - set(LANGUAGES):
        parser.error(f"{code!r} is not a language; choose from {', '.join(LANGUAGES)}")
    return codes or list(LANGUAGES)
