"""A list of choices, for keys, pad and mouse alike."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from pygame import Rect

from game.engine.actions import Action, Command, Direction, Scroll
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import LABEL, LARGE, SMALL
from game.engine.narration import Role
from game.engine.scene import Prompt
from game.engine.theme import Colour, Theme
from game.engine.view import centred, columns, cut_left, cut_top
from game.language import _
from scenes.sounds import Sound
from scenes.widgets import icons
from scenes.widgets.button import draw_icon_button
from scenes.widgets.glyphs import ControlGlyph

T = TypeVar("T")

_HEIGHT = 46
_DETAIL_HEIGHT = 22
_TWO_LINES = LARGE.size + SMALL.size + 4
_ARROW_WIDTH = 40
_ICON = 26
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
    icon: str = ""
    art: str = ""
    """The name of a drawing, in place of an icon."""

    @property
    def height(self) -> int:
        """Its height in layout units."""
        return _HEIGHT + (_DETAIL_HEIGHT if self.detail else 0)


def cycled(values: Sequence[T], value: T, step: int) -> T:
    """The value this many places on, going round at the ends."""
    return values[(values.index(value) + step) % len(values)]


def cycling_row(
    label: str,
    values: Sequence[T],
    value: T,
    choose: Callable[[T], object],
    icon: str = "",
    tip: str = "",
) -> Row:
    """A row that goes round its values: forwards when chosen, and either way by the arrows."""

    def turn(step: int) -> None:
        choose(cycled(values, value, step))

    return Row(label, partial(turn, 1), adjust=turn, tip=tip, icon=icon)


class RowLook(NamedTuple):
    """The colours and the alignment that a row is drawn with."""

    ink: Colour
    quiet: Colour
    """For its detail and its value."""
    fill: Colour | None = None
    align: Align = Align.LEFT
    focused: bool = False


def focused_look(theme: Theme) -> RowLook:
    return RowLook(theme.on_accent, theme.on_accent, theme.accent, focused=True)


def look_on_panel(theme: Theme, row: Row, *, focused: bool) -> RowLook:
    if focused:
        return focused_look(theme)
    return RowLook(theme.text if row.choose else theme.quiet, theme.quiet)


def say_row(canvas: Canvas, row: Row, *, focused: bool) -> None:
    """Describe a choice: its label, its value and its detail."""
    if canvas.speaks:
        value = row.value if isinstance(row.value, str) else row.value.spoken
        state = "" if row.choose else _("unavailable")
        canvas.say(Role.FOCUS if focused else Role.EXTRA, row.label, value, row.detail, state)


def draw_row(
    canvas: Canvas, area: Rect, row: Row, look: RowLook, adjust: Callable[[int], None]
) -> None:
    with canvas.spoken_as(None):
        _draw_row(canvas, area, row, look, adjust)
    say_row(canvas, row, focused=look.focused)


def _draw_row(
    canvas: Canvas, area: Rect, row: Row, look: RowLook, adjust: Callable[[int], None]
) -> None:
    view = canvas.view
    if look.fill:
        canvas.box(view.inset(area, 0, 1), look.fill, radius=12)
    words = view.inset(area, 18, 0)
    if row.icon or row.art:
        picture, words = cut_left(words, view.px(_ICON), view.px(14))
        sign = centred((picture.width,) * 2, picture.center)
        if row.art:
            canvas.art(row.art, view.inset(sign, -4, -4))
        else:
            canvas.figure(icons.stroke(row.icon, look.ink, 8), sign)
    if row.detail:
        # A row that is squeezed gives up its margins before its two lines meet.
        height = max(view.inset(words, 0, 5).height, view.text_px(_TWO_LINES))
        words = words.inflate(0, height - words.height)
        words, below = cut_top(words, words.height * 3 // 5)
        canvas.text(row.detail, below.move(0, -view.px(2)), SMALL, look.quiet, look.align)
    if row.value:
        value = words.move_to(width=round(words.width * _VALUE_SHARE))
        if isinstance(row.value, str) and row.adjust is None:
            value.width = min(value.width, canvas.text_width(row.value, SMALL) + view.px(12))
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
        self,
        context: SceneContext,
        rows: Callable[[], list[Row]],
        focus: int = 0,
        on_pointer: Callable[[], None] = lambda: None,
    ) -> None:
        """The rows are asked for afresh each time, so they never show a stale value.

        A menu that shares the focus with something else calls `on_pointer` as the mouse takes it.
        """
        self.rows = rows
        self._context = context
        self._focus = focus
        self._on_pointer = on_pointer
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
            case Scroll(rows, by_finger=True) if self._page_size:
                self._slide(rows, self._page_size)
            case Scroll(rows):
                self._move_to(max(0, min(len(self.rows()) - 1, self.focus + rows)))
            case Command.NEXT_PAGE | Command.PREVIOUS_PAGE:
                self._turn_page(1 if action is Command.NEXT_PAGE else -1)
            case Direction.LEFT | Direction.RIGHT:
                self._adjust(self.focus, action.dx)
            case Command.CONFIRM:
                self._choose(self.focus)

    def height(self, canvas: Canvas) -> int:
        return sum(self._height_of(canvas, row) for row in self.rows())

    def draw(self, canvas: Canvas, area: Rect, *, has_focus: bool = True) -> None:
        """Draw the rows on a panel, scrolling if there are more than there is room for."""
        rows = self.rows()
        focus, shown = self._choosable_focus(rows), range(len(rows))
        heights = [self._height_of(canvas, row) for row in rows]
        self._page_size = None
        if sum(heights) > area.height:
            count = max(1, area.height // max(1, *heights))
            first = max(focus - count + 1, min(self._first_shown, focus, len(rows) - count))
            self._first_shown, shown = first, range(first, first + count)
            self._page_size = count
            canvas.drag_area(area, max(heights))
            area = self._draw_scrollbar(canvas, area, shown, len(rows))
        for index in shown:
            place, area = cut_top(area, heights[index])
            look = look_on_panel(canvas.theme, rows[index], focused=has_focus and index == focus)
            self._draw_row(canvas, place, index, rows[index], look)

    def _height_of(self, canvas: Canvas, row: Row) -> int:
        return canvas.view.text_px(row.height)

    def _draw_row(self, canvas: Canvas, area: Rect, index: int, row: Row, look: RowLook) -> None:
        if row.choose:
            canvas.hotspot(area, partial(self._choose, index), partial(self._point_at, index))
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

    def _slide(self, rows: int, shown: int) -> None:
        """Move the rows in view, and the focus only as far as keeps it among them."""
        first = self._first_shown = max(0, min(self._first_shown + rows, len(self.rows()) - shown))
        self._focus = max(first, min(self.focus, first + shown - 1))

    def _point_at(self, index: int) -> None:
        self._on_pointer()
        self._move_to(index)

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


class OverlayMenu(Menu):
    """A menu whose panel is made to fit it, so that its rows can grow for a finger."""

    def _height_of(self, canvas: Canvas, row: Row) -> int:
        return max(super()._height_of(canvas, row), self._context.least_target)


class PairedMenu(Menu):
    """A menu that runs down one column and then another. An odd last row lies under both."""

    def handle(self, action: Action) -> None:
        if isinstance(action, Direction) and action.dx:
            down = len(self.rows()) // 2
            if self.focus < 2 * down:
                self._move_to((self.focus + down) % (2 * down))
        else:
            super().handle(action)

    def height(self, canvas: Canvas) -> int:
        count = len(self.rows())
        return super().height(canvas) * ((count + 1) // 2) // count

    def draw(self, canvas: Canvas, area: Rect, *, has_focus: bool = True) -> None:
        rows, focus = self.rows(), self.focus
        down, lines = len(rows) // 2, (len(rows) + 1) // 2
        halves = columns(area, 2, canvas.view.px(8))
        for index, row in enumerate(rows):
            paired = index < 2 * down
            column, line = (halves[index // down], index % down) if paired else (area, down)
            top = area.top + line * area.height // lines
            place = column.move_to(height=area.height // lines, top=top)
            look = look_on_panel(canvas.theme, row, focused=has_focus and index == focus)
            align = Align.LEFT if row.icon else Align.CENTRE
            self._draw_row(canvas, place, index, row, look._replace(align=align))


def menu_prompts() -> list[Prompt]:
    return [Prompt(Command.CONFIRM, _("Choose")), Prompt(Command.BACK, _("Back"))]
