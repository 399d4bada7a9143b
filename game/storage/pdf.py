"""Puzzles on A4 paper, with their solutions at the end.

ReportLab is slow to load, so it is imported only once a PDF is asked for.
"""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from io import BytesIO
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from game.assets import ASSETS
from game.logic.sudoku.grid import EMPTY, Grid
from game.logic.sudoku.layout import Layout, Puzzle
from game.logic.sudoku.solver import solutions

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas

_COLUMNS_AND_ROWS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
PER_PAGE = tuple(_COLUMNS_AND_ROWS)
_SOLUTION_COLUMNS_AND_ROWS = (3, 4)

# Lengths are in points, from the bottom left corner of the page.
_WIDTH, _HEIGHT = 595.28, 841.89
_MARGIN = 48
_GUTTER = 26
_CAPTION_HEIGHT = 20
_HEADING_HEIGHT = 40
_HEADING_SIZE = 18
_REGULAR, _MEDIUM, _BOLD = _FONTS = ("FiraSans-Regular", "FiraSans-Medium", "FiraSans-Bold")
_DIGIT_HEIGHT = 0.67
"""Of Fira Sans, as a share of the font size."""
_BLACK, _GREY, _PALE_GREY = 0.0, 0.4, 0.55


class _Figure(NamedTuple):
    caption: str
    puzzle: Puzzle
    digits: Grid


class _Square(NamedTuple):
    left: float
    top: float
    side: float


def puzzles_to_pdf(
    puzzles: Sequence[tuple[Puzzle, str]],
    per_page: int,
    *,
    solutions_heading: str = "",
    without_solution: Container[Puzzle] = (),
    watch: Callable[[Sequence[tuple[Puzzle, str]]], Iterable[tuple[Puzzle, str]]] = iter,
) -> bytes:
    """A PDF of each puzzle under its caption, and then the solution of each that has just one.

    Both passes over the puzzles go through `watch`, which may show how far they are.
    """
    output = BytesIO()
    canvas = _new_canvas(output)

    unsolved = (_Figure(caption, puzzle, puzzle.givens) for puzzle, caption in watch(puzzles))
    _draw_pages(canvas, unsolved, _squares(*_COLUMNS_AND_ROWS[per_page]))

    solved = (
        _Figure(caption, puzzle, found[0])
        for puzzle, caption in watch(puzzles)
        if puzzle not in without_solution and len(found := solutions(puzzle)) == 1
    )
    squares = _squares(*_SOLUTION_COLUMNS_AND_ROWS, headroom=_HEADING_HEIGHT)
    _draw_pages(canvas, solved, squares, solutions_heading)

    canvas.save()
    return output.getvalue()


def _new_canvas(output: BytesIO) -> "Canvas":
    from reportlab.pdfbase.pdfmetrics import registerFont
    from reportlab.pdfbase.ttfonts import TTFont
    from reportlab.pdfgen.canvas import Canvas

    for font in _FONTS:
        registerFont(TTFont(font, str(ASSETS / "fonts" / f"{font}.ttf")))
    # The stubs take the font's name for a number.
    canvas = Canvas(output, (_WIDTH, _HEIGHT), initialFontName=_REGULAR)  # type: ignore[arg-type]
    canvas.setTitle("Sudoku")
    canvas.setAuthor("Zmej")
    canvas.setSubject("")
    return canvas


def _squares(columns: int, rows: int, *, headroom: float = 0) -> list[_Square]:
    """The largest grids that fit, centred on the page, in reading order."""
    width = _WIDTH - 2 * _MARGIN + _GUTTER
    height = _HEIGHT - 2 * _MARGIN - headroom + _GUTTER
    side = min(width / columns, height / rows - _CAPTION_HEIGHT) - _GUTTER
    across, down = side + _GUTTER, side + _GUTTER + _CAPTION_HEIGHT
    left = _MARGIN + (width - columns * across) / 2
    top = _HEIGHT - _MARGIN - headroom - _CAPTION_HEIGHT - (height - rows * down) / 3
    return [
        _Square(left + column * across, top - row * down, side)
        for row in range(rows)
        for column in range(columns)
    ]


def _draw_pages(
    canvas: "Canvas", figures: Iterator[_Figure], squares: Sequence[_Square], heading: str = ""
) -> None:
    while page := list(islice(figures, len(squares))):
        canvas.setFont(_BOLD, _HEADING_SIZE)
        canvas.drawString(squares[0].left, _HEIGHT - _MARGIN - _HEADING_SIZE, heading)
        for figure, square in zip(page, squares, strict=False):
            _draw_figure(canvas, square, figure)
        _finish_page(canvas)


def _draw_figure(canvas: "Canvas", square: _Square, figure: _Figure) -> None:
    caption, puzzle, digits = figure
    layout = puzzle.layout
    _draw_caption(canvas, square, caption)
    _draw_lines(canvas, square, layout)
    step = square.side / layout.side
    size = step * 0.62
    for cell in layout.cells:
        if digits[cell] != EMPTY:
            given = puzzle.givens[cell] != EMPTY
            canvas.setFont(_MEDIUM if given else _REGULAR, size)
            canvas.setFillGray(_BLACK if given else _GREY)
            x = square.left + (layout.column_of(cell) + 0.5) * step
            y = square.top - (layout.row_of(cell) + 0.5) * step - size * _DIGIT_HEIGHT / 2
            canvas.drawCentredString(x, y, str(digits[cell]))


def _draw_caption(canvas: "Canvas", square: _Square, caption: str) -> None:
    size = 7 + square.side / 60
    if (width := canvas.stringWidth(caption, _MEDIUM, size)) > square.side:
        size *= square.side / width
    canvas.setFont(_MEDIUM, size)
    canvas.setFillGray(_BLACK)
    canvas.drawString(square.left, square.top + size * 0.65, caption)


def _draw_lines(canvas: "Canvas", square: _Square, layout: Layout) -> None:
    canvas.setLineCap(2)  # Square ends, which close the corners.
    offsets = [square.side * index / layout.side for index in range(layout.side + 1)]
    for across, down, shade, width in (
        (1, 1, _PALE_GREY, 0.4),
        (layout.box_width, layout.box_height, _BLACK, 0.5 + square.side / 260),
    ):
        canvas.setStrokeGray(shade)
        canvas.setLineWidth(width)
        canvas.grid(
            [square.left + x for x in offsets[::across]], [square.top - y for y in offsets[::down]]
        )


def _finish_page(canvas: "Canvas") -> None:
    canvas.setFont(_REGULAR, 8)
    canvas.setFillGray(_GREY)
    canvas.drawCentredString(_WIDTH / 2, _MARGIN / 2, f"Zmej · {canvas.getPageNumber()}")
    canvas.showPage()
