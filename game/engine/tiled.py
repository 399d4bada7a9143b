"""Tiled maps as plain values, and their tiles as pictures. Only this module knows pytmx."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import pygame
from pygame import FRect, Surface

from game.engine import svg
from game.engine.actions import Point
from game.engine.disk_cache import DiskCache

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element


class MapError(Exception):
    """Raised when a map cannot be used. The text says why."""


class Tile(NamedTuple):
    """The image of a tile, and how it is drawn."""

    image: Path
    source: tuple[int, int, int, int] | None = None
    """Which part of the image, where the tileset is one sheet."""
    flipped: tuple[bool, bool] = (False, False)
    opacity: float = 1.0
    transposed: bool = False
    """Whether x and y are swapped before it is flipped, which is how Tiled stores a rotation."""


class MapObject(NamedTuple):
    """An object on a map: a named rectangle, image or polyline."""

    kind: str
    name: str
    area: FRect
    image: Path | None
    points: tuple[tuple[float, float], ...]
    """The corners of a polyline."""
    properties: dict[str, str]


class TiledMap(NamedTuple):
    """A map's size in pixels, its tiles and its objects."""

    width: int
    height: int
    background: str
    tiles: tuple[tuple[Tile, FRect], ...]
    """The tiles of every visible layer, in the order that they are painted."""
    objects: dict[str, tuple[MapObject, ...]]
    """By the name of their layer, whether it is visible or not."""

    def images(self) -> list[Path]:
        objects = (each.image for layer in self.objects.values() for each in layer if each.image)
        return sorted({*objects, *(tile.image for tile, _area in self.tiles)})

    def missing_images(self) -> list[Path]:
        return [image for image in self.images() if not image.is_file()]


def load(path: Path, cache: DiskCache) -> TiledMap:
    return cache.value(TiledMap, _parse, path, tilesets(path))


def tilesets(path: Path) -> list[Path]:
    """The tileset files that a map refers to."""
    try:
        names = re.findall(rb'<tileset[^>]* source="([^"]+)"', path.read_bytes())
    except OSError as error:
        raise MapError(f"{path.name}: {error}") from error
    return [path.parent / os.fsdecode(name) for name in names]


def _parse(path: Path, _tilesets: list[Path]) -> TiledMap:
    """Read a map with pytmx. The tilesets are arguments so that the cache sees them change."""
    # Slow to import, and a map in the cache does without them.
    from xml.etree import ElementTree

    import pytmx

    try:
        root = ElementTree.parse(path).getroot()
        _apply_groups(root)
        source = pytmx.TiledMap(image_loader=_describe_image)
        source.filename = str(path)
        source.parse_xml(root)
    except Exception as error:  # pytmx raises plain Exception, among many other kinds.
        raise MapError(f"{path.name}: {error}") from error
    tile_layers = (each for each in source.visible_layers if isinstance(each, pytmx.TiledTileLayer))
    return TiledMap(
        width=source.width * source.tilewidth,
        height=source.height * source.tileheight,
        background="#" + (source.background_color or "#000000")[-6:],
        tiles=tuple(tile for layer in tile_layers for tile in _tiles(source, layer)),
        objects={
            layer.name: tuple(_object(source, layer, each) for each in layer)
            for layer in source.objectgroups
        },
    )


def _apply_groups(root: "Element") -> None:
    """Give each layer the visibility, opacity and offset of its groups, which pytmx ignores."""
    for group in (root, *root.iter("group")):  # The outer ones come first.
        for layer in group:
            if layer.tag not in ("group", "layer", "objectgroup"):
                continue
            if group.get("visible") == "0":
                layer.set("visible", "0")
            opacity = float(group.get("opacity", 1)) * float(layer.get("opacity", 1))
            layer.set("opacity", str(opacity))
            for axis in ("offsetx", "offsety"):
                offset = float(group.get(axis, 0)) + float(layer.get(axis, 0))
                layer.set(axis, str(round(offset)))  # pytmx refuses a fraction.


def _describe_image(filename: str, *_colour_key: Any, **_options: Any) -> Any:
    """A loader for pytmx that loads nothing: images are drawn later, at the size needed."""
    return lambda rect=None, _flags=None: (Path(filename), rect)


def _offset(layer: Any) -> tuple[float, float]:
    # pytmx reads a layer's offset, but does not apply it.
    return float(getattr(layer, "offsetx", 0)), float(getattr(layer, "offsety", 0))


def _tiles(source: Any, layer: Any) -> Iterator[tuple[Tile, FRect]]:
    # pytmx gives a flipped tile a number of its own, and may give that number no image.
    variants = {gid: (key, flags) for key, pairs in source.gidmap.items() for gid, flags in pairs}
    for column, row, gid in layer.iter_data():
        if not gid:
            continue
        key, flags = variants[gid]
        known = next(other for other, _flags in source.gidmap[key] if source.images[other])
        image, rect = source.images[known]
        properties = source.get_tile_properties_by_gid(known)
        width, height = rect[2:] if rect else (int(properties["width"]), int(properties["height"]))
        across, down, transposed = map(bool, flags or (False, False, False))
        if transposed:
            width, height = height, width
        # A tile larger than its cell stands on the cell's bottom left corner.
        area = FRect(
            column * source.tilewidth, (row + 1) * source.tileheight - height, width, height
        )
        tile = Tile(image, rect, (across, down), float(layer.opacity), transposed)
        yield tile, area.move(_offset(layer))


def _object(source: Any, layer: Any, item: Any) -> MapObject:
    # Tiled 1.9 calls an object's type its class.
    kind = item.type or getattr(item, "class", "")
    area = FRect(item.x, item.y, item.width, item.height).move(_offset(layer))
    image = source.images[item.gid] if item.gid else None
    dx, dy = _offset(layer)
    points = tuple((x + dx, y + dy) for x, y in getattr(item, "points", ()))
    properties = {key: str(value) for key, value in item.properties.items()}
    return MapObject(kind, item.name or "", area, image[0] if image else None, points, properties)


def paint_map_tile(tile: Tile, size: Point) -> Surface:
    if tile.transposed:
        size = (size[1], size[0])
    if tile.source:
        sheet = pygame.image.load(tile.image).convert_alpha()
        picture = pygame.transform.smoothscale(sheet.subsurface(tile.source), size)
    else:
        picture = svg.load(tile.image, size)
    if tile.transposed:
        picture = pygame.transform.flip(pygame.transform.rotate(picture, 90), False, True)
    if any(tile.flipped):
        picture = pygame.transform.flip(picture, *tile.flipped)
    picture.set_alpha(round(tile.opacity * 255))
    return picture
