"""Grids that leave a space for an empty cell, so that a digit's position decides its column."""

import re
from collections.abc import Iterator
from itertools import chain, islice, product

from game.logic.sudoku.formats.cells import CELL_COUNT, SIDE, has_clash, to_cells
from game.logic.sudoku.formats.collection import Found
from game.logic.sudoku.formats.errors import UnclearColumns
from game.logic.sudoku.formats.lines import Lines
from game.logic.sudoku.formats.rows import is_border

_BARS = "|!│║┃"
_ROW = re.compile(f"[1-9 {_BARS}]{{0,80}}")
_DIGIT = re.compile("[1-9]")
_BOX = 3
_MOST_LINES = 2 * SIDE + 1
# No puzzle with one solution has fewer.
_FEWEST_DIGITS = 17
_FEWEST_COLUMNS = 6
_STEPS = (1, 2, 3, 4)
"""How many characters there may be from one cell to the next, and how many more between boxes."""


def read_spaced_grid(line: str, lines: Lines) -> Found | None:
    """The grid that begins with this line, if one does. Its other lines are taken."""
    if _is_whole_puzzle(line):
        return Found(to_cells(line))
    if (len(line) < SIDE and not line.strip()) or not _is_row(line):
        return None
    block = list(islice(_block(line, lines), _MOST_LINES))
    # An empty line is a row whose spaces were trimmed, or else it parts the bands.
    for with_empty in (True, False):
        used = [n for n, text in enumerate(block) if _is_row(text) and (text or with_empty)][:SIDE]
        if len(used) < SIDE or not block[used[-1]]:
            continue
        following = "".join(block[used[-1] + 1 : used[-1] + 2])
        if not _DIGIT.search(following) and (
            found := _grid([block[n] for n in used], lines.number)
        ):
            lines.skip(used[-1])
            return found
    return None


def _is_whole_puzzle(line: str) -> bool:
    if len(line) != CELL_COUNT or line.strip(" 123456789"):
        return False
    words = line.split()
    pencil_marks = len(words) == SIDE and all(list(word) == sorted(word) for word in words)
    return len("".join(words)) >= _FEWEST_DIGITS and not (pencil_marks or has_clash(to_cells(line)))


def _block(line: str, lines: Lines) -> Iterator[str]:
    for text in chain([line], lines.ahead()):
        if not _is_row(text) and not is_border(text):
            return
        yield text


def _is_row(line: str) -> bool:
    # With a bar between every two cells it is a table's row, which `rows` reads.
    return bool(_ROW.fullmatch(line)) and sum(map(line.count, _BARS)) <= _BOX + 1


def _grid(rows: list[str], line: int) -> Found | None:
    counts = [len(_DIGIT.findall(row)) for row in rows]
    used = {digit.start() for row in rows for digit in _DIGIT.finditer(row)}
    few_gaps = sum(0 < count < SIDE for count in counts) <= SIDE // 2
    # Rows that are all alike in length and have no gap are a smaller grid, or were cut short.
    gapless = len(set(counts)) == 1 and len(used) == counts[0]
    if few_gaps or gapless or sum(counts) < _FEWEST_DIGITS or len(used) < _FEWEST_COLUMNS:
        return None
    bars = {at for row in rows for at, character in enumerate(row) if character in _BARS}
    fitting = list(_fitting_columns(used, bars))
    if list(range(SIDE)) in fitting:
        fitting = [list(range(SIDE))]
    grids = {"".join(row[at : at + 1] or " " for row in rows for at in fit) for fit in fitting}
    if len(grids) > 1:
        raise UnclearColumns(line)
    return Found(to_cells(grids.pop())) if grids else None


def _fitting_columns(used: set[int], bars: set[int]) -> Iterator[list[int]]:
    """Each even spacing of the columns that has a place for every digit, and no bar in a box."""
    for margin, step, gap in product(range(min(used) + 1), _STEPS, (0, *_STEPS)):
        columns = [margin + step * column + gap * (column // _BOX) for column in range(SIDE)]
        boxes = zip(columns[::_BOX], columns[_BOX - 1 :: _BOX], strict=True)
        if used <= set(columns) and not any(
            left <= bar <= right for left, right in boxes for bar in bars
        ):
            yield columns
