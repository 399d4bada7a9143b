"""The speech bubble in which the dragon gives the game's messages."""

from typing import NamedTuple

from pygame import Rect

from game.engine.canvas import Canvas
from game.engine.fonts import BODY, STRONG
from game.engine.view import FrozenRect, frozen
from game.language import _
from scenes.widgets import icons
from scenes.widgets.backdrop.cave import Scenery
from scenes.widgets.text_block import draw_text_block, fitted, text_block_height

_TAIL_DOWN = "M0 0H90Q70 50 100 100Q30 70 0 0Z"
_TAIL_RIGHT = "M0 0Q50 30 100 20Q60 80 0 90Z"
_TAIL = 22
_PADDING = (18, 12)


class DragonLine(NamedTuple):
    """What the dragon says in its bubble: a bold headline, and a sentence under it."""

    headline: str
    detail: str = ""


def thinking_line(detail: str = "") -> DragonLine:
    return DragonLine(_("Let me think…"), detail)


def draw_bubble(canvas: Canvas, line: DragonLine, room: Rect, scenery: Scenery) -> None:
    """Draw the bubble as near to the dragon's head as the room allows, above or beside it."""
    canvas.part(_draw, line, frozen(room), scenery.dragon)


def _draw(canvas: Canvas, line: DragonLine, room_box: FrozenRect, dragon_box: FrozenRect) -> None:
    view, theme, room, dragon = canvas.view, canvas.theme, Rect(room_box), Rect(dragon_box)
    snout = (dragon.left + dragon.w // 9, dragon.top + dragon.h // 4)
    tail = Rect(0, 0, view.px(_TAIL), view.px(_TAIL))
    beside = room.bottom > snout[1]
    if beside:
        room.width -= tail.width
    else:
        room.height -= tail.height

    inside = view.inset(room, *_PADDING)
    block = fitted(
        canvas, [each for each in zip(line, (STRONG, BODY), strict=True) if each[0]], inside
    )
    height = text_block_height(canvas, block, inside.width)
    bubble = room.move_to(height=height + room.height - inside.height)
    if beside:
        bubble = bubble.move_to(centery=snout[1]).clamp(room)
        tail = tail.move_to(left=bubble.right - 1, centery=snout[1])
        tail.clamp_ip(bubble.inflate(4 * tail.width, -view.px(24)))
    else:
        bubble.bottom = room.bottom
        tail.topright = (max(snout[0], bubble.left + 2 * tail.width), bubble.bottom - 1)

    canvas.box(bubble, theme.bubble, radius=14)
    canvas.figure(icons.filled(_TAIL_RIGHT if beside else _TAIL_DOWN, theme.bubble), tail)
    draw_text_block(canvas, view.inset(bubble, *_PADDING), block, theme.on_bubble)
