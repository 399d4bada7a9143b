"""Links to puzzles that are not read: those that need a server, and those in other formats."""

import re

from game.logic.sudoku.formats.collection import UnreadLink
from game.logic.sudoku.formats.errors import NeedsServer, UnreadFormat

SUDOKUPAD = (
    r"(?i:sudokupad\.app|(?:app|test)\.crackingthecryptic\.com|cracking-the-cryptic\.web\.app)"
    r"/(?:sudoku/)?(?:\?puzzleid=)?"
)
"""All that stands before the ID of a puzzle."""

_LINK = re.compile(
    rf"(?:{SUDOKUPAD}|(?<!\S)(?=...N4Ig))(?P<sudokupad>scl|ctc|scf)(?=[\w+/%]{{20}}|N4Ig)"
    r"|(?P<sudokumaker>sudokumaker\.app/?\?puzzle=)"
    r"|(?P<penpa>/penpa-edit/[?#])"
    rf"|{SUDOKUPAD}\w|f-puzzles\.com/?\?id="
)
_SHORTEST = len("sudokupad.app/a")


def find(line: str, number: int) -> UnreadLink | None:
    link = _LINK.search(line) if len(line) >= _SHORTEST else None
    if not link:
        return None
    if link["sudokupad"]:
        name = f"SudokuPad {link['sudokupad']}"
    else:
        name = "SudokuMaker" if link["sudokumaker"] else link["penpa"] and "Penpa+"
    refusal = UnreadFormat(number, name) if name else NeedsServer(number)
    return UnreadLink(refusal, is_alone=len(line.split(maxsplit=1)) == 1)
