"""Plain grids whose side is not 9: what their cells may be, and when they are taken for such.

A damaged classic must keep its own message, and an identifier must not become a puzzle. So cells
are read here only if they are square, fit the side, and cannot be a classic that lost or gained
some. Everything else is left to the readers of classics.
"""

import re
from collections.abc import Sequence
from math import isqrt
from string import ascii_uppercase

from game.logic.sudoku.formats.cells import BLANKS, CELL_COUNT, SIDE, Cells, has_clash
from game.logic.sudoku.formats.collection import Found
from game.logic.sudoku.formats.errors import WrongCellCount
from game.logic.sudoku.grid import EMPTY, symbol
from game.logic.sudoku.layout import SIDES, Layout

OTHER_SIDES = frozenset(SIDES) - {SIDE}
NEARLY_NINE = (7, 8)
"""The sides whose digits a part of a classic may well fit."""
LONGEST_LINE = 2000
"""Room for all the cells of a 16 by 16, each quoted and parted from the next."""

_ZERO = "0"
_DIGITS = range(1, max(SIDES) + 1)
_BLANKS = dict.fromkeys((*BLANKS, "", "X", "?", "..", "__", "--", "00"), EMPTY)
_USUAL = _BLANKS | {
    spelling: digit for digit in _DIGITS for spelling in (symbol(digit), f"{digit}", f"{digit:02}")
}
_LETTERS = _BLANKS | dict(zip(ascii_uppercase, _DIGITS, strict=False))
SPELLINGS = frozenset(_USUAL | _LETTERS)
"""Every way to write a cell, in capitals."""
HIGH_DIGITS = frozenset(cell for cell in SPELLINGS if _USUAL.get(cell, SIDE + 1) > SIDE)
"""Those that no classic has."""

_BETWEEN_WORDS = r"""\s,;:|"'`=&?/#()\[\]{}<>"""
WORD = re.compile(
    rf"(?<![^{_BETWEEN_WORDS}])[0-9A-Pa-pXx{re.escape(BLANKS)}]{{16,300}}+(?![^{_BETWEEN_WORDS}])"
)
"""What may be a whole puzzle, with a character for each cell."""
_CLASSIC_WORD = re.compile(rf"[^{_BETWEEN_WORDS}]{{{CELL_COUNT}}}")
_LONGEST_IDENTIFIER = 32


def digits_of(cells: Sequence[str], side: int) -> Cells | None:
    """The digits of cells in capitals, or None if they are in no one spelling.

    Beyond 9 come numbers or A to G. With no figure, the letters are A to P. In a grid that runs
    from 0, as in 0 to F, the 0 stands for the highest digit, so that the others stay as written.
    """
    used = set(cells)
    if used <= _USUAL.keys():
        values = _USUAL
        has_other_blank = any(values[cell] == EMPTY for cell in used - {_ZERO})
        is_full = cells.count(_ZERO) == side
        if side > SIDE and (has_other_blank or is_full) and side not in map(values.get, used):
            values = values | {_ZERO: side}
    elif used <= _LETTERS.keys() and side > SIDE:
        values = _LETTERS
    else:
        return None
    return bytes(map(values.__getitem__, cells))


def read_grid(cells: Sequence[str], layout: Layout, *, doubtful: bool = False) -> Found | None:
    """The puzzle in all the cells of a layout. `doubtful`: they may well be something else."""
    side = layout.side
    digits = digits_of(cells, side)
    if not digits or not EMPTY < max(digits) <= side:
        return None
    if side > SIDE:
        doubtful |= HIGH_DIGITS.isdisjoint(cells)
    elif side in NEARLY_NINE:
        doubtful |= _could_begin_a_classic(digits, side)
    return None if doubtful and not _is_sound(digits, layout) else Found(digits, layout=layout)


def read_list(cells: Sequence[str], *, doubtful: bool = False) -> Found | None:
    """The puzzle in cells that run in reading order, if they are as many as another size has."""
    side = isqrt(len(cells))
    if side not in OTHER_SIDES or side * side != len(cells):
        return None
    return read_grid(cells, Layout.of(side), doubtful=doubtful)


def read_word(match: re.Match[str], line: int) -> Found | None:
    """The puzzle of a match of WORD. Raises if it is surely one that lost or gained some cells."""
    word = match[0].upper()
    if len(word) == CELL_COUNT:
        return None
    is_meant = _is_meant_as_puzzle(match[0], match.string)
    found = read_list(word, doubtful=not is_meant)
    if is_meant and not found:
        _refuse_wrong_count(word, line)
    return found


def is_sound_word(text: str) -> bool:
    """Whether the text is a puzzle of another size, even where it could be an identifier."""
    return bool(WORD.fullmatch(text) and read_list(text.upper(), doubtful=True))


def _uses_its_digits(digits: Cells, side: int) -> bool:
    """Whether at most one digit is absent, as in any proper puzzle, and none is too high."""
    return max(digits) <= side and len(set(digits) - {EMPTY}) >= side - 1


def _is_meant_as_puzzle(word: str, line: str) -> bool:
    """Whether the word is no identifier: that has no dots, or stands beside a classic."""
    if len(line) > LONGEST_LINE:
        return False
    has_dots = len(word) > _LONGEST_IDENTIFIER and "." in word
    return line.strip() == word or (has_dots and not _CLASSIC_WORD.search(line))


def _could_begin_a_classic(digits: Cells, side: int) -> bool:
    """Whether the digits could be a classic's first cells, or its first rows and columns."""
    blank = bytes([EMPTY])
    rows = (digits[at : at + side].ljust(SIDE, blank) for at in range(0, len(digits), side))
    return not all(has_clash(part.ljust(CELL_COUNT, blank)) for part in (digits, b"".join(rows)))


def _is_sound(digits: Cells, layout: Layout) -> bool:
    return _uses_its_digits(digits, layout.side) and not any(layout.clashes(tuple(digits)))


def _refuse_wrong_count(word: str, line: int) -> None:
    side = min(SIDES, key=lambda side: abs(side * side - len(word)))
    digits, off_by = digits_of(word, side), abs(side * side - len(word))
    # A lone X is the type of a SudokuWiki string, rather than an empty cell.
    if not digits or word.count("X") == 1 or not off_by or side in (*NEARLY_NINE, SIDE):
        return
    if side > SIDE:
        is_sure = sum(digit > SIDE for digit in digits) > 1
    else:
        is_sure = off_by == 1 and _uses_its_digits(digits, side)
    if is_sure:
        raise WrongCellCount(line, len(word), max(side, max(digits)) ** 2)
