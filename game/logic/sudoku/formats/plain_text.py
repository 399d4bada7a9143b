"""Reading any text but XML: what each line is, and which lines belong together."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from game.logic.sudoku.formats import simple_sudoku, solo, unread_links
from game.logic.sudoku.formats.cells import CELL_COUNT, SIDE, to_cells
from game.logic.sudoku.formats.collection import Finding, Found, UnreadLink
from game.logic.sudoku.formats.errors import UnreadablePuzzle, WrongCellCount
from game.logic.sudoku.formats.grids import GridBuilder
from game.logic.sudoku.formats.lines import Lines
from game.logic.sudoku.formats.literals import OPENING, LiteralReader
from game.logic.sudoku.formats.one_line import puzzles_on
from game.logic.sudoku.formats.other_grids import read_other_grid
from game.logic.sudoku.formats.rows import (
    PROGRESS_NAME,
    Row,
    is_border,
    is_title,
    read_marked_row,
    read_row,
    row_among_words,
    row_with_unknown_blank,
    with_usual_blanks,
    without_comment,
)
from game.logic.sudoku.formats.sections import read_section
from game.logic.sudoku.formats.spaced import read_spaced_grid
from game.logic.sudoku.progress import Progress

_USUAL_LINE = re.compile(
    rf"(?:[\w ,;.-]{{0,28}}[ ,;\t])??([.0-9]{{{CELL_COUNT}}})(?:[ ,;\t][\w ,;.#/\t-]{{0,28}})?"
)
"""A puzzle, perhaps between a name and a rating that are too short to be another."""
_BARE_ROW = re.compile(f"(?=.*[.0])[.0-9]{{{SIDE}}}")
_QUOTE_MARKS = re.compile(r"^(?: {0,3}>)+ ?", re.MULTILINE)
_NAME_WITH_HASH = re.compile(r""""?#(?: ?\d{1,6}[.:)]?\s|[^\s#][^,;\t]{0,40}[,;\t]| \d+[,;])""")
_PUZZLE_NUMBER = re.compile(r" *\d{1,4}[.):]? *")
_PUNCTUATION = re.compile(r"[\s,;.()\[\]{}]*+((#|//).*)?")
_FEWEST_DOUBTFUL_ROWS = 4


class _WithoutCells(Enum):
    """What a line is, if it holds neither a row nor a puzzle."""

    BLANK = auto()
    BORDER = auto()
    FRAME = auto()
    TITLE = auto()
    PROGRESS_TITLE = auto()


class _Number(NamedTuple):
    """A puzzle's number, or, if no puzzle follows, a line that was cut short."""

    error: WrongCellCount


class _Doubtful(NamedTuple):
    """A line that is a row if several like it stand together."""

    row: Row
    otherwise: "_Part | UnreadablePuzzle"


_Part: TypeAlias = Row | Found | Progress | UnreadLink | _Number | _WithoutCells
_SPACING = (_WithoutCells.BLANK, _WithoutCells.BORDER, _WithoutCells.FRAME)


def read_plain_text(text: str, first_line: int = 1) -> Iterator[Finding]:
    """What the text holds. A grid's rows end at a title, or at a puzzle in another format."""
    if ">" in text:
        text = _QUOTE_MARKS.sub("", text)
    grids = GridBuilder()
    cut_short: WrongCellCount | None = None
    framed = titled_progress = False
    for part in _without_doubt(_parts(Lines(text, first_line))):
        if isinstance(part, Found):
            yield from grids.finish()
            yield part._replace(may_be_progress=True) if titled_progress else part
            cut_short, framed, titled_progress = None, False, False
        elif isinstance(part, Row):
            marked = framed or titled_progress
            yield from grids.add(part._replace(may_be_progress=True) if marked else part)
            cut_short, titled_progress = None, False
        elif part is _WithoutCells.BLANK:
            yield from grids.end_paragraph()
        elif part is _WithoutCells.FRAME:
            framed = not framed
        elif part is not _WithoutCells.BORDER:
            yield from grids.finish()
            framed, titled_progress = False, part is _WithoutCells.PROGRESS_TITLE
            if isinstance(part, Progress | UnreadLink):
                yield part
            elif isinstance(part, _Number):
                cut_short = cut_short or part.error
    if cut_short:
        raise cut_short
    yield from grids.finish()


def _without_doubt(parts: Iterable[_Part | _Doubtful]) -> Iterator[_Part]:
    """The parts, with each run of doubtful lines taken for rows if it is long enough."""
    waiting: list[_Part | _Doubtful] = []
    run = 0
    for part in parts:
        if isinstance(part, _Doubtful):
            run += 1
        elif not run:
            yield part
            continue
        waiting.append(part)
        ended = not isinstance(part, _Doubtful) and part not in _SPACING
        if ended or run >= _FEWEST_DOUBTFUL_ROWS:
            yield from (_decided(earlier, run) for earlier in waiting)
            waiting = []
        if ended:
            run = 0
    yield from (_decided(earlier, run) for earlier in waiting)


def _decided(part: _Part | _Doubtful, run: int) -> _Part:
    if not isinstance(part, _Doubtful):
        return part
    if run >= _FEWEST_DOUBTFUL_ROWS:
        return part.row
    if isinstance(part.otherwise, UnreadablePuzzle):
        raise part.otherwise
    return part.otherwise


def _parts(lines: Lines) -> Iterator[_Part | _Doubtful]:
    """What each line holds, or each run of lines that a format takes for its own."""
    literals = LiteralReader(lines, read_plain_text)
    after_row = False
    for line in lines:
        # This is most lines of most collections, and needs no search.
        if usual := _USUAL_LINE.fullmatch(line):
            yield Found(to_cells(usual[1]))
            after_row = False
            continue
        for part in _parts_from(line, lines, literals, after_row=after_row):
            yield part
            if part is not _WithoutCells.BORDER:
                after_row = _may_be_in_a_classic(part)


def _may_be_in_a_classic(part: _Part | _Doubtful) -> bool:
    return len(part.row.cells) == SIDE if isinstance(part, _Doubtful) else isinstance(part, Row)


def _parts_from(
    line: str, lines: Lines, literals: LiteralReader, *, after_row: bool
) -> Iterable[_Part | _Doubtful]:
    number = lines.number
    if _BARE_ROW.fullmatch(line) and not is_title(line):
        return [Row(number, line)]
    if lines.resumed and _PUNCTUATION.fullmatch(line):
        return []
    if (block := _read_block(line, lines)) is not None:
        return [block]
    if literal := _read_literal(line, number, literals):
        return literal
    # The last rows of a damaged classic are no grid of their own.
    if not after_row and (grid := read_other_grid(line, lines)):
        return [grid]
    return _read_line(line, number)


def _read_block(line: str, lines: Lines) -> Found | Progress | None:
    for read in (solo.read_save, read_section, read_spaced_grid):
        if (block := read(line, lines)) is not None:
            return block
    return simple_sudoku.read_move(line)


def _read_literal(line: str, number: int, literals: LiteralReader) -> list[_Part]:
    """The puzzles of a literal that opens on the line, after any that stand before it."""
    if "[" not in line and "{" not in line and "(" not in line:
        return []
    for opening in OPENING.finditer(without_comment(line)):
        if found := literals.read(opening.start()):
            name = line[: opening.start()]
            return [*puzzles_on(name, number), _title(name), *found]
    return []


def _read_line(line: str, number: int) -> Iterable[_Part | _Doubtful]:
    # Word processors turn three dots into an ellipsis, and web pages use no-break spaces.
    whole = unicodedata.normalize("NFKC", line)
    line = with_usual_blanks(without_comment(whole))
    has_comment = len(line) < len(whole)
    if puzzles := puzzles_on(line, number):
        return puzzles
    if link := unread_links.find(line, number):
        return [link]
    # In "Sudoku #2," and the like, the sign belongs to a name, and a puzzle may follow it.
    if has_comment and (is_title(line) or _NAME_WITH_HASH.match(whole)):
        if puzzles := puzzles_on(whole, number):
            return puzzles
        line = whole if is_title(line) and row_among_words(whole, number) else line
    if marked := read_marked_row(line, number):
        return [marked]
    part: _Part | UnreadablePuzzle
    try:
        part = _read_plain_line(line, number)
    except UnreadablePuzzle as error:
        part = error
    doubtful = row_with_unknown_blank(whole, number, signs="#/") if has_comment else None
    if not doubtful and not isinstance(part, Row | Found) and part not in _SPACING:
        doubtful = _doubtful_row(line, number)
    if doubtful:
        is_long = len(doubtful.cells) > 2 * SIDE
        return [_row_or_puzzle(doubtful) if is_long else _Doubtful(doubtful, part)]
    if isinstance(part, UnreadablePuzzle):
        raise part
    return [part]


def _doubtful_row(line: str, number: int) -> Row | None:
    named, signed = row_among_words(line, number), row_with_unknown_blank(line, number)
    return named if named and len(named.cells) in (SIDE, CELL_COUNT) else signed or named


def _read_plain_line(line: str, number: int) -> _Part:
    # Eight tabs are not a blank line, but a sheet's row of empty cells.
    if not line.strip() and line.count("\t") < SIDE - 1:
        return _WithoutCells.BLANK
    if is_border(line):
        return _WithoutCells.FRAME if simple_sudoku.is_frame(line) else _WithoutCells.BORDER
    if _PUZZLE_NUMBER.fullmatch(line):
        return _Number(WrongCellCount(number, len(line.strip())))
    if is_title(line):
        return _title(line)
    return _row_or_puzzle(read_row(line, number))


def _title(line: str) -> _WithoutCells:
    return _WithoutCells.PROGRESS_TITLE if PROGRESS_NAME.search(line) else _WithoutCells.TITLE


def _row_or_puzzle(row: Row) -> Row | Found:
    return Found(to_cells(row.cells)) if len(row.cells) == CELL_COUNT else row
