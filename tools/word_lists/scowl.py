"""Reads SCOWL, the English word lists of Debian's `scowl` package.

Each file holds the words of one spelling at one size. Size 10 has the commonest words and size
95 the rarest. The spelling "english" has those that every country writes alike.
"""

from pathlib import Path

_LISTS = Path("/usr/share/dict/scowl")
_COPYRIGHT = Path("/usr/share/doc/scowl/copyright")


def words(*spellings: str, up_to_size: int) -> set[str]:
    """Ordinary words: SCOWL keeps names, abbreviations and contractions in other files."""
    return {
        word
        for path in _LISTS.iterdir()
        if path.stem.removesuffix("-words") in spellings
        if int(path.suffix.removeprefix(".")) <= up_to_size
        for word in path.read_text(encoding="utf-8").split()
    }


def licence() -> str:
    return _COPYRIGHT.read_text(encoding="utf-8")
