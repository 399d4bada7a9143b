"""The living backdrop of a screen: the cave, its torches, drifting embers and the dragon."""

from typing import NamedTuple, Self

from pygame import Rect

from game.engine.canvas import Canvas
from game.engine.clock import Clock
from game.engine.svg import Drawing
from game.engine.tween import wave
from game.storage.assets import ASSETS
from scenes.widgets import fire
from scenes.widgets.cave import Cave, Scenery
from scenes.widgets.dragon import Dragon
from scenes.widgets.puppet import Layer, Puppet

SCONCE = Layer(("sconce",), (0, 0, 80, 200))
FLAME = Layer(("flame",), (-10, -15, 100, 130))


class Art(NamedTuple):
    """What every den is drawn from, read once."""

    cave: Cave
    dragon: Drawing
    torch: Drawing

    @classmethod
    def load(cls) -> Self:
        drawings = (Drawing(ASSETS / "art" / f"{name}.svg") for name in ("dragon", "torch"))
        return cls(Cave(ASSETS / "maps" / "lair.tmx"), *drawings)


class Den:
    def __init__(self, art: Art, clock: Clock) -> None:
        self.cave = art.cave
        self.dragon = Dragon(clock)
        self._art = art
        self._clock = clock

    def draw(self, canvas: Canvas, scenery: Scenery) -> None:
        canvas.part(self.cave.draw, scenery)
        for index, torch in enumerate(scenery.torches):
            self._draw_torch(canvas, Puppet(self._art.torch, Rect(torch)), phase=index * 0.37)
        if lively := self._clock.liveliness:
            fire.embers(canvas, Rect(scenery.dragon).scale_by(1.05), self._clock.now, lively)
        self.dragon.draw(canvas, self._puppet(scenery))

    def draw_breath(self, canvas: Canvas, scenery: Scenery) -> None:
        self.dragon.draw_breath(canvas, self._puppet(scenery))

    def _puppet(self, scenery: Scenery) -> Puppet:
        return Puppet(self._art.dragon, Rect(scenery.dragon))

    def _draw_torch(self, canvas: Canvas, torch: Puppet, phase: float) -> None:
        now, lively = self._clock.now, self._clock.liveliness
        lean = round((wave(now, 1.3, phase) + wave(now, 0.47, phase)) * 2 * lively) * 2
        height = 1 + round((wave(now, 0.8, phase) + wave(now, 0.31)) * 1.2 * lively) * 0.04
        flicker = f"translate(40 100) skewX({lean}) scale(1 {height}) translate(-40 -100)"
        torch.show(canvas, FLAME._replace(moved=(("flame", flicker),)))
        torch.show(canvas, SCONCE)
