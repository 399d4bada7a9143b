"""What is built for one language, and how it lies on disk."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from pathlib import Path

from game.logic.languages import Language
from tools.text_files import write_lines, write_text


@dataclass(frozen=True, slots=True)
class WordLists:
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
