"""Small signs, as SVG paths on a field of 100 by 100."""

from game.engine.theme import Colour

POINTER = "M15 5L90 50L15 95Z"
DIAMOND = "M50 2L98 50L50 98L2 50Z"
RING = "M50 14A36 36 0 1 0 50 86A36 36 0 1 0 50 14Z"
CORNER = "M0 0H100V100Z"
CROSS = "M22 22L78 78M78 22L22 78"
SQUARE = "M22 22H78V78H22Z"
TRIANGLE = "M50 14L84 74H16Z"
SLASH = "M16 84L84 16"
SQUIGGLE = "M2 55l16-40 16 40 16-40 16 40 16-40 16 40v32l-16-40-16 40-16-40-16 40-16-40-16 40z"
SNORE = "M15 15H85L15 85H85"
LEFT = "M64 18L32 50L64 82"
RIGHT = "M36 18L68 50L36 82"
UP = "M18 64L50 32L82 64"
DOWN = "M18 36L50 68L82 36"


def filled(path: str, colour: Colour) -> str:
    return f'<path d="{path}" fill="{colour}"/>'


def stroke(path: str, colour: Colour, width: int = 13) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"'
        ' stroke-linecap="round" stroke-linejoin="round"/>'
    )
