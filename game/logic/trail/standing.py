"""Where a player stands on the whole Trail, and what comes next at a stop."""

from collections.abc import Mapping
from typing import NamedTuple

from game.logic.trail.progress import MOST_GEMS, POSITIONS_TO_FIND, Part, StopProgress
from game.logic.trail.trail import Path, Stop, StopKind, Trail

HATCHLING_STAGES = 3


class TrailProgress(NamedTuple):
    trail: Trail
    visits: Mapping[str, StopProgress]
    """By the stop's name. Those of stops that have left the map count for nothing."""

    def at(self, stop: Stop) -> StopProgress:
        return self.visits.get(stop.name, StopProgress())

    @property
    def finished(self) -> set[str]:
        visits = self.visits.items()
        return {name for name, visit in visits if visit.gems and name in self.trail.stops}

    @property
    def gems(self) -> int:
        return sum(self.visits[name].gems for name in self.finished)

    @property
    def most_gems(self) -> int:
        return MOST_GEMS * len(self.trail.stops)

    @property
    def growth(self) -> int:
        """The hatchling's stage, from 1."""
        passed = HATCHLING_STAGES * len(self.finished) // len(self.trail.stops)
        return min(HATCHLING_STAGES, 1 + passed)

    @property
    def shut_paths(self) -> list[Path]:
        finished = self.finished
        return [path for path in self.trail.paths if not path.is_open(finished)]

    def route(self, start: Stop, end: Stop) -> tuple[Path, ...] | None:
        """None if a shut gate is in the way."""
        return self.trail.routes(start.name, self.finished).get(end.name)

    def resumed_at(self, name: str) -> Stop:
        """The stop where the player left off, or the first if that is gone or out of reach."""
        reachable = self.trail.routes(self.trail.first, self.finished)
        return self.trail.stops[name if name in reachable else self.trail.first]


def part_due(stop: Stop, visit: StopProgress) -> Part:
    """A lesson is seen, found and then used. A trial is the whole puzzle alone."""
    found_all = visit.part is Part.FIND and visit.done >= POSITIONS_TO_FIND
    return Part.USE if found_all or stop.kind is not StopKind.LESSON else visit.part
