"""One row of a menu: what it holds, and how it is drawn."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.engine.canvas import Align, Canvas
from game.engine.fonts import LABEL, LARGE, SMALL
from game.engine.theme import Colour, Theme
from game.engine.view import cut_top
from scenes.widgets import icons
from scenes.widgets.button import draw_icon_button
from scenes.widgets.glyphs import Glyph

_HEIGHT = 46
_DETAIL_HEIGHT = 22
_TWO_LINES = LARGE.size + SMALL.size + 4
_ARROW_WIDTH = 40
_VALUE_SHARE = 0.42


class Row(NamedTuple):
    label: str
    choose: Callable[[], object] | None
    """None for a row that cannot be chosen just now."""
    detail: str = ""
    value: str | Glyph = ""
    adjust: Callable[[int], object] | None = None
    """Takes -1 or 1, for a value that left and right change."""
    major: bool = False
    tip: str = ""
    """What the dragon says about it."""
    stays: bool = False
    """Whether its dialog stays open under what it opens."""

    @property
    def height(self) -> int:
        """In layout units."""
        return _HEIGHT + (_DETAIL_HEIGHT if self.detail else 0)


class RowLook(NamedTuple):
    ink: Colour
    quiet: Colour
    """For its detail and its value."""
    fill: Colour | None = None
    align: Align = Align.LEFT


def focused_look(theme: Theme) -> RowLook:
    return RowLook(theme.on_accent, theme.on_accent, theme.accent)


def look_on_panel(theme: Theme, row: Row, *, focused: bool) -> RowLook:
    if focused:
        return focused_look(theme)
    return RowLook(theme.text if row.choose else theme.quiet, theme.quiet)


def draw_row(
    canvas: Canvas, area: Rect, row: Row, look: RowLook, adjust: Callable[[int], None]
) -> None:
    view = canvas.view
    if look.fill:
        canvas.box(view.inset(area, 0, 1), look.fill, radius=12)
    words = view.inset(area, 18, 0)
    if row.value:
        value = words.move_to(width=round(words.width * _VALUE_SHARE))
        value.right = words.right
        words.width -= value.width
        _draw_value(canvas, value, row, look, adjust)
    if row.detail:
        # A row that is squeezed gives up its margins before its two lines meet.
        height = max(view.inset(words, 0, 5).height, view.text_px(_TWO_LINES))
        words = words.inflate(0, height - words.height)
        words, below = cut_top(words, words.height * 3 // 5)
        canvas.text(row.detail, below.move(0, -view.px(2)), SMALL, look.quiet, look.align)
    canvas.text(row.label, words, LARGE if row.major else LABEL, look.ink, look.align)


def _draw_value(
    canvas: Canvas, area: Rect, row: Row, look: RowLook, adjust: Callable[[int], None]
) -> None:
    if isinstance(row.value, Glyph):
        row.value.draw(canvas, area, Align.RIGHT)
    elif row.adjust is None:
        canvas.text(row.value, area, SMALL, look.quiet, Align.RIGHT)
    else:
        left = area.move_to(width=canvas.view.px(_ARROW_WIDTH))
        right = left.move_to(right=area.right)
        canvas.text(row.value, area.inflate(-2 * left.width, 0), LABEL, look.ink, Align.CENTRE)
        draw_icon_button(canvas, left, icons.LEFT, look.quiet, partial(adjust, -1))
        draw_icon_button(canvas, right, icons.RIGHT, look.quiet, partial(adjust, 1))
