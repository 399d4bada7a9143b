"""The nine colours that cells can be given. Each has a pattern of its own as well."""

from pygame import Surface

from game.engine import shapes
from game.engine.actions import Point
from game.engine.canvas import figure
from scenes.widgets import icons

_ACROSS = "".join(f"M0 {at}H100" for at in range(12, 100, 25))
_DOWN = "".join(f"M{at} 0V100" for at in range(12, 100, 25))
_RISING = "".join(f"M{at} 100l100-100" for at in range(-75, 100, 25))
_FALLING = "".join(f"M{at} 0l100 100" for at in range(-75, 100, 25))
_DOTS = "".join(f"M{x} {y}h2" for x in range(12, 100, 25) for y in range(12, 100, 25))
_WAVES = "".join(f"M0 {at}" + "q12.5 14 25 0" * 4 for at in range(10, 100, 25))
_FRAMES = "M12 12H88V88H12ZM32 32H68V68H32Z"

PAINTS = {
    1: ("#b9e6a4", _RISING),
    2: ("#ffcf96", _FALLING),
    3: ("#dcc8fa", _ACROSS),
    4: ("#a4e6de", _DOWN),
    5: ("#fbc4e4", _DOTS),
    6: ("#f1ec94", _WAVES),
    7: ("#bccffc", _ACROSS + _DOWN),
    8: ("#d4d4d4", _RISING + _FALLING),
    9: ("#e6cfa9", _FRAMES),
}


def paint_swatch(size: Point, number: int) -> Surface:
    colour, pattern = PAINTS[number]
    swatch = shapes.box(size, colour, 0, None, 0)
    swatch.blit(figure(icons.stroke(pattern, shapes.blend(colour, "#ffffff", 0.65), 5), size))
    return swatch
