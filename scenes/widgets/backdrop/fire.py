"""Fire, smoke and embers. Each puff's place follows from the time alone."""

import math
from typing import TypeAlias

from pygame import Rect, Surface, Vector2

from game.engine import shapes, svg
from game.engine.canvas import Canvas
from game.engine.theme import FIRE, SMOKE, Colour
from game.engine.tween import arc, clamp, ease_out, mix, scatter, wave

Spot: TypeAlias = tuple[float, float]

FLIGHT_SECONDS = 0.45
_TONGUES_A_SECOND = 36
_FEWEST_TONGUES = 10
_TONGUE = "M-96 0C-70-30-40-48-8-46C30-44 50-10 96-12C66 6 44 46-6 46C-40 46-70 28-96 0Z"
_SIZE_STEP = 1.14
_EMBERS = [(mix(7, 12, scatter(i)), scatter(i, 1), scatter(i, 2)) for i in range(14)]


def flame(canvas: Canvas, start: Spot, end: Spot, width: float, age: float, lasts: float) -> None:
    """A jet of tongues. All the red comes first, then orange, then yellow, so they merge."""
    along = Vector2(end) - start
    across = along.rotate(90) / max(1.0, along.length())
    heading = round(along.as_polar()[1] / 10) * 10
    rate = max(_TONGUES_A_SECOND, _FEWEST_TONGUES / lasts)
    first = max(0, math.ceil((age - FLIGHT_SECONDS) * rate))
    tongues = []
    for index in range(first, math.floor(min(age, lasts) * rate) + 1):
        flown = clamp((age - index / rate) / FLIGHT_SECONDS)
        stray = (scatter(index) - 0.5) * width * flown**2
        swell = mix(0.2, 1, flown) * clamp((1 - flown) * 4)
        centre = start + along * mix(flown, flown**2, 0.5) + across * stray
        tongues.append((centre, width * swell * mix(0.75, 1, scatter(index, 1)), flown))
    for colour, share, cooling in zip(FIRE, (1, 0.82, 0.66), (0, 0.14, 0.46), strict=True):
        for centre, size, flown in tongues:
            if (thickness := size * (share - cooling * flown)) >= 4:
                tongue = canvas.picture(_paint_tongue, _stepped(thickness), heading, colour)
                canvas.put_centred(tongue, (centre.x, centre.y))


def smoke(canvas: Canvas, start: Spot, size: float, progress: float) -> None:
    for index in range(6):
        risen = clamp(progress * 1.6 - index * 0.12)
        x = start[0] - size * (ease_out(risen) * 1.2 + scatter(index) * risen)
        y = start[1] - size * risen * (1.4 + scatter(index, 1))
        _puff(canvas, (x, y), size * mix(0.25, 0.9, risen), SMOKE, arc(risen) * 0.6)


def embers(canvas: Canvas, area: Rect, now: float, idle_motion: float) -> None:
    for index, (seconds, head_start, quirk) in enumerate(_EMBERS):
        life, risen = divmod(now / seconds + head_start, 1)
        x = area.left + area.width * (scatter(index, 3 + int(life)) + wave(now, 4, quirk) * 0.015)
        size = canvas.view.px(mix(3, 6, quirk))
        glow = round(arc(risen) * idle_motion * 12) / 16
        _puff(canvas, (x, area.bottom - area.height * risen), size, FIRE[1 + index % 2], glow)


def _puff(canvas: Canvas, centre: Spot, size: float, colour: Colour, opacity: float) -> None:
    if size >= 2:
        canvas.put_centred(canvas.picture(shapes.disc, _stepped(size), colour), centre, opacity)


def _stepped(size: float) -> int:
    """The size rounded to one of a few, so that few pictures need be drawn and kept."""
    return round(_SIZE_STEP ** round(math.log(size, _SIZE_STEP)))


def _paint_tongue(thickness: int, heading: int, colour: Colour) -> Surface:
    reach = Vector2(2 * thickness, 0).rotate(heading)
    size = (round(max(abs(reach.x), 1.2 * thickness)), round(max(abs(reach.y), 1.2 * thickness)))
    place = f"translate({size[0] / 2} {size[1] / 2}) rotate({heading}) scale({thickness / 100})"
    return shapes.packed(
        svg.draw(f'<path d="{_TONGUE}" fill="{colour}" transform="{place}"/>', size)
    )
