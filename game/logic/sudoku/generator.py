"""Making puzzles that have one solution and an exact count of givens.

Digging (emptying cells for as long as the solution stays unique) usually stops at about 24
givens. To get lower, the generator walks: it swaps one given for another, which now and then
makes a third redundant, and digs again.
"""

from collections.abc import Iterator
from random import Random

from game.logic.sudoku.grid import BOXES, CELLS, DIGITS, EMPTY, PEERS, Cell, Grid
from game.logic.sudoku.solver import solutions

FEWEST_GIVENS = 20
"""Puzzles exist down to 17 givens, but the walk would take too long to find them."""

_STEPS_BEFORE_RESTART = 2000
_FRUITLESS_SWAPS_BEFORE_RESTART = 80
_SOLUTIONS_WORTH_LISTING = 200


def generate(givens: int, rng: Random) -> Grid:
    """A puzzle with one solution and exactly this many givens, from a new random grid."""
    if not FEWEST_GIVENS <= givens <= len(CELLS):
        raise ValueError(f"givens must be from {FEWEST_GIVENS} to {len(CELLS)}, not {givens}")
    while True:
        puzzle = _dig(random_solution(rng), givens, rng)
        for _step in range(_STEPS_BEFORE_RESTART):
            if len(_given_cells(puzzle)) == givens:
                return puzzle
            if neighbour := _swap_a_given(puzzle, rng):
                puzzle = _dig(neighbour, givens, rng)


def wander(givens: int, rng: Random) -> Iterator[Grid]:
    """Different puzzles with this many givens, without end, most a swap away from the last.

    Few givens are costly to reach and cheap to keep, so this is the way to search among them.
    """
    while True:
        puzzle = generate(givens, rng)
        visited = {puzzle}
        yield puzzle
        fruitless = 0
        while fruitless < _FRUITLESS_SWAPS_BEFORE_RESTART:
            puzzle = _swap_a_given(puzzle, rng) or puzzle
            fruitless += 1
            if puzzle not in visited:
                visited.add(puzzle)
                fruitless = 0
                # A swap that takes away a redundant given leaves one too few.
                if len(_given_cells(puzzle)) == givens:
                    yield puzzle


def minimal_puzzle(rng: Random) -> Grid:
    """A puzzle with one solution and no given to spare, from a new random grid."""
    return _dig(random_solution(rng), 0, rng)


def random_solution(rng: Random) -> Grid:
    """A full grid. Every choice is left to chance, so the solver's habits do not show in it."""
    # The boxes on a diagonal share no house, and can be completed however they are filled.
    grid: Grid = (EMPTY,) * len(CELLS)
    for box in BOXES[::4]:
        for cell, digit in zip(box.cells, _shuffled_digits(rng), strict=True):
            grid = _with(grid, cell, digit)
    for cell in rng.sample(CELLS, len(CELLS)):
        if grid[cell] == EMPTY:
            options = (_with(grid, cell, digit) for digit in _legal_digits(grid, cell, rng))
            grid = next(option for option in options if solutions(option, limit=1))
    return grid


def _dig(puzzle: Grid, givens: int, rng: Random) -> Grid:
    """Drop redundant givens in random order, until there are none or `givens` are left."""
    cells = _given_cells(puzzle)
    rng.shuffle(cells)
    spare = len(cells) - givens
    for cell in cells:
        dug = _with(puzzle, cell, EMPTY)
        if spare and _is_unique(dug):
            puzzle = dug
            spare -= 1
    return puzzle


def _swap_a_given(puzzle: Grid, rng: Random) -> Grid | None:
    """Take a random given away, and look for another that makes the solution unique again."""
    removed = rng.choice(_given_cells(puzzle))
    loose = _with(puzzle, removed, EMPTY)
    found = solutions(loose, limit=_SOLUTIONS_WORTH_LISTING)
    if len(found) == _SOLUTIONS_WORTH_LISTING:
        return None
    # With every solution in hand, a digit that only one of them has in a cell singles it out.
    options = [
        (cell, digit)
        for cell, digits in enumerate(zip(*found, strict=True))
        for digit in DIGITS
        if digits.count(digit) == 1 and (cell, digit) != (removed, puzzle[removed])
    ]
    return _with(loose, *rng.choice(options)) if options else None


def _is_unique(puzzle: Grid) -> bool:
    return len(solutions(puzzle)) == 1


def _given_cells(grid: Grid) -> list[Cell]:
    return [cell for cell in CELLS if grid[cell] != EMPTY]


def _shuffled_digits(rng: Random) -> list[int]:
    return rng.sample(DIGITS, len(DIGITS))


def _legal_digits(grid: Grid, cell: Cell, rng: Random) -> list[int]:
    seen = {grid[peer] for peer in PEERS[cell]}
    return [digit for digit in _shuffled_digits(rng) if digit not in seen]


def _with(grid: Grid, cell: Cell, digit: int) -> Grid:
    return (*grid[:cell], digit, *grid[cell + 1 :])
