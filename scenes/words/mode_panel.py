"""The panel of the screen of modes: a round's length, language and difficulty, and its start."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple, TypeVar

from pygame import Rect

from game.engine.actions import Action, Direction
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import BUTTON, SMALL, STRONG
from game.engine.view import centred, columns, cut_left, cut_top
from game.language import _
from scenes.sounds import Sound
from scenes.widgets.chooser import PanelMenu, draw_side_choice
from scenes.widgets.menu import Row, RowLook, cycling_row, look_on_panel, say_row

T = TypeVar("T")

# In layout units.
_OPTION = 48
_START = 62
_OTHER = 48
_LABEL_WIDTH = 112
_DOT = 6
_GAP = 6


class Value(NamedTuple):
    """One of the values that an option can have."""

    name: str
    choose: Callable[[], object]
    chosen: bool
    dotted: bool


class Option(NamedTuple):
    """A row that shows all of its values side by side, or else why the mode has none."""

    row: Row
    values: tuple[Value, ...] = ()

    @property
    def spoken(self) -> Row:
        """The row with the value that is chosen."""
        for value in self.values:
            if value.chosen:
                detail = _("In progress") if value.dotted else ""
                return self.row._replace(value=value.name, detail=detail)
        return self.row


def option(
    label: str,
    tip: str,
    names: Mapping[T, str],
    chosen: T,
    choose: Callable[[T], object],
    dotted: Callable[[T], bool] = lambda _value: False,
) -> Option:
    values = (
        Value(name, partial(choose, each), each == chosen, dotted(each))
        for each, name in names.items()
    )
    return Option(cycling_row(label, list(names), chosen, choose, tip=tip), tuple(values))


def fixed_option(label: str, reason: str) -> Option:
    return Option(Row(label, None, reason))


class ModeChoices(NamedTuple):
    """All that the panel offers for a mode, from the top."""

    options: list[Option]
    starts: list[Row]
    """The ways to start. A `major` row opens a round at once, and the others ask first."""
    others: list[Row]

    @property
    def rows(self) -> list[Row]:
        return [*(each.row for each in self.options), *self.starts, *self.others]

    @property
    def height(self) -> int:
        return choices_height(len(self.options), len(self.starts))


def choices_height(options: int, starts: int) -> int:
    """In layout units."""
    return options * _OPTION + starts * _START + _OTHER + 2 * _GAP


class ModeMenu(PanelMenu):
    """A mode's options, under them the ways to start it, and then a line of other pages."""

    def __init__(
        self,
        context: SceneContext,
        choices: Callable[[], ModeChoices],
        on_pointer: Callable[[], None],
    ) -> None:
        super().__init__(context, lambda: choices().rows, on_pointer=on_pointer)
        self._choices = choices
        self.focus_on_start()

    @property
    def plays(self) -> bool:
        return self.rows()[self.focus].major

    def focus_on_start(self) -> None:
        self._focus = len(self._choices().options)

    def uses_sideways(self, direction: Direction) -> bool:
        others = range(self._first_other, len(self.rows()))
        on_option = self.focus < len(self._choices().options)
        return on_option or (self.focus in others and self.focus + direction.dx in others)

    def handle(self, action: Action) -> None:
        if isinstance(action, Direction) and action.dx and self.focus >= self._first_other:
            self._move_to(self.focus + action.dx)
        else:
            super().handle(action)

    def draw(self, canvas: Canvas, area: Rect, *, has_focus: bool = True) -> None:
        px, choices, focus = canvas.view.px, self._choices(), self.focus
        places = []
        for count, height in ((len(choices.options), _OPTION), (len(choices.starts), _START)):
            for _row in range(count):
                place, area = cut_top(area, px(height - _GAP), px(_GAP))
                places.append(place)
            area = area.move(0, px(_GAP))
        places += columns(area.move_to(height=px(_OTHER - _GAP)), len(choices.others), px(_GAP))
        for index, (row, place) in enumerate(zip(choices.rows, places, strict=True)):
            look = look_on_panel(canvas.theme, row, focused=has_focus and index == focus)
            if row.choose:
                canvas.hotspot(place, partial(self._choose, index), partial(self._point_at, index))
            if index < len(choices.options):
                with canvas.spoken_as(None):
                    self._draw_option(canvas, place, index, choices.options[index], look)
                say_row(canvas, choices.options[index].spoken, focused=look.focused)
            elif index < self._first_other:
                _draw_start(canvas, place, row, look)
            else:
                draw_side_choice(canvas, place, row.label, row.icon, look)

    @property
    def _first_other(self) -> int:
        choices = self._choices()
        return len(choices.options) + len(choices.starts)

    def _draw_option(
        self, canvas: Canvas, area: Rect, index: int, shown: Option, look: RowLook
    ) -> None:
        view, theme = canvas.view, canvas.theme
        canvas.box(area, look.fill, 10, None if look.fill else theme.edge)
        label, room = cut_left(view.inset(area, 4, 4), view.px(_LABEL_WIDTH))
        if not shown.values:
            canvas.text(shown.row.detail, room, SMALL, look.quiet, Align.CENTRE)
        places = columns(room, len(shown.values)) if shown.values else []
        for value, place in zip(shown.values, places, strict=True):
            ink = look.ink
            if value.chosen:
                canvas.box(place, ink, 7)
                ink = look.fill or theme.panel
            canvas.text(value.name, view.inset(place, 3, 0), BUTTON, ink, Align.CENTRE)
            if value.dotted:
                corner = view.inset(place, _DOT + 1, _DOT + 1).topright
                canvas.box(centred((view.px(_DOT),) * 2, corner), ink, _DOT / 2)
            canvas.hotspot(place, partial(self._pick, value), partial(self._point_at, index))
        canvas.text(shown.row.label, view.inset(label, 8, 0), BUTTON, look.ink)

    def _pick(self, value: Value) -> None:
        self._context.play_sound(Sound.MENU_CHOOSE)
        value.choose()


def _draw_start(canvas: Canvas, area: Rect, row: Row, look: RowLook) -> None:
    view = canvas.view
    canvas.box(area, look.fill or canvas.theme.raised, 12)
    words = view.inset(area, 14, 2)
    words = centred((words.width, min(words.height, view.text_px(48))), words.center)
    above, below = cut_top(words, words.height // 2)
    with canvas.spoken_as(None):
        canvas.text(row.detail, below, SMALL, look.quiet)
        canvas.text(row.label, above, STRONG, look.ink)
    say_row(canvas, row, focused=look.focused)
