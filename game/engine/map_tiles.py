"""A tile of a Tiled map, as a picture."""

import pygame
from pygame import Surface

from game.engine import svg
from game.engine.actions import Point
from game.engine.tiled import Tile


def paint_map_tile(tile: Tile, size: Point) -> Surface:
    if tile.source:
        sheet = pygame.image.load(tile.image).convert_alpha()
        picture = pygame.transform.smoothscale(sheet.subsurface(tile.source), size)
    else:
        picture = svg.load(tile.image, size)
    if any(tile.flipped):
        picture = pygame.transform.flip(picture, *tile.flipped)
    picture.set_alpha(round(tile.opacity * 255))
    return picture
