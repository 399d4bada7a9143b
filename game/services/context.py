"""What every service is handed."""

from collections.abc import Callable
from datetime import date, datetime
from random import Random
from typing import NamedTuple

from game.settings import Preferences
from game.storage.player import PlayerFiles


def local_now() -> datetime:
    """The time on the player's own clock, with its offset from UTC."""
    return datetime.now().astimezone().replace(microsecond=0)


class ServiceContext(NamedTuple):
    """All that the rules may not touch: files, settings, chance and the time."""

    files: PlayerFiles
    preferences: Preferences
    rng: Random
    now: Callable[[], datetime] = local_now
    seeded: bool = False
    """Whether the player gave a seed, which must deal the same puzzles every time."""

    def today(self) -> date:
        return self.now().date()

    def wall_time(self) -> datetime:
        """The local time without its offset, as a save states it."""
        return self.now().replace(tzinfo=None)
