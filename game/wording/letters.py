"""Letters and words as they stand in a sentence."""

from collections.abc import Iterable

from game.wording.places import all_of


def tile(letter: str) -> str:
    """A letter set apart, as `[I]`. A terminal shows the brackets, and the window a small tile."""
    return f"[{letter.upper()}]"


def tile_list(letters: Iterable[str]) -> str:
    return all_of([tile(letter) for letter in letters])


def word_list(words: Iterable[str]) -> str:
    return all_of([word.upper() for word in words])
