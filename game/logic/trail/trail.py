"""The Trail as stops joined by paths, some of which are locked."""

import math
from collections import deque
from collections.abc import Container, Iterator
from enum import Enum
from typing import NamedTuple, TypeAlias

from game.logic.sudoku.kind import Kind
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.riddles import RiddleKind

Place: TypeAlias = tuple[float, float]

# A pressed direction may be about 80 degrees from a path's own.
_LEAST_COSINE = 0.17


class StopKind(Enum):
    """What a player does at a stop."""

    LESSON = "lesson"
    RIDDLE = "riddle"
    TRIAL = "trial"
    DRAGON = "dragon"
    SIDE = "side"
    """A lesson on another kind of Sudoku, off the main way."""

    @property
    def teaches(self) -> bool:
        return self in (StopKind.LESSON, StopKind.SIDE)


class Stop(NamedTuple):
    """A place on the Trail, with what is taught or asked there."""

    name: str
    kind: StopKind
    subject: Technique | RiddleKind
    region: str
    gem: str
    place: Place
    board: Kind = Kind.CLASSIC
    """The kind of Sudoku that is played here."""


class Secret(NamedTuple):
    """Something in the land that no path leads to, and that is found from a stop nearby."""

    name: str
    near: str
    gem: str
    place: Place


class Path(NamedTuple):
    """The way between two neighbouring stops, which may have a gate."""

    start: str
    end: str
    points: tuple[Place, ...]
    lock: str = ""
    """The stop that must be finished before anyone may pass."""

    def reversed(self) -> "Path":
        return Path(self.end, self.start, self.points[::-1], self.lock)

    def is_open(self, finished: Container[str]) -> bool:
        return not self.lock or self.lock in finished


class Trail(NamedTuple):
    """All the stops, and the paths between them."""

    stops: dict[str, Stop]
    """By name, in the order in which they are best taken."""
    paths: tuple[Path, ...]
    secrets: tuple[Secret, ...] = ()

    @property
    def main_stops(self) -> list[Stop]:
        """The stops that make up the climb: all but those on side paths."""
        return [stop for stop in self.stops.values() if stop.kind is not StopKind.SIDE]

    @property
    def regions(self) -> dict[str, list[Stop]]:
        regions: dict[str, list[Stop]] = {}
        for stop in self.stops.values():
            regions.setdefault(stop.region, []).append(stop)
        return regions

    @property
    def first(self) -> str:
        return next(iter(self.stops))

    def leaving(self, stop: str) -> Iterator[Path]:
        both_ways = (way for path in self.paths for way in (path, path.reversed()))
        return (way for way in both_ways if way.start == stop)

    def routes(self, start: str, finished: Container[str]) -> dict[str, tuple[Path, ...]]:
        """The shortest way to each stop that can be reached."""
        found: dict[str, tuple[Path, ...]] = {start: ()}
        waiting = deque(found)
        while waiting:
            for path in self.leaving(waiting.popleft()):
                if path.end not in found and path.is_open(finished):
                    found[path.end] = (*found[path.start], path)
                    waiting.append(path.end)
        return found

    def along(self, stop: Stop, step: int) -> Stop:
        """The next stop of the main way (1) or the one before (-1). At its ends, the same stop."""
        stops = list(self.stops.values())[::step]
        later = stops[stops.index(stop) + 1 :]
        return next((each for each in later if each.kind is not StopKind.SIDE), stop)

    def toward(self, stop: str, dx: int, dy: int) -> Path | Secret | None:
        """The path, locked or not, or the secret that lies most nearly in a direction."""
        x, y = self.stops[stop].place

        def cosine(goal: Path | Secret) -> float:
            end_x, end_y = goal.place if isinstance(goal, Secret) else goal.points[-1]
            return ((end_x - x) * dx + (end_y - y) * dy) / max(1, math.dist((x, y), (end_x, end_y)))

        goals: list[Path | Secret] = [*self.leaving(stop)]
        goals += (secret for secret in self.secrets if secret.near == stop)
        best = max(goals, key=cosine, default=None)
        return best if best and cosine(best) > _LEAST_COSINE else None

    def unreachable(self) -> list[str]:
        """The stops that stay out of reach of someone who finishes all that they can reach."""
        reached: set[str] = set()
        while (further := set(self.routes(self.first, reached))) != reached:
            reached = further
        return [name for name in self.stops if name not in reached]
