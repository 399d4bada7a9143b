"""The links of a chain, as curved arrows: solid if strong and dashed if weak."""

from itertools import pairwise
from typing import TypeAlias

import pygame
from pygame import Color, Surface, Vector2

from game.engine import shapes
from game.engine.actions import Point
from game.engine.theme import Colour
from game.engine.view import FrozenRect

Arrow: TypeAlias = tuple[Point, Point, bool]
"""From, to, and whether it is solid."""

_BOW = 0.09
_FAINT = 40


def paint_arrows(
    side: int, arrows: tuple[Arrow, ...], behind: tuple[FrozenRect, ...], gap: int, colour: Colour
) -> Surface:
    """Each stops `gap` short of its ends, and fades behind the digits on its way."""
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
    """Bowed, so that an arrow along a row does not run through the candidates between."""
    along = end - start
    bend = (start + end) / 2 + along.rotate(90) * _BOW
    count = max(6, round(along.length() / max(1, gap / 3)))
    shares = (index / count for index in range(count + 1))
    points = (start.lerp(bend, share).lerp(bend.lerp(end, share), share) for share in shares)
    return [each for each in points if min(each.distance_to(start), each.distance_to(end)) >= gap]
