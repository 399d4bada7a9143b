"""The coach for the bundled lists, with its openings computed ahead. Importing this loads numpy."""

import json
import zlib
from collections.abc import Mapping, Sequence
from pathlib import Path

from game.content import word_lists
from game.logic.words.coach.coach import Coach, Openings
from game.logic.words.coach.strategy import Strategy
from game.logic.words.marks import Clue, from_initials, to_initials
from game.logic.words.mode import guess_limit


def coach_for(language: str, length: int, strategy: Strategy, also: Sequence[str] = ()) -> Coach:
    """A new coach for the bundled lists. It is quick to make, and large to keep.

    `also` are the words of a stored round, which may have left the lists since.
    """
    openings = read_openings(language, length, strategy)
    return coach_with(openings, language, length, strategy, also)


def coach_with(
    openings: Openings | None,
    language: str,
    length: int,
    strategy: Strategy,
    also: Sequence[str] = (),
) -> Coach:
    """A coach for the bundled lists with other openings. With None it searches every position."""
    answers, guesses = word_lists.answers(language, length), word_lists.guesses(language, length)
    avoided = frozenset(avoided_words(language, length))
    return Coach(answers, (*guesses, *also), strategy, openings, avoided)


def avoided_words(language: str, length: int) -> list[str]:
    """Words that a player may enter, but that the coach does not put on the screen."""
    return avoided_file(language, length).read_text(encoding="utf-8").split()


def avoided_file(language: str, length: int) -> Path:
    return word_lists.folder(language, length) / "avoided.txt"


def openings_file(language: str, length: int) -> Path:
    return word_lists.folder(language, length) / "openings.json"


def read_openings(language: str, length: int, strategy: Strategy) -> Openings:
    """The stored openings, or none if they are missing or were computed for other lists.

    They are computed for one board, and serve a round with more guesses as well.
    """
    try:
        stored = json.loads(openings_file(language, length).read_text(encoding="utf-8"))
    except (OSError, ValueError):
        return {}
    if stored["lists"] != _fingerprint(language, length):
        return {}
    after = stored.get(_name_of(strategy), {})
    return {_clues_from(text): guess for text, guess in after.items()}


def openings_to_json(openings: Mapping[Strategy, Openings], language: str, length: int) -> str:
    stored: dict[str, object] = {"lists": _fingerprint(language, length)}
    for strategy, after in openings.items():
        stored[_name_of(strategy)] = {_text_of(clues): guess for clues, guess in after.items()}
    return json.dumps(stored, ensure_ascii=False, indent=1, sort_keys=True) + "\n"


def _fingerprint(language: str, length: int) -> int:
    """A checksum of all that the openings depend on, but for the search itself."""
    readers = word_lists.answers, word_lists.guesses, avoided_words
    text = "\n".join(" ".join(read(language, length)) for read in readers)
    return zlib.crc32(f"{guess_limit(length)}\n{text}".encode())


def _name_of(strategy: Strategy) -> str:
    return f"{strategy.vocabulary.value} {strategy.difficulty.value}"


def _text_of(clues: tuple[Clue, ...]) -> str:
    """The clues as text, such as `crane:IIGIP moist:IPIII`."""
    return " ".join(f"{guess}:{to_initials(shown)}" for guess, shown in clues)


def _clues_from(text: str) -> tuple[Clue, ...]:
    pairs = (clue.split(":") for clue in text.split())
    return tuple(Clue(guess, from_initials(shown)) for guess, shown in pairs)
