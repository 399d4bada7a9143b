"""Disguising a puzzle without changing what it takes to solve it."""

from random import Random

from game.logic.sudoku.grid import DIGITS, EMPTY, Grid, cell_at


def shuffle(grid: Grid, rng: Random) -> Grid:
    """Rename the digits, reorder the rows and the columns, and perhaps transpose.

    Houses stay houses, so the count of givens, the count of solutions and the steps that
    solve the puzzle are all kept.
    """
    renamed = dict(zip(DIGITS, rng.sample(DIGITS, len(DIGITS)), strict=True)) | {EMPTY: EMPTY}
    rows, columns = _line_order(rng), _line_order(rng)
    transposed = rng.choice((False, True))
    return tuple(
        renamed[grid[cell_at(column, row) if transposed else cell_at(row, column)]]
        for row in rows
        for column in columns
    )


def _line_order(rng: Random) -> list[int]:
    """An order of nine rows, or columns, that keeps each band of three together."""
    return [3 * band + line for band in rng.sample(range(3), 3) for line in rng.sample(range(3), 3)]
