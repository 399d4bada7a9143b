"""The speech bubble in which the dragon gives the game's messages."""

from typing import NamedTuple, Protocol

from pygame import Rect

from game.engine.canvas import Canvas
from game.engine.fonts import BODY, STRONG
from game.engine.narration import Role
from game.engine.view import FrozenRect, cut_top, frozen
from game.language import _
from scenes.widgets import icons
from scenes.widgets.backdrop.cave import Scenery
from scenes.widgets.text_block import TextBlock, draw_text_block, fitted, text_block_height

_TAIL_DOWN = "M0 0H90Q70 50 100 100Q30 70 0 0Z"
_TAIL_RIGHT = "M0 0Q50 30 100 20Q60 80 0 90Z"
_TAIL = 22
_PADDING = (18, 12)
_OVER_PICTURE = 8
_GAP = (" ", BODY._replace(size=6))


class BubblePicture(Protocol):
    """Something drawn under a bubble's text. It is a frozen value."""

    @property
    def height(self) -> int:
        """In layout units."""

    def draw(self, canvas: Canvas, area: Rect) -> None: ...


class DragonLine(NamedTuple):
    """What the dragon says in its bubble: a bold headline, and a sentence under it."""

    headline: str
    detail: str = ""
    picture: BubblePicture | None = None
    pointed_at: str = ""
    """What it points at on a board, in words that are only spoken."""


def thinking_line(detail: str = "") -> DragonLine:
    return DragonLine(_("Let me think…"), detail)


def draw_bubble(canvas: Canvas, line: DragonLine, room: Rect, scenery: Scenery) -> None:
    """Draw the bubble as near to the dragon's head as the room allows, above or beside it."""
    canvas.part(_draw, line, frozen(room), scenery.dragon)


def say_line(canvas: Canvas, line: DragonLine) -> None:
    for text in (line.headline, *line.detail.split("\n"), line.pointed_at):
        canvas.say(Role.NEWS, text)


def bubble_block(line: DragonLine) -> TextBlock:
    """The headline and the detail, whose paragraphs stand a little apart."""
    paragraphs = [each for text in line.detail.split("\n") for each in (_GAP, (text, BODY))]
    return [each for each in [(line.headline, STRONG), *paragraphs[1:]] if each[0]]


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
    picture_height = view.px(line.picture.height) if line.picture else 0
    under_text = picture_height + view.px(_OVER_PICTURE if line.picture and line.headline else 0)
    inside.height -= under_text
    block = fitted(canvas, bubble_block(line), inside)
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
    inside = view.inset(bubble, *_PADDING)
    with canvas.spoken_as(None):
        draw_text_block(canvas, inside, block, theme.on_bubble)
    say_line(canvas, line)
    if line.picture:
        line.picture.draw(canvas, cut_top(inside, inside.height - picture_height)[1])
