"""Compute the coach's openings: `python -m tools.build_openings [CODE...]`.

Run it after any change to a word list, a deny list or the coach's search.
"""

from collections.abc import Iterator
from itertools import product
from pathlib import Path

from game.content import coaches, word_lists
from game.logic.words.coach.coach import Coach
from game.logic.words.coach.strategy import Strategy, Vocabulary
from game.logic.words.hard_mode import Difficulty
from game.logic.words.marks import Clue, marks
from game.logic.words.mode import LENGTHS, guess_limit
from tools.text_files import read_words, write_lines, write_text
from tools.word_lists import deny_lists
from tools.word_lists.lists import chosen_languages

_COARSE_WORDS = Path(__file__).with_name("coarse_words.txt")
_FEWEST_ANSWERS = 30
"""Among fewer, the search takes no time worth saving."""


def words_to_avoid(language: str, length: int) -> list[str]:
    denied = deny_lists.never_answers(language) | read_words(_COARSE_WORDS)
    return sorted(denied.intersection(word_lists.guesses(language, length)))


def openings(coach: Coach, clues: tuple[Clue, ...] = ()) -> Iterator[tuple[tuple[Clue, ...], str]]:
    """The coach's guess in each large position that its own play reaches from these clues."""
    best, left = coach.suggest(clues)
    if len(left) >= _FEWEST_ANSWERS:
        yield clues, best.word
        for shown in {marks(answer, best.word) for answer in left}:
            yield from openings(coach, (*clues, Clue(best.word, shown)))


def strategies(length: int) -> list[Strategy]:
    """Those of the window and of the command line, which has no strict mode."""
    everyday = product([Vocabulary.EVERYDAY], Difficulty)
    optimal = product([Vocabulary.ACCEPTED], [Difficulty.NORMAL, Difficulty.HARD])
    return [Strategy(*terms, guess_limit(length)) for terms in (*everyday, *optimal)]


def build(language: str, length: int) -> None:
    write_lines(coaches.avoided_file(language, length), words_to_avoid(language, length))
    found = {
        strategy: dict(openings(coaches.coach_with(None, language, length, strategy)))
        for strategy in strategies(length)
    }
    path = coaches.openings_file(language, length)
    write_text(path, coaches.openings_to_json(found, language, length))
    print(f"{path}: {sum(map(len, found.values()))} positions")


def main() -> None:
    for language, length in product(chosen_languages(__doc__), LENGTHS):
        build(language, length)


if __name__ == "__main__":
    main()
