"""The player's gems, and the things that they buy."""

from typing import Any

from msgspec.structs import replace

from game.logic.hoard.wares import Purse, Shelf, Ware, wares_on
from game.services.context import ServiceContext
from game.services.today import TodayService
from game.settings import Settings

_SETTINGS = {Shelf.BOARDS: "board", Shelf.TILES: "tiles", Shelf.DRAGONS: "dragon"}
"""The setting that names the one ware of a shelf that is in use."""


class HoardService:
    """Counts the gems, sells the wares, and puts them to use.

    What is in use is a setting, so that the first frame needs no other file to be drawn.
    """

    def __init__(self, context: ServiceContext) -> None:
        self._context = context
        self._files = context.files.hoard
        self._preferences = context.preferences
        self._today = TodayService(context)

    def balance(self) -> int:
        """The gems that are left to spend."""
        return self.purse().balance

    def purse(self) -> Purse:
        return Purse(self._earned(), self._files.purchases())

    def treasures(self) -> tuple[str, ...]:
        """The names of the treasures that are set out in the lair."""
        return tuple(ware.name for ware in wares_on(Shelf.TREASURES) if self.in_use(ware))

    def in_use(self, ware: Ware) -> bool:
        settings = self._preferences.settings
        if ware.shelf is Shelf.TREASURES:
            return ware.name in settings.treasures
        names = [each.name for each in wares_on(ware.shelf)]
        chosen = getattr(settings, _SETTINGS[ware.shelf])
        return ware.name == (chosen if chosen in names else names[0])

    def buy(self, ware: Ware) -> None:
        """Pay for a ware, and put it to use. Raises RefusedPurchase."""
        self._files.buy(ware, self._earned())
        self.use(ware)

    def use(self, ware: Ware) -> None:
        """Put a ware to use, if the player owns it."""
        if self.purse().owns(ware):
            self._preferences.change(**self._changes_for(ware))

    def use_or_put_away(self, ware: Ware) -> None:
        """Only a treasure can be put away: the other shelves always have one ware in use."""
        if ware.shelf is Shelf.TREASURES and self.in_use(ware):
            self.put_away(ware)
        else:
            self.use(ware)

    def settings_with(self, ware: Ware) -> Settings:
        """The settings as they would be with this ware in use, to try it before buying."""
        return replace(self._preferences.settings, **self._changes_for(ware))

    def put_away(self, treasure: Ware) -> None:
        set_out = self._preferences.settings.treasures
        self._preferences.change(treasures=tuple(each for each in set_out if each != treasure.name))

    def _changes_for(self, ware: Ware) -> dict[str, Any]:
        if ware.shelf is Shelf.TREASURES:
            return {"treasures": tuple(sorted({*self._preferences.settings.treasures, ware.name}))}
        return {_SETTINGS[ware.shelf]: ware.name}

    def _earned(self) -> int:
        trail = sum(stop.gems for stop in self._context.files.trail.visits().values())
        return trail + len(self._today.gems()) + sum(self._files.drill_gems().values())
