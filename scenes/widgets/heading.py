"""A game's name, written on the cave wall."""

from pygame import Rect

from game.engine.canvas import Canvas
from game.engine.fonts import BODY, TITLE
from game.engine.theme import CAVE_QUIET, GOLD, TITLE_SHADOW
from game.engine.view import cut_top


def draw_heading(canvas: Canvas, area: Rect, title: str, subtitle: str) -> None:
    above, below = cut_top(area, area.height * 5 // 8)
    canvas.text(title, above, TITLE, GOLD, shadow=TITLE_SHADOW)
    canvas.text(subtitle, below, BODY, CAVE_QUIET)
