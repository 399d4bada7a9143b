"""Putting rows together into grids, less the rules, spacers and labels around them."""

from collections.abc import Iterator
from itertools import groupby

from game.logic.sudoku.formats.cells import BLANKS, SIDE, has_clash, to_cells
from game.logic.sudoku.formats.collection import Finding, Found
from game.logic.sudoku.formats.errors import (
    CandidateGrid,
    CoordinateList,
    OtherSize,
    UnclearColumns,
    WrongCellCount,
    WrongRowCount,
    WrongRowLength,
)
from game.logic.sudoku.formats.pencil_marks import read_words
from game.logic.sudoku.formats.rows import Row
from game.logic.sudoku.layout import SIDES

_DASHES = "-" * SIDE
_NUMBERINGS = ("123456789", "012345678")
_ROWS_AT_A_TIME = 100 * SIDE
_COORDINATES_AND_DIGIT = 3


class GridBuilder:
    """Takes rows, and returns grids as they become whole. Blank lines may part grids or bands.

    No grid ends in mid-paragraph, so a row missing from one is never taken from the next.
    """

    def __init__(self) -> None:
        self._bands: list[Row] = []
        """The rows of the earlier paragraphs of a grid."""
        self._paragraph: list[Row] = []

    def add(self, row: Row) -> list[Finding]:
        self._paragraph.append(row)
        # A file of nothing but rows is not held whole.
        if len(self._paragraph) == _ROWS_AT_A_TIME and all(map(_is_plain, self._paragraph)):
            return self.end_paragraph()
        return []

    def end_paragraph(self) -> list[Finding]:
        if not self._paragraph:
            return []
        rows, more = self._bands, _without_spacers(_without_rules(self._paragraph, self._bands))
        self._bands, self._paragraph = [], []
        if rows and len(rows) + len(more) > SIDE + _is_header(rows[0]):
            return list(_whole_grids(rows))  # They are too few, which this reports.
        if len(rows) + len(more) >= SIDE:
            return list(_whole_grids(rows + more))
        self._bands = rows + more
        return []

    def finish(self) -> list[Finding]:
        """The last grids. Raises if rows are left over."""
        found = self.end_paragraph()
        rows, self._bands = self._bands, []
        return [*found, *_whole_grids(rows)] if rows else found


def _whole_grids(rows: list[Row]) -> Iterator[Finding]:
    lengths = {len(row.cells) for row in rows}
    if len(rows) == 1 and lengths != {SIDE}:
        raise WrongCellCount(rows[0].line, len(rows[0].cells))
    if lengths == {_COORDINATES_AND_DIGIT} and len(rows) > SIDE:
        raise CoordinateList(rows[0].line)
    rows = _without_headers(rows)
    if len(rows) not in SIDES and lengths == {len(rows)}:
        raise OtherSize(rows[0].line, len(rows))
    for start in range(0, len(rows), SIDE):
        grid = _without_spare_columns(_without_row_numbers(rows[start : start + SIDE]))
        marked = [row for row in grid if row.words]
        for number, row in enumerate(grid, start=1):
            if len(row.cells) != SIDE:
                raise WrongRowLength(row.line, number, len(row.cells))
        if len(grid) != SIDE:
            if len(marked) == len(grid) == 1:
                raise CandidateGrid(grid[0].line)
            raise WrongRowCount(rows[0].line, len(rows))
        yield _read_grid(grid, marked)


def _read_grid(grid: list[Row], marked: list[Row]) -> Finding:
    if not marked:
        return Found(
            to_cells("".join(row.cells for row in grid)), may_be_progress=grid[0].may_be_progress
        )
    # One word of two cells among single ones is a slip of the hand, not a note.
    words = [word for row in grid for word in row.words or row.cells]
    if sum(map(len, words)) == len(words) + 1 and "u" not in "".join(words):
        raise WrongRowLength(marked[0].line, grid.index(marked[0]) + 1, SIDE + 1)
    return read_words(words, marked[0].line)


def _is_plain(row: Row) -> bool:
    return not (row.cells == _DASHES or _is_empty_in_sheet(row) or _is_header(row))


def _is_header(row: Row) -> bool:
    """Whether the row could be the numbers of the columns. It could be a row of the grid, too."""
    return row.cells.strip(".") in _NUMBERINGS or row.cells == "0123456789"


def _is_surely_header(rows: list[Row], at: int) -> bool:
    """Whether a row numbers the columns, and could not be the first of a grid."""
    if not _is_header(rows[at]) or len(rows) - at <= SIDE:
        return False
    if len(rows[at].cells) != len(rows[at + 1].cells):
        return True
    if len(rows) == SIDE + 1 and not _is_empty_in_sheet(rows[-1]):
        return True  # Else a lone spacer would stand in the middle of the grid.
    start = len(rows[at].cells) - len(rows[at].cells.lstrip("."))
    cells = "".join(row.cells[start : start + SIDE].ljust(SIDE) for row in rows[at : at + SIDE])
    return has_clash(to_cells(cells))


def _without_headers(rows: list[Row]) -> list[Row]:
    """The rows less the numbers of the columns, where the grids are whole without those."""
    if len(rows) <= SIDE or not _is_header(rows[0]):
        return rows
    if len(rows) % (SIDE + 1) == 0 and all(map(_is_header, rows[:: SIDE + 1])):
        return [row for at, row in enumerate(rows) if at % (SIDE + 1)]
    if len(rows) == SIDE + 2 and rows[-1].cells == rows[0].cells:
        return rows[1:-1]
    return rows[1:] if len(rows) % SIDE == 1 else rows


def _without_row_numbers(rows: list[Row]) -> list[Row]:
    """The rows less the number that each begins with, and may end with."""
    if len(rows) != SIDE or any(len(row.cells) <= SIDE for row in rows):
        return rows
    numbers = "".join(row.cells[0] for row in rows)
    if numbers not in _NUMBERINGS:
        return rows
    # A solution's first column may hold the digits in order, with spare columns at the other end.
    if all(len(row.cells.rstrip(".")) == SIDE == len(row.cells.replace(".", "")) for row in rows):
        return rows
    cells = [row.cells[1:] for row in rows]
    if all(len(row) == SIDE + 1 for row in cells):
        if "".join(row[-1] for row in cells) == numbers:
            cells = [row[:-1] for row in cells]
        elif not rows[0].from_sheet and all(row.startswith(".") for row in cells):
            cells = [row[1:] for row in cells]
    return [row._replace(cells=kept) for row, kept in zip(rows, cells, strict=True)]


def _without_rules(rows: list[Row], earlier: list[Row]) -> list[Row]:
    """The rows less those of dashes only, unless this grid writes empty cells as dashes."""
    others = [row for row in rows if row.cells != _DASHES]
    return rows if any("-" in row.cells for row in earlier + others) else others


def _without_spacers(rows: list[Row]) -> list[Row]:
    """The rows less a sheet's empty ones, where the grids are whole without those."""
    if any(map(_is_empty_in_sheet, rows)) and len(rows) > SIDE:
        rows = [row for at, row in enumerate(rows) if not _is_surely_header(rows, at)]
    runs = [list(run) for empty, run in groupby(rows, _is_empty_in_sheet) if not empty]
    filled = [row for run in runs for row in run]
    if len(filled) == SIDE or (runs and all(len(run) % SIDE == 0 for run in runs)):
        return filled
    if not filled:
        return [row for row in rows if len(row.cells) == SIDE and len(rows) == SIDE]
    inner = rows[rows.index(filled[0]) : rows.index(filled[-1]) + 1]
    return inner if len(inner) % SIDE == 0 else rows


def _is_empty_in_sheet(row: Row) -> bool:
    return row.from_sheet and not row.cells.strip(".")


def _without_spare_columns(rows: list[Row]) -> list[Row]:
    """The rows of a wide sheet, cut to the columns that hold all its digits."""
    width = len(rows[0].cells)
    if width <= SIDE or not all(row.from_sheet and len(row.cells) == width for row in rows):
        return rows
    first_used = min(width - len(row.cells.lstrip(BLANKS)) for row in rows)
    last_used = max(len(row.cells.rstrip(BLANKS)) for row in rows)
    starts = range(max(0, last_used - SIDE), min(first_used, width - SIDE) + 1)
    if len(starts) > 1:
        raise UnclearColumns(rows[0].line)
    if not starts:
        return rows
    return [row._replace(cells=row.cells[starts[0] : starts[0] + SIDE]) for row in rows]
