"""A ring of choices that a stick points at: the letters of Words, or a Sudoku's digits."""

from collections.abc import Sequence
from math import cos, sin, tau
from typing import NamedTuple

from pygame import Rect

from game.engine.aiming import turns_apart
from game.engine.canvas import Align, Canvas
from game.engine.fonts import Face, Font
from game.engine.theme import GOLD, INK, NIGHT, Colour
from game.engine.view import FrozenRect, centred, frozen

_STICKINESS = 0.15
"""How far into the next slot, in slots, the stick must go to leave the one that it is on."""
# Distances from the middle, where the wheel is 100 across.
_RIM, _OUTER, _LABELS, _SIGNS, _INNER, _POINTER, _HUB = 49, 47, 40, 31.5, 28, 22.5, 17
_LEAST_KNOB = 10.5


class Slot(NamedTuple):
    """One choice on a wheel."""

    label: str
    fill: Colour
    ink: Colour
    sign: str = ""
    """SVG elements on a field of 100 by 100, drawn small at the slot's inner end."""


def slot_at(turn: float, count: int, current: int | None = None) -> int:
    """The slot in this direction, counted clockwise from the top. A border favours `current`."""
    if current is not None and turns_apart(turn, current / count) * count < 0.5 + _STICKINESS:
        return current
    return round(turn * count) % count


def draw_wheel(canvas: Canvas, area: Rect, slots: Sequence[Slot], chosen: int) -> None:
    """Draw the slots, with the chosen one raised and repeated in the hub. It says nothing."""
    theme, slot, turn = canvas.theme, slots[chosen], chosen / len(slots)

    def disc(distance: float, across: float) -> Rect:
        return _square(area, turn, distance, across)

    with canvas.spoken_as(None):
        canvas.part(_draw_ring, frozen(area), tuple(slots), chosen)
        canvas.figure(pointer(turn, theme.text), disc(_POINTER, 8))
        knob = disc(_LABELS + 1, max(_LEAST_KNOB, _label_size(len(slots)) * 1.75))
        for place, line in ((knob, 3), (disc(0, 2 * _HUB), 4)):
            canvas.box(canvas.view.inset(place, -2, -2), NIGHT, radius=area.width)
            canvas.box(place, slot.fill, radius=area.width, edge=theme.text, line=line)
            font = Font(Face.BOLD, round(place.height * 0.62))
            canvas.text(slot.label, place, font, slot.ink, Align.CENTRE)


def pointer(turn: float, ink: Colour) -> str:
    """An arrow that points this way, on a field of 100 by 100."""
    arrow = "M50 0 78 46H58V98H42V46H22Z"
    return f'<path d="{arrow}" fill="{ink}" transform="rotate({turn * 360:.1f} 50 50)"/>'


def _draw_ring(canvas: Canvas, box: FrozenRect, slots: tuple[Slot, ...], chosen: int) -> None:
    area, theme, count = Rect(box), canvas.theme, len(slots)
    wedges = "".join(_wedge(slot, index, count) for index, slot in enumerate(slots))
    canvas.figure(
        f'<circle cx="50" cy="50" r="50" fill="{INK}"/>'
        f'<circle cx="50" cy="50" r="{_RIM - 0.3}" fill="{theme.panel}" stroke="{GOLD}"/>{wedges}'
        f'<circle cx="50" cy="50" r="{_INNER - 1}" fill="none" stroke="{theme.edge}"'
        ' stroke-width=".5"/>',
        area,
    )
    size = _label_size(count)
    font = Font(Face.BOLD, round(area.width * size / 100))
    for index, slot in enumerate(slots):
        if index != chosen:
            place = _square(area, index / count, _LABELS, 2 * size)
            canvas.text(slot.label, place, font, slot.ink, Align.CENTRE)


def _label_size(count: int) -> float:
    return min(11.0, 0.68 * tau * _LABELS / count)


def _wedge(slot: Slot, index: int, count: int) -> str:
    start, end = (index - 0.5) / count, (index + 0.5) / count
    a, b, c, d = (
        "{:.2f} {:.2f}".format(*_point(turn, distance))
        for turn, distance in ((start, _OUTER), (end, _OUTER), (end, _INNER), (start, _INNER))
    )
    outline = f"M{a}A{_OUTER} {_OUTER} 0 0 1 {b}L{c}A{_INNER} {_INNER} 0 0 0 {d}Z"
    x, y = _point(index / count, _SIGNS)
    return (
        f'<path d="{outline}" fill="{slot.fill}" stroke="{NIGHT}" stroke-width=".5"/>'
        f'<g transform="translate({x - 1.7:.2f} {y - 1.7:.2f}) scale(.034)">{slot.sign}</g>'
    )


def _point(turn: float, distance: float) -> tuple[float, float]:
    return 50 + distance * sin(turn * tau), 50 - distance * cos(turn * tau)


def _square(wheel: Rect, turn: float, distance: float, across: float) -> Rect:
    (x, y), unit = _point(turn, distance), wheel.width / 100
    return centred((round(across * unit),) * 2, (wheel.left + x * unit, wheel.top + y * unit))
