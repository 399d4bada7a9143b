"""Gems in a row at a stop of the Trail, and the gems and treasures on the hoard."""

from collections.abc import Container, Iterable
from pathlib import Path

from pygame import Rect

from game.assets import ASSETS
from game.engine.canvas import Canvas
from game.engine.tween import mix, scatter
from game.engine.view import FrozenRect, centred, columns, frozen, square_in
from game.logic.sudoku.level import Level
from game.logic.trail.progress import MOST_GEMS

LEVEL_GEMS = {
    Level.EASY: "trail/emerald",
    Level.MEDIUM: "trail/sapphire",
    Level.HARD: "trail/ruby",
    Level.MASTER: "trail/amethyst",
}

# From the back to the front: how far across the hoard each stands, how far down it its foot is,
# and its size in heights of the hoard. All keep clear of the dragon.
_TREASURE_PLACES = {
    "banner": (0.06, 0.8, 2.2),
    "amphora": (0.175, 0.62, 0.9),
    "lantern": (0.965, 0.98, 0.85),
    "chest": (0.085, 1.05, 0.75),
    "egg": (0.29, 1.05, 0.62),
    "mask": (0.45, 1.04, 0.58),
    "tambura": (0.6, 1.05, 0.66),
    "books": (0.72, 1.07, 0.5),
    "apple": (0.845, 1.03, 0.42),
}


def gem_file(gem: str) -> Path:
    return ASSETS / "art" / "trail" / f"{gem}.svg"


def draw_gems(canvas: Canvas, area: Rect, gem: str, count: int) -> None:
    for index, place in enumerate(columns(area, MOST_GEMS)):
        name = gem if index < count else "gem-empty"
        canvas.art(f"trail/{name}", square_in(place))


def gems_on_hoard(hoard: Rect, gems: Iterable[str]) -> tuple[tuple[Path, FrozenRect], ...]:
    """The image and the place of each gem on the hoard. More gems move none of them."""
    placed = []
    for index, file in enumerate(filter(Path.is_file, map(gem_file, gems))):
        depth = scatter(index, 1)
        across = (index * 0.618 % 1 - 0.5) * mix(0.52, 0.84, depth)
        centre = (
            hoard.centerx + hoard.width * across,
            hoard.top + hoard.height * mix(0.4, 0.84, depth),
        )
        placed.append((file, frozen(centred((hoard.height // 5,) * 2, centre))))
    return tuple(sorted(placed, key=lambda each: each[1][1]))


def treasures_on_hoard(hoard: Rect, names: Container[str]) -> tuple[tuple[Path, FrozenRect], ...]:
    """The image and the place of each of these treasures, on the hoard and just around it."""
    placed = []
    for name, (across, down, size) in _TREASURE_PLACES.items():
        if name in names:
            side = round(hoard.height * size)
            foot = (hoard.left + hoard.width * across, hoard.top + hoard.height * down)
            area = Rect(0, 0, side, side).move_to(midbottom=foot)
            placed.append((ASSETS / "art" / "treasures" / f"{name}.svg", frozen(area)))
    return tuple(placed)
