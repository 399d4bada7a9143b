"""The Trail's land as the camera sees it: tiles, props and the stones of the paths."""

import math
from collections.abc import Container
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from game.engine.actions import Point
from game.engine.canvas import Canvas
from game.engine.map_tiles import paint_map_tile
from game.engine.thinker import Thinker
from game.engine.tiled import Tile
from game.engine.view import View
from game.logic.trail.trail import Place
from game.storage.assets import ASSETS
from scenes.trail.map_file import TrailMap
from scenes.trail.walk import length, remaining

_STONE = Tile(ASSETS / "art" / "trail" / "stone.svg")
_STONE_SIZE, _STONE_SPACING = (24, 16), 30
_LOOK_AHEAD = 600


class _Sprite(NamedTuple):
    tile: Tile
    size: Point


class Landscape:
    def __init__(self, source: TrailMap, view: View, thinker: Thinker) -> None:
        picture, scale = source.picture, view.unit
        self.view = view
        self._whole = Rect(0, 0, picture.width * scale, picture.height * scale)
        objects = [each for layer in picture.objects.values() for each in layer]
        props = [(each.kind, (Tile(each.image), each.area)) for each in objects if each.image]
        placed = [
            *picture.tiles,
            *(prop for kind, prop in props if kind == "bridge"),
            *((_STONE, area) for path in source.trail.paths for area in _stones(path.points)),
            *(prop for kind, prop in props if kind != "bridge"),
        ]
        self._areas = [
            Rect(
                math.floor(a.x * scale),
                math.floor(a.y * scale),
                math.ceil(a.w * scale),
                math.ceil(a.h * scale),
            )
            for _tile, a in placed
        ]
        self._sprites = [
            _Sprite(tile, area.size) for (tile, _a), area in zip(placed, self._areas, strict=True)
        ]
        self._thinker = thinker
        self._looked_from = (-math.inf, 0.0)
        self._near: Container[_Sprite] = ()

    def camera(self, focus: Place) -> Rect:
        """The part of the land that the window shows, with this place a little above its middle."""
        view = self.view
        window = view.rect.move_to(
            center=(focus[0] * view.unit, focus[1] * view.unit + view.px(30))
        )
        return window.clamp(self._whole)

    def draw(self, canvas: Canvas, camera: Rect) -> None:
        canvas.camera = camera.topleft
        canvas.part(self._draw_from, camera.topleft)
        moved = math.dist(camera.center, self._looked_from) > self.view.px(_LOOK_AHEAD) / 6
        if moved and not self._thinker.busy:
            self._looked_from = camera.center
            self._trace_ahead(canvas, camera)

    def _trace_ahead(self, canvas: Canvas, camera: Rect) -> None:
        """What is about to scroll into view is traced outside the frame."""
        seen, near = (
            dict.fromkeys(self._sprites[index] for index in area.collidelistall(self._areas))
            for area in (camera, self.view.inset(camera, -_LOOK_AHEAD, -_LOOK_AHEAD))
        )
        coming = [each for each in near if each not in seen and each not in self._near]
        self._near = near.keys()

        def keep(pictures: list[Surface]) -> None:
            for sprite, picture in zip(coming, pictures, strict=True):
                canvas.pictures.keep(picture, _paint, *sprite)

        if coming:
            self._thinker.think(lambda: [_paint(*sprite) for sprite in coming], keep)

    def _draw_from(self, canvas: Canvas, corner: Point) -> None:
        for index in self.view.rect.move(corner).collidelistall(self._areas):
            area = self._areas[index]
            canvas.put(
                canvas.picture(_paint, *self._sprites[index]),
                (area.x - corner[0], area.y - corner[1]),
            )


def _stones(points: tuple[Place, ...]) -> list[FRect]:
    total = length(points)
    steps = max(1, round(total / _STONE_SPACING))
    places = (remaining(points, total * step / steps)[0] for step in range(1, steps))
    return [FRect((0, 0), _STONE_SIZE).move_to(center=place) for place in places]


def _paint(tile: Tile, size: Point) -> Surface:
    """A picture without a clear spot is made opaque, which is far quicker to paint."""
    picture = paint_map_tile(tile, (max(1, size[0]), max(1, size[1])))
    if tile.opacity < 1:
        return picture
    solid = pygame.mask.from_surface(picture, 200).count() == picture.width * picture.height
    return picture.convert() if solid else picture
