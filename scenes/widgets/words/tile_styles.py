"""The shapes and ornaments that the tiles of a Words board can have.

A style has no colours of its own. Its ornament keeps to the rim, clear of the letter and of the
corner that holds the mark's sign.
"""

from typing import NamedTuple

from pygame import Color

from game.engine.shapes import blend
from game.engine.theme import Colour
from scenes.widgets import icons


class TileStyle(NamedTuple):
    """SVG paths on a field of 100 by 100."""

    outline: str
    lit: str = ""
    shaded: str = ""
    lines: str = ""


_SQUARE = "M10 2H90Q98 2 98 10V90Q98 98 90 98H10Q2 98 2 90V10Q2 2 10 2Z"
_STITCHES = [
    *((x, 88) for x in range(8, 90, 13)),
    *((8, y) for y in range(10, 80, 13)),
    *((x, 10) for x in range(21, 65, 13)),
    *((86, y) for y in range(36, 80, 13)),
]
_STONES = [
    *((x, 2) for x in range(2, 60, 12)),
    *((2, y) for y in range(14, 86, 12)),
    *((x, 86) for x in range(2, 90, 12)),
    *((86, y) for y in range(38, 86, 12)),
]
_EVEN_STONES = [(x, y) for x, y in _STONES if (x + y) // 12 % 2 == 0]

STYLES = {
    "stitched": TileStyle(
        _SQUARE, lines="".join(f"M{x} {y - 3}l6 6m0-6l-6 6" for x, y in _STITCHES)
    ),
    "leaves": TileStyle(
        "M44 2H94Q98 2 98 6V56Q98 98 56 98H6Q2 98 2 94V44Q2 2 44 2Z",
        lit="M8 62V44Q8 8 44 8H60Q12 10 8 62Z",
        shaded="M98 44V56Q98 98 56 98H30Q94 94 98 44Z",
        lines="M7 93L22 78M13 87V77M13 87H23",
    ),
    "shields": TileStyle(
        "M6 2H94Q98 2 98 6V58Q98 86 50 99Q2 86 2 58V6Q2 2 6 2Z",
        lit="M6 2H64V8H8V58Q8 80 50 92V99Q2 86 2 58V6Z",
        shaded="M98 34V58Q98 86 50 99V92Q92 80 92 58V34Z",
        lines="M15 15h1M15 58h1M84 58h1",
    ),
    "mosaic": TileStyle(
        "M2 2H98V98H2Z",
        lit="".join(f"M{x} {y}h12v12h-12Z" for x, y in _EVEN_STONES),
        shaded="".join(f"M{x} {y}h12v12h-12Z" for x, y in _STONES if (x, y) not in _EVEN_STONES),
    ),
    "jewels": TileStyle(
        "M20 2H90L98 10V80L80 98H20L2 80V20Z",
        lit="M20 2H68L60 13H25L13 25V75L2 80V20Z",
        shaded="M98 32V80L80 98H20L25 87H75L87 75V40Z",
        lines="M20 3L25 13M3 20L13 25M3 80L13 75L25 87M80 97L75 87M97 80L87 75",
    ),
}


def tile_markup(style: TileStyle, fill: Colour, ink: Colour, edge: Colour | None) -> str:
    """A tile with an edge is an empty one, and has only the shape."""
    face = icons.filled(style.outline, fill)
    if edge:
        return face + icons.stroke(style.outline, edge, 3)
    # On a dark tile a strong light would outshine the marks that matter more.
    light = 0.38 if Color(fill).hsla[2] > Color(ink).hsla[2] else 0.14
    return (
        face
        + icons.filled(style.lit, blend(fill, "#ffffff", light))
        + icons.filled(style.shaded, blend(fill, "#000000", 0.26))
        + icons.stroke(style.lines, blend(fill, ink, 0.5), 2.2)
    )
