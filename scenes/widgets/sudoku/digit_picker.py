"""The digits that open on a cell of a Sudoku, as a pad of keys or as a wheel."""

from collections.abc import Callable, Collection, Container
from functools import partial

from pygame import Rect

from game.engine.actions import (
    Aim,
    Direction,
)
from game.engine.canvas import Align, Canvas
from game.engine.fonts import Face, Font
from game.engine.narration import Role
from game.engine.view import centred, tiles
from game.language import _
from game.logic.sudoku.grid import Cell, HouseKind, symbol
from scenes.widgets.sudoku.areas import BoardGeometry
from scenes.widgets.sudoku.cells import keypad_shape
from scenes.widgets.sudoku.colours import PAINTS, Swatches, draw_swatch
from scenes.widgets.wheel import Slot, draw_wheel, slot_at

_PICKER_KEY = 55
_WHEEL_HUB, _WHEEL_PER_DIGIT = 150, 9
_MOST_DIGITS_OVER_CELL = 9
"""On a larger board the cells are so small that the picker would hide a whole box."""


class DigitPicker:
    """The digits that open on a cell: a pad of keys, or a wheel while the stick aims at them.

    To save presses it opens on the middle key or, if the cell has other notes, on the first.
    """

    def __init__(self, choices: range, notes: Collection[int] = ()) -> None:
        self.is_wheel = False
        self.was_pressed = False
        """Whether a button has taken a digit from the wheel, so that letting go takes none."""
        self._choices = choices
        self._across, self._down = keypad_shape(len(choices))
        self.digit = (self._down - 1) // 2 * self._across + (self._across + 1) // 2
        if notes and self.digit not in notes:
            self.digit = min(notes)

    def aim(self, aim: Aim) -> None:
        if aim.begins:
            self.is_wheel, self.was_pressed = True, False
        current = None if aim.begins else self.digit - 1
        self.digit = slot_at(aim.turn, len(self._choices), current) + 1

    def press(self) -> int:
        """The digit that a button takes."""
        self.was_pressed = True
        return self.digit

    def move(self, direction: Direction) -> None:
        """Go to the next key that way, around the edges. The last key fills out its row."""
        row, column = divmod(self.digit - 1, self._across)
        row, column = (row + direction.dy) % self._down, (column + direction.dx) % self._across
        digit, last = row * self._across + column + 1, self._choices[-1]
        wraps = digit > last and direction is Direction.RIGHT
        self.digit = row * self._across + 1 if wraps else min(digit, last)

    def draw(
        self,
        canvas: Canvas,
        place: BoardGeometry,
        cell: Cell,
        pick: Callable[[int], None],
        noted: Container[int],
        swatches: Swatches | None = None,
    ) -> None:
        """Draw the keys, with a dot on those that are `noted`."""
        if self.is_wheel:
            self._draw_wheel(canvas, place, cell, noted, swatches)
            return
        view, theme, size = canvas.view, canvas.theme, canvas.view.px(_PICKER_KEY)
        keys = centred((self._across * size, self._down * size), place.cell(cell).center)
        if place.layout.side > _MOST_DIGITS_OVER_CELL:
            keys = _clear_of_houses(keys, place, cell, gap=view.px(10))
        keys.clamp_ip(view.inset(view.content, 8, 8))
        canvas.box(view.inset(keys, -6, -6), theme.panel, radius=14, edge=theme.accent, line=2)
        font = Font(Face.BOLD, round(size * 0.58))
        for digit, key in zip(self._choices, tiles(keys, self._across, self._down), strict=False):
            focused = digit == self.digit
            fill, ink = (theme.accent, theme.on_accent) if focused else (theme.raised, theme.text)
            canvas.box(view.inset(key, 2, 2), fill, radius=9)
            if swatches:
                draw_swatch(canvas, key.scale_by(0.72), digit, swatches)
                ink = theme.ink
            with canvas.spoken_as(None):
                canvas.text(symbol(digit), key, font, ink, Align.CENTRE)
            if digit in noted:
                dot = centred((size // 6, size // 6), (key.right - size / 5, key.top + size / 5))
                canvas.box(dot, ink, radius=size)
            canvas.hotspot(key, partial(pick, digit), partial(setattr, self, "digit", digit))
        if canvas.speaks:
            canvas.say(Role.FOCUS, _("Pick a colour") if swatches else _("Pick a digit"))
            state = _("noted") if self.digit in noted else ""
            canvas.say(Role.FOCUS, symbol(self.digit), state)

    def _draw_wheel(
        self,
        canvas: Canvas,
        place: BoardGeometry,
        cell: Cell,
        noted: Container[int],
        swatches: Swatches | None,
    ) -> None:
        view, theme, slots = canvas.view, canvas.theme, []
        side = view.px(_WHEEL_HUB + _WHEEL_PER_DIGIT * len(self._choices))
        area = _clear_of_houses(Rect(0, 0, side, side), place, cell, gap=0)
        area.clamp_ip(view.inset(view.content, 8, 8))
        for digit in self._choices:
            aimed = digit == self.digit
            fill, ink = (theme.accent, theme.on_accent) if aimed else (theme.raised, theme.text)
            if swatches:
                fill, ink = PAINTS[digit].bright, theme.ink
            dot = f'<circle cx="50" cy="50" r="50" fill="{ink}"/>' if digit in noted else ""
            slots.append(Slot(symbol(digit), fill, ink, dot))
        draw_wheel(canvas, area, slots, self.digit - 1)
        canvas.say(Role.FOCUS, symbol(self.digit), _("noted") if self.digit in noted else "")


def _clear_of_houses(keys: Rect, place: BoardGeometry, cell: Cell, gap: int) -> Rect:
    """The keys off a corner of the cell's box, towards the middle: its row and column show too."""
    box, around = place.layout.box_of(cell), place.cell(cell)
    if box and box.kind is HouseKind.BOX:
        around = around.unionall([place.cell(each) for each in box.cells])
    x, y = place.rect.center
    return keys.move_to(
        left=around.right + gap if around.centerx < x else around.left - gap - keys.width,
        top=around.bottom + gap if around.centery < y else around.top - gap - keys.height,
    )
