"""Reading any text but XML, a line at a time: lines of 81 cells, grids, and what is around them."""

import re
import unicodedata
from collections.abc import Iterator
from enum import Enum, auto
from typing import TypeAlias

from game.logic.sudoku.formats.cells import puzzles_on, to_grid
from game.logic.sudoku.formats.errors import WrongCellCount
from game.logic.sudoku.formats.grids import grids_from
from game.logic.sudoku.formats.rows import Row, is_border, is_title, read_row
from game.logic.sudoku.grid import Grid
from game.logic.sudoku.layout import CLASSIC

# Neither a link's // and #, nor a sheet's #N/A, begins a comment.
_COMMENT = re.compile(r"""^"?(#|//)| (#|//)|\t# |(?<=[\d.|])#(?= |$)""")
_SECTION = re.compile(r"\s*\[([A-Za-z][\w ]*)\]\s*")
_PROGRESS_SECTIONS = {"state", "solution", "pencilmarks", "candidates", "notes", "colours"}
_PUZZLE_NUMBER = re.compile(r" *\d{1,4}[.):]? *")
_CROSSES_FOR_BLANKS = re.compile(r"[1-9xX|\s]+")


class _LineWithoutCells(Enum):
    """What a line is, if it holds neither a row nor a puzzle."""

    BLANK = auto()
    BORDER = auto()
    NUMBER = auto()
    TITLE = auto()


_Line: TypeAlias = Row | list[Grid] | _LineWithoutCells


def read_plain_text(text: str) -> Iterator[Grid]:
    """The grids in the text. A grid's rows end at a heading or at a line of whole puzzles."""
    paragraphs: list[list[Row]] = [[]]
    for read in _lines(text):
        if isinstance(read, Row):
            paragraphs[-1].append(read)
        elif read is _LineWithoutCells.BLANK:
            if paragraphs[-1]:
                paragraphs.append([])
        elif read is not _LineWithoutCells.BORDER:
            if paragraphs[0]:
                yield from grids_from(paragraphs)
                paragraphs = [[]]
            if isinstance(read, list):
                yield from read
    yield from grids_from(paragraphs)


def _lines(text: str) -> Iterator[_Line]:
    """What each line holds. A number with no puzzle below it is refused as a line cut short."""
    cut_short: WrongCellCount | None = None
    for number, line in _content(text):
        read = _read_line(line, number)
        if read is _LineWithoutCells.NUMBER:
            cut_short = cut_short or WrongCellCount(number, len(line.strip()))
        elif not isinstance(read, _LineWithoutCells):
            cut_short = None
        yield read
    if cut_short:
        raise cut_short


def _read_line(line: str, number: int) -> _Line:
    # Eight tabs are not a blank line, but a sheet's row of empty cells.
    if not line.strip() and line.count("\t") < CLASSIC.side - 1:
        return _LineWithoutCells.BLANK
    if puzzles := puzzles_on(line, number):
        return puzzles
    if is_border(line):
        return _LineWithoutCells.BORDER
    if _PUZZLE_NUMBER.fullmatch(line):
        return _LineWithoutCells.NUMBER
    if is_title(line):
        return _LineWithoutCells.TITLE
    row = read_row(line, number)
    return [to_grid(row.cells)] if len(row.cells) == len(CLASSIC.cells) else row


def _content(text: str) -> Iterator[tuple[int, str]]:
    """The numbered lines, without comments and the sections that hold a player's progress."""
    skipping = False
    for number, line in enumerate(text.splitlines(), start=1):
        if section := _SECTION.fullmatch(line):
            skipping = section[1].lower().replace(" ", "") in _PROGRESS_SECTIONS
        if skipping:
            continue
        if ("#" in line or "/" in line) and (comment := _COMMENT.search(line)):
            line = line[: comment.start()]
        yield number, _in_plain_characters(line)


def _in_plain_characters(line: str) -> str:
    # Word processors turn three dots into an ellipsis, and web pages use no-break spaces.
    line = unicodedata.normalize("NFKC", line)
    if _CROSSES_FOR_BLANKS.fullmatch(line) and sum(map(str.isalnum, line)) in (
        CLASSIC.side,
        len(CLASSIC.cells),
    ):
        return line.lower().replace("x", ".")
    return line
