"""The rows of a page of settings, in groups, and the switches, bars and swatches beside them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple, Protocol

from pygame import Rect

from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import BUTTON, SMALL
from game.engine.looks import with_marks
from game.engine.narration import Role
from game.engine.theme import NIGHT, THEMES
from game.engine.view import centred, columns, cut_left, cut_top
from game.language import _
from game.logic.words.marks import Mark
from game.settings import FULL_VOLUME, MarkColours, ThemeName
from scenes.widgets import icons
from scenes.widgets.menu import Menu, Row, RowLook, draw_row, look_on_panel
from scenes.widgets.words.mark_looks import marked_look, paint_chip

# In layout units.
_GROUP_GAP = 10
_CONTROL = (310, 30)
_SWITCH = (50, 26)
_SWATCH = 44
_BARS = 200


class Control(Protocol):
    """What shows a setting's value, and takes clicks on it."""

    def draw(self, canvas: Canvas, area: Rect, look: RowLook) -> None:
        """The look's `fill` is the colour that the control stands on."""


class Setting(NamedTuple):
    """A row, and the control that shows its value."""

    row: Row
    control: Control


class SettingsMenu(Menu):
    """Settings in groups. They never scroll: where the page is short, the rows close up."""

    def __init__(
        self, context: SceneContext, groups: Callable[[], Sequence[Sequence[Setting]]]
    ) -> None:
        super().__init__(context, lambda: [each.row for each in chain.from_iterable(groups())])
        self._groups = groups

    def height(self, canvas: Canvas) -> int:
        return super().height(canvas) + canvas.view.px(_GROUP_GAP) * len(self._groups())

    def draw(self, canvas: Canvas, area: Rect, *, has_focus: bool = True) -> None:
        groups, gap, focus, index = self._groups(), canvas.view.px(_GROUP_GAP), self.focus, 0
        room = min(area.height + gap, self.height(canvas)) - gap * len(groups)
        height = room // sum(map(len, groups))
        for group in groups:
            box, area = cut_top(area, height * len(group), gap)
            canvas.box(box, canvas.theme.raised, radius=12)
            for setting in group:
                place, box = cut_top(box, height)
                self._draw_setting(canvas, place, index, setting, has_focus and index == focus)
                index += 1

    def _draw_setting(
        self, canvas: Canvas, area: Rect, index: int, setting: Setting, focused: bool
    ) -> None:
        view, look = canvas.view, look_on_panel(canvas.theme, setting.row, focused=focused)
        canvas.hotspot(area, partial(self._choose, index), partial(self._point_at, index))
        if look.fill:
            canvas.box(area, look.fill, radius=12)
        control = centred((view.px(_CONTROL[0]), view.px(_CONTROL[1])), area.center)
        control.right = area.right - view.px(16)
        with canvas.choice(focused=focused):
            canvas.say(Role.TEXT, setting.row.label)
            setting.control.draw(
                canvas, control, look._replace(fill=look.fill or canvas.theme.raised)
            )
        # A switch or an arrow leaves most of its room to a long label.
        is_narrow = isinstance(setting.control, Switch | Arrow)
        words = area.move_to(width=area.width - control.width // (2 if is_narrow else 1))
        with canvas.spoken_as(None):
            draw_row(
                canvas, words, setting.row, look._replace(fill=None), partial(self._adjust, index)
            )


class Switch(NamedTuple):
    """The control of a setting that is on or off."""

    is_on: bool

    def draw(self, canvas: Canvas, area: Rect, look: RowLook) -> None:
        view = canvas.view
        track = centred((view.px(_SWITCH[0]), view.px(_SWITCH[1])), area.center)
        track.right = area.right
        knob = view.inset(track.move_to(width=track.height), 4, 4)
        if self.is_on:
            knob.right = track.right - view.px(4)
            canvas.box(track, look.ink, _SWITCH[1] / 2)
        else:
            canvas.box(track, None, _SWITCH[1] / 2, look.quiet)
        canvas.box(knob, look.fill if self.is_on else look.quiet, _SWITCH[1] / 2 - 4)
        words = area.move_to(width=area.width - track.width - view.px(10))
        canvas.text(_("On") if self.is_on else _("Off"), words, SMALL, look.quiet, Align.RIGHT)


class Segments(NamedTuple):
    """The control of a setting with a few named values, which stand side by side."""

    names: Mapping[object, str]
    chosen: object
    choose: Callable[[object], None]

    def draw(self, canvas: Canvas, area: Rect, look: RowLook) -> None:
        area = canvas.view.inset(area, 0, -3)
        canvas.box(area, None, 9, look.quiet)
        for value, place in zip(self.names, columns(area, len(self.names)), strict=True):
            ink = look.ink
            if value == self.chosen and look.fill:
                canvas.box(place, look.ink, 9)
                ink = look.fill
            with canvas.spoken_as(Role.TEXT if value == self.chosen else None):
                canvas.text(
                    self.names[value], canvas.view.inset(place, 4, 0), BUTTON, ink, Align.CENTRE
                )
            canvas.hotspot(place, partial(self.choose, value))


class Swatches(NamedTuple):
    """The control of the theme: a sample of each, and the name of the one in use."""

    name: str
    chosen: ThemeName
    choose: Callable[[object], None]

    def draw(self, canvas: Canvas, area: Rect, look: RowLook) -> None:
        view, gap = canvas.view, canvas.view.px(8)
        width = len(THEMES) * (view.px(_SWATCH) + gap) - gap
        words, strip = cut_left(area, area.width - width - 2 * gap, 2 * gap)
        canvas.text(self.name, words, SMALL, look.quiet, Align.RIGHT)
        for name, place in zip(THEMES, columns(strip, len(THEMES), gap), strict=True):
            theme, sample = THEMES[name], view.inset(place, 0, 2)
            if name == self.chosen:
                canvas.box(view.inset(sample, -4, -4), None, 10, look.ink, 2.5)
            canvas.box(sample, theme.panel, 6, theme.edge)
            dots = columns(view.inset(sample, 6, 8), 3, view.line(1))
            for colour, dot in zip(
                (theme.text, theme.accent, theme.second_accent), dots, strict=True
            ):
                canvas.box(dot, colour, 5)
            canvas.hotspot(place, partial(self.choose, name.value))


class MarkSwatches(NamedTuple):
    """The control of the marks' colours: the two tiles of each set. The dragon names the set."""

    name: str
    chosen: MarkColours
    theme: ThemeName
    choose: Callable[[object], None]

    def draw(self, canvas: Canvas, area: Rect, look: RowLook) -> None:
        view, gap = canvas.view, canvas.view.px(8)
        canvas.say(Role.TEXT, self.name)
        for colours, place in zip(MarkColours, columns(area, len(MarkColours), gap), strict=True):
            theme = with_marks(THEMES[self.theme], colours)
            if colours == self.chosen:
                canvas.box(view.inset(place, -4, -4), None, 10, look.ink, 2.5)
            canvas.box(place, NIGHT, 7)
            halves = columns(view.inset(place, 3, 3), 2, view.line(2))
            for mark, half in zip((Mark.POSITIONED, Mark.GUESSED), halves, strict=True):
                chip = canvas.picture(paint_chip, half.size, marked_look(theme, mark))
                canvas.put(chip, half.topleft)
            canvas.hotspot(place.inflate(gap, 0), partial(self.choose, colours))


class Bars(NamedTuple):
    """The control of a volume. A click on a bar sets it, and one on the figure silences it."""

    level: int
    choose: Callable[[object], None]

    def draw(self, canvas: Canvas, area: Rect, look: RowLook) -> None:
        view = canvas.view
        words, strip = cut_left(area, area.width - view.px(_BARS + 8), view.px(8))
        canvas.text(f"{100 * self.level // FULL_VOLUME}%", words, SMALL, look.quiet, Align.RIGHT)
        canvas.hotspot(words, partial(self.choose, 0))
        for level, place in enumerate(columns(strip, FULL_VOLUME), 1):
            bar = view.inset(place, 3, 2)
            bar = cut_top(bar, bar.height * (FULL_VOLUME - level) * 2 // (3 * FULL_VOLUME))[1]
            is_lit = level <= self.level
            canvas.box(bar, look.ink if is_lit else None, 3, None if is_lit else look.quiet, 1)
            canvas.hotspot(place, partial(self.choose, level))


class Arrow:
    """The control of a row that opens another page."""

    def draw(self, canvas: Canvas, area: Rect, look: RowLook) -> None:
        sign = centred((canvas.view.px(20),) * 2, area.center).move_to(right=area.right)
        canvas.figure(icons.stroke(icons.RIGHT, look.quiet), sign)
