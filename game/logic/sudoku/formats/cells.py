"""The characters that stand for cells, and whole puzzles written as one word of a line."""

import re

from game.logic.sudoku.formats.errors import CandidateGrid, NotACell, WrongCellCount
from game.logic.sudoku.grid import EMPTY, Grid
from game.logic.sudoku.layout import CLASSIC

BLANKS = ".0-_*·•–−"
VALUES = {str(digit): digit for digit in CLASSIC.digits} | dict.fromkeys(BLANKS, EMPTY)
CELL_CHARACTERS = re.escape("".join(VALUES))
"""For use between the brackets of a regular expression."""

_NOT_A_CELL = re.compile(f"[^{CELL_CHARACTERS}]")


def to_grid(cells: str) -> Grid:
    return tuple(map(VALUES.__getitem__, cells))


def read_cells(cells: str, line: int, indent: int = 0) -> Grid:
    """A puzzle written as one word, which follows `indent` characters of its line."""
    if stray := _NOT_A_CELL.search(cells):
        raise NotACell(line, indent + stray.start() + 1, stray[0])
    if len(cells) == len(CLASSIC.cells) * CLASSIC.side:
        raise CandidateGrid(line)
    if len(cells) != len(CLASSIC.cells):
        raise WrongCellCount(line, len(cells))
    return to_grid(cells)


_BARE_PUZZLE = re.compile(f"[.0-9]{{{len(CLASSIC.cells)}}}")
"""Most lines of most collections, which need no search."""
_SHORTEST_WORD = 30
_LONG_WORD = re.compile(rf"""[^\s,;:|"'`=&?/#()\[\]{{}}<>]{{{_SHORTEST_WORD},}}""")
_RULE = re.compile(r"[-_*+~–\u2500-\u257f]+")
# Hashes and other identifiers have many digits too, but not this share.
_LEAST_SHARE_OF_CELLS = 0.8


def puzzles_on(line: str, number: int) -> list[Grid]:
    """The puzzles on a line, alone or among a name, a rating, a link or a solution.

    Raises if a long word is meant as a puzzle and is not one.
    """
    if _BARE_PUZZLE.fullmatch(line):
        return [to_grid(line)]
    words = [word for word in _LONG_WORD.finditer(line) if _is_meant_as_puzzle(word[0])]
    if any(len(word[0]) == len(CLASSIC.cells) for word in words):
        # Beside a whole puzzle, a much shorter word is its identifier.
        words = [word for word in words if len(word[0]) > len(CLASSIC.cells) - CLASSIC.side]
    grids = [read_cells(word[0], number, word.start()) for word in words]
    return [grid for grid in grids if EMPTY in grid] or grids


def _is_meant_as_puzzle(word: str) -> bool:
    if _RULE.fullmatch(word):
        return False
    if len(word) == len(CLASSIC.cells):
        return True
    return sum(map(word.count, VALUES)) >= len(word) * _LEAST_SHARE_OF_CELLS
