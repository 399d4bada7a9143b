"""The cave behind every screen, painted from the Tiled map once for each window size."""

import math
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pygame import FRect, Rect, Surface

from game.assets import ASSETS
from game.engine import shapes, svg, tiled
from game.engine.actions import Point
from game.engine.canvas import PaintCall
from game.engine.disk_cache import DiskCache
from game.engine.theme import Colour
from game.engine.tiled import MapError, MapObject, paint_map_tile
from game.engine.view import FrozenRect, View, centred, frozen, merge_into

_NEEDED = ("frame", "title", "menu", "bubble", "dragon", "hoard")
_HOARD_LIGHT = "#5c2a0a"
_TORCH_LIGHT = "#6b3a0c"

# The dragon on its hoard, in the units of their two drawings.
_PERCH = (760, 748)
_DRAGON_ON_PERCH = FRect(10, 0, 720, 660)
_HOARD_ON_PERCH = FRect(0, 598, 760, 150)


class Scenery(NamedTuple):
    """What stands in the cave on one screen."""

    dragon: FrozenRect
    props: tuple[tuple[Path, FrozenRect], ...]
    torches: tuple[FrozenRect, ...] = ()
    subdued: bool = False
    """Whether text may stand anywhere, so that all must be as dark as the cave is."""


class LairAreas(NamedTuple):
    """Where the lair's map puts the scenery, the title, the menu, the hoard and the bubble."""

    scenery: Scenery
    title: Rect
    menu: Rect
    hoard: Rect
    bubble: Rect


def dragon_on_hoard(area: Rect, torches: tuple[Rect, ...] = ()) -> Scenery:
    """The dragon on its hoard, as large as fits, on the floor of the area."""
    scale = min(area.width / _PERCH[0], area.height / _PERCH[1])
    origin = (area.centerx - _PERCH[0] * scale / 2, area.bottom - _PERCH[1] * scale)
    dragon, hoard = (_placed(each, scale, origin) for each in (_DRAGON_ON_PERCH, _HOARD_ON_PERCH))
    return Scenery(dragon, ((ASSETS / "art" / "hoard.svg", hoard),), tuple(map(frozen, torches)))


class Cave:
    """The cave's Tiled map: where it puts things, and its picture."""

    def __init__(self, path: Path, cache: DiskCache | None = None) -> None:
        self._cache = cache or DiskCache()
        self._map = tiled.load(path, self._cache)
        self._bare: Surface | None = None
        self.sources = [path, *tiled.tilesets(path), *self._map.images()]
        for layer in ("wide", "tall"):
            kinds = {each.kind for each in self._map.objects.get(layer, ()) if each.area}
            if missing := [kind for kind in _NEEDED if kind not in kinds]:
                raise MapError(f"{path.name}: the layer '{layer}' has no '{missing[0]}' object")
        if images := self._map.missing_images():
            raise MapError(f"{path.name}: the image {images[0].name} is missing")

    def lair(self, view: View) -> LairAreas:
        """Where the map puts things: its `frame` is fitted to the window, on the floor."""
        objects = self._map.objects["tall" if view.tall else "wide"]
        frame = next(each.area for each in objects if each.kind == "frame")
        scale = min(view.width / frame.width, view.height / frame.height)
        origin = (view.width / 2 - frame.centerx * scale, view.height - frame.bottom * scale)

        def place(item: MapObject) -> FrozenRect:
            return _placed(item.area, scale, origin)

        only = {each.kind: place(each) for each in objects}
        torches = tuple(place(each) for each in objects if each.kind == "torch")
        props = tuple(
            (each.image, place(each))
            for each in objects
            if each.image and each.kind not in ("dragon", "torch")
        )
        title, menu, *rest = (Rect(only[kind]) for kind in ("title", "menu", "hoard", "bubble"))
        # A window that is higher than the frame gives the menu some of that room.
        spare = round(min(view.height - frame.height * scale, menu.height / 5))
        title.y, menu.y, menu.height = title.y - spare, menu.y - spare, menu.height + spare
        return LairAreas(Scenery(only["dragon"], props, torches), title, menu, *rest)

    def lit_patches(self, size: Point, scenery: Scenery) -> dict[Point, PaintCall]:
        """The parts of the cave that this scenery lights or stands in, by their corners."""
        patches: list[Rect] = []
        pools = [pool for pool, _colour in _lights(scenery)]
        for area in pools + [Rect(box) for _image, box in scenery.props]:
            merge_into(patches, Rect((0, 0), size).clip(area))
        return {each.topleft: (_paint_lit, self, size, frozen(each), scenery) for each in patches}

    def bare(self, size: Point) -> Surface:
        """The cave with nothing in it. Nearly every screen needs it, so it stays in memory."""
        if self._bare is None or self._bare.size != size:
            self.forget_bare()  # Freed first, so that two are never held at once.
            self._bare = self._cache.picture(Cave.paint, self, size)
        return self._bare

    def forget_bare(self) -> None:
        self._bare = None

    def paint(self, size: Point) -> Surface:
        """The map scaled to the window's height, and repeated to the sides to fill it."""
        cave = Surface(size)
        cave.fill(self._map.background)
        scale = size[1] / self._map.height
        width = self._map.width * scale
        repeats = math.ceil((size[0] / width - 1) / 2)
        picture_of = cache(paint_map_tile)
        for tile, area in self._map.tiles:
            tile_size = (math.ceil(area.w * scale), math.ceil(area.h * scale))
            for repeat in range(-repeats, repeats + 1):
                left = (size[0] - width) / 2 + repeat * width + area.left * scale
                place = Rect((math.floor(left), math.floor(area.top * scale)), tile_size)
                if place.colliderect(cave.get_rect()):
                    cave.blit(picture_of(tile, tile_size), place)
        return cave


def _placed(area: FRect, scale: float, origin: tuple[float, float]) -> FrozenRect:
    return frozen(FRect([side * scale for side in area]).move(origin))


def _lights(scenery: Scenery) -> Iterator[tuple[Rect, Colour]]:
    dragon = Rect(scenery.dragon)
    yield dragon.scale_by(1.7, 1.75).move(0, dragon.height // 5), _HOARD_LIGHT
    for torch in map(Rect, scenery.torches):
        reach = round(torch.height * 2.4)
        yield centred((reach, reach), (torch.centerx, torch.top + torch.h * 0.35)), _TORCH_LIGHT


def _paint_lit(cave: Cave, size: Point, patch: FrozenRect, scenery: Scenery) -> Surface:
    lit, (left, top) = cave.bare(size).subsurface(patch).copy(), patch[:2]
    for pool, colour in _lights(scenery):
        if pool.colliderect(patch):
            shapes.add_light(lit, pool.move(-left, -top), colour)
    picture_of = cache(svg.load)
    for image, box in scenery.props:
        if Rect(box).colliderect(patch):
            lit.blit(picture_of(image, box[2:]), Rect(box).move(-left, -top))
    return lit
