"""What every special rule is made of: groups without repeats, related pairs, and sums.

The solver, the clash marks and the win read only these three, so they know no rule by name.
"""

from collections.abc import Callable, Iterable
from functools import cache
from typing import ClassVar, NamedTuple, Self, TypeAlias

from msgspec import Struct

from game.logic.sudoku.grid import EMPTY, Cell, Grid, HouseKind
from game.logic.sudoku.rules.fpuzzles_keys import RuleKeys, Written

Cells: TypeAlias = tuple[Cell, ...]

Partners: TypeAlias = tuple[int, ...]
"""For each digit of one cell, the digits that another may then hold. Bit `d` stands for `d`."""


class Pair(NamedTuple):
    """Two cells whose digits must go together."""

    first: Cell
    second: Cell
    partners: Partners
    """What the second cell may hold, for each digit of the first."""

    def allows(self, first_digit: int, second_digit: int) -> bool:
        return bool(self.partners[first_digit] >> second_digit & 1)

    def flipped(self) -> "Pair":
        """The same pair, as the second cell sees it."""
        return Pair(self.second, self.first, _transposed(self.partners))


class Sum(NamedTuple):
    """Different cells whose digits, each times its weight, add up to a total."""

    cells: Cells
    weights: tuple[int, ...]
    total: int

    def is_within_reach(self, grid: Grid, side: int) -> bool:
        """Whether the total lies between the least and the most that the empty cells allow."""
        least = most = 0
        for cell, weight in zip(self.cells, self.weights, strict=True):
            ends = (weight, weight * side) if grid[cell] == EMPTY else (weight * grid[cell],)
            least, most = least + min(ends), most + max(ends)
        return least <= self.total <= most


class Rule(Struct, frozen=True, tag_field="rule", omit_defaults=True, forbid_unknown_fields=True):
    """One thing drawn on a grid, or one law for all of it, that limits its digits.

    Saves and the bank hold a rule as its tag and its fields, so those names are a file format.
    """

    HOUSE_KIND: ClassVar[HouseKind | None] = None
    """What its groups are called where they are as long as the side, and so hold every digit."""

    def cells_on(self, side: int) -> Cells:
        """The cells that it concerns."""
        return tuple(range(side * side))

    def groups(self, side: int) -> Iterable[Cells]:
        """The groups of cells in which no digit may repeat."""
        return ()

    def pairs(self, side: int) -> Iterable[Pair]:
        return ()

    def sums(self, side: int) -> Iterable[Sum]:
        return ()

    def moved(self, side: int, to: Callable[[Cell], Cell]) -> Self:
        """The rule on a grid that was turned or mirrored, so that each cell went `to` another."""
        return self

    def inverted(self, side: int) -> Self | None:
        """The rule on a grid whose every digit `d` became `side + 1 - d`. None if none says so."""
        return None

    @classmethod
    def from_fpuzzles(cls, keys: RuleKeys) -> Iterable[Self]:
        """The rules of this sort in f-puzzles JSON, whose keys it takes."""
        raise NotImplementedError

    def to_fpuzzles(self, side: int) -> Written:
        """The keys from which `from_fpuzzles` reads this rule."""
        raise NotImplementedError


def partners_where(side: int, allows: Callable[[int, int], bool]) -> Partners:
    digits = range(1, side + 1)
    return (0, *(sum(1 << other for other in digits if allows(own, other)) for own in digits))


def cells_a_step_apart(side: int, steps: Iterable[tuple[int, int]]) -> list[Cells]:
    """Every two cells of which the second lies one of these (down, right) steps from the first."""
    return [
        (row * side + column, (row + down) * side + column + right)
        for down, right in steps
        for row in range(side - down)
        for column in range(side)
        if 0 <= column + right < side
    ]


@cache
def _transposed(partners: Partners) -> Partners:
    return partners_where(len(partners) - 1, lambda own, other: bool(partners[other] >> own & 1))
