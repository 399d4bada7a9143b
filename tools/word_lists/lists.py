"""What is built for one language, and how it lies on disk."""

from argparse import ArgumentParser
from collections.abc import Callable, Iterable, Mapping, Set
from dataclasses import dataclass

from game.assets import ASSETS
from game.content import word_lists
from game.logic.languages import LANGUAGES, Language
from game.logic.words.mode import LENGTHS, STANDARD_LENGTH
from tools.text_files import write_lines, write_text


@dataclass(frozen=True, slots=True)
class WordLists:
    """The lists that are built for one language, with their sources' licences."""

    language: str
    answers: Set[str]
    guesses: Set[str]
    licences: Mapping[str, str]
    """The text of each source's licence, by the source's name."""

    def write(self) -> None:
        for length in LENGTHS:
            folder = word_lists.folder(self.language, length)
            folder.mkdir(parents=True, exist_ok=True)
            write_lines(folder / "answers.txt", of_length(self.answers, length))
            write_lines(folder / "guesses.txt", of_length(self.guesses, length))
        for source, text in self.licences.items():
            write_text(ASSETS / "words" / self.language / f"LICENSE-{source}.txt", text)


def of_length(words: Iterable[str], length: int) -> list[str]:
    return sorted(word for word in words if len(word) == length)


def commonest(words: Set[str], frequency: Callable[[str], float], count: int) -> set[str]:
    """Every word of the standard length, and the `count` most frequent of each other length."""
    chosen = set(of_length(words, STANDARD_LENGTH))
    for length in set(LENGTHS) - {STANDARD_LENGTH}:
        ranked = sorted(of_length(words, length), key=lambda w: -frequency(w))
        chosen.update(ranked[:count])
    return chosen


def playable(words: Iterable[str], language: Language) -> set[str]:
    """The words that fill a row, spelt as a player would type them: éclat is eclat.

    A capital marks a name or an abbreviation, so such words are left out.
    """
    spellings = (
        [language.fold(character) for character in word]
        for word in words
        if len(word) in LENGTHS and word.islower()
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
