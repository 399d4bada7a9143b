"""Reading any text but XML, a line at a time: lines of 81 cells, grids, and what is around them."""

import re
import unicodedata
from collections.abc import Iterator

from game.logic.sudoku.formats.cells import to_grid
from game.logic.sudoku.formats.errors import WrongCellCount
from game.logic.sudoku.formats.grids import grids_from
from game.logic.sudoku.formats.lines import puzzles_on
from game.logic.sudoku.formats.rows import Row, is_border, is_title, read_row
from game.logic.sudoku.grid import CELLS, SIDE, Grid

# Neither a link's // and #, nor a sheet's #N/A, begins a comment.
_COMMENT = re.compile(r"""^"?(#|//)| (#|//)|\t# |(?<=[\d.|])#(?= |$)""")
_SECTION = re.compile(r"\s*\[([A-Za-z][\w ]*)\]\s*")
_PROGRESS_SECTIONS = {"state", "solution", "pencilmarks", "candidates", "notes", "colours"}
_PUZZLE_NUMBER = re.compile(r" *\d{1,4}[.):]? *")
_CROSSES_FOR_BLANKS = re.compile(r"[1-9xX|\s]+")


def read_plain_text(text: str) -> Iterator[Grid]:
    paragraphs: list[list[Row]] = [[]]
    unused_number: WrongCellCount | None = None
    for number, line in _content(text):
        # Eight tabs are not a blank line, but a sheet's row of empty cells.
        if not line.strip() and line.count("\t") < SIDE - 1:
            if paragraphs[-1]:
                paragraphs.append([])
            continue
        found = puzzles_on(line, number)
        if not found:
            if is_border(line):
                continue
            if heading := _PUZZLE_NUMBER.fullmatch(line):
                # A number heads the puzzle below it. With none there, it is a line cut short.
                unused_number = unused_number or WrongCellCount(number, len(heading[0].strip()))
            elif not is_title(line):
                row = read_row(line, number)
                unused_number = None
                if len(row.cells) != len(CELLS):
                    paragraphs[-1].append(row)
                    continue
                found = [to_grid(row.cells)]
        if paragraphs[0]:
            yield from grids_from(paragraphs)
            paragraphs = [[]]
        if found:
            unused_number = None
            yield from found
    yield from grids_from(paragraphs)
    if unused_number:
        raise unused_number


def _content(text: str) -> Iterator[tuple[int, str]]:
    """The numbered lines, without comments and the sections that hold a player's progress."""
    in_progress = False
    for number, line in enumerate(text.splitlines(), start=1):
        if section := _SECTION.fullmatch(line):
            in_progress = section[1].lower().replace(" ", "") in _PROGRESS_SECTIONS
        if in_progress:
            continue
        if ("#" in line or "/" in line) and (comment := _COMMENT.search(line)):
            line = line[: comment.start()]
        yield number, _in_plain_characters(line)


def _in_plain_characters(line: str) -> str:
    # Word processors turn three dots into an ellipsis, and web pages use no-break spaces.
    line = unicodedata.normalize("NFKC", line)
    if _CROSSES_FOR_BLANKS.fullmatch(line) and sum(map(str.isalnum, line)) in (SIDE, len(CELLS)):
        return line.lower().replace("x", ".")
    return line
