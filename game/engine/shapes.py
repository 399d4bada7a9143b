"""Plain shapes with smooth edges, each on a surface of its own."""

import pygame
from pygame import Color, Rect, Surface

from game.engine import svg
from game.engine.actions import Point
from game.engine.theme import Colour

_GLOW_STEPS = 48
_GLOW_ROWS = 16


def clear(size: Point) -> Surface:
    return Surface(size, pygame.SRCALPHA)


def packed(picture: Surface) -> Surface:
    """The picture run-length encoded, which blits faster if it is mostly clear or solid.

    It is packed anew for each surface that it goes to, so this is no use in a cross-fade.
    """
    picture.set_alpha(255, pygame.RLEACCEL)
    return picture


def blend(colour: Colour, other: Colour, share: float) -> Colour:
    return "#{:02x}{:02x}{:02x}".format(*Color(colour).lerp(other, share).rgb)


def box(size: Point, fill: Colour | None, radius: int, edge: Colour | None, line: int) -> Surface:
    """A rounded rectangle. Only its corners are traced; the sides are stretched between them."""
    if fill and not radius and not edge and Color(fill).a == 255:
        opaque = Surface(size)
        opaque.fill(fill)
        return opaque
    radius = min(radius, min(size) // 2)
    corner = max(radius, line) + 1
    width, height = (min(side, 2 * corner + 1) for side in size)
    inset = line / 2 if edge else 0
    picture = svg.draw(
        f'<rect x="{inset}" y="{inset}" width="{width - 2 * inset}" height="{height - 2 * inset}"'
        f' rx="{max(0, radius - inset)}" {_paint("fill", fill)} {_paint("stroke", edge)}'
        f' stroke-width="{line}"/>',
        (width, height),
    )
    return _stretched(_stretched(picture, 0, size[0]), 1, size[1])


def disc(diameter: int, colour: Colour) -> Surface:
    half = diameter / 2
    return svg.draw(
        f'<circle cx="{half}" cy="{half}" r="{half}" fill="{colour}"/>', (diameter,) * 2
    )


def add_light(picture: Surface, pool: Rect, colour: Colour) -> None:
    """Brighten the picture by `colour` in the middle of the pool, and by nothing at its rim."""
    small = Surface((2 * _GLOW_STEPS, 2 * _GLOW_STEPS))
    for radius in range(_GLOW_STEPS, 0, -1):
        strength = (1 - (radius / _GLOW_STEPS) ** 2) ** 3
        pygame.draw.aacircle(
            small, Color("black").lerp(colour, strength), small.get_rect().center, radius
        )
    # Enlarged in two steps, since a whole pool can be larger than the window.
    narrow = pygame.transform.smoothscale(small, (small.width, pool.height))
    lit = pool.clip(picture.get_rect())
    for top in range(lit.top, lit.bottom, _GLOW_ROWS):
        rows = narrow.subsurface(0, top - pool.top, small.width, min(_GLOW_ROWS, lit.bottom - top))
        band = pygame.transform.smoothscale(rows, (pool.width, rows.height))
        picture.blit(band, (pool.left, top), special_flags=pygame.BLEND_RGB_ADD)


def _paint(attribute: str, colour: Colour | None) -> str:
    if colour is None:
        return f'{attribute}="none"'
    return f'{attribute}="{colour[:7]}" {attribute}-opacity="{Color(colour).a / 255}"'


def _stretched(picture: Surface, axis: int, length: int) -> Surface:
    """The picture made longer along an axis, by repeating its middle line."""
    extra, middle = length - picture.size[axis], picture.size[axis] // 2
    if extra <= 0:
        return picture

    def strip(start: int, thickness: int) -> Rect:
        rect = picture.get_rect()
        rect[axis], rect[axis + 2] = start, thickness
        return rect

    result, filling = clear(strip(0, length).size), strip(middle, extra)
    result.blit(picture, (0, 0), strip(0, middle))
    line = picture.subsurface(strip(middle, 1))
    pygame.transform.scale(line, filling.size, result.subsurface(filling))
    result.blit(picture, strip(middle + extra, 1), strip(middle, middle + 1))
    return result
