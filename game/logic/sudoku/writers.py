"""A puzzle as other programs' files hold it. Like `to_line`, none ends in a line break."""

from game.logic.sudoku.grid import to_line
from game.logic.sudoku.layout import Puzzle


def to_sdk(puzzle: Puzzle) -> str:
    """SadMan Sudoku's format: a line for each row."""
    return "\n".join(_pieces(to_line(puzzle.givens), puzzle.layout.side))


def to_ss(puzzle: Puzzle) -> str:
    """Simple Sudoku's format: the same, with lines between the boxes."""
    height, width = puzzle.layout.box_height, puzzle.layout.box_width
    rows = ["|".join(_pieces(row, width)) for row in to_sdk(puzzle).split()]
    bands = ("\n".join(rows[top : top + height]) for top in range(0, len(rows), height))
    return f"\n{'-' * len(rows[0])}\n".join(bands)


def _pieces(text: str, length: int) -> list[str]:
    return [text[start : start + length] for start in range(0, len(text), length)]
