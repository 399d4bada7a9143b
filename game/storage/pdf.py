"""Puzzles on A4 or Letter paper, with their solutions at the end.

ReportLab is slow to load, so it is imported only once a PDF is asked for.
"""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from functools import partial
from io import BytesIO
from itertools import islice
from textwrap import wrap
from typing import TYPE_CHECKING, NamedTuple

from game.assets import ASSETS
from game.logic.sudoku.drawing import (
    Form,
    Ink,
    Point,
    Stroke,
    Tint,
    drawing_of,
    middle_of,
)
from game.logic.sudoku.grid import EMPTY, Grid, symbol
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.solver import solutions
from game.settings import Paper

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas

_COLUMNS_AND_ROWS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
PER_PAGE = tuple(_COLUMNS_AND_ROWS)
_SOLUTION_COLUMNS_AND_ROWS = (3, 4)

# Lengths are in points, from the bottom left corner of the page.
_PAGE_SIZES = {Paper.A4: (595.28, 841.89), Paper.LETTER: (612.0, 792.0)}
_MARGIN = 48
_GUTTER = 26
_CAPTION_HEIGHT = 20
_HEADING_HEIGHT = 40
_HEADING_SIZE = 18
_REGULAR, _MEDIUM, _BOLD = _FONTS = ("FiraSans-Regular", "FiraSans-Medium", "FiraSans-Bold")
_DIGIT_HEIGHT = 0.67
"""The height of a digit in Fira Sans, as a share of the font size."""
_RULES_LEADING = 1.3
_LONGEST_WORD = 24
_LEAST_SHARE_FOR_THE_GRID = 0.7

_BLACK, _ENTRY, _GREY, _WHITE = 0.0, 0.25, 0.4, 1.0
_INKS = {
    Ink.GRID: 0.55,
    Ink.EXTRA_HOUSE: 0.5,
    Ink.TUBE_RIM: 0.45,
    Ink.TUBE: 0.84,
    Ink.ARROW_BAND: 0.94,
    Ink.ARROW: 0.55,
    Ink.CAGE: 0.2,
    Ink.WALL: _BLACK,
    Ink.BLACK: _BLACK,
    Ink.WHITE: _WHITE,
}
# Regions are left white to write on, since their walls show them.
_TINTS = {Tint.EXTRA_HOUSE: 0.89, Tint.NO_REGION: 0.8}
_ROUND, _SQUARE = 1, 2


class _Figure(NamedTuple):
    caption: str
    puzzle: Puzzle
    digits: Grid
    rules: str = ""


class _Square(NamedTuple):
    left: float
    top: float
    side: float
    width: float
    """Of the words under it. It is the side too, unless they have left the grid less room."""

    def place_of(self, point: Point, cells: int) -> tuple[float, float]:
        """Where a point of a drawing falls on the page."""
        return self.left + point.real * self.side / cells, self.top - point.imag * self.side / cells


def puzzles_to_pdf(
    puzzles: Sequence[tuple[Puzzle, str]],
    per_page: int,
    *,
    paper: Paper = Paper.A4,
    rules_of: Callable[[Puzzle], str] = lambda _puzzle: "",
    solutions_heading: str = "",
    without_solution: Container[Puzzle] = (),
    watch: Callable[[Sequence[tuple[Puzzle, str]]], Iterable[tuple[Puzzle, str]]] = iter,
) -> bytes:
    """A PDF of each puzzle between its caption and its rules, and then each one's only solution.

    Both passes over the puzzles go through `watch`, which may show how far they are.
    """
    output = BytesIO()
    canvas = _new_canvas(output, paper)

    unsolved = (
        _Figure(caption, puzzle, puzzle.givens, rules_of(puzzle))
        for puzzle, caption in watch(puzzles)
    )
    for page in _puzzle_pages(unsolved, per_page, paper):
        _draw_page(canvas, paper, page)

    solved = (
        _Figure(caption, puzzle, found[0])
        for puzzle, caption in watch(puzzles)
        if puzzle not in without_solution
        and len(found := [puzzle.solution] if puzzle.solution else solutions(puzzle)) == 1
    )
    squares = _squares(paper, *_SOLUTION_COLUMNS_AND_ROWS, headroom=_HEADING_HEIGHT)
    while figures := list(islice(solved, len(squares))):
        canvas.setFont(_BOLD, _HEADING_SIZE)
        _width, height = _PAGE_SIZES[paper]
        canvas.drawString(squares[0].left, height - _MARGIN - _HEADING_SIZE, solutions_heading)
        _draw_page(canvas, paper, zip(figures, squares, strict=False))

    canvas.save()
    return output.getvalue()


def _new_canvas(output: BytesIO, paper: Paper) -> "Canvas":
    from reportlab.pdfbase.pdfmetrics import registerFont
    from reportlab.pdfbase.ttfonts import TTFont
    from reportlab.pdfgen.canvas import Canvas

    for font in _FONTS:
        registerFont(TTFont(font, str(ASSETS / "fonts" / f"{font}.ttf")))
    # The stubs take the font's name for a number.
    canvas = Canvas(output, _PAGE_SIZES[paper], initialFontName=_REGULAR)  # type: ignore[arg-type]
    canvas.setTitle("Sudoku")
    canvas.setAuthor("Zmej")
    canvas.setSubject("")
    return canvas


def _puzzle_pages(
    figures: Iterator[_Figure], per_page: int, paper: Paper
) -> Iterator[Iterable[tuple[_Figure, _Square]]]:
    """The figures of each page, in their places. Very long rules make a page take fewer."""
    waiting: list[_Figure] = []
    while waiting := [*waiting, *islice(figures, per_page - len(waiting))]:
        for count in reversed(PER_PAGE[: PER_PAGE.index(per_page) + 1]):
            squares = _squares_over_rules(waiting[:count], paper, *_COLUMNS_AND_ROWS[count])
            if squares[0].side >= squares[0].width * _LEAST_SHARE_FOR_THE_GRID:
                break
        yield zip(waiting, squares, strict=False)
        waiting = waiting[count:]


def _squares_over_rules(
    figures: list[_Figure], paper: Paper, columns: int, rows: int
) -> list[_Square]:
    width = _squares(paper, columns, rows)[0].width
    lines = max(len(_lines_of(figure.rules, width)) for figure in figures)
    return _squares(paper, columns, rows, footroom=lines * _rules_size(width) * _RULES_LEADING)


def _squares(
    paper: Paper, columns: int, rows: int, *, headroom: float = 0, footroom: float = 0
) -> list[_Square]:
    """The largest grids that fit, centred on the page, in reading order."""
    page_width, page_height = _PAGE_SIZES[paper]
    width = page_width - 2 * _MARGIN + _GUTTER
    height = page_height - 2 * _MARGIN - headroom + _GUTTER
    across = min(width / columns, height / rows - _CAPTION_HEIGHT)
    side = min(across, height / rows - _CAPTION_HEIGHT - footroom) - _GUTTER
    down = side + _GUTTER + _CAPTION_HEIGHT + footroom
    left = _MARGIN + (width - columns * across) / 2
    top = page_height - _MARGIN - headroom - _CAPTION_HEIGHT - (height - rows * down) / 3
    return [
        _Square(left + column * across, top - row * down, side, across - _GUTTER)
        for row in range(rows)
        for column in range(columns)
    ]


def _rules_size(width: float) -> float:
    return 6 + width / 125


def _lines_of(rules: str, width: float) -> list[str]:
    from reportlab.lib.utils import simpleSplit

    # ReportLab would let a long word, such as a link, run off the page.
    words = (
        piece
        for word in rules.split()
        for piece in wrap(word, _LONGEST_WORD, break_on_hyphens=False)
    )
    return list(simpleSplit(" ".join(words), _REGULAR, _rules_size(width), width))


def _draw_page(canvas: "Canvas", paper: Paper, figures: Iterable[tuple[_Figure, _Square]]) -> None:
    for figure, square in figures:
        _draw_caption(canvas, square, figure.caption)
        _draw_grid(canvas, square, figure.puzzle, figure.digits)
        _draw_rules(canvas, square, figure.rules)
    canvas.setFont(_REGULAR, 8)
    canvas.setFillGray(_GREY)
    width, _height = _PAGE_SIZES[paper]
    canvas.drawCentredString(width / 2, _MARGIN / 2, f"Zmej · {canvas.getPageNumber()}")
    canvas.showPage()


def _draw_grid(canvas: "Canvas", square: _Square, puzzle: Puzzle, digits: Grid) -> None:
    drawing, cells = drawing_of(puzzle.layout), puzzle.layout.side
    step = square.side / cells

    def write(text: str, centre: Point, font: str, share: float, shade: float) -> None:
        x, y = square.place_of(centre, cells)
        canvas.setFont(font, step * share)
        canvas.setFillGray(shade)
        canvas.drawCentredString(x, y - step * share * _DIGIT_HEIGHT / 2, text)

    for cell, tint in drawing.tints.items():
        canvas.setFillGray(_TINTS.get(tint, _WHITE))
        corner = square.place_of(middle_of(cell, cells) - 0.5 + 0.5j, cells)
        canvas.rect(*corner, step, step, stroke=0, fill=1)
    for stroke in drawing.strokes:
        _draw_stroke(canvas, square, cells, stroke)
    for text, centre, size, ink in drawing.labels:
        write(text, centre, _BOLD, size, _INKS[ink])
    for cell, digit in enumerate(digits):
        if digit != EMPTY:
            font, shade = (_MEDIUM, _BLACK) if puzzle.givens[cell] else (_REGULAR, _ENTRY)
            write(symbol(digit), middle_of(cell, cells), font, 0.62, shade)


def _draw_stroke(canvas: "Canvas", square: _Square, cells: int, stroke: Stroke) -> None:
    step, place = square.side / cells, partial(square.place_of, cells=cells)
    canvas.setFillGray(_INKS[stroke.ink])
    canvas.setStrokeGray(_INKS[stroke.ink])
    if stroke.form is Form.DISC:
        canvas.circle(*place(stroke.points[0]), stroke.width / 2 * step, stroke=0, fill=1)
        return
    widths = {Ink.GRID: 0.4, Ink.WALL: 0.6 + square.side / 260}
    canvas.setLineWidth(widths.get(stroke.ink, stroke.width * step))
    canvas.setLineCap(_ROUND if stroke.form is Form.CURVE else _SQUARE)
    canvas.lines([(*place(start), *place(end)) for start, end in stroke.segments])


def _draw_rules(canvas: "Canvas", square: _Square, rules: str) -> None:
    size = _rules_size(square.width)
    canvas.setFont(_REGULAR, size)
    canvas.setFillGray(_BLACK)
    for number, line in enumerate(_lines_of(rules, square.width), start=1):
        below = (number * _RULES_LEADING + 0.3) * size
        canvas.drawString(square.left, square.top - square.side - below, line)


def _draw_caption(canvas: "Canvas", square: _Square, caption: str) -> None:
    size = 7 + square.side / 60
    if (width := canvas.stringWidth(caption, _MEDIUM, size)) > square.side:
        size *= square.side / width
    canvas.setFont(_MEDIUM, size)
    canvas.setFillGray(_BLACK)
    canvas.drawString(square.left, square.top + size * 0.65, caption)
