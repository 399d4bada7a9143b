"""Telling the cells in a row of a grid whose side is not 9, whatever is drawn between them."""

import re
import unicodedata
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from game.logic.sudoku.formats.cells import SIDE, lone_stray
from game.logic.sudoku.formats.other_sizes import LONGEST_LINE, SPELLINGS, digits_of
from game.logic.sudoku.formats.rows import is_border, is_date_or_code, without_comment
from game.logic.sudoku.layout import SIDES

_SHORTEST_ROW = min(SIDES) - 1
_BARS = re.compile("[|!¦│║┃]")
_DRAWN = re.compile(r"""[\s|:,;/"'\[\](){}]+""")
_SPACED_BLANKS = re.compile(r"[\s|]*+(?:[-_*](?:[\s|]++|$))+")
_MARKDOWN_RULE = re.compile(r"\s*(?:\| ?- ?){4,}\|\s*")
_EMPTY_FIELD = re.compile("[,;] *[,;]|\t *\t")
_LETTER = re.compile("[A-P]")
_ROW_NAME = re.compile(
    r"^\s*(?:ROW|LINE|R)[ _\[]?[0-9]{1,2}\]? ?[:=]"
    r"|^ *[A-H][.):]? (?=(?:[ |]*+[^ |]){4,8}[ |]*$)"
)
"""`Row 1:`, or a letter before a row that is too short to have letters among its cells."""
_DECIMAL = re.compile(r"(?<=[0-9])[.,]0+$")


class OtherRow(NamedTuple):
    """The cells that one line holds, each as it is written, but in capitals."""

    cells: tuple[str, ...]
    line: int = 0
    from_sheet: bool = False
    box_width: int | None = None
    """How many cells there are from one bar to the next."""
    may_be_whole: bool = True
    """Whether the cells are grouped as those of a whole grid would be, and not as a date's."""
    stray: str = ""
    """What stood in one cell, if that was no digit and no blank."""


@lru_cache(maxsize=256)
def row_on(line: str) -> OtherRow | None:
    """The cells of a line that has nothing else. It is cached, as a line is looked at ahead."""
    if len(line) > LONGEST_LINE or is_date_or_code(line):
        return None
    line = _BARS.sub("|", without_comment(unicodedata.normalize("NFKC", line))).upper()
    line = _ROW_NAME.sub("", line)
    if fields := _fields(line):
        return None if _MARKDOWN_RULE.fullmatch(line) else OtherRow(fields, from_sheet=True)
    row = None if _EMPTY_FIELD.search(line) else _drawn_row(line)
    if not row or is_rule(line):
        return None
    # A word such as "Mini" is no row, nor are letters that no one spelling has.
    is_word = _LETTER.search(line) and (
        len(row.cells) <= SIDE or not digits_of(row.cells, max(SIDES))
    )
    return None if is_word else row


def row_with_stray(line: str) -> OtherRow | None:
    """The row on a line, even if one of its cells holds something else, such as NaN."""
    if (row := row_on(line)) or len(line) > LONGEST_LINE:
        return row
    fields = (field.strip(' "') for field in re.split("[\t;,]", line))
    odd_field = next((field for field in fields if field.upper() not in SPELLINGS), "")
    character = lone_stray(line)
    for stray in filter(None, [odd_field, character[0] if character else ""]):
        # A title in a sheet's first column may have a number beside it.
        fewest_digits = 2 if line.lstrip(' "').startswith(stray) else 1
        row = row_on(line.replace(stray, ".", 1))
        if row and sum(map(str.isalnum, row.cells)) >= fewest_digits:
            return row._replace(stray=stray)
    return None


def is_rule(line: str) -> bool:
    """Whether the line is a border. Dashes that stand apart, as cells do, are an empty row."""
    if _MARKDOWN_RULE.fullmatch(line):
        return True
    is_drawn = is_border(line) or set(line.strip()) == {"-"}
    return is_drawn and not _SPACED_BLANKS.fullmatch(line)


def _fields(line: str) -> tuple[str, ...] | None:
    """A cell for each field, if the line is a row of a table, where an empty field counts."""
    line = line.strip(" ")
    if line.startswith("|") and line.endswith("|"):
        line = line[1:-1]
    for separator in "\t;,|":
        fields = tuple(_DECIMAL.sub("", field.strip(" \"'")) for field in line.split(separator))
        # In a short row, two characters together are two cells.
        longest = 2 if len(fields) > SIDE else 1
        fits = SPELLINGS.issuperset(fields) and max(map(len, fields)) <= longest
        if fits and len(fields) >= min(SIDES):
            return fields
    return None


def _drawn_row(line: str) -> OtherRow | None:
    """A cell for each character, or for each word where the row is long enough to have a 10."""
    boxes = [words for box in line.split("|") if (words := _DRAWN.sub(" ", box).split())]
    groups = list(chain(*boxes))
    is_words = len(groups) > SIDE and SPELLINGS.issuperset(groups)
    if not is_words:
        boxes = [list("".join(words)) for words in boxes]
    cells, widths = tuple(chain(*boxes)), set(map(len, boxes))
    is_pencil_marks = len(groups) == SIDE < len(cells)
    if len(cells) < _SHORTEST_ROW or not SPELLINGS.issuperset(cells) or is_pencil_marks:
        return None
    is_even = len(set(map(len, groups))) == 1 and len(groups[0]) <= len(groups)
    return OtherRow(
        cells,
        box_width=widths.pop() if len(boxes) > 1 and len(widths) == 1 else None,
        may_be_whole=is_words or is_even or len(groups) == 1,
    )
