"""What the player has bought, the gems of each day's drills, and the trophies."""

from datetime import date
from typing import Annotated, Self

from msgspec import Meta, Struct, convert, to_builtins

from game.logic.hoard.wares import Purchases, Purse, RefusedPurchase, Ware
from game.storage.folder import DataFolder, Document
from game.storage.records import RecordFile
from game.storage.writer import BackgroundWriter

PURCHASES = "hoard.json"
DRILL_GEMS = "drill-gems.json"
TROPHIES = "trophies.json"

_Gems = Annotated[int, Meta(ge=0, le=10**6)]


class NotStored(RefusedPurchase):
    """Raised for a purchase that the disk did not take."""


class _Purchases(Struct):
    paid: dict[str, _Gems]


class HoardFiles:
    """Reads and writes `hoard.json`, `drill-gems.json` and `trophies.json`."""

    def __init__(self, folder: DataFolder, writer: BackgroundWriter) -> None:
        self._folder = folder
        self._drills = RecordFile(folder, writer, DRILL_GEMS, _DrillGems, max)
        self._trophies = RecordFile(folder, writer, TROPHIES, _Trophy, min)

    def purchases(self) -> Purchases:
        return self._folder.read_json(PURCHASES, _parse_purchases) or {}

    def buy(self, ware: Ware, earned: int) -> None:
        """Pay for a ware out of the gems earned. Raises RefusedPurchase.

        Unlike a result, a purchase never waits to be written: it is checked and stored under one
        hold of the lock, so two windows cannot spend the same gems.
        """
        with self._folder.locked() as may_write:
            after = Purse(earned, self.purchases()).buy(ware)
            if not may_write or self._folder.is_protected(PURCHASES):
                raise NotStored
            document = to_builtins(_Purchases(dict(after.purchases)))
            if not self._folder.write_json(PURCHASES, document, will_retry=False):
                raise NotStored

    def drill_gems(self) -> dict[str, int]:
        """The gems of each day's best drill, by the day as 2026-05-01."""
        return self._drills.read()

    def record_drill(self, day: date, gems: int) -> None:
        self._drills.put(day.isoformat(), gems)

    def trophies(self) -> dict[str, date]:
        """The day on which each was granted, by its name."""
        return self._trophies.read()

    def record_trophy(self, name: str, day: date) -> None:
        self._trophies.put(name, day)


def _parse_purchases(document: Document) -> Purchases:
    return convert(document, _Purchases).paid


class _DrillGems(Struct):
    gems: _Gems

    @classmethod
    def of(cls, gems: int) -> Self:
        return cls(gems)

    def load(self) -> int:
        return self.gems


class _Trophy(Struct):
    day: date

    @classmethod
    def of(cls, day: date) -> Self:
        return cls(day)

    def load(self) -> date:
        return self.day
