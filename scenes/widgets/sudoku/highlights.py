"""What points at part of a board: cells that are lit or outlined, and arrows between them."""

from collections.abc import Collection, Container, Iterable, Iterator
from itertools import pairwise
from math import radians
from typing import NamedTuple

import pygame
from pygame import Color, Rect, Surface, Vector2

from game.engine import shapes
from game.engine.actions import Point
from game.engine.canvas import Canvas
from game.engine.theme import Colour
from game.engine.view import FrozenRect, frozen
from game.logic.sudoku.drawing import drawing_of, outlines
from game.logic.sudoku.grid import Cell, Grid
from game.logic.sudoku.layout import Layout
from scenes.widgets.sudoku import cells
from scenes.widgets.sudoku.areas import BoardGeometry

_BOW = 0.09
_FAINT = 40


class Pointer(NamedTuple):
    """An arrow over the board, in the window's pixels."""

    start: Point
    end: Point
    solid: bool = True
    corner: Point | None = None
    """Where it turns. Without one it is bowed, so that it misses the candidates along a row."""
    bow: float = _BOW
    """How far it is pulled to its right, as a share of its length."""
    is_loop: bool = False
    """Whether it leaves its start and reaches its end from the side."""


def light_cells(canvas: Canvas, place: BoardGeometry, lit: Iterable[Cell], tint: Colour) -> None:
    for cell in lit:
        canvas.box(place.cell(cell), tint)


def fade_others(canvas: Canvas, place: BoardGeometry, kept: Container[Cell]) -> None:
    """Fade every cell that is not `kept`, with all that is drawn in it so far."""
    for cell in place.layout.cells:
        if cell not in kept:
            canvas.box(place.cell(cell), canvas.theme.veil)


def outline_cells(
    canvas: Canvas, place: BoardGeometry, group: Collection[Cell], colour: Colour, weight: float
) -> None:
    """Draw a line along the edge of a group of cells, whatever its shape."""
    width = canvas.view.line(weight * place.size / 15 / canvas.view.unit)
    for loop in outlines(group, place.layout.side):
        corners = [place.rect.topleft + Vector2(at.real, at.imag) * place.size for at in loop]
        if len(corners) == 4:
            cells.outline(canvas, place, _between(corners[0], corners[2]), colour, weight)
            continue
        for one, other in pairwise([*corners, corners[0]]):
            canvas.box(_between(one, other).inflate(width, width), colour, radius=2)


def _between(corner: Vector2, opposite: Vector2) -> Rect:
    area = Rect(corner, opposite - corner)
    area.normalize()
    return area


def is_chess_move(layout: Layout, start: Cell, end: Cell) -> bool:
    return end in drawing_of(layout).reached_from(start)


def sight_lines(place: BoardGeometry, pairs: Iterable[tuple[Cell, Cell]]) -> Iterator[Pointer]:
    """An arrow from each cell to one that it sees. A knight's move is drawn as its L."""
    for start, end in pairs:
        (x, y), (to_x, to_y) = place.cell(start).center, place.cell(end).center
        across, down = abs(to_x - x), abs(to_y - y)
        if is_chess_move(place.layout, start, end) and across != down:
            yield Pointer((x, y), (to_x, to_y), corner=(to_x, y) if across > down else (x, to_y))
        else:
            yield Pointer((x, y), (to_x, to_y))


def digit_areas(place: BoardGeometry, grid: Grid) -> Iterator[Rect]:
    return (place.cell(cell).scale_by(0.42, 0.54) for cell, digit in enumerate(grid) if digit)


def bowed_clear(arrow: Pointer, board: Rect, written: list[Rect], mark: int) -> Pointer:
    """The arrow with the bow in which least of it is hidden, between marks `mark` pixels wide.

    Marks that are neighbours leave no room for a straight arrow, so theirs is a loop.
    """
    length = Vector2(arrow.start).distance_to(arrow.end)
    arrow = arrow._replace(is_loop=length < 2 * mark)
    pulls = (0.4, 0.55, 0.7) if arrow.is_loop else (0.6, 1.2, 1.8, 2.4, 3.2, 4.0)

    def hidden(bowed: Pointer) -> float:
        lost = [not board.contains(at) or at.collidelist(written) >= 0 for at in trail(bowed, mark)]
        # The head matters most, and of two that are equally clear the straighter is better.
        return sum(lost) + 4 * sum(lost[-3:]) + abs(bowed.bow) * length / mark

    bows = (side * pull * mark / length for pull in pulls for side in (1, -1))
    return min((arrow._replace(bow=bow) for bow in bows), key=hidden)


def trail(arrow: Pointer, mark: int) -> list[Rect]:
    """Small squares along an arrow between two marks."""
    return [Rect(at, (1, 1)).inflate(2, 2) for at in _points(arrow, round(mark * 0.6), mark / 4)]


def draw_pointers(
    canvas: Canvas,
    place: BoardGeometry,
    pointers: Iterable[Pointer],
    behind: Iterable[Rect],
    gap: float,
    colour: Colour | None = None,
) -> None:
    """Draw arrows that stop `gap` cells short of their ends, and fade behind these areas."""
    if arrows := tuple(pointers):
        sizes = max(1, round(place.size * gap)), max(4, round(min(place.size, 90) * 0.16))
        written, colour = tuple(map(frozen, behind)), colour or canvas.theme.link
        sheet = canvas.picture(paint_arrows, frozen(place.rect), arrows, written, *sizes, colour)
        canvas.put(sheet, place.rect.topleft)


def paint_arrows(
    board: FrozenRect,
    arrows: tuple[Pointer, ...],
    behind: tuple[FrozenRect, ...],
    gap: int,
    head_length: int,
    colour: Colour,
) -> Surface:
    origin, sheet = Vector2(board[:2]), shapes.clear(board[2:])
    sheet.fill((*Color(colour).rgb, 0))
    width = max(2, round(head_length / 4.2))
    for arrow in arrows:
        points = [point - origin for point in _points(arrow, gap, head_length / 3)]
        for index, (one, other) in enumerate(pairwise(points[:-1])):
            if arrow.solid or arrow.is_loop or index % 4 < 2:
                pygame.draw.aaline(sheet, colour, one, other, width)
        if len(points) > 1 and (back := points[max(0, len(points) - 4)] - points[-1]):
            back.scale_to_length(head_length * (0.75 if arrow.is_loop else 1))
            head = [points[-1], points[-1] + back.rotate(26), points[-1] + back.rotate(-26)]
            pygame.draw.polygon(sheet, colour, head)
            pygame.draw.aalines(sheet, colour, True, head)
    for box in behind:
        sheet.fill((255, 255, 255, _FAINT), Rect(box).move(-origin), pygame.BLEND_RGBA_MULT)
    return sheet


def _points(arrow: Pointer, gap: int, spacing: float) -> list[Vector2]:
    start, end = Vector2(arrow.start), Vector2(arrow.end)

    def shares(one: Vector2, other: Vector2) -> Iterator[float]:
        count = max(6, round(one.distance_to(other) / spacing))
        return (index / count for index in range(count + 1))

    if arrow.corner:
        legs = pairwise((start, Vector2(arrow.corner), end))
        points = [one.lerp(other, share) for one, other in legs for share in shares(one, other)]
    elif arrow.is_loop:
        # A circle through both ends, the long way round.
        centre = (start + end) / 2 + (end - start).rotate(90) * arrow.bow
        sweep = (start - centre).angle_to(end - centre) % 360 - (360 if arrow.bow > 0 else 0)
        count = max(6, round(radians(abs(sweep)) * centre.distance_to(start) / spacing))
        points = [centre + (start - centre).rotate(sweep * n / count) for n in range(count + 1)]
    else:
        bend = (start + end) / 2 + (end - start).rotate(90) * arrow.bow
        points = [start.lerp(bend, s).lerp(bend.lerp(end, s), s) for s in shares(start, end)]
    return [each for each in points if min(each.distance_to(start), each.distance_to(end)) >= gap]
