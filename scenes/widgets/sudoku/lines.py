"""A layout's drawing in pixels: the grid, its walls and the marks of its rules."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from math import ceil

from pygame import Color, Rect, Surface

from game.engine import shapes, svg
from game.engine.canvas import Align, Canvas, text_line, unspoken
from game.engine.fonts import Face, Font, Fonts
from game.engine.theme import Colour, Theme
from game.engine.view import centred
from game.logic.sudoku.drawing import (
    Form,
    Ink,
    Point,
    Stroke,
    Tint,
    drawing_of,
    middle_of,
)
from game.logic.sudoku.grid import EMPTY, Cell, symbol
from game.logic.sudoku.layout import Puzzle
from scenes.widgets import icons
from scenes.widgets.sudoku.areas import BoardGeometry

# In pixels. Smaller text is a smudge, and a thumbnail is better without it.
_LEAST_THUMBNAIL_TEXT = 5
_THUMBNAIL_DOTS = {Ink.BLACK: 0.42, Ink.WHITE: 0.3}


def ink_colour(theme: Theme, ink: Ink) -> Colour:
    return {
        Ink.GRID: theme.rule,
        Ink.EXTRA_HOUSE: theme.extra_house_edge,
        Ink.TUBE_RIM: theme.tube_rim,
        Ink.TUBE: theme.tube,
        Ink.ARROW_BAND: theme.arrow_band,
        Ink.ARROW: theme.arrow,
        Ink.CAGE: theme.cage,
        Ink.WALL: theme.ink,
        Ink.BLACK: theme.ink,
        Ink.WHITE: theme.white_dot,
    }[ink]


def tint_colour(theme: Theme, tint: Tint | None) -> Colour:
    return {
        None: theme.paper,
        Tint.EXTRA_HOUSE: theme.extra_house,
        Tint.NO_REGION: theme.no_region,
        Tint.REGION_1: theme.regions[0],
        Tint.REGION_2: theme.regions[1],
        Tint.REGION_3: theme.regions[2],
        Tint.REGION_4: theme.regions[3],
    }[tint]


def draw_paper(canvas: Canvas, place: BoardGeometry) -> None:
    """Draw the paper, with the tints of its regions and extra houses."""
    canvas.box(place.rect, canvas.theme.paper)
    for cell, tint in drawing_of(place.layout).tints.items():
        canvas.box(place.cell(cell), tint_colour(canvas.theme, tint))


def draw_lines(canvas: Canvas, place: BoardGeometry) -> None:
    """Draw all that lies over the cells' tints and under their digits."""
    draw_up_to_walls(canvas, place)
    draw_over_walls(canvas, place)


def draw_up_to_walls(canvas: Canvas, place: BoardGeometry) -> None:
    drawing = drawing_of(place.layout)
    _draw_bars(canvas, place, drawing.grid)
    for stroke in drawing.under_walls:
        _draw_stroke(canvas, place, stroke)
    _draw_bars(canvas, place, drawing.walls)


@unspoken
def draw_over_walls(canvas: Canvas, place: BoardGeometry) -> None:
    """Draw the dots and the labels, which nothing may hide."""
    drawing, theme, corner = drawing_of(place.layout), canvas.theme, place.rect.topleft
    for dot in drawing.over_walls:
        _draw_stroke(canvas, place, dot)
    for text, centre, size, ink in drawing.labels:
        font, at = Font(Face.BOLD, round(size * place.size)), centre * place.size
        area = centred((place.size, font.pixels), (at.real, at.imag)).move(corner)
        canvas.text(text, area, font, ink_colour(theme, ink), Align.CENTRE)


def draw_thumbnail(
    canvas: Canvas, rect: Rect, puzzle: Puzzle, digits: tuple[int, ...] = ()
) -> None:
    """Draw a small picture of a puzzle and any digits written in it, as large as fits."""
    if min(rect.size) > 0:
        picture = canvas.picture(
            _paint_thumbnail, canvas.fonts, puzzle, digits, min(rect.size), canvas.theme
        )
        canvas.put_centred(picture, rect.center)


def _draw_bars(canvas: Canvas, place: BoardGeometry, bars: Stroke) -> None:
    colour = ink_colour(canvas.theme, bars.ink)
    for area in _bar_areas(bars, place.size):
        canvas.box(area.move(place.left, place.top), colour)


def _draw_stroke(canvas: Canvas, place: BoardGeometry, stroke: Stroke) -> None:
    """Draw a stroke as a picture of its own, which serves wherever the same shape recurs."""
    if not stroke.points:
        return
    xs, ys = [point.real for point in stroke.points], [point.imag for point in stroke.points]
    rim = ceil(stroke.width / 2 * place.size) + 2
    area = _between(complex(min(xs), min(ys)) * place.size, complex(max(xs), max(ys)) * place.size)
    area.inflate_ip(2 * rim, 2 * rim)
    # Rounded, since equal shapes in different cells differ in their last decimals.
    pixels = (point * place.size - complex(*area.topleft) for point in stroke.points)
    points = tuple(complex(round(at.real, 1), round(at.imag, 1)) for at in pixels)
    alone = stroke._replace(points=points, width=stroke.width * place.size)
    picture = canvas.picture(_paint_alone, alone, area.size, canvas.theme)
    canvas.put(picture, (place.left + area.x, place.top + area.y))


def _paint_alone(stroke: Stroke, size: tuple[int, int], theme: Theme) -> Surface:
    picture = shapes.clear(size)
    _paint(picture, [stroke], 1, theme)
    return picture


def _paint_thumbnail(
    fonts: Fonts, puzzle: Puzzle, digits: tuple[int, ...], pixels: int, theme: Theme
) -> Surface:
    layout, drawing = puzzle.layout, drawing_of(puzzle.layout)
    picture, scale = Surface((pixels, pixels)), (pixels - 1) / layout.side
    picture.fill(theme.paper)

    def fill(cell: Cell, colour: Colour) -> None:
        middle = middle_of(cell, layout.side)
        picture.fill(colour, _between((middle - 0.5 - 0.5j) * scale, (middle + 0.5 + 0.5j) * scale))

    def write(text: str, centre: Point, size: float, colour: Colour) -> None:
        if (font := Font(Face.BOLD, round(size * scale))).pixels >= _LEAST_THUMBNAIL_TEXT:
            line, at = text_line(fonts, text, font, colour), centre * scale + 0.5 + 0.5j
            picture.blit(line, centred(line.size, (at.real, at.imag)))

    for cell, tint in drawing.tints.items():
        fill(cell, tint_colour(theme, tint))
    for cell in drawing.reached_from(_most_central_given(puzzle)):
        fill(cell, theme.reached)
    # Dots and sums are enlarged, to be made out at all.
    dots = tuple(dot._replace(width=_THUMBNAIL_DOTS[dot.ink]) for dot in drawing.over_walls)
    _paint(picture, drawing._replace(over_walls=dots).strokes, scale, theme)
    for text, centre, size, ink in drawing.labels:
        if ink is Ink.WALL:
            write(text, centre + complex(0.05 * len(text), 0.08), size * 1.6, theme.ink)
    for cell, digit in enumerate(digits or puzzle.givens):
        if digit != EMPTY:
            colour = theme.pen if puzzle.givens[cell] == EMPTY else theme.ink
            write(symbol(digit), middle_of(cell, layout.side), 0.72, colour)
    return picture


def _most_central_given(puzzle: Puzzle) -> Cell:
    side, givens = puzzle.layout.side, puzzle.givens
    centre = complex(side, side) / 2
    return min(
        puzzle.layout.cells,
        key=lambda cell: (givens[cell] == EMPTY, abs(middle_of(cell, side) - centre)),
    )


def _paint(picture: Surface, strokes: Iterable[Stroke], scale: float, theme: Theme) -> None:
    """Fill the bars in whole pixels, which keeps them sharp, and trace the rest."""
    for are_bars, run in groupby(strokes, lambda stroke: stroke.form is Form.BARS):
        if are_bars:
            for bars in run:
                colour = Color(ink_colour(theme, bars.ink))
                for area in _bar_areas(bars, scale):
                    picture.fill(colour, area.clip(picture.get_rect()))
        else:
            markup = "".join(_markup(each, scale, ink_colour(theme, each.ink)) for each in run)
            picture.blit(svg.draw(markup, picture.size))


def _bar_areas(bars: Stroke, scale: float) -> Iterator[Rect]:
    # A wall must stay thicker than the grid, wherever there is room for that.
    least = 2 if bars.ink is Ink.WALL and scale >= 12 else 1
    width = max(least, round(bars.width * scale))
    for start, end in bars.segments:
        line = _between(start * scale, end * scale)
        yield Rect(line.x - width // 2, line.y - width // 2, line.w + width, line.h + width)


def _between(corner: Point, opposite: Point) -> Rect:
    left, top = round(corner.real), round(corner.imag)
    area = Rect(left, top, round(opposite.real) - left, round(opposite.imag) - top)
    area.normalize()
    return area


def _markup(stroke: Stroke, scale: float, colour: Colour) -> str:
    # A bar of an odd width lies half a pixel past its points, and so must what meets it.
    points, width = [at * scale + 0.5 + 0.5j for at in stroke.points], max(1, stroke.width * scale)
    if stroke.form is Form.DISC:
        (at,) = points
        return f'<circle cx="{at.real}" cy="{at.imag}" r="{width / 2}" fill="{colour}"/>'
    return icons.stroke(
        "M" + " ".join(f"{at.real:.2f},{at.imag:.2f}" for at in points), colour, width
    )
