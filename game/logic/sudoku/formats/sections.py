"""The sections of an `.sdk` file that follow its `[Puzzle]`, and are no puzzles themselves."""

import re

from game.logic.sudoku.formats.cells import CELL_CHARACTERS, CELL_COUNT, SIDE, to_cells
from game.logic.sudoku.formats.lines import Lines
from game.logic.sudoku.formats.rows import is_border
from game.logic.sudoku.progress import NO_PROGRESS, Progress

_HEADING = re.compile(r"\s*\[([A-Za-z][\w ]*)\]\s*")
_GRIDS = ("state", "solution")
_NOTES = ("pencilmarks", "candidates", "notes")
_CELL = re.compile(f"[{CELL_CHARACTERS}xX]")
_DIGIT = re.compile("[1-9]")


def read_section(line: str, lines: Lines) -> Progress | None:
    """The progress in the section that this line heads, if it heads one. Its lines are taken."""
    heading = _HEADING.fullmatch(line)
    name = heading[1].lower().replace(" ", "") if heading else ""
    if name not in (*_GRIDS, *_NOTES, "colours"):
        return None
    rows = _take_rows(lines, is_grid=name in _GRIDS)
    if name == "state":
        cells = "".join(cell for row in rows for cell in _CELL.findall(row))
        return Progress.of_grid(to_cells(cells)) if len(cells) == CELL_COUNT else NO_PROGRESS
    words = [word for row in rows for word in (row.split(",") if "," in row else row.split())]
    if name not in _NOTES or len(words) != CELL_COUNT:
        return NO_PROGRESS
    cells_digits = enumerate(map(_DIGIT.findall, words))
    return Progress.of(notes=((cell, int(d)) for cell, digits in cells_digits for d in digits))


def _take_rows(lines: Lines, *, is_grid: bool) -> list[str]:
    """A section's lines, less borders. It ends where a puzzle with no heading could begin."""
    rows: list[str] = []
    for line in lines.ahead():
        whole = len(rows) >= SIDE or (len(rows) == 1 and len(rows[0]) >= CELL_COUNT)
        if _HEADING.fullmatch(line) or (whole and (is_grid or not line.strip())):
            break
        if rows and _is_whole_grid(line):
            break
        next(lines)
        if line.strip() and not is_border(line) and not line.startswith("#"):
            rows.append(line.strip())
    return rows


def _is_whole_grid(line: str) -> bool:
    return any(len(word) == CELL_COUNT and "," not in word for word in line.split())
