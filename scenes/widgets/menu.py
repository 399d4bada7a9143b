"""A list of choices, for keys, pad and mouse alike."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.engine.actions import Action, Command, Direction, Scroll
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import LABEL, LARGE, SMALL
from game.engine.scene import Prompt
from game.engine.theme import Colour, Theme
from game.engine.view import columns, cut_top
from game.language import _
from scenes.sounds import Sound
from scenes.widgets import icons
from scenes.widgets.button import draw_icon_button
from scenes.widgets.glyphs import ControlGlyph

_HEIGHT = 46
_DETAIL_HEIGHT = 22
_TWO_LINES = LARGE.size + SMALL.size + 4
_ARROW_WIDTH = 40
_VALUE_SHARE = 0.42


class Row(NamedTuple):
    """One choice of a menu."""

    label: str
    choose: Callable[[], object] | None
    """None for a row that cannot be chosen just now."""
    detail: str = ""
    value: str | ControlGlyph = ""
    adjust: Callable[[int], object] | None = None
    """Takes -1 or 1, for a value that left and right change."""
    major: bool = False
    tip: str = ""
    """What the dragon says about it."""
    stays: bool = False
    """Whether its dialog stays open under what it opens."""

    @property
    def height(self) -> int:
        """Its height in layout units."""
        return _HEIGHT + (_DETAIL_HEIGHT if self.detail else 0)


class RowLook(NamedTuple):
    """The colours and the alignment that a row is drawn with."""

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
    if row.detail:
        # A row that is squeezed gives up its margins before its two lines meet.
        height = max(view.inset(words, 0, 5).height, view.text_px(_TWO_LINES))
        words = words.inflate(0, height - words.height)
        words, below = cut_top(words, words.height * 3 // 5)
        canvas.text(row.detail, below.move(0, -view.px(2)), SMALL, look.quiet, look.align)
    if row.value:
        value = words.move_to(width=round(words.width * _VALUE_SHARE))
        value.right = words.right
        words.width -= value.width
        _draw_value(canvas, value, row, look, adjust)
    canvas.text(row.label, words, LARGE if row.major else LABEL, look.ink, look.align)


def _draw_value(
    canvas: Canvas, area: Rect, row: Row, look: RowLook, adjust: Callable[[int], None]
) -> None:
    if isinstance(row.value, ControlGlyph):
        row.value.draw(canvas, area, Align.RIGHT)
    elif row.adjust is None:
        canvas.text(row.value, area, SMALL, look.quiet, Align.RIGHT)
    else:
        left = area.move_to(width=canvas.view.px(_ARROW_WIDTH))
        right = left.move_to(right=area.right)
        canvas.text(row.value, area.inflate(-2 * left.width, 0), LABEL, look.ink, Align.CENTRE)
        draw_icon_button(canvas, left, icons.LEFT, look.quiet, partial(adjust, -1))
        draw_icon_button(canvas, right, icons.RIGHT, look.quiet, partial(adjust, 1))


class Menu:
    """A column of rows, of which one has the focus."""

    def __init__(
        self, context: SceneContext, rows: Callable[[], list[Row]], focus: int = 0
    ) -> None:
        """The rows are asked for afresh each time, so they never show a stale value."""
        self.rows = rows
        self._context = context
        self._focus = focus
        self._first_shown = 0
        self._page_size: int | None = None
        """How many rows were last drawn, if that was not all of them."""

    @property
    def focus(self) -> int:
        return self._choosable_focus(self.rows())

    @property
    def focused(self) -> Row | None:
        rows = self.rows()
        return rows[self._choosable_focus(rows)] if rows else None

    def handle(self, action: Action) -> None:
        match action:
            case Direction.UP | Command.PREVIOUS:
                self._step(-1)
            case Direction.DOWN | Command.NEXT:
                self._step(1)
            case Scroll(rows):
                self._move_to(max(0, min(len(self.rows()) - 1, self.focus + rows)))
            case Command.NEXT_PAGE | Command.PREVIOUS_PAGE:
                self._turn_page(1 if action is Command.NEXT_PAGE else -1)
            case Direction.LEFT | Direction.RIGHT:
                self._adjust(self.focus, action.dx)
            case Command.CONFIRM:
                self._choose(self.focus)

    def height(self, canvas: Canvas) -> int:
        return sum(canvas.view.text_px(row.height) for row in self.rows())

    def draw(self, canvas: Canvas, area: Rect) -> None:
        """Draw the rows on a panel, scrolling if there are more than there is room for."""
        rows = self.rows()
        focus, shown = self._choosable_focus(rows), range(len(rows))
        heights = [canvas.view.text_px(row.height) for row in rows]
        self._page_size = None
        if sum(heights) > area.height:
            count = max(1, area.height // max(1, *heights))
            first = max(focus - count + 1, min(self._first_shown, focus, len(rows) - count))
            self._first_shown, shown = first, range(first, first + count)
            self._page_size = count
            area = self._draw_scrollbar(canvas, area, shown, len(rows))
        for index in shown:
            place, area = cut_top(area, heights[index])
            look = look_on_panel(canvas.theme, rows[index], focused=index == focus)
            self._draw_row(canvas, place, index, rows[index], look)

    def _draw_row(self, canvas: Canvas, area: Rect, index: int, row: Row, look: RowLook) -> None:
        if row.choose:
            canvas.hotspot(area, partial(self._choose, index), partial(self._move_to, index))
        draw_row(canvas, area, row, look, partial(self._adjust, index))

    def _draw_scrollbar(self, canvas: Canvas, area: Rect, shown: range, total: int) -> Rect:
        """Draw the scrollbar, and return the room that is left for the rows."""
        view, theme = canvas.view, canvas.theme
        track = Rect(area.right - view.px(8), area.top, view.px(8), area.height)
        thumb = track.move_to(height=max(view.px(24), track.height * len(shown) // total))
        thumb.top += (track.height - thumb.height) * shown.start // max(1, total - len(shown))
        canvas.box(track, theme.raised, radius=4)
        canvas.box(thumb, theme.quiet, radius=4)
        above, below = cut_top(view.inset(track, -10, 0), thumb.centery - track.top)
        canvas.hotspot(above, partial(self.handle, Command.PREVIOUS_PAGE))
        canvas.hotspot(below, partial(self.handle, Command.NEXT_PAGE))
        return area.move_to(width=area.width - view.px(20))

    def _choosable_focus(self, rows: list[Row]) -> int:
        """The focus, moved on to a row that can be chosen if its own cannot."""
        start = max(0, min(self._focus, len(rows) - 1))
        return next((index for index in range(start, len(rows)) if rows[index].choose), start)

    def _step(self, step: int) -> None:
        rows, focus = self.rows(), self.focus
        onward = ((focus + step * distance) % len(rows) for distance in range(1, len(rows)))
        self._move_to(next((index for index in onward if rows[index].choose), focus))

    def _turn_page(self, step: int) -> None:
        """Move the rows in view and the focus by a page, and stop at the ends."""
        count = len(self.rows())
        distance = step * (self._page_size or count)
        self._first_shown = max(0, self._first_shown + distance)
        self._move_to(max(0, min(count - 1, self.focus + distance)))

    def _move_to(self, index: int) -> None:
        before, self._focus = self.focus, index
        if self.focus != before:
            self._context.play_sound(Sound.MENU_MOVE)

    def _choose(self, index: int) -> None:
        self._focus = index
        if (row := self.focused) and row.choose:
            self._context.play_sound(Sound.MENU_CHOOSE)
            row.choose()

    def _adjust(self, index: int, step: int) -> None:
        self._focus = index
        if (row := self.focused) and row.adjust:
            row.adjust(step)
            self._context.play_sound(Sound.MENU_CHOOSE)


class PairedMenu(Menu):
    """A menu in two columns, which runs down the first and then the second."""

    def handle(self, action: Action) -> None:
        if isinstance(action, Direction) and action.dx:
            count = len(self.rows())
            self._move_to((self.focus + count // 2) % count)
        else:
            super().handle(action)

    def height(self, canvas: Canvas) -> int:
        return super().height(canvas) // 2

    def draw(self, canvas: Canvas, area: Rect) -> None:
        rows, focus = self.rows(), self.focus
        down = len(rows) // 2
        for index, row in enumerate(rows):
            column = columns(area, 2, canvas.view.px(8))[index // down]
            top = area.top + index % down * area.height // down
            place = column.move_to(height=area.height // down, top=top)
            look = look_on_panel(canvas.theme, row, focused=index == focus)
            self._draw_row(canvas, place, index, row, look._replace(align=Align.CENTRE))


def menu_prompts() -> list[Prompt]:
    return [Prompt(Command.CONFIRM, _("Choose")), Prompt(Command.BACK, _("Back"))]
