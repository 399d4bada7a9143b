"""The Trail's land as the camera sees it: tiles, props and the stones of the paths."""

import math
from functools import cache
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from game.assets import ASSETS
from game.engine.actions import Point
from game.engine.canvas import Canvas
from game.engine.theme import NIGHT
from game.engine.tiled import Tile, paint_map_tile, tilesets
from game.engine.view import View
from game.engine.worker import Worker
from game.logic.trail.trail import Place
from scenes.trail.map_file import TrailMap
from scenes.trail.walk import length, remaining

_STONE = Tile(ASSETS / "art" / "trail" / "stone.svg")
_STONE_SIZE, _STONE_SPACING = (24, 16), 30
_PEBBLE_SIZE, _PEBBLE_SPACING = (15, 10), 22
_AHEAD = 250
"""In layout units. Much further, and the pictures would push each other out of memory."""
_TRACED_AT_ONCE = 4
_NEARLY_SOLID = 200


class _Sprite(NamedTuple):
    tile: Tile
    size: Point


class Landscape:
    """Draws the part of the Trail's map that the camera shows, at one window size."""

    def __init__(self, source: TrailMap, view: View, worker: Worker) -> None:
        picture, scale = source.picture, view.unit
        self.view = view
        self._whole = Rect(0, 0, picture.width * scale, picture.height * scale)
        placed = _placed(source)
        self._areas = [_in_pixels(area, scale) for _tile, area in placed]
        numbers: dict[_Sprite, int] = {}
        self._kind_of = [
            numbers.setdefault(_Sprite(tile, area.size), len(numbers))
            for (tile, _on_map), area in zip(placed, self._areas, strict=True)
        ]
        self._kinds = list(numbers)
        self._worker = worker
        self._traced: set[int] = set()

    def camera(self, focus: Place) -> Rect:
        """The part of the land that the window shows, with this place a little above its middle."""
        view = self.view
        window = view.rect.move_to(
            center=(focus[0] * view.unit, focus[1] * view.unit + view.px(30))
        )
        return window.clamp(self._whole)

    def draw(self, canvas: Canvas, camera: Rect) -> None:
        canvas.camera = camera.topleft
        if not self._whole.contains(camera):
            canvas.box(self.view.rect, NIGHT)
        canvas.part(self._draw_from, camera.topleft)
        if not self._worker.busy:
            self._trace_ahead(canvas, camera)

    def _trace_ahead(self, canvas: Canvas, camera: Rect) -> None:
        """Have what may scroll into view traced on a thread, once while it stays near."""
        near = self._kinds_in(self.view.inset(camera, -_AHEAD, -_AHEAD))
        missing = {kind for kind in near if not canvas.has_stored((_paint, *self._kinds[kind]))}
        self._traced &= near
        # A few at a time, since the pictures that must make room for them go only as they arrive.
        batch = sorted(missing - self._traced)[:_TRACED_AT_ONCE]
        self._traced.update(batch)
        if batch:
            canvas.fetch_behind(self._worker, [(_paint, *self._kinds[kind]) for kind in batch])

    def _kinds_in(self, area: Rect) -> set[int]:
        return {self._kind_of[index] for index in area.collidelistall(self._areas)}

    def _draw_from(self, canvas: Canvas, corner: Point) -> None:
        camera = self.view.rect.move(corner)
        # Most are stones and ground, of a few kinds, so each kind is looked up only once.
        kinds = {kind: self._kinds[kind] for kind in self._kinds_in(camera)}
        canvas.fetch_all((_paint, *sprite) for sprite in kinds.values())
        pictures = {kind: canvas.stored_picture(_paint, *sprite) for kind, sprite in kinds.items()}
        for index in camera.collidelistall(self._areas):
            area = self._areas[index]
            canvas.put(pictures[self._kind_of[index]], (area.x - camera.x, area.y - camera.y))


class Miniature:
    """The whole land as one small picture."""

    def __init__(self, source: TrailMap) -> None:
        self.sources = [source.file, *tilesets(source.file), *source.picture.images()]
        self.size = (source.picture.width, source.picture.height)
        self._source = source

    def paint(self, size: Point) -> Surface:
        picture, picture_of = Surface(size), cache(_paint)
        for tile, on_map in _placed(self._source):
            area = _in_pixels(on_map, size[0] / self.size[0])
            picture.blit(picture_of(tile, area.size), area)
        return picture


def _placed(source: TrailMap) -> list[tuple[Tile, FRect]]:
    """Every picture of the land with its place, in the order that they are painted."""
    trail, picture = source.trail, source.picture
    objects = [each for layer in picture.objects.values() for each in layer]
    props = [(each.kind, (Tile(each.image), each.area)) for each in objects if each.image]
    main = {stop.name for stop in trail.main_stops}
    stones = (_stones(path.points, {path.start, path.end} <= main) for path in trail.paths)
    return [
        *picture.tiles,
        *(prop for kind, prop in props if kind == "bridge"),
        *((_STONE, area) for path in stones for area in path),
        *(prop for kind, prop in props if kind != "bridge"),
    ]


def _in_pixels(area: FRect, scale: float) -> Rect:
    """The area in pixels, rounded outwards so that neighbours leave no gap."""
    left, top = math.floor(area.x * scale), math.floor(area.y * scale)
    return Rect(left, top, math.ceil(area.w * scale), math.ceil(area.h * scale))


@cache
def _stones(points: tuple[Place, ...], is_main: bool) -> list[FRect]:
    size, spacing = (_STONE_SIZE, _STONE_SPACING) if is_main else (_PEBBLE_SIZE, _PEBBLE_SPACING)
    total = length(points)
    steps = max(1, round(total / spacing))
    places = (remaining(points, total * step / steps)[0] for step in range(1, steps))
    return [FRect((0, 0), size).move_to(center=place) for place in places]


def _paint(tile: Tile, size: Point) -> Surface:
    """A tile's picture, made opaque if it has no clear spot, which is far quicker to blit."""
    picture = paint_map_tile(tile, (max(1, size[0]), max(1, size[1])))
    if tile.opacity < 1 or picture.get_at((0, 0)).a <= _NEARLY_SOLID:
        return picture
    covered = pygame.mask.from_surface(picture, _NEARLY_SOLID).count()
    return picture.convert() if covered == picture.width * picture.height else picture
