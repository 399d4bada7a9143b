"""A step drawn on the board: houses lit, candidates ringed, boxed or struck, links as arrows."""

from collections.abc import Iterator
from itertools import pairwise
from typing import TypeAlias

import pygame
from pygame import Color, Rect, Surface, Vector2

from game.engine import shapes
from game.engine.actions import Point
from game.engine.canvas import Align, Canvas
from game.engine.fonts import Face, Font
from game.engine.theme import CAVE_TEXT, TITLE_SHADOW, Colour
from game.engine.view import FrozenRect, centred, frozen
from game.logic.sudoku.board import Board
from game.logic.sudoku.grid import Grid, House
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.singles import AFTER_REMOVALS
from game.logic.sudoku.techniques.step import Candidate, Step
from game.logic.sudoku.techniques.technique import Technique
from scenes.widgets import icons
from scenes.widgets.sudoku import cells
from scenes.widgets.sudoku.areas import BoardGeometry
from scenes.widgets.sudoku.board import draw_frame, draw_lines

# These are seen from the digits on the board, and candidates would only crowd them.
_WITHOUT_CANDIDATES = (Technique.FULL_HOUSE, Technique.HIDDEN_SINGLE, Technique.NAKED_SINGLE)
# In pixels. Any nearer, the ring would touch the digit in a small window.
_LEAST_RING_MARGIN = 2


def needs_candidates(technique: Technique) -> bool:
    return technique not in _WITHOUT_CANDIDATES


def draw_step(
    canvas: Canvas,
    place: BoardGeometry,
    givens: Grid,
    position: Position,
    step: Step,
    candidates: bool | None = None,
) -> None:
    """Draw the board with a step on it. By default, candidates show if the step needs them."""
    theme = canvas.theme
    if candidates is None:
        candidates = needs_candidates(step.technique) or step.variant == AFTER_REMOVALS
    draw_frame(canvas, place)
    for houses, tint in ((step.covers, theme.house), (step.houses, theme.lit)):
        for house in houses:
            canvas.box(house_area(place, house), tint)
    for cell in step.witnesses:
        canvas.box(place.cell(cell), theme.same_digit)
    for cell, _digit in step.place:
        canvas.box(place.cell(cell), theme.hint)
    draw_lines(canvas, place)
    draw_coordinates(canvas, place)
    outline_houses(canvas, place, step.houses)
    for cell in step.witnesses:
        canvas.figure(icons.stroke(icons.RING, theme.pen, 4), place.cell(cell).scale_by(1.12))
    _draw_links(canvas, place, position, step)
    board = Board.start(Puzzle(position.layout, givens)).with_digits(position.grid)
    cells.draw_digits(canvas, place, board, appearing=None)
    if candidates:
        draw_candidates(canvas, place, position, step)
    elif step.place:
        _draw_single(canvas, place, position, step)


def draw_candidates(
    canvas: Canvas, place: BoardGeometry, position: Position, step: Step | None
) -> None:
    theme = canvas.theme
    for cell in place.layout.cells:
        for digit in position.candidates(cell):
            candidate, spot = Candidate(cell, digit), cells.note_place(place, cell, digit)
            ink = None
            if step and candidate in step.remove:
                canvas.figure(icons.stroke(icons.SLASH, theme.on_clash, 11), spot.scale_by(1.45))
                canvas.box(spot, theme.on_clash, radius=place.size)
                ink = theme.paper
            elif step and candidate in step.accents:
                canvas.box(spot, theme.accent, radius=3, edge=theme.ink)
                ink = theme.ink
            elif step and candidate in (*step.pattern, *step.place):
                margin = max(_LEAST_RING_MARGIN, round(spot.width * 0.09))
                ring = spot.inflate(2 * margin, 2 * margin)
                canvas.box(ring, theme.same_digit, radius=place.size, edge=theme.pen)
                ink = theme.pen
            font = cells.note_font(place, bold=ink is not None)
            canvas.text(str(digit), spot, font, ink or theme.note, Align.CENTRE)


def draw_coordinates(canvas: Canvas, place: BoardGeometry) -> None:
    """The numbers of the rows and columns, on the frame, for the sentences to name."""
    side = round(place.frame * 1.35)
    font = Font(Face.BOLD, round(side * 0.78))
    for index in range(place.layout.side):
        cell = place.cell(place.layout.cell_at(index, index))
        edge = (place.left - place.frame * 0.7, place.top - place.frame * 0.7)
        for centre in ((cell.centerx, edge[1]), (edge[0], cell.centery)):
            badge = centred((side, side), centre)
            canvas.box(badge, TITLE_SHADOW, radius=side)
            canvas.text(str(index + 1), badge, font, CAVE_TEXT, Align.CENTRE)


def house_area(place: BoardGeometry, house: House) -> Rect:
    return place.cell(house.cells[0]).union(place.cell(house.cells[-1]))


def outline_houses(
    canvas: Canvas, place: BoardGeometry, houses: tuple[House, ...], weight: float = 0.7
) -> None:
    for house in houses:
        cells.outline(canvas, place, house_area(place, house), canvas.theme.lit_edge, weight)


def outline_where_to_look(canvas: Canvas, place: BoardGeometry, step: Step) -> None:
    """Where to look: the step's houses, or else the box in which it begins."""
    cell = (step.place or step.pattern or step.remove)[0].cell
    outline_houses(canvas, place, step.houses or place.layout.houses_of[cell][2:], weight=1.5)


def _draw_single(canvas: Canvas, place: BoardGeometry, position: Position, step: Step) -> None:
    """The digit where it goes, and a cross in each cell of the house that cannot take it."""
    ((target, digit),) = step.place
    font = Font(Face.BOLD, round(place.size * 0.62))
    canvas.text(str(digit), place.cell(target), font, canvas.theme.pen, Align.CENTRE)
    if step.technique is Technique.HIDDEN_SINGLE and step.houses:
        for cell in step.houses[0].cells:
            if cell != target and not position.grid[cell]:
                cross = icons.stroke(icons.CROSS, canvas.theme.on_clash)
                canvas.figure(cross, place.cell(cell).scale_by(0.4))


def _draw_links(canvas: Canvas, place: BoardGeometry, position: Position, step: Step) -> None:
    def middle(group: tuple[Candidate, ...]) -> Point:
        first, *others = (cells.note_place(place, cell, digit) for cell, digit in group)
        return first.unionall(others).move(-place.left, -place.top).center

    if arrows := tuple((middle(link.start), middle(link.end), link.strong) for link in step.links):
        side, gap = place.rect.width, max(1, round(place.size * 0.17))
        written = (frozen(area.move(-place.left, -place.top)) for area in _inked(place, position))
        sheet = canvas.picture(paint_arrows, side, arrows, tuple(written), gap, canvas.theme.link)
        canvas.put(sheet, place.rect.topleft)


def _inked(place: BoardGeometry, position: Position) -> Iterator[Rect]:
    for cell in place.layout.cells:
        area = place.cell(cell)
        if position.grid[cell]:
            yield area.scale_by(0.42, 0.54)
        yield from (
            cells.note_place(place, cell, d).scale_by(0.62, 0.8) for d in position.candidates(cell)
        )


Arrow: TypeAlias = tuple[Point, Point, bool]
"""From, to, and whether it is solid."""

_BOW = 0.09
_FAINT = 40


def paint_arrows(
    side: int, arrows: tuple[Arrow, ...], behind: tuple[FrozenRect, ...], gap: int, colour: Colour
) -> Surface:
    """A sheet of arrows. Each stops `gap` short of its ends, and fades behind digits."""
    sheet = shapes.clear((side, side))
    sheet.fill((*Color(colour).rgb, 0))
    width = max(2, round(gap / 4.5))
    for start, end, solid in arrows:
        points = _curve(Vector2(start), Vector2(end), gap)
        for index, (one, other) in enumerate(pairwise(points[:-1])):
            if solid or index % 4 < 2:
                pygame.draw.aaline(sheet, colour, one, other, width)
        if len(points) > 1 and (back := points[max(0, len(points) - 4)] - points[-1]):
            back.scale_to_length(gap * 0.95)
            head = [points[-1], points[-1] + back.rotate(26), points[-1] + back.rotate(-26)]
            pygame.draw.polygon(sheet, colour, head)
            pygame.draw.aalines(sheet, colour, True, head)
    for box in behind:
        sheet.fill((255, 255, 255, _FAINT), box, pygame.BLEND_RGBA_MULT)
    return sheet


def _curve(start: Vector2, end: Vector2, gap: int) -> list[Vector2]:
    """The points of an arrow, bowed so that it misses the candidates along a row."""
    along = end - start
    bend = (start + end) / 2 + along.rotate(90) * _BOW
    count = max(6, round(along.length() / max(1, gap / 3)))
    shares = (index / count for index in range(count + 1))
    points = (start.lerp(bend, share).lerp(bend.lerp(end, share), share) for share in shares)
    return [each for each in points if min(each.distance_to(start), each.distance_to(end)) >= gap]
