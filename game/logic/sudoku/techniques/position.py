"""A grid with the candidates that are still open in it, and the questions that finders ask."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from game.logic.sudoku.grid import EMPTY, Cell, Grid
from game.logic.sudoku.layout import Layout, Puzzle
from game.logic.sudoku.rules.rule import Cells
from game.logic.sudoku.techniques.step import Candidate, Step


class Position(NamedTuple):
    """The digits placed so far, and the candidates left in each empty cell."""

    layout: Layout
    grid: Grid
    masks: tuple[int, ...]
    """For each cell, bit `d` is set while `d` is a candidate. A filled cell has none."""

    @classmethod
    def of(cls, puzzle: Puzzle, removed: Iterable[tuple[Cell, int]] = ()) -> "Position":
        """Every legal candidate, less those already removed."""
        layout, givens = puzzle.layout, puzzle.givens
        all_digits = sum(1 << digit for digit in layout.digits)
        placed = (Candidate(cell, digit) for cell, digit in enumerate(givens) if digit != EMPTY)
        return cls(layout, givens, (all_digits,) * len(givens))._changed(placed, removed)

    def has(self, cell: Cell, digit: int) -> bool:
        return bool(self.masks[cell] >> digit & 1)

    def candidates(self, cell: Cell) -> tuple[int, ...]:
        return digits_in(self.masks[cell])

    @property
    def notes(self) -> tuple[frozenset[int], ...]:
        """The candidates of every cell, as a board holds its notes."""
        return tuple(frozenset(digits_in(mask)) for mask in self.masks)

    def options(self, cell: Cell) -> int:
        """The mask of what the cell may hold: its digit if it is filled, or else its candidates."""
        return self.masks[cell] if self.grid[cell] == EMPTY else 1 << self.grid[cell]

    def after(self, step: Step) -> "Position":
        return self._changed(step.place, step.remove)

    def _changed(
        self, placed: Iterable[Candidate], removed: Iterable[tuple[Cell, int]]
    ) -> "Position":
        grid, masks, peers = list(self.grid), list(self.masks), self.layout.peers
        for cell, digit in placed:
            grid[cell], masks[cell] = digit, 0
            for peer in peers[cell]:
                masks[peer] &= ~(1 << digit)
        for cell, digit in removed:
            masks[cell] &= ~(1 << digit)
        return Position(self.layout, tuple(grid), tuple(masks))


@cache
def digits_in(mask: int) -> tuple[int, ...]:
    return tuple(digit for digit in range(mask.bit_length()) if mask >> digit & 1)


def mask_of(digits: Iterable[int]) -> int:
    return sum(1 << digit for digit in set(digits))


@lru_cache(maxsize=1024)
def bits_of(cells: Cells) -> int:
    """A set of cells as an integer, in which bit `c` stands for cell `c`."""
    return mask_of(cells)


def cells_in(bits: int) -> Cells:
    """The inverse of `bits_of`, in reading order."""
    cells = []
    while bits:
        lowest = bits & -bits
        cells.append(lowest.bit_length() - 1)
        bits ^= lowest
    return tuple(cells)


# Technique after technique asks about the same position.
@lru_cache(maxsize=1)
def boards(position: Position) -> list[int]:
    """For each digit, the bits of the cells where it is a candidate."""
    found = [0] * (position.layout.side + 1)
    for cell, mask in enumerate(position.masks):
        if mask:
            bit = 1 << cell
            for digit in digits_in(mask):
                found[digit] |= bit
    return found


@lru_cache(maxsize=4)
def peer_bits(layout: Layout) -> list[int]:
    return [mask_of(peers) for peers in layout.peers]


def seeing_all(peers: list[int], seen: int, among: int) -> int:
    """Those of the cells `among` that see every cell of `seen`, by the table of `peer_bits`."""
    while seen and among:
        cell = seen.bit_length() - 1
        among &= peers[cell]
        seen ^= 1 << cell
    return among


def places(position: Position, digit: int, cells: Iterable[Cell]) -> list[Cell]:
    """Those of the cells where the digit is a candidate."""
    masks, bit = position.masks, 1 << digit
    return [cell for cell in cells if masks[cell] & bit]


def candidates_in(
    position: Position, digits: Iterable[int], cells: Iterable[Cell]
) -> tuple[Candidate, ...]:
    """The candidates that these digits have in these cells, in reading order."""
    masks, wanted = position.masks, sorted(digits)
    return tuple(
        Candidate(cell, digit)
        for cell in sorted(cells)
        for digit in wanted
        if masks[cell] >> digit & 1
    )


def cells_with(position: Position, count: int) -> list[Cell]:
    """The cells that have exactly this many candidates."""
    return [cell for cell in position.layout.cells if position.masks[cell].bit_count() == count]
