"""The Trail's regions at dusk, as backdrops, painted from a Tiled map once for each window size.

Headings are written straight on a backdrop in the cave's light colours, so its sky must be dark.
"""

import math
import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

import pygame
from pygame import FRect, Rect, Surface

from game.assets import ASSETS
from game.engine import shapes, svg, tiled
from game.engine.actions import Point
from game.engine.canvas import Canvas, PaintCall
from game.engine.clock import AnimationClock
from game.engine.disk_cache import DiskCache
from game.engine.tiled import MapError, MapObject
from scenes.widgets.backdrop.backdrop import Backdrop, BackdropArt
from scenes.widgets.backdrop.cave import Scenery
from scenes.widgets.backdrop.dragon import STILL_LAYERS

REGIONS_MAP = ASSETS / "maps" / "regions.tmx"
_LEAST_WIDTH = 900
"""How much of the map a narrow window still shows, in the map's pixels."""
_SUBDUED, _BRIGHTEST_SUBDUED = "#909090", "#4c3c54"


class Regions:
    """The Tiled map that has an object layer for each region's backdrop."""

    def __init__(self, path: Path = REGIONS_MAP, cache: DiskCache | None = None) -> None:
        """Raises MapError, with a line for each mistake."""
        self._map = tiled.load(path, cache or DiskCache())
        self.sources = [path, *tiled.tilesets(path), *self._map.images()]
        if mistakes := list(self._mistakes()):
            raise MapError("\n".join(f"{path.name}: {mistake}" for mistake in mistakes))

    def __contains__(self, region: str) -> bool:
        return region in self._map.objects

    def perch(self, region: str) -> Path:
        """The image of what the dragon sits on, in place of its hoard."""
        objects = self._map.objects[region]
        return next(each.image for each in objects if each.kind == "perch" and each.image)

    def paint(self, region: str, size: Point, subdued: bool = False) -> Surface:
        """The region on the window's floor, repeated to the sides, with more sky if it is tall."""
        picture = Surface(size)
        scale = min(size[1] / self._map.height, size[0] / _LEAST_WIDTH)
        width, top = self._map.width * scale, size[1] - self._map.height * scale
        repeats = math.ceil((size[0] / width - 1) / 2)
        lefts = [(size[0] - width) / 2 + each * width for each in range(-repeats, repeats + 1)]
        shade, picture_of = "#ffffff", lru_cache(maxsize=1)(_shaded)
        for item in self._map.objects[region]:
            shade = item.properties["colour"] if item.kind == "shade" else shade
            for left in lefts:
                area = _in_pixels(item.area, scale, (left, top))
                if item.kind == "perch" or not area.colliderect(picture.get_rect()):
                    continue
                if item.kind == "glow":
                    shapes.add_light(picture, area, item.properties["colour"])
                elif item.image:
                    picture.blit(picture_of(item.image, area.size, shade), area)
        if (sky := math.ceil(top)) > 0:
            picture.fill(picture.get_at((0, min(sky, size[1] - 1))), (0, 0, size[0], sky))
        if subdued:
            picture.fill(_SUBDUED, special_flags=pygame.BLEND_RGB_MULT)
            picture.fill(_BRIGHTEST_SUBDUED, special_flags=pygame.BLEND_RGB_MIN)
        return picture

    def _mistakes(self) -> Iterator[str]:
        yield from (f"the image {image.name} is missing" for image in self._map.missing_images())
        for region, objects in self._map.objects.items():
            drawn = {each.kind for each in objects if each.image}
            for kind in sorted({"sky", "perch"} - drawn):
                yield f"the layer '{region}' has no '{kind}' tile object"
            for each in filter(_lacks_colour, objects):
                yield f"a {each.kind} in the layer '{region}' needs a colour such as #6b430c"


class RegionBackdrop(Backdrop):
    """Draws a region and the dragon behind a screen that would otherwise stand in the cave."""

    def __init__(
        self, art: BackdropArt, clock: AnimationClock, regions: Regions, region: str
    ) -> None:
        super().__init__(art, clock)
        self.region = region
        self._regions = regions

    def draw(self, canvas: Canvas, scenery: Scenery) -> None:
        """There is no wall for a torch, and what would be the hoard is the region's perch."""
        super().draw(canvas, scenery._replace(torches=(), props=scenery.props[:1]))

    def draw_bare(self, canvas: Canvas, subdued: bool = False) -> None:
        canvas.put(canvas.stored_picture(*self._land(canvas, subdued)), (0, 0))

    def _land(self, canvas: Canvas, subdued: bool) -> PaintCall:
        self.cave.forget_bare()  # The region takes its place in memory.
        return Regions.paint, self._regions, self.region, canvas.view.rect.size, subdued

    def _draw_cave(self, canvas: Canvas, scenery: Scenery) -> None:
        land = self._land(canvas, scenery.subdued)
        canvas.fetch_all(
            [land, *map(self._dragon_drawing(canvas, scenery).paint_call, STILL_LAYERS)]
        )
        canvas.put(canvas.stored_picture(*land), (0, 0))
        for _hoard, box in scenery.props:
            if Rect(box):
                perch = canvas.stored_picture(svg.load, self._regions.perch(self.region), box[2:])
                canvas.put(perch, box[:2])


def _lacks_colour(item: MapObject) -> bool:
    colour = item.properties.get("colour", "")
    return item.kind in ("shade", "glow") and not re.fullmatch("#[0-9a-fA-F]{6}", colour)


def _in_pixels(area: FRect, scale: float, origin: tuple[float, float]) -> Rect:
    """Rounded outwards, so that the sky leaves no gap at an edge."""
    x, y, width, height = FRect([side * scale for side in area]).move(origin)
    return Rect(math.floor(x), math.floor(y), math.ceil(width) + 1, math.ceil(height) + 1)


def _shaded(image: Path, size: Point, shade: str) -> Surface:
    picture = svg.load(image, size)
    picture.fill(shade, special_flags=pygame.BLEND_RGB_MULT)
    return picture
