"""Reading puzzles from text. Only classics are read, and the content decides the format.

XML goes to `opensudoku`. Anything else goes to `plain_text`, which takes each line for whole
puzzles (`cells`) or for a row, a border or a title (`rows`), and hands the rows to `grids`.
What is doubtful is refused with its place: a misread puzzle is worse than none.
"""

import re
from collections.abc import Iterable, Iterator

from game.logic.sudoku.formats.errors import NoPuzzle, UnreadablePuzzle
from game.logic.sudoku.formats.opensudoku import read_opensudoku
from game.logic.sudoku.formats.plain_text import read_plain_text
from game.logic.sudoku.grid import EMPTY, Grid
from game.logic.sudoku.layout import CLASSIC, Puzzle

__all__ = ["UnreadablePuzzle", "read_puzzles"]

_XML = re.compile(r"\s*<(\?xml|!|opensudoku)", re.IGNORECASE)


def read_puzzles(text: str) -> list[Puzzle]:
    """Every puzzle in the text, at least one. Raises a kind of UnreadablePuzzle."""
    text = text.replace("\ufeff", "")
    grids = read_opensudoku(text) if _XML.match(text) else read_plain_text(text)
    puzzles = [Puzzle(CLASSIC, grid) for grid in _without_solutions(grids)]
    if not puzzles:
        raise NoPuzzle
    return puzzles


def _without_solutions(grids: Iterable[Grid]) -> Iterator[Grid]:
    """The grids less each that solves the one before it, as many files print it."""
    previous: Grid | None = None
    for grid in grids:
        if previous is None or not _fills_in(grid, previous):
            yield grid
        previous = grid


def _fills_in(grid: Grid, puzzle: Grid) -> bool:
    if EMPTY in grid or EMPTY not in puzzle or not any(puzzle):
        return False
    return all(given in (EMPTY, digit) for given, digit in zip(puzzle, grid, strict=True))
