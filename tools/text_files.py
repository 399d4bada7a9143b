"""The plain text files that the tools read and make."""

from collections.abc import Iterable
from pathlib import Path


def read_words(path: Path) -> set[str]:
    """Words with white space between them. A `#` starts a comment."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return {word for line in lines for word in line.partition("#")[0].split()}


def write_lines(path: Path, lines: Iterable[str]) -> None:
    write_text(path, "\n".join(lines))


def write_text(path: Path, text: str) -> None:
    """The same bytes on every system, ending in one line break."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text.rstrip() + "\n", encoding="utf-8", newline="\n")
