"""The shape and rules of a Sudoku, and a puzzle, which is givens on such a layout."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cache, cached_property
from math import isqrt
from typing import NamedTuple, TypeVar

from game.logic.sudoku.grid import EMPTY, Cell, Grid, House, HouseKind, from_line
from game.logic.sudoku.level import Certainty, Rating
from game.logic.sudoku.rules import AnyRule
from game.logic.sudoku.rules.rule import Cells, Pair, Rule, Sum

SIDES = range(4, 17)

R = TypeVar("R", bound=Rule)


class Fault(Enum):
    """The three ways to break a rule."""

    REPEAT = "repeat"
    PAIR = "pair"
    SUM = "sum"


class Clash(NamedTuple):
    """Digits that break a house or a rule."""

    source: House | AnyRule
    fault: Fault
    cells: Cells
    """The filled cells that are at fault."""
    digits: tuple[int, ...]
    """What those cells hold."""


@dataclass(frozen=True)
class Layout:
    """The size of a grid, its boxes and its special rules. Each table is built when first read.

    Build one with `boxed` or `of`, so that equal layouts compare equal.
    """

    box_height: int
    box_width: int
    regions: tuple[Cells, ...] | None = None
    """Houses of any shape that take the place of the boxes. They need not cover the grid."""
    rules: tuple[AnyRule, ...] = ()

    @staticmethod
    @cache
    def boxed(box_height: int, box_width: int) -> "Layout":
        """The layout with boxes of this shape. It is one object, so its tables are built once."""
        return Layout(box_height, box_width)

    @staticmethod
    def of(
        side: int, regions: Iterable[Iterable[Cell]] | None = None, rules: Iterable[AnyRule] = ()
    ) -> "Layout":
        """The layout with these regions, or else the usual boxes, which are wider than high.

        Raises ValueError if the side, a region or a rule does not fit.
        """
        if side not in SIDES:
            raise ValueError(f"no Sudoku has a side of {side}")
        layout = _with_regions(side, regions)
        ordered = tuple(
            sorted(set(rules), key=lambda r: (type(r).__name__, r.cells_on(side), repr(r)))
        )
        for rule in ordered:
            if not set(rule.cells_on(side)).issubset(layout.cells):
                raise ValueError(f"{rule} lies outside the grid")
            if any(len(set(group)) < len(group) for group in rule.groups(side)):
                raise ValueError(f"{rule} names a cell twice")
        return replace(layout, rules=ordered) if ordered else layout

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Kept, since a layout is the key of many caches and may have a hundred rules."""
        return hash((self.box_height, self.box_width, self.regions, self.rules))

    @cached_property
    def side(self) -> int:
        return self.box_height * self.box_width

    @cached_property
    def cells(self) -> range:
        return range(self.side * self.side)

    @cached_property
    def digits(self) -> range:
        return range(1, self.side + 1)

    @cached_property
    def rows(self) -> tuple[House, ...]:
        return self._houses(HouseKind.ROW, self.row_of)

    @cached_property
    def columns(self) -> tuple[House, ...]:
        return self._houses(HouseKind.COLUMN, self.column_of)

    @cached_property
    def boxes(self) -> tuple[House, ...]:
        """The boxes, or the regions in their place. A prime side has no boxes of its own."""
        if self.regions is not None:
            return tuple(House(HouseKind.REGION, *each) for each in enumerate(self.regions, 1))
        if self.box_height == 1:
            return ()
        return self._houses(HouseKind.BOX, self._box_index)

    @cached_property
    def extra_houses(self) -> tuple[House, ...]:
        """The houses that the rules add."""
        counts: Counter[HouseKind] = Counter()
        houses = []
        for rule in self.rules:
            if kind := rule.HOUSE_KIND:
                for cells in rule.groups(self.side):
                    if len(cells) == self.side:
                        counts[kind] += 1
                        houses.append(House(kind, counts[kind], cells))
        return tuple(houses)

    @cached_property
    def houses(self) -> tuple[House, ...]:
        return self.rows + self.columns + self.boxes + self.extra_houses

    @cached_property
    def boxes_first(self) -> tuple[House, ...]:
        """The houses in the order that a person searches them: a box is read at a glance."""
        return self.boxes + self.rows + self.columns + self.extra_houses

    @cached_property
    def houses_of(self) -> tuple[tuple[House, ...], ...]:
        """For each cell, its row, its column, its box and any extra houses."""
        houses: list[list[House]] = [[] for _cell in self.cells]
        for house in self.houses:
            for cell in house.cells:
                houses[cell].append(house)
        return tuple(map(tuple, houses))

    @cached_property
    def groups(self) -> tuple[tuple[House | AnyRule, Cells], ...]:
        """Every group of cells without repeats, after the house or the rule that makes it one."""
        housed = {house.cells: house for house in self.extra_houses}
        return (
            *((house, house.cells) for house in self.houses),
            *(
                (rule, cells)
                for rule in self.rules
                for cells in rule.groups(self.side)
                if cells not in housed
            ),
        )

    @cached_property
    def pairs(self) -> tuple[tuple[AnyRule, Pair], ...]:
        return tuple((rule, pair) for rule in self.rules for pair in rule.pairs(self.side))

    @cached_property
    def sums(self) -> tuple[tuple[AnyRule, Sum], ...]:
        return tuple((rule, each) for rule in self.rules for each in rule.sums(self.side))

    @cached_property
    def peers(self) -> tuple[frozenset[Cell], ...]:
        """For each cell, the others that cannot hold the same digit."""
        peers: list[set[Cell]] = [set() for _cell in self.cells]
        for _source, cells in self.groups:
            for cell in cells:
                peers[cell].update(cells)
        return tuple(frozenset(seen - {cell}) for cell, seen in enumerate(peers))

    @cached_property
    def without_rules(self) -> "Layout":
        """The same rows, columns and boxes or regions, and nothing more."""
        if self.regions is None:
            return Layout.boxed(self.box_height, self.box_width)
        return replace(self, rules=()) if self.rules else self

    def rules_of(self, sort: type[R]) -> list[R]:
        return [rule for rule in self.rules if isinstance(rule, sort)]

    def row_of(self, cell: Cell) -> int:
        return cell // self.side

    def column_of(self, cell: Cell) -> int:
        return cell % self.side

    def box_of(self, cell: Cell) -> House | None:
        """The box or region that the cell lies in, if any."""
        kinds = (HouseKind.BOX, HouseKind.REGION)
        return next((house for house in self.houses_of[cell] if house.kind in kinds), None)

    def house_around(self, cell: Cell) -> House:
        """Where to send someone to look for this cell: its box, or else its row."""
        return self.box_of(cell) or self.rows[self.row_of(cell)]

    def cell_at(self, row: int, column: int) -> Cell:
        return row * self.side + column

    def seen_by_all(self, cells: Iterable[Cell]) -> frozenset[Cell]:
        """The cells that are peers of every one of these."""
        return frozenset.intersection(*(self.peers[cell] for cell in cells))

    def shared_houses(self, first: Cell, *others: Cell) -> list[House]:
        """The houses that hold all these different cells."""
        if not self.peers[first].issuperset(others):
            return []
        cells = set(others)
        return [house for house in self.houses_of[first] if cells.issubset(house.cells)]

    def clashes(self, grid: Grid) -> Iterator[Clash]:
        """Everything that the digits break: the repeats first, then the pairs and the sums."""

        def clash(source: House | AnyRule, fault: Fault, cells: Iterable[Cell]) -> Clash:
            filled = tuple(cell for cell in cells if grid[cell] != EMPTY)
            return Clash(source, fault, filled, tuple(grid[cell] for cell in filled))

        for source, cells in self.groups:
            digits = [grid[cell] for cell in cells if grid[cell] != EMPTY]
            if len(set(digits)) < len(digits):
                for digit in sorted({digit for digit in digits if digits.count(digit) > 1}):
                    yield clash(source, Fault.REPEAT, (c for c in cells if grid[c] == digit))
        for rule, pair in self.pairs:
            first, second = grid[pair.first], grid[pair.second]
            if EMPTY not in (first, second) and not pair.allows(first, second):
                yield clash(rule, Fault.PAIR, (pair.first, pair.second))
        for rule, each in self.sums:
            if not each.is_within_reach(grid, self.side):
                yield clash(rule, Fault.SUM, each.cells)

    def clashing_cells(self, grid: Grid) -> frozenset[Cell]:
        return frozenset(cell for clash in self.clashes(grid) for cell in clash.cells)

    def is_clashing(self, grid: Grid, cell: Cell) -> bool:
        if self.pairs or self.sums:
            return cell in self.clashing_cells(grid)
        return grid[cell] != EMPTY and any(grid[peer] == grid[cell] for peer in self.peers[cell])

    def is_complete(self, grid: Grid, house: House) -> bool:
        return {grid[cell] for cell in house.cells} == set(self.digits)

    def is_solved(self, grid: Grid) -> bool:
        return EMPTY not in grid and next(self.clashes(grid), None) is None

    def _box_index(self, cell: Cell) -> int:
        row, column = divmod(cell, self.side)
        boxes_across = self.side // self.box_width
        return row // self.box_height * boxes_across + column // self.box_width

    def _houses(self, kind: HouseKind, index_of: Callable[[Cell], int]) -> tuple[House, ...]:
        members: list[list[Cell]] = [[] for _ in range(self.side)]
        for cell in self.cells:
            members[index_of(cell)].append(cell)
        return tuple(House(kind, index + 1, tuple(cells)) for index, cells in enumerate(members))


def _with_regions(side: int, regions: Iterable[Iterable[Cell]] | None) -> Layout:
    """The layout without rules. Regions that are plain boxes, wide or tall, count as boxes."""
    heights = [height for height in range(1, side) if side % height == 0]
    usual_height = max(height for height in heights if height <= isqrt(side))
    usual = Layout.boxed(usual_height, side // usual_height)
    if regions is None:
        return usual
    lines = {line.cells for line in usual.rows + usual.columns}
    ordered = tuple(sorted({tuple(sorted(region)) for region in regions} - lines))
    cells = [cell for region in ordered for cell in region]
    if any(len(region) != side for region in ordered):
        raise ValueError(f"a region does not have {side} cells")
    if len(set(cells).intersection(usual.cells)) < len(cells):
        raise ValueError("the regions overlap, or lie outside the grid")
    for boxed in (usual, *(Layout.boxed(height, side // height) for height in heights[1:])):
        if ordered == tuple(box.cells for box in boxed.boxes):
            return boxed
    return replace(usual, regions=ordered)


CLASSIC = Layout.boxed(3, 3)


class Credits(NamedTuple):
    """What a setter wrote about a puzzle. It is a stranger's text, and only ever shown."""

    title: str = ""
    setter: str = ""
    rules: str = ""


@dataclass(frozen=True, slots=True)
class Puzzle:
    """The digits that are given on a layout. Raises ValueError if they do not fit it."""

    layout: Layout
    givens: Grid
    solution: Grid | None = field(default=None, compare=False)
    """Its one solution, where that is proved already and would take time to find again."""
    credits: Credits = field(default=Credits(), compare=False)
    rating: Rating | None = field(default=None, compare=False)
    """Where that has been worked out already."""

    def __post_init__(self) -> None:
        side = self.layout.side
        if len(self.givens) != len(self.layout.cells) or max(self.givens) > side:
            raise ValueError(f"not a grid of {side} by {side}")

    @classmethod
    def blank(cls, layout: Layout) -> "Puzzle":
        return cls(layout, (EMPTY,) * len(layout.cells))

    @classmethod
    def from_line(cls, layout: Layout, line: str) -> "Puzzle":
        return cls(layout, from_line(line))

    @property
    def needs_rating(self) -> bool:
        """Whether a longer search could tell more of how hard it is."""
        return self.rating is None or self.rating.certainty is Certainty.SO_FAR

    def with_given(self, cell: Cell, digit: int) -> "Puzzle":
        """Another puzzle, with this digit in the cell. EMPTY takes a given away."""
        return Puzzle(self.layout, (*self.givens[:cell], digit, *self.givens[cell + 1 :]))
