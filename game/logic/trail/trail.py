"""The Trail as stops joined by paths, some of which are locked."""

import math
from collections import deque
from collections.abc import Container, Iterator
from enum import Enum
from typing import NamedTuple, TypeAlias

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


class Stop(NamedTuple):
    """A place on the Trail, with what is taught or asked there."""

    name: str
    kind: StopKind
    subject: Technique | RiddleKind
    region: str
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

    def along(self, stop: Stop, places: int) -> Stop:
        """The stop so many places later in the order, or the first or last if there is none."""
        stops = list(self.stops.values())
        return stops[max(0, min(len(stops) - 1, stops.index(stop) + places))]

    def toward(self, stop: str, dx: int, dy: int) -> Path | None:
        """The path that leads most nearly in a direction, whether it is locked or not."""

        def cosine(path: Path) -> float:
            (x, y), (end_x, end_y) = path.points[0], path.points[-1]
            return ((end_x - x) * dx + (end_y - y) * dy) / max(1, math.dist((x, y), (end_x, end_y)))

        best = max(self.leaving(stop), key=cosine, default=None)
        return best if best and cosine(best) > _LEAST_COSINE else None

    def unreachable(self) -> list[str]:
        """The stops that stay out of reach of someone who finishes all that they can reach."""
        reached: set[str] = set()
        while (further := set(self.routes(self.first, reached))) != reached:
            reached = further
        return [name for name in self.stops if name not in reached]
