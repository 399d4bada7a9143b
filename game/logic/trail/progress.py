"""How far a player has come at a stop, and the gems that they earn there."""

from enum import Enum
from typing import NamedTuple

MOST_GEMS = 3
POSITIONS_TO_FIND = 5
RIDDLES_TO_SOLVE = 3

# The most slips with which three gems, and two, are still earned.
_SLIPS_ALLOWED = (1, 4)


class Part(Enum):
    SEE = "see"
    FIND = "find"
    USE = "use"


class StopProgress(NamedTuple):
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
    """Their kind, kept here so that the hoard needs no map."""

    @property
    def under_way(self) -> bool:
        return self[:4] != StopProgress()[:4]

    def slipped(self, times: int = 1) -> "StopProgress":
        return self._replace(slips=self.slips + times)

    def advanced(self) -> "StopProgress":
        return self._replace(done=self.done + 1)

    def entering(self, part: Part) -> "StopProgress":
        return self._replace(part=part, done=0)

    @property
    def earned(self) -> int:
        """Time plays no part."""
        return 1 + sum(self.slips <= allowed for allowed in _SLIPS_ALLOWED)

    def finished(self, gem: str) -> "StopProgress":
        return StopProgress(gems=max(self.gems, self.earned), gem=gem)
