"""Small Tiled maps made of one tile, whose four corners differ in colour."""

import pygame

from game.engine import tiled
from game.engine.disk_cache import DiskCache

SIDE = 32
ACROSS, DOWN, DIAGONAL = 1 << 31, 1 << 30, 1 << 29
"""Tiled's flags on a tile's number."""


def layer(flags=0, attributes=""):
    """A tile layer with the tile in its bottom left cell."""
    data = f'<data encoding="csv">0,0,{1 | flags},0</data>'
    return f'<layer name="land" width="2" height="2" {attributes}>{data}</layer>'


def write_map(folder, layers, tile_height=SIDE):
    corners = pygame.Surface((2, 2))
    for index, colour in enumerate(("red", "green", "blue", "white")):
        corners.set_at((index % 2, index // 2), colour)
    pygame.image.save(pygame.transform.scale(corners, (SIDE, tile_height)), folder / "tile.png")
    image = f'<image source="tile.png" width="{SIDE}" height="{tile_height}"/>'
    (folder / "map.tmx").write_text(
        f"""<map version="1.8" orientation="orthogonal" width="2" height="2"
                 tilewidth="{SIDE}" tileheight="{SIDE}">
              <tileset firstgid="1" name="tiles" tilewidth="{SIDE}" tileheight="{tile_height}"
                       tilecount="1" columns="0"><tile id="0">{image}</tile></tileset>
              {layers}
            </map>""",
        encoding="utf-8",
    )
    return folder / "map.tmx"


def read_map(path):
    return tiled.load(path, DiskCache(path.parent / "cache"))


def draw_map(path):
    pygame.display.init()
    pygame.display.set_mode((1, 1))
    try:
        picture = pygame.Surface((2 * SIDE, 2 * SIDE), pygame.SRCALPHA)
        for tile, area in read_map(path).tiles:
            picture.blit(tiled.paint_map_tile(tile, pygame.Rect(area).size), area)
        return picture
    finally:
        pygame.display.quit()
