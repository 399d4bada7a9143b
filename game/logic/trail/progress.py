"""How far a player has come, at one stop and on the whole Trail, and the gems earned."""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from game.logic.trail.trail import Path, Stop, StopKind, Trail

MOST_GEMS = 3
POSITIONS_TO_FIND = 5
RIDDLES_TO_SOLVE = 3

# The most slips with which three gems, and two, are still earned.
_SLIPS_ALLOWED = (1, 4)


class Part(Enum):
    """The parts of a lesson: seeing a technique, finding it, and using it in a puzzle."""

    SEE = "see"
    FIND = "find"
    USE = "use"


class StopProgress(NamedTuple):
    """How far a player has come at one stop, and the gems won there."""

    part: Part = Part.SEE
    done: int = 0
    """Sentences read, positions found or riddles solved in this part."""
    slips: int = 0
    """Wrong tries, and help taken."""
    game_id: str = ""
    """The whole puzzle that is under way."""
    gems: int = 0
    """The most that any finished visit has earned."""
    gem: str = ""
    """Their kind, kept here so that the lair can draw them without reading the map."""

    @property
    def under_way(self) -> bool:
        return self.part is not Part.SEE or bool(self.done or self.slips or self.game_id)

    def slipped(self, times: int = 1) -> "StopProgress":
        return self._replace(slips=self.slips + times)

    def advanced(self) -> "StopProgress":
        return self._replace(done=self.done + 1)

    def entering(self, part: Part) -> "StopProgress":
        return self._replace(part=part, done=0)

    @property
    def earned(self) -> int:
        """The gems that this visit is worth. Only slips count, not time."""
        return 1 + sum(self.slips <= allowed for allowed in _SLIPS_ALLOWED)

    def finished(self, gem: str) -> "StopProgress":
        return StopProgress(gems=max(self.gems, self.earned), gem=gem)


HATCHLING_STAGES = 3


class TrailProgress(NamedTuple):
    """The Trail with the player's progress at each of its stops."""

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
    def hatchling_stage(self) -> int:
        """The hatchling's stage, from 1."""
        passed = HATCHLING_STAGES * len(self.finished) // len(self.trail.stops)
        return min(HATCHLING_STAGES, 1 + passed)

    @property
    def shut_paths(self) -> list[Path]:
        finished = self.finished
        return [path for path in self.trail.paths if not path.is_open(finished)]

    def route(self, start: Stop, end: Stop) -> tuple[Path, ...] | None:
        """The paths from one stop to another, or None if a shut gate is in the way."""
        return self.trail.routes(start.name, self.finished).get(end.name)

    def resumed_at(self, name: str) -> Stop:
        """The stop where the player left off, or the first if that is gone or out of reach."""
        reachable = self.trail.routes(self.trail.first, self.finished)
        return self.trail.stops[name if name in reachable else self.trail.first]


def part_due(stop: Stop, visit: StopProgress) -> Part:
    """The part to play next. A stop that is not a lesson has only the whole puzzle."""
    found_all = visit.part is Part.FIND and visit.done >= POSITIONS_TO_FIND
    return Part.USE if found_all or stop.kind is not StopKind.LESSON else visit.part
