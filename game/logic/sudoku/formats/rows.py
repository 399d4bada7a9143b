"""Telling a row of cells from a title or a border, whatever is drawn between the cells."""

import re
from collections import Counter
from typing import NamedTuple

from game.logic.sudoku.formats.cells import (
    BLANK_LETTERS,
    CELL_CHARACTERS,
    CELL_COUNT,
    SIDE,
    VALUES,
    lone_stray,
)
from game.logic.sudoku.formats.errors import CandidateGrid, NotACell, WrongCellCount
from game.logic.sudoku.formats.pencil_marks import words_of_row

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
_DAY = r"(\d\d?[-./]\d\d?[-./](19|20)\d\d|(19|20)\d\d[-./]\d\d[-./]\d\d)"
_DATE = re.compile(rf"\W*{_DAY}[.\s,;\"]*")
_CODE = re.compile(r"[A-Z]\d{3,5}|(\d\d?) ?[x×] ?\1")
# Neither a link's // and #, nor a sheet's #N/A, begins a comment.
_COMMENT = re.compile(r"""^"?(#|//)| (#|//)|\t# |(?<=[\d.|])#(?= |$)""")
_TO_BARS = str.maketrans("│║┃", "|||")
_LONGEST_ROW = 10_000

_DRAWN = re.compile(f"[{_BETWEEN_CELLS}]+")
_DOTS_BETWEEN_DIGITS = re.compile(r"\s*[0-9]([.-])[0-9](?:\1[0-9]){7}\s*")
_BLANK_LETTER = re.compile(f"[{BLANK_LETTERS}]")
_NO_VALUE = re.compile(r"\b(null|None)\b(?=\s*[,\]])")
_LABEL = re.compile(
    r"""\s*(?:[^\W\d_][^=:]{0,40}(?:= ?|:)"""
    r"""|(?:\| *)?"?(?:[A-Za-z]|[^\W\d_]{1,8}[ _]?[0-9])"?(?:[,;\t]| *(?=\|)|[.)]? ))"""
)
"""What names a row: `line[1] =`, `Row 1:`, `r1,` or `A`."""
_RIGHT_ALIGNED = re.compile(r"(?=[ 0-9]{9};?$) *[0-9]+;?")
"""A row written as a number, with spaces in place of its leading zeros."""
_STRETCH = re.compile(r"(?:[.0-9_][\s|,;]{0,3}){8,}")
_DATE_OR_LEADER = re.compile(rf"\b{_DAY}\b|[^\W\d] ?\.{{3,}}+ [0-9]+\s*$")
"""Digits and dots that are not cells, as in `Givens ....... 23`."""
_DIGITS = "123456789"
_NO_SIGN = re.compile(r"[\s.0-9]+")
_USUAL_BLANK = re.compile(r"[.0]")
ABOUT_A_ROW = range(SIDE - 2, SIDE + 3)

PROGRESS_NAME = re.compile(r"progress|so.?far|current|saved|state\b|entries", re.IGNORECASE)
"""What people and programs call a game that is under way."""


class Row(NamedTuple):
    """The cells that one line of text holds, with the line's number."""

    line: int
    cells: str
    from_sheet: bool = False
    """A spreadsheet's row, which may have spare columns or be a mere spacer."""
    words: tuple[str, ...] = ()
    """What is written in each cell, if the row has pencil marks."""
    may_be_progress: bool = False
    """Whether it stands in Simple Sudoku's frame, or under a title such as "So far"."""


def without_comment(line: str) -> str:
    comment = ("#" in line or "//" in line) and _COMMENT.search(line)
    # After a cell, a lone # begins a comment only if no other is an empty cell.
    if not comment or (comment[0] == "#" and "#" in line[: comment.start()]):
        return line
    return line[: comment.start()]


def with_usual_blanks(line: str) -> str:
    """The line with dots for its empty cells, if it is a row that spells them in another way."""
    if len(line) > _LONGEST_ROW:
        return line
    if _DOTS_BETWEEN_DIGITS.fullmatch(line):
        return line.replace(".", " ").replace("-", " ")
    if line.count(",") >= SIDE - 1 and "n" in line:
        line = _NO_VALUE.sub(lambda word: "0".ljust(len(word[0])), line)
    if not _BLANK_LETTER.search(line):
        return line
    cells = _DRAWN.sub("", line)
    blanks = set(cells.lower()) - set(_DIGITS)
    if len(blanks) != 1 or not blanks <= set(BLANK_LETTERS):
        return line
    blank = blanks.pop()
    # With a label, or a cell too few, it takes more than one letter in a number to make a row.
    sure = cells.lower().count(blank) > 1 or len(line) > len(cells) + SIDE // 2
    nearly = len(cells) in ABOUT_A_ROW and sure and cells.lower().count(blank) < len(cells)
    return line.lower().replace(blank, ".") if nearly or len(cells) in (SIDE, CELL_COUNT) else line


def row_among_words(line: str, number: int) -> Row | None:
    """The row in a line that has more than cells, such as a name or a remark.

    Such a line may as well be a title. Only its neighbours can tell.
    """
    if len(line) > _LONGEST_ROW or not _STRAY.search(line) or _DATE_OR_LEADER.search(line):
        return None
    if label := _LABEL.match(line):
        rest = with_usual_blanks(line[label.end() :])
        if _RIGHT_ALIGNED.fullmatch(rest):
            rest = rest.replace(" ", "0")
        if not _STRAY.search(rest):
            in_sheet = _sheet_fields(rest)
            cells = in_sheet or "".join(_GROUP.findall(rest))
            if len(cells) in ABOUT_A_ROW or sum(map(str.isdigit, cells)) > 2 * SIDE:
                return Row(number, cells, from_sheet=bool(in_sheet))
    cells = cell_stretch(line)
    return Row(number, cells) if len(cells) in ABOUT_A_ROW or len(cells) == CELL_COUNT else None


def row_with_unknown_blank(line: str, number: int, signs: str = "") -> Row | None:
    """The row, or the whole puzzle, in a line that has some other sign for its empty cells.

    The sign is one of the line's commonest. In a comment it is one of `signs`, which begin one.
    Raises if the line has about a puzzle's cells, but they cannot be picked out.
    """
    if len(line) > _LONGEST_ROW:
        return None
    cells = _DRAWN.sub("", line)
    others = set(cells) - set(_DIGITS)
    if len(others) == 1 and len(cells) == SIDE and not others & VALUES.keys():
        return Row(number, cells.replace(others.pop(), "."))
    for sign, count in Counter(_NO_SIGN.sub("", line)).most_common(2):
        blank = re.escape(sign)
        beside_digit = len(re.findall(f"[1-9][ ,]?{blank}|{blank}[ ,]?[1-9]", line))
        if count < 2 or not beside_digit or (signs and sign not in signs):
            continue
        cells = cell_stretch(_USUAL_BLANK.sub("~", line).replace(sign, "."))
        commented = bool(signs) and line.lstrip().startswith(sign)
        many = count + sum(map(line.count, _DIGITS)) >= CELL_COUNT - SIDE and count > len(line) / 8
        if many and beside_digit > SIDE // 2 and len(cells) != CELL_COUNT:
            raise NotACell(number, line.index(sign) + 1, sign)
        if len(cells) in (SIDE, CELL_COUNT) or (len(cells) in ABOUT_A_ROW and not commented):
            return Row(number, cells)
    return None


def cell_stretch(text: str) -> str:
    """The cells of the longest part of a text that has nothing else, if it has most of a row."""
    stretch = max(_STRETCH.findall(text), key=len, default="")
    return "".join(filter(VALUES.__contains__, stretch))


def is_date_or_code(line: str) -> bool:
    return bool(_DATE.fullmatch(line) or _CODE.fullmatch(line))


def is_title(line: str) -> bool:
    if is_date_or_code(line):
        return True
    if not _STRAY.search(line) or _is_damaged_sheet_row(line):
        return False
    # A line that is mostly cells is a damaged puzzle, and must not be passed over.
    cells = sum(map(line.count, ".0123456789"))
    strays = _STRAY.subn("", line)[1]
    if _WORDS.search(line):
        return cells < CELL_COUNT - SIDE or cells < strays
    return cells < 2 * strays


def is_border(line: str) -> bool:
    """Whether the line is a border. A row of dashes is not: it may be a row of empty cells."""
    if not _BORDER.fullmatch(line):
        return False
    cells = "".join(_GROUP.findall(line))
    if not cells:
        return _sheet_fields(line) is None
    if cells == "-" * SIDE:
        return "+" in line
    return bool(_STROKE.search(line)) or (len(cells) != SIDE and "." not in cells)


def read_marked_row(line: str, number: int) -> Row | None:
    """The row on a line that has pencil marks, or a player's entries."""
    words = words_of_row(line)
    return Row(number, "." * len(words), words=words) if words else None


def read_row(line: str, number: int) -> Row:
    """The cells of a line, however many. Raises if anything else is in it."""
    if stray := _STRAY.search(line):
        stray = lone_stray(line) or stray
        raise NotACell(number, stray.start() + 1, stray[0])
    if len(line) > _LONGEST_ROW:
        raise WrongCellCount(number, sum(map(line.count, VALUES)))
    if cells := _sheet_fields(line):
        return Row(number, cells, from_sheet=True)

    groups = _GROUP.findall(line)
    cells = "".join(groups)
    lengths = {len(group) for group in groups}
    if len(cells) == CELL_COUNT and len(lengths) == 1:
        return Row(number, cells)
    if len(groups) == SIDE and len(cells) > SIDE + 1 and cells.isdigit() and "0" not in cells:
        raise CandidateGrid(number)
    if len(cells) == CELL_COUNT:
        # Uneven groups that add up by chance, such as a short puzzle and its number.
        raise WrongCellCount(number, max(lengths))
    return Row(number, cells)


def _is_damaged_sheet_row(line: str) -> bool:
    """Whether the line is cells with a word among them, such as NaN. A title begins with words."""
    for separator in "\t;,":
        if line.count(separator) >= SIDE - 1:
            fields = [_FIELD.fullmatch(field) for field in line.split(separator)]
            filled = sum(bool(field and field[1]) for field in fields)
            return filled >= (1 if fields[0] else 2)
    return False


def _sheet_fields(line: str) -> str | None:
    """A cell for each field, if the line is a row of a table, where an empty field counts."""
    line = line.strip(" ").translate(_TO_BARS)
    framed = line.startswith("|") and line.rstrip().endswith("|")
    if line.count("|") == SIDE + 1 or (framed and line.count("|") == SIDE + 2):
        line = line.strip().removeprefix("|").removesuffix("|")
    for separator in "\t;,|":
        # A few bars are only the lines between boxes.
        if line.count(separator) >= (SIDE - 1 if separator == "|" else 3):
            fields = [_FIELD.fullmatch(field) for field in line.split(separator)]
            if all(fields):
                return "".join(field[1] or "." for field in fields if field)
    return None
