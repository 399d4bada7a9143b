"""Puzzles that are packed into links: SudokuWiki's, which are read, and others, which are named.

SudokuWiki writes a type, the side, the version `B`, and then a number in base 36 for each cell:
0 if it is empty, 1 to 9 for a given, 10 to 18 for an entry, and above that 18 plus a mask of notes.
"""

import re
from typing import NoReturn

from game.logic.sudoku.formats.cells import CELL_COUNT, SIDE
from game.logic.sudoku.formats.collection import Found
from game.logic.sudoku.formats.errors import (
    DamagedFormat,
    OtherKind,
    OtherSize,
    UnreadFormat,
    WrongCellCount,
)
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.progress import Progress

_VARIANTS = {
    "X": "Sudoku X",
    "W": "Windoku",
    "J": "Jigsaw",
    "L": "Killer",
    "M": "Killer Jigsaw",
    "K": "KenKen",
    "D": "KenDoku",
} | dict.fromkeys("TBUV", "Str8ts")
SUDOKUWIKI = re.compile(
    rf"(?:(?<=bd=)|(?<![^\s,;:\"'])(?=[A-Z][0-9]B|s9b))(?P<type>(?i:[S{''.join(_VARIANTS)}]))"
    r"(?P<side>[4-9a-gA-G])[Bb](?P<cells>[0-9A-Za-z]{32,})"
)
UNREAD = re.compile(
    r"(?P<fpuzzles>(?:f-puzzles\.com/\?load=|\bfpuz(?:zles)?)N4Ig)"
    r"|sudokuwiki\.org/\S{0,80}[?&]bd=(?=[0-9]*[A-Za-z])[0-9A-Za-z]{100}"
)
_WIDTH = 2
_BASE = 36


def read_sudokuwiki(match: re.Match[str], line: int) -> Found:
    """The puzzle of a match of SUDOKUWIKI."""
    if variant := _VARIANTS.get(match["type"].upper()):
        raise OtherKind(line, variant)
    if (side := int(match["side"], _BASE)) != SIDE:
        raise OtherSize(line, side)
    packed = match["cells"]
    if len(packed) % _WIDTH:
        raise DamagedFormat(line, "SudokuWiki")
    if len(packed) != CELL_COUNT * _WIDTH:
        raise WrongCellCount(line, len(packed) // _WIDTH)
    states = [int(packed[at : at + _WIDTH], _BASE) for at in range(0, len(packed), _WIDTH)]
    masks = [max(0, state - 2 * SIDE) for state in states]
    if max(masks) >= 2**SIDE:
        raise DamagedFormat(line, "SudokuWiki")
    entries = (
        (cell, state - SIDE) for cell, state in enumerate(states) if SIDE < state <= 2 * SIDE
    )
    notes = (
        (cell, bit + 1) for cell, mask in enumerate(masks) for bit in range(SIDE) if mask >> bit & 1
    )
    givens = bytes(state if state <= SIDE else EMPTY for state in states)
    return Found(givens, Progress.of(entries, notes))


def refuse_unread(match: re.Match[str], line: int) -> NoReturn:
    """Name the format of a match of UNREAD, whose puzzle would otherwise go missing."""
    raise UnreadFormat(line, "f-puzzles" if match["fpuzzles"] else "SudokuWiki A")
