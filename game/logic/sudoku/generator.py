"""Making puzzles that have one solution and an exact count of givens.

Removing givens for as long as the solution stays unique leaves a classic with about 24. To get
lower, the generator swaps one given for another, which now and then makes a third redundant.
"""

from collections.abc import Iterator
from random import Random

from game.logic.sudoku.grid import EMPTY, Cell, Grid
from game.logic.sudoku.layout import Layout, Puzzle
from game.logic.sudoku.solver import solutions

_SWAPS_BEFORE_RESTART = 2000
_FRUITLESS_SWAPS_BEFORE_RESTART = 80
_SWAPS_FROM_ONE_START = 100
_SOLUTIONS_WORTH_LISTING = 200


def generate(layout: Layout, givens: int, rng: Random) -> Puzzle:
    """A puzzle with one solution and exactly this many givens, from a new random grid."""
    # Classics exist down to 17 givens, but swapping would take too long to get below 20.
    fewest, most = len(layout.cells) // 4, len(layout.cells)
    if not fewest <= givens <= most:
        raise ValueError(f"givens must be from {fewest} to {most}, not {givens}")
    while True:
        puzzle = _thinned(Puzzle(layout, random_solution(layout, rng)), givens, rng)
        for _swap in range(_SWAPS_BEFORE_RESTART):
            if len(_given_cells(puzzle)) == givens:
                return puzzle
            if neighbour := swap_a_given(puzzle, rng):
                puzzle = _thinned(neighbour, givens, rng)


def similar_puzzles(layout: Layout, givens: int, rng: Random) -> Iterator[Puzzle]:
    """Different puzzles with this many givens, without end, most a swap away from the last.

    Few givens are costly to reach and cheap to keep, so this is the way to search among them.
    """
    while True:
        puzzle = generate(layout, givens, rng)
        visited = {puzzle}
        yield puzzle
        fruitless = 0
        while fruitless < _FRUITLESS_SWAPS_BEFORE_RESTART:
            puzzle = swap_a_given(puzzle, rng) or puzzle
            fruitless += 1
            if puzzle not in visited:
                visited.add(puzzle)
                fruitless = 0
                # A swap that takes away a redundant given leaves one too few.
                if len(_given_cells(puzzle)) == givens:
                    yield puzzle


def sparse_puzzles(layout: Layout, rng: Random) -> Iterator[Puzzle]:
    """Puzzles with few givens, without end, most a swap away from the last. Some come twice."""
    while True:
        puzzle = minimal_puzzle(layout, rng)
        for _swap in range(_SWAPS_FROM_ONE_START):
            if neighbour := swap_a_given(puzzle, rng):
                yield (puzzle := neighbour)


def minimal_puzzle(layout: Layout, rng: Random) -> Puzzle:
    """A puzzle with one solution and no given to spare, from a new random grid."""
    return _thinned(Puzzle(layout, random_solution(layout, rng)), 0, rng)


def random_solution(layout: Layout, rng: Random) -> Grid:
    """A full grid. Every choice is left to chance, so the solver's habits do not show in it."""
    puzzle = _with_diagonal_boxes_filled(layout, rng)
    # On the smallest grids, not every such start can be completed.
    while not solutions(puzzle, limit=1):
        puzzle = _with_diagonal_boxes_filled(layout, rng)
    for cell in rng.sample(layout.cells, len(layout.cells)):
        if puzzle.givens[cell] == EMPTY:
            options = (puzzle.with_given(cell, digit) for digit in _legal_digits(puzzle, cell, rng))
            puzzle = next(option for option in options if solutions(option, limit=1))
    return puzzle.givens


def _with_diagonal_boxes_filled(layout: Layout, rng: Random) -> Puzzle:
    """Boxes on a diagonal share no line, so each can take its digits in any order."""
    puzzle = Puzzle.blank(layout)
    for index in range(min(layout.box_height, layout.box_width)):
        corner = layout.cell_at(index * layout.box_height, index * layout.box_width)
        box = layout.house_around(corner)
        for cell, digit in zip(box.cells, rng.sample(layout.digits, layout.side), strict=True):
            puzzle = puzzle.with_given(cell, digit)
    return puzzle


def _thinned(puzzle: Puzzle, givens: int, rng: Random) -> Puzzle:
    """Drop redundant givens in random order, until there are none or `givens` are left."""
    cells = _given_cells(puzzle)
    rng.shuffle(cells)
    spare = len(cells) - givens
    for cell in cells:
        thinner = puzzle.with_given(cell, EMPTY)
        if spare and len(solutions(thinner)) == 1:
            puzzle = thinner
            spare -= 1
    return puzzle


def swap_a_given(puzzle: Puzzle, rng: Random) -> Puzzle | None:
    """Take a random given away, and look for another that makes the solution unique again."""
    removed = rng.choice(_given_cells(puzzle))
    loose = puzzle.with_given(removed, EMPTY)
    found = solutions(loose, limit=_SOLUTIONS_WORTH_LISTING)
    if len(found) == _SOLUTIONS_WORTH_LISTING:
        return None
    # With every solution in hand, a digit that only one of them has in a cell singles it out.
    options = [
        (cell, digit)
        for cell, digits in enumerate(zip(*found, strict=True))
        for digit in puzzle.layout.digits
        if digits.count(digit) == 1 and (cell, digit) != (removed, puzzle.givens[removed])
    ]
    return loose.with_given(*rng.choice(options)) if options else None


def _given_cells(puzzle: Puzzle) -> list[Cell]:
    return [cell for cell, digit in enumerate(puzzle.givens) if digit != EMPTY]


def _legal_digits(puzzle: Puzzle, cell: Cell, rng: Random) -> list[int]:
    """The digits that no peer of the cell holds, in random order."""
    layout = puzzle.layout
    seen = {puzzle.givens[peer] for peer in layout.peers[cell]}
    return [digit for digit in rng.sample(layout.digits, layout.side) if digit not in seen]
