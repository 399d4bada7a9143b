"""Reads the words that are kept out of the lists: denied/<language>/<reason>.txt.

A file holds words with white space between them. A `#` starts a comment.
"""

from pathlib import Path

_DENIED = Path(__file__).parent / "denied"


def never_answers(language: str) -> set[str]:
    """The words denied for any reason."""
    return {word for path in (_DENIED / language).glob("*.txt") for word in _read(path)}


def never_guesses(language: str) -> set[str]:
    """Only slurs. Any other real word is the player's to try."""
    return _read(_DENIED / language / "slurs.txt")


def _read(path: Path) -> set[str]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return {word for line in lines for word in line.partition("#")[0].split()}
