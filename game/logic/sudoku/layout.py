"""The shape of a Sudoku, which decides its rules, and a puzzle, which is givens on a shape."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property

from game.logic.sudoku.grid import EMPTY, Cell, Clash, Grid, House, HouseKind, from_line


@dataclass(frozen=True)
class Layout:
    """The size of a grid and the houses in it. Each table is built when it is first read."""

    box_height: int
    box_width: int

    @staticmethod
    @cache
    def boxed(box_height: int, box_width: int) -> "Layout":
        """The layout with boxes of this shape. It is one object, so its tables are built once."""
        return Layout(box_height, box_width)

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
        return self._houses(HouseKind.BOX, self.box_of)

    @cached_property
    def houses(self) -> tuple[House, ...]:
        return self.rows + self.columns + self.boxes

    @cached_property
    def boxes_first(self) -> tuple[House, ...]:
        """The houses in the order that a person searches them: a box is read at a glance."""
        return self.boxes + self.rows + self.columns

    @cached_property
    def houses_of(self) -> tuple[tuple[House, ...], ...]:
        """For each cell, its row, its column and its box."""
        return tuple(
            (self.rows[self.row_of(c)], self.columns[self.column_of(c)], self.boxes[self.box_of(c)])
            for c in self.cells
        )

    @cached_property
    def peers(self) -> tuple[frozenset[Cell], ...]:
        """For each cell, the others that cannot hold the same digit."""
        return tuple(
            frozenset(other for house in self.houses_of[cell] for other in house.cells) - {cell}
            for cell in self.cells
        )

    def row_of(self, cell: Cell) -> int:
        return cell // self.side

    def column_of(self, cell: Cell) -> int:
        return cell % self.side

    def box_of(self, cell: Cell) -> int:
        row, column = divmod(cell, self.side)
        boxes_across = self.side // self.box_width
        return row // self.box_height * boxes_across + column // self.box_width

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
        for house in self.houses:
            digits = [grid[cell] for cell in house.cells if grid[cell] != EMPTY]
            for digit in sorted(set(digits)):
                if digits.count(digit) > 1:
                    yield Clash(house, digit, tuple(c for c in house.cells if grid[c] == digit))

    def clashing_cells(self, grid: Grid) -> frozenset[Cell]:
        return frozenset(cell for clash in self.clashes(grid) for cell in clash.cells)

    def is_clashing(self, grid: Grid, cell: Cell) -> bool:
        return grid[cell] != EMPTY and any(grid[peer] == grid[cell] for peer in self.peers[cell])

    def is_complete(self, grid: Grid, house: House) -> bool:
        return {grid[cell] for cell in house.cells} == set(self.digits)

    def is_solved(self, grid: Grid) -> bool:
        return EMPTY not in grid and all(self.is_complete(grid, house) for house in self.houses)

    def _houses(self, kind: HouseKind, index_of: Callable[[Cell], int]) -> tuple[House, ...]:
        members: list[list[Cell]] = [[] for _ in range(self.side)]
        for cell in self.cells:
            members[index_of(cell)].append(cell)
        return tuple(House(kind, index + 1, tuple(cells)) for index, cells in enumerate(members))


CLASSIC = Layout.boxed(3, 3)


@dataclass(frozen=True, slots=True)
class Puzzle:
    """The digits that are given on a layout. Raises ValueError if they do not fit it."""

    layout: Layout
    givens: Grid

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

    def with_given(self, cell: Cell, digit: int) -> "Puzzle":
        """The puzzle with this digit in the cell. EMPTY takes a given away."""
        return Puzzle(self.layout, (*self.givens[:cell], digit, *self.givens[cell + 1 :]))
