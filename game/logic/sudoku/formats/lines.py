"""A puzzle on one line, alone or among other words: a name, a rating, a link, its solution."""

import re

from game.logic.sudoku.formats.cells import VALUES, read_cells, to_grid
from game.logic.sudoku.grid import EMPTY, Grid
from game.logic.sudoku.layout import CLASSIC

_BARE_PUZZLE = re.compile(r"[.0-9]{81}")
"""Most lines of most collections, which need no search."""
_SHORTEST_WORD = 30
_LONG_WORD = re.compile(rf"""[^\s,;:|"'`=&?/#()\[\]{{}}<>]{{{_SHORTEST_WORD},}}""")
_RULE = re.compile(r"[-_*+~–\u2500-\u257f]+")
# Hashes and other identifiers have many digits too, but not this share.
_LEAST_SHARE_OF_CELLS = 0.8


def puzzles_on(line: str, number: int) -> list[Grid]:
    """Raises if a long word is meant as a puzzle and is not one."""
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
