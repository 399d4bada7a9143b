"""Reading the Trail from its Tiled map, and naming every mistake in it."""

import math
from collections.abc import Iterator
from enum import Enum
from pathlib import Path as File
from typing import NamedTuple, TypeVar

from game.assets import ASSETS
from game.content.lessons import has_exercises, has_puzzles, secrets
from game.engine import tiled
from game.engine.actions import Direction
from game.engine.disk_cache import DiskCache
from game.engine.tiled import MapError, MapObject, TiledMap
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.riddles import RiddleKind
from game.logic.trail.trail import Path, Place, Secret, Stop, StopKind, Trail
from scenes.widgets.gems import gem_file

E = TypeVar("E", bound=Enum)

TRAIL_MAP = ASSETS / "maps" / "trail.tmx"
_SNAP = 50
"""How near to a stop a path must end, in the map's pixels."""
_IN_SIGHT = 380
"""How near to its stop a secret must be, to show in the window."""


class TrailMap(NamedTuple):
    """The Trail's Tiled map, and the stops and paths that were read from it."""

    picture: TiledMap
    trail: Trail
    file: File

    def image_of(self, secret: Secret) -> File:
        objects = (each for layer in self.picture.objects.values() for each in layer)
        named = (each for each in objects if (each.kind, each.name) == ("secret", secret.name))
        return next(each.image for each in named if each.image)


class _Mistake(Exception):
    pass


def read(file: File = TRAIL_MAP, cache: DiskCache | None = None) -> TrailMap:
    """The Trail in this file. Raises MapError, with a line for each mistake."""
    picture, mistakes = tiled.load(file, cache or DiskCache()), []
    objects = [each for layer in picture.objects.values() for each in layer]
    stops: dict[str, Stop] = {}
    paths: list[Path] = []
    hidden: dict[str, Secret] = {}
    stop_count = sum(each.kind == "stop" for each in objects)
    for item in sorted(objects, key=lambda each: each.kind != "stop"):
        try:
            if item.kind == "stop":
                stops[item.name] = _stop(item, stops)
            # Paths are checked once the stops are right, or each faulty stop would blame two.
            elif item.kind == "path" and len(stops) == stop_count:
                paths.append(_path(item, stops))
            elif item.kind == "secret" and len(stops) == stop_count:
                hidden[item.name] = _secret(item, stops, hidden)
        except _Mistake as mistake:
            where = f"'{item.name}'" if item.name else f"at {item.area.x:.0f}, {item.area.y:.0f}"
            mistakes.append(f"the {item.kind} {where} {mistake}")
    trail = Trail(stops, tuple(paths), tuple(hidden.values()))
    mistakes += (f"the image {image.name} is missing" for image in picture.missing_images())
    if mistakes := mistakes or list(_faults_of_the_whole(trail)):
        raise MapError("\n".join(f"{file.name}: {mistake}" for mistake in mistakes))
    return TrailMap(picture, trail, file)


def _stop(item: MapObject, earlier: dict[str, Stop]) -> Stop:
    if not item.name or item.name in earlier:
        raise _Mistake("needs a name of its own")
    kind = _choice(item, "kind", StopKind)
    board = _choice(item, "board", Kind) if "board" in item.properties else Kind.CLASSIC
    subject: Technique | RiddleKind
    if kind is StopKind.RIDDLE:
        subject = _choice(item, "riddle", RiddleKind)
    else:
        subject = _technique(item, kind, board)
    region = item.properties.get("region", "")
    return Stop(item.name, kind, subject, region, _gem(item), item.area.center, board)


def _technique(item: MapObject, kind: StopKind, board: Kind) -> Technique:
    technique = _choice(item, "technique", Technique)
    wanted = f"'{technique.value}' on a {board.value} board: tools.build_lessons makes them"
    if kind is not StopKind.SIDE and not has_puzzles(technique, board):
        raise _Mistake(f"has no puzzles for {wanted}")
    if kind.teaches and not has_exercises(technique, board):
        raise _Mistake(f"has no exercises for {wanted}")
    return technique


def _secret(item: MapObject, stops: dict[str, Stop], earlier: dict[str, Secret]) -> Secret:
    if not item.name or item.name in stops or item.name in earlier:
        raise _Mistake("needs a name of its own")
    if not item.image:
        raise _Mistake("is not a tile object")
    if item.name not in secrets():
        raise _Mistake("has no text in secrets.toml")
    if (near := item.properties.get("near", "")) not in stops:
        raise _Mistake(f"is near the unknown stop '{near}'")
    if math.dist(stops[near].place, item.area.center) > _IN_SIGHT:
        raise _Mistake(f"is out of sight of the stop '{near}'")
    return Secret(item.name, near, _gem(item), item.area.center)


def _gem(item: MapObject) -> str:
    gem = item.properties.get("gem", "")
    if not gem_file(gem).is_file():
        raise _Mistake(f"has the gem '{gem}', whose image {gem_file(gem).name} is missing")
    return gem


def _choice(item: MapObject, key: str, kind: type[E]) -> E:
    value = item.properties.get(key, "")
    try:
        return kind(value)
    except ValueError:
        raise _Mistake(f"has the unknown {key} '{value}'") from None


def _path(item: MapObject, stops: dict[str, Stop]) -> Path:
    if len(item.points) < 2:
        raise _Mistake("is not a polyline")
    start, end = (_stop_at(item.points[index], stops) for index in (0, -1))
    lock = item.properties.get("lock", "")
    if lock and lock not in stops:
        raise _Mistake(f"is locked by the unknown stop '{lock}'")
    return Path(start.name, end.name, (start.place, *item.points[1:-1], end.place), lock)


def _stop_at(place: Place, stops: dict[str, Stop]) -> Stop:
    nearest = min(stops.values(), key=lambda stop: math.dist(stop.place, place), default=None)
    if nearest is None or math.dist(nearest.place, place) > _SNAP:
        raise _Mistake(f"ends at {place[0]:.0f}, {place[1]:.0f}, where there is no stop")
    return nearest


def _faults_of_the_whole(trail: Trail) -> Iterator[str]:
    if not trail.main_stops:
        yield "there is no stop"
        return
    yield from (f"the stop '{name}' cannot be reached" for name in trail.unreachable())
    for secret in trail.secrets:
        if secret not in (trail.toward(secret.near, way.dx, way.dy) for way in Direction):
            yield f"no arrow key leads to the secret '{secret.name}': a path is in the way"
