"""Putting rows together into grids."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from game.logic.sudoku.formats.cells import BLANKS, to_grid
from game.logic.sudoku.formats.errors import (
    OtherSize,
    UnclearColumns,
    WrongCellCount,
    WrongRowCount,
    WrongRowLength,
)
from game.logic.sudoku.formats.rows import Row
from game.logic.sudoku.grid import Grid
from game.logic.sudoku.layout import CLASSIC

_DASHES = "-" * CLASSIC.side


def grids_from(paragraphs: Iterable[list[Row]]) -> Iterator[Grid]:
    """The grids that the rows make up. Blank lines may part grids or their bands.

    No grid ends in mid-paragraph, so a row missing from one is never taken from the next.
    """
    rows: list[Row] = []
    for paragraph in paragraphs:
        more = _without_spacers(_without_rules(paragraph, rows))
        if rows and len(rows) + len(more) > CLASSIC.side:
            break  # The rows so far are too few, which is reported below.
        rows += more
        if len(rows) >= CLASSIC.side:
            yield from _whole_grids(rows)
            rows = []
    yield from _whole_grids(rows)


def _whole_grids(rows: list[Row]) -> Iterator[Grid]:
    if len(rows) == 1 and len(rows[0].cells) != CLASSIC.side:
        raise WrongCellCount(rows[0].line, len(rows[0].cells))
    if len(rows) != CLASSIC.side and {len(row.cells) for row in rows} == {len(rows)}:
        raise OtherSize(rows[0].line, len(rows))
    for start in range(0, len(rows), CLASSIC.side):
        grid = _without_spare_columns(rows[start : start + CLASSIC.side])
        for number, row in enumerate(grid, start=1):
            if len(row.cells) != CLASSIC.side:
                raise WrongRowLength(row.line, number, len(row.cells))
        if len(grid) != CLASSIC.side:
            raise WrongRowCount(rows[0].line, len(rows))
        yield to_grid("".join(row.cells for row in grid))


def _without_rules(rows: list[Row], earlier: list[Row]) -> list[Row]:
    """The rows less those of dashes only, unless this grid writes empty cells as dashes."""
    others = [row for row in rows if row.cells != _DASHES]
    return rows if any("-" in row.cells for row in earlier + others) else others


def _without_spacers(rows: list[Row]) -> list[Row]:
    """The rows less a sheet's empty ones, where the grids are whole without those."""
    runs = [list(run) for empty, run in groupby(rows, _is_empty_in_sheet) if not empty]
    filled = [row for run in runs for row in run]
    if len(filled) == CLASSIC.side or (runs and all(len(run) % CLASSIC.side == 0 for run in runs)):
        return filled
    if not filled:
        return [row for row in rows if len(row.cells) == CLASSIC.side and len(rows) == CLASSIC.side]
    inner = rows[rows.index(filled[0]) : rows.index(filled[-1]) + 1]
    return inner if len(inner) % CLASSIC.side == 0 else rows


def _is_empty_in_sheet(row: Row) -> bool:
    return row.from_sheet and not row.cells.strip(".")


def _without_spare_columns(rows: list[Row]) -> list[Row]:
    """The rows of a wide sheet, cut to the columns that hold all its digits."""
    width = len(rows[0].cells)
    if width <= CLASSIC.side or not all(row.from_sheet and len(row.cells) == width for row in rows):
        return rows
    first_used = min(width - len(row.cells.lstrip(BLANKS)) for row in rows)
    last_used = max(len(row.cells.rstrip(BLANKS)) for row in rows)
    starts = range(max(0, last_used - CLASSIC.side), min(first_used, width - CLASSIC.side) + 1)
    if len(starts) > 1:
        raise UnclearColumns(rows[0].line)
    if not starts:
        return rows
    return [row._replace(cells=row.cells[starts[0] : starts[0] + CLASSIC.side]) for row in rows]
