"""Reading puzzles from text. The content decides the format, never a file's name."""

from game.logic.sudoku.formats.errors import (
    NoPuzzle,
    NotACell,
    UnreadablePuzzle,
    WrongCellCount,
)
from game.logic.sudoku.formats.lines import read_lines
from game.logic.sudoku.grid import Grid

__all__ = ["NoPuzzle", "NotACell", "UnreadablePuzzle", "WrongCellCount", "read_puzzles"]


def read_puzzles(text: str) -> list[Grid]:
    """Every puzzle in the text, at least one. Raises a kind of UnreadablePuzzle."""
    puzzles = list(read_lines(text))
    if not puzzles:
        raise NoPuzzle
    return puzzles
