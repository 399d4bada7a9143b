"""Solutions by OR-Tools' CP-SAT: the peer of our solver, and the judge of the bank.

Each rule is stated again here from its fields, so that a fault in its groups, pairs or sums shows.
"""

from collections.abc import Callable, Sequence
from itertools import combinations, pairwise, product
from typing import assert_never

from ortools.sat.python import cp_model

from game.logic.sudoku.grid import EMPTY, Grid
from game.logic.sudoku.layout import Layout, Puzzle
from game.logic.sudoku.rules import AnyRule
from game.logic.sudoku.rules.arrow import Arrow
from game.logic.sudoku.rules.cage import Cage
from game.logic.sudoku.rules.chess_moves import KingMove, KnightMove
from game.logic.sudoku.rules.dots import Dots
from game.logic.sudoku.rules.extra_houses import Diagonal, Window
from game.logic.sudoku.rules.thermometer import Thermometer


def oracle_solutions(puzzle: Puzzle, limit: int = 2) -> list[Grid]:
    """Up to `limit` solutions, found with one worker in one search."""
    model = _Model(puzzle)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = True
    collector = _Collector(model.digits, limit)
    solver.solve(model.model, collector)
    return collector.found


class _Collector(cp_model.CpSolverSolutionCallback):
    def __init__(self, digits: Sequence[cp_model.IntVar], limit: int) -> None:
        super().__init__()
        self._digits, self._limit = digits, limit
        self.found: list[Grid] = []

    def on_solution_callback(self) -> None:
        self.found.append(tuple(self.value(digit) for digit in self._digits))
        if len(self.found) >= self._limit:
            self.stop_search()


class _Model:
    def __init__(self, puzzle: Puzzle) -> None:
        self._layout: Layout = puzzle.layout
        self.model = cp_model.CpModel()
        ranges = ((1, puzzle.layout.side) if d == EMPTY else (d, d) for d in puzzle.givens)
        self.digits = [self.model.new_int_var(least, most, "") for least, most in ranges]
        for house in self._layout.rows + self._layout.columns + self._layout.boxes:
            self._all_different(house.cells)
        for rule in self._layout.rules:
            self._add(rule)

    def _add(self, rule: AnyRule) -> None:
        layout, digits = self._layout, self.digits
        match rule:
            case Diagonal(rising):
                columns = range(layout.side)[:: -1 if rising else 1]
                self._all_different([layout.cell_at(*place) for place in enumerate(columns)])
            case Window(cells):
                self._all_different(cells)
            case KnightMove() | KingMove():
                for cells in self._cells_apart([1, 2] if rule == KnightMove() else [1, 1]):
                    self._all_different(cells)
            case Cage(cells, total):
                self._all_different(cells)
                if total is not None:
                    self.model.add(sum(digits[cell] for cell in cells) == total)
            case Thermometer(cells):
                for lower, higher in pairwise(cells):
                    self.model.add(digits[lower] < digits[higher])
            case Arrow(circle, shaft):
                number = sum(digits[cell] * 10**place for place, cell in enumerate(circle[::-1]))
                if shaft:
                    self.model.add(sum(digits[cell] for cell in shaft) == number)
            case Dots():
                self._add_dots(rule)
            case _:
                assert_never(rule)

    def _add_dots(self, dots: Dots) -> None:
        for first, second, difference in dots.white:
            self._allow(first, second, lambda low, high, by=difference: high - low == by)
        for first, second, ratio in dots.black:
            self._allow(first, second, lambda low, high, by=ratio: high == low * by)
        differences = [1] if dots.all_white_shown else []
        ratios = ([dot.value for dot in dots.black] or [2]) if dots.all_black_shown else []

        def needs_no_dot(low: int, high: int) -> bool:
            return high - low not in differences and all(high != low * ratio for ratio in ratios)

        dotted = {(dot.first, dot.second) for dot in dots.white + dots.black}
        for first, second in self._cells_apart([0, 1]):
            if (differences or ratios) and (first, second) not in dotted:
                self._allow(first, second, needs_no_dot)

    def _allow(self, first: int, second: int, fits: Callable[..., bool]) -> None:
        allowed = [each for each in product(self._layout.digits, repeat=2) if fits(*sorted(each))]
        self.model.add_allowed_assignments([self.digits[first], self.digits[second]], allowed)

    def _all_different(self, cells: Sequence[int]) -> None:
        self.model.add_all_different(self.digits[cell] for cell in cells)

    def _cells_apart(self, distances: list[int]) -> list[tuple[int, int]]:
        """Every two cells that are these distances apart, in rows and columns or the reverse."""
        lines = (self._layout.row_of, self._layout.column_of)
        return [
            (first, second)
            for first, second in combinations(self._layout.cells, 2)
            if sorted(abs(line(first) - line(second)) for line in lines) == distances
        ]
