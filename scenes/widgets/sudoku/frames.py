"""The ornament of a Sudoku board's frame."""

import pygame
from pygame import Surface

from game.engine import svg
from game.engine.theme import Frame

_MOTIF_LENGTH = 2.2
"""In widths of the frame."""
# One repeat of each pattern on a field of 22 by 10, of which the rim takes the top 2:
# what is drawn as lines, and what is filled.
_MOTIFS = {
    "scales": ("M0 1.6q5.5 6.6 11 0q5.5 6.6 11 0M-5.5 5q5.5 6.6 11 0q5.5 6.6 11 0", ""),
    "bark": (
        "M9 7.5v2M19 3v1.5",
        "M2 2q2.4 3 .6 6Q1 5 2 2ZM6 2q1 2 .3 3Q5.4 4 6 2ZM14 10q-2-3-.4-6Q15.6 7 14 10Z",
    ),
    "flowers": (
        "M16 6h1.4M16.7 5.3v1.4",
        "M5 5.4a1.9 1.9 0 1 1 1.2 0a1.9 1.9 0 1 1 0 1.2a1.9 1.9 0 1 1-1.2 0a1.9 1.9 0 1 1 0-1.2Z",
    ),
    "curls": (
        "M5.5 6.4C3 8 1 4 4.4 3.2C11 2 11 10 17.6 8.8C21 8 19 4 16.5 5.6",
        "M11 8l.9.9-.9.9-.9-.9ZM11 2.2l.9.9-.9.9-.9-.9ZM0 5l1 1-1 1-1-1Z",
    ),
    "waves": ("M0 8.5C4 8.5 4 3.5 8 3.5Q6 8.5 11 8.5C15 8.5 15 3.5 19 3.5Q17 8.5 22 8.5", ""),
    "vine": (
        "M0 6Q5.5 1.5 11 6T22 6",
        "M3 4.5Q9 4.5 9 9.5Q3 9.5 3 4.5ZM14 7.5Q20 7.5 20 2.5Q14 2.5 14 7.5Z",
    ),
    "zigzag": (
        "M0 9l5.5-6 5.5 6 5.5-6 5.5 6",
        "M5.5 6l2 2-2 2-2-2ZM16.5 6l2 2-2 2-2-2ZM11 2l2 2-2 2-2-2ZM0 2l2 2-2 2-2-2Z",
    ),
    "meander": ("M0 8.7H2V3.3H9V6.2H5.5V8.7H13V3.3H20V6.2H16.5V8.7H22", ""),
    "stars": (
        "",
        "M5 2.4l1 2.6 2.6 1-2.6 1-1 2.6-1-2.6-2.6-1 2.6-1Z"
        "M13 3l1 1-1 1-1-1ZM18 5.5l.6 1.2 1.2.6-1.2.6-.6 1.2-.6-1.2-1.2-.6 1.2-.6Z",
    ),
}
_SHADOW = 'fill="#000000" opacity=".3"'


def paint_side(frame: Frame, length: int, width: int, quarter_turns: int) -> Surface:
    """One side of the frame, with its rim outward."""
    count = max(1, round(length / width / _MOTIF_LENGTH))
    step, rim = length / count, max(1, width / 11)
    lines, filled = _MOTIFS[frame.pattern]
    motif = (
        f'<path d="{lines}" fill="none" stroke="{frame.ornament}" stroke-width=".8"/>'
        f'<path d="{filled}" fill="{frame.ornament}"/>'
    )
    ornament = "".join(
        f'<g transform="translate({index * step} 0) scale({step / 22} {width / 10})">{motif}</g>'
        for index in range(count + 1)
    )
    side = svg.draw(
        f'<rect width="{length}" height="{width}" fill="{frame.ground}"/>{ornament}'
        f'<rect y="{rim}" width="{length}" height="{rim}" {_SHADOW}/>'
        f'<rect width="{length}" height="{rim}" fill="{frame.rim}"/>',
        (length, width),
    )
    return pygame.transform.rotate(side, 90 * quarter_turns)
