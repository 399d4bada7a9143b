"""The things that gems buy, with their prices, and the rule of a purchase."""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple, TypeAlias


class Shelf(Enum):
    """A sort of thing. Any number of treasures are in use at once, and one of each other sort."""

    BOARDS = "board"
    TILES = "tiles"
    TREASURES = "treasure"
    DRAGONS = "dragon"


class Ware(NamedTuple):
    """One thing on a shelf. One that has no price is every player's from the start."""

    shelf: Shelf
    name: str
    price: int = 0

    @property
    def key(self) -> str:
        """The name that its purchase is stored under."""
        return f"{self.shelf.value}-{self.name}"


_PRICES = {
    Shelf.BOARDS: {
        "scales": 0,
        "birch": 4,
        "poppies": 6,
        "lake": 8,
        "vine": 10,
        "kilim": 12,
        "marble": 15,
        "filigree": 18,
        "stars": 25,
    },
    Shelf.TILES: {"plain": 0, "stitched": 3, "leaves": 6, "shields": 9, "mosaic": 12, "jewels": 24},
    Shelf.TREASURES: {
        "apple": 2,
        "lantern": 4,
        "books": 5,
        "amphora": 6,
        "tambura": 8,
        "chest": 10,
        "banner": 12,
        "mask": 16,
        "egg": 30,
    },
    Shelf.DRAGONS: {
        "ember": 0,
        "forest": 5,
        "rose": 7,
        "river": 9,
        "dusk": 12,
        "storm": 15,
        "copper": 18,
        "frost": 25,
        "gold": 40,
    },
}
WARES = tuple(Ware(shelf, *each) for shelf, prices in _PRICES.items() for each in prices.items())

Purchases: TypeAlias = Mapping[str, int]
"""The gems paid for each ware, by its key. A later change of price leaves them as they were."""


class RefusedPurchase(Exception):
    """Raised for a purchase that is not made. It costs nothing."""


class AlreadyOwned(RefusedPurchase):
    """Raised for a ware that the player has."""


class TooFewGems(RefusedPurchase):
    """Raised for a ware that costs more than the player has left."""


def wares_on(shelf: Shelf) -> tuple[Ware, ...]:
    """The wares of one shelf, the cheapest first."""
    return tuple(ware for ware in WARES if ware.shelf is shelf)


class Purse(NamedTuple):
    """All the gems that a player has earned, and what has been bought with them."""

    earned: int
    purchases: Purchases

    @property
    def balance(self) -> int:
        """The gems left. Never a debt, even if a file that held earned gems has been deleted."""
        return max(0, self.earned - sum(self.purchases.values()))

    def owns(self, ware: Ware) -> bool:
        return not ware.price or ware.key in self.purchases

    def lacks_for(self, ware: Ware) -> int:
        """How many more gems the ware needs."""
        return max(0, ware.price - self.balance)

    def buy(self, ware: Ware) -> "Purse":
        """Raises AlreadyOwned or TooFewGems."""
        if self.owns(ware):
            raise AlreadyOwned
        if self.lacks_for(ware):
            raise TooFewGems
        return self._replace(purchases={**self.purchases, ware.key: ware.price})
