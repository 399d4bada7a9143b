"""The gems of the Trail: in a row at a stop, and strewn over the hoard."""

from collections.abc import Iterable
from pathlib import Path

from pygame import Rect

from game.assets import ASSETS
from game.engine.canvas import Canvas
from game.engine.tween import mix, scatter
from game.engine.view import FrozenRect, centred, columns, frozen
from game.logic.trail.progress import MOST_GEMS


def gem_file(gem: str) -> Path:
    return ASSETS / "art" / "trail" / f"{gem}.svg"


def draw_gems(canvas: Canvas, area: Rect, gem: str, count: int) -> None:
    for index, place in enumerate(columns(area, MOST_GEMS)):
        name = gem if index < count else "gem-empty"
        canvas.art(f"trail/{name}", centred((min(place.size),) * 2, place.center))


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
