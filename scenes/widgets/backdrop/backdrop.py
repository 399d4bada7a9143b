"""The animated backdrop of a screen: the cave, its torches, drifting embers and the dragon."""

from typing import NamedTuple, Self

from pygame import Rect

from game.assets import ASSETS
from game.engine.canvas import Canvas
from game.engine.clock import AnimationClock
from game.engine.disk_cache import DiskCache
from game.engine.layered_svg import Layer, LayeredSvg
from game.engine.svg import SvgFile
from game.engine.tween import wave
from scenes.widgets.backdrop import fire
from scenes.widgets.backdrop.cave import Cave, Scenery
from scenes.widgets.backdrop.dragon import STILL_LAYERS, Dragon
from scenes.widgets.backdrop.dragon_colours import coloured

SCONCE = Layer(("sconce",), (0, 0, 80, 200))
FLAME = Layer(("flame",), (-10, -15, 100, 130))


class BackdropArt(NamedTuple):
    """The map and the drawings that every backdrop shares, read once."""

    cave: Cave
    dragon: SvgFile
    torch: SvgFile

    @classmethod
    def load(cls, cache: DiskCache | None = None) -> Self:
        drawings = (SvgFile(ASSETS / "art" / f"{name}.svg") for name in ("dragon", "torch"))
        return cls(Cave(ASSETS / "maps" / "lair.tmx", cache), *drawings)


class Backdrop:
    """Draws the cave, the torches and the dragon behind one screen."""

    region = ""
    """The region of the Trail that it shows. Empty for the cave."""

    def __init__(self, art: BackdropArt, clock: AnimationClock) -> None:
        self.cave = art.cave
        self.dragon = Dragon(clock)
        self.dragon_art = art.dragon
        self.tried_colours = ""
        """The name of colours that the dragon has on this screen, in place of the theme's."""
        self._art = art
        self._clock = clock

    def draw(self, canvas: Canvas, scenery: Scenery) -> None:
        canvas.part(self._draw_cave, scenery)
        for index, torch in enumerate(scenery.torches):
            self._draw_torch(canvas, LayeredSvg(self._art.torch, Rect(torch)), phase=index * 0.37)
        if idle_motion := self._clock.idle_motion:
            fire.embers(canvas, Rect(scenery.dragon).scale_by(1.05), self._clock.now, idle_motion)
        self.dragon.draw(canvas, self._dragon_drawing(canvas, scenery))

    def draw_bare(self, canvas: Canvas, subdued: bool = False) -> None:
        """Draw the background without the dragon. A `subdued` one is dark enough for text."""
        canvas.put(self.cave.bare(canvas.view.rect.size), (0, 0))

    def draw_breath(self, canvas: Canvas, scenery: Scenery) -> None:
        self.dragon.draw_breath(canvas, self._dragon_drawing(canvas, scenery))

    def _draw_cave(self, canvas: Canvas, scenery: Scenery) -> None:
        """Draw the cave. Its lit patches and the dragon are slow, and so are fetched together."""
        size = canvas.view.rect.size
        self.draw_bare(canvas)
        patches = self.cave.lit_patches(size, scenery)
        dragon = self._dragon_drawing(canvas, scenery)
        canvas.fetch_all([*patches.values(), *map(dragon.paint_call, STILL_LAYERS)])
        for corner, call in patches.items():
            canvas.put(canvas.stored_picture(*call), corner)

    def _dragon_drawing(self, canvas: Canvas, scenery: Scenery) -> LayeredSvg:
        colours = self.tried_colours or canvas.theme.dragon
        return LayeredSvg(coloured(self.dragon_art, colours), Rect(scenery.dragon))

    def _draw_torch(self, canvas: Canvas, torch: LayeredSvg, phase: float) -> None:
        now, idle_motion = self._clock.now, self._clock.idle_motion
        lean = round((wave(now, 1.3, phase) + wave(now, 0.47, phase)) * 2 * idle_motion) * 2
        height = 1 + round((wave(now, 0.8, phase) + wave(now, 0.31)) * 1.2 * idle_motion) * 0.04
        flicker = f"translate(40 100) skewX({lean}) scale(1 {height}) translate(-40 -100)"
        torch.show(canvas, FLAME._replace(moved=(("flame", flicker),)))
        torch.show(canvas, SCONCE)
