"""How far a player has come, at one stop and on the whole Trail, and the gems earned."""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from game.logic.trail.trail import Path, Secret, Stop, StopKind, Trail

MOST_GEMS = 3
POSITIONS_TO_FIND = 5
POSITIONS_ON_A_SIDE_PATH = 3
RIDDLES_TO_SOLVE = 3
GEMS_OF_A_SECRET = 1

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
    """By the name of a stop or a secret. Those that have left the map count for nothing."""

    def at(self, stop: Stop | Secret) -> StopProgress:
        return self.visits.get(stop.name, StopProgress())

    @property
    def finished(self) -> set[str]:
        visits = self.visits.items()
        return {name for name, visit in visits if visit.gems and name in self.trail.stops}

    @property
    def stops_left(self) -> int:
        """How many stops of the main way are unfinished. Side paths are not needed."""
        finished = self.finished
        return sum(stop.name not in finished for stop in self.trail.main_stops)

    @property
    def open_stops(self) -> set[str]:
        """The names of the stops that no shut gate keeps the player from."""
        return set(self.trail.routes(self.trail.first, self.finished))

    @property
    def found(self) -> list[Secret]:
        return [each for each in self.trail.secrets if self.at(each).gems]

    @property
    def next_stop(self) -> Stop | None:
        """The first unfinished stop after the furthest finished one, or else the first skipped."""
        stops, finished, reachable = self.trail.main_stops, self.finished, self.open_stops
        after = max((n for n, stop in enumerate(stops, 1) if stop.name in finished), default=0)
        waiting = (stop for stop in stops[after:] + stops if stop.name not in finished)
        return next((stop for stop in waiting if stop.name in reachable), None)

    @property
    def gems(self) -> int:
        at_stops = sum(self.visits[name].gems for name in self.finished)
        return at_stops + GEMS_OF_A_SECRET * len(self.found)

    @property
    def most_gems(self) -> int:
        return MOST_GEMS * len(self.trail.stops) + GEMS_OF_A_SECRET * len(self.trail.secrets)

    @property
    def hatchling_stage(self) -> int:
        """How far the player's figure has grown, from 1: a stage for each third of the way."""
        total = len(self.trail.main_stops)
        passed = HATCHLING_STAGES * (total - self.stops_left) // total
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
        return self.trail.stops[name if name in self.open_stops else self.trail.first]


def positions_to_find(stop: Stop) -> int:
    return POSITIONS_ON_A_SIDE_PATH if stop.kind is StopKind.SIDE else POSITIONS_TO_FIND


def part_due(stop: Stop, visit: StopProgress) -> Part:
    """The part to play next. A stop that is not a lesson has only the whole puzzle."""
    found_all = visit.part is Part.FIND and visit.done >= positions_to_find(stop)
    return Part.USE if found_all or not stop.kind.teaches else visit.part
