"""Reads the words that are kept out of the lists: denied/<language>/<reason>.txt."""

from pathlib import Path

from tools.text_files import read_words

_DENIED = Path(__file__).parent / "denied"


def never_answers(language: str) -> set[str]:
    """The words denied for any reason."""
    return {word for path in (_DENIED / language).glob("*.txt") for word in read_words(path)}


def never_guesses(language: str) -> set[str]:
    """The words refused even as guesses, which are only slurs."""
    return read_words(_DENIED / language / "slurs.txt")
