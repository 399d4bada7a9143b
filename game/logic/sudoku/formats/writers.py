"""A puzzle as other programs' files hold it. Like `to_line`, none ends in a line break."""

from game.logic.sudoku.grid import SIDE, Grid, to_line


def to_sdk(grid: Grid) -> str:
    """SadMan Sudoku's: nine rows of nine."""
    return "\n".join(_pieces(to_line(grid), SIDE))


def to_ss(grid: Grid) -> str:
    """Simple Sudoku's: the same, with lines between the boxes."""
    rows = ["|".join(_pieces(row, 3)) for row in _pieces(to_line(grid), SIDE)]
    rule = "-" * len(rows[0])
    return "\n".join([*rows[:3], rule, *rows[3:6], rule, *rows[6:]])


def _pieces(text: str, length: int) -> list[str]:
    return [text[start : start + length] for start in range(0, len(text), length)]
