"""Telling a row of cells from a title or a border, whatever is drawn between the cells."""

import re
from typing import NamedTuple

from game.logic.sudoku.formats.cells import CELL_CHARACTERS
from game.logic.sudoku.formats.errors import CandidateGrid, NotACell, WrongCellCount
from game.logic.sudoku.layout import CLASSIC

_BETWEEN_CELLS = r"""\s|!¦:,;/"'\[\](){}\u2500-\u257f"""
_GROUP = re.compile(f"[{CELL_CHARACTERS}]+")
"""Cells with nothing between them."""
_STRAY = re.compile(f"[^{CELL_CHARACTERS}{_BETWEEN_CELLS}]")
"""A character that is neither a cell nor drawn between cells."""
_FIELD = re.compile(f"""[\\s"']*+(?:([{CELL_CHARACTERS}])(?:[.,]0+)?)?[\\s"']*+""")
"""A sheet's field: one cell or none, perhaps quoted, or written as a decimal like 6.0."""
_BORDER = re.compile(r"[-–—=~+*_.:'`|!\[\]{},\s\u2500-\u257f]+")
"""The characters that borders are drawn with. Some of them also stand for empty cells."""
_STROKE = re.compile(r"[—=~+`\u2500\u2501\u2550]|--")
"""What only a border has."""
_WORDS = re.compile(r"[^\W\d_]{3}|^\W*[^\W\d_]{2}")
"""Three letters running, or two that begin the line."""
_DATE = re.compile(r"\W*(\d\d?[-./]\d\d?[-./](19|20)\d\d|(19|20)\d\d[-./]\d\d[-./]\d\d)[.\s,;\"]*")
_SIMPLE_SUDOKU_MOVE = re.compile(r"[A-Z]\d{3,5}")
"""Simple Sudoku saves the player's moves below the grid, one a line."""


class Row(NamedTuple):
    """The cells that one line of text holds, with the line's number."""

    line: int
    cells: str
    from_sheet: bool = False
    """A spreadsheet's row, which may have spare columns or be a mere spacer."""


def is_title(line: str) -> bool:
    if _DATE.fullmatch(line) or _SIMPLE_SUDOKU_MOVE.fullmatch(line):
        return True
    if not _STRAY.search(line) or _is_damaged_sheet_row(line):
        return False
    # A line that is mostly cells is a damaged puzzle, and must not be passed over.
    cells = sum(map(line.count, ".0123456789"))
    if _WORDS.search(line):
        return cells < len(CLASSIC.cells) - CLASSIC.side or cells < len(_STRAY.findall(line))
    return cells < 2 * len(_STRAY.findall(line))


def is_border(line: str) -> bool:
    """Whether the line is a border. A row of dashes is not: it may be a row of empty cells."""
    if not _BORDER.fullmatch(line):
        return False
    cells = "".join(_GROUP.findall(line))
    if not cells:
        return _sheet_fields(line) is None
    if cells == "-" * CLASSIC.side:
        return "+" in line
    return bool(_STROKE.search(line)) or (len(cells) != CLASSIC.side and "." not in cells)


def read_row(line: str, number: int) -> Row:
    """The cells of a line, however many. Raises if anything else is in it."""
    if stray := _STRAY.search(line):
        raise NotACell(number, stray.start() + 1, stray[0])
    if cells := _sheet_fields(line):
        return Row(number, cells, from_sheet=True)

    groups = _GROUP.findall(line)
    cells = "".join(groups)
    lengths = {len(group) for group in groups}
    if len(cells) == len(CLASSIC.cells) and len(lengths) == 1:
        return Row(number, cells)
    if (
        len(groups) == CLASSIC.side
        and len(cells) > CLASSIC.side + 1
        and cells.isdigit()
        and "0" not in cells
    ):
        raise CandidateGrid(number)
    if len(cells) == len(CLASSIC.cells):
        # Uneven groups that add up by chance, such as a short puzzle and its number.
        raise WrongCellCount(number, max(lengths))
    return Row(number, cells)


def _is_damaged_sheet_row(line: str) -> bool:
    """Whether the line is cells with a word among them, such as NaN. A title begins with words."""
    for separator in "\t;,":
        if line.count(separator) >= CLASSIC.side - 1:
            fields = [_FIELD.fullmatch(field) for field in line.split(separator)]
            filled = sum(bool(field and field[1]) for field in fields)
            return filled >= (1 if fields[0] else 2)
    return False


def _sheet_fields(line: str) -> str | None:
    """A cell for each field, if the line is a row of a table, where an empty field counts."""
    line = line.strip(" ")
    if line.count("|") == CLASSIC.side + 1:
        line = line.strip().removeprefix("|").removesuffix("|")
    for separator in "\t;,|":
        # A few bars are only the lines between boxes.
        if line.count(separator) >= (CLASSIC.side - 1 if separator == "|" else 3):
            fields = [_FIELD.fullmatch(field) for field in line.split(separator)]
            if all(fields):
                return "".join(field[1] or "." for field in fields if field)
    return None
