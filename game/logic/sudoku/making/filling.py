"""Filling a grid at random, whatever its size and houses.

`generator.random_solution` asks the solver about every cell, and the classic bank depends on its
draws. That takes too long on a 16x16, and may never end on regions that no grid fits.
"""

from functools import reduce
from operator import or_
from random import Random

from game.logic.sudoku.grid import EMPTY, Grid, House
from game.logic.sudoku.layout import Layout, Puzzle
from game.logic.sudoku.making.deduction import singles, with_digits
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Candidate

_GUESSES_PER_CELL = 2
"""A search that takes more has gone wrong early, and a new one is quicker than mending it."""


def try_filling(layout: Layout, rng: Random) -> Grid | None:
    """A full grid for a layout without pairs or sums, or None if a short search finds none."""
    untried = [Position.of(Puzzle.blank(layout))]
    for _guess in range(_GUESSES_PER_CELL * len(layout.cells)):
        if not untried:
            break
        position = _with_singles(untried.pop())
        if position is None:
            continue
        empty = [cell for cell in layout.cells if position.grid[cell] == EMPTY]
        if not empty:
            return position.grid
        cell = min(empty, key=lambda cell: (position.masks[cell].bit_count(), rng.random()))
        digits = position.candidates(cell)
        for digit in rng.sample(digits, len(digits)):
            untried.append(with_digits(position, [Candidate(cell, digit)]))
    return None


def _with_singles(position: Position) -> Position | None:
    """The position with its singles placed, or None if they contradict each other."""
    while found := singles(position):
        position = with_digits(position, found)
        grid, peers = position.grid, position.layout.peers
        for cell, digit in found:
            if grid[cell] != digit or any(grid[peer] == digit for peer in peers[cell]):
                return None
    return position if all(_has_room(position, house) for house in position.layout.houses) else None


def _has_room(position: Position, house: House) -> bool:
    """Whether the house's empty cells have as many candidates between them as there are cells."""
    masks = [position.masks[cell] for cell in house.cells if position.grid[cell] == EMPTY]
    return reduce(or_, masks, 0).bit_count() == len(masks)
