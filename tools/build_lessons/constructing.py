"""Making a pattern that puzzles seldom have, by removing the wrong candidates that spoil it.

A plan only proposes removals. The engine checks whether they make the pattern.
"""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import TypeAlias

from game.logic.sudoku.grid import EMPTY, Cell, Grid
from game.logic.sudoku.layout import CLASSIC
from game.logic.sudoku.techniques.position import Position, candidates_in
from game.logic.sudoku.techniques.step import Candidate
from game.logic.sudoku.techniques.technique import Technique

Plan: TypeAlias = Callable[[Position, Grid, Random], tuple[Candidate, ...]]
"""From a position and its solution, the candidates to remove. None at all if there is no room."""


def _naked(size: int, position: Position, solution: Grid, rng: Random) -> tuple[Candidate, ...]:
    inside, outside = _split(_emptiest_house(position, rng), size, rng)
    return candidates_in(position, [solution[cell] for cell in outside], inside)


def _hidden(size: int, position: Position, solution: Grid, rng: Random) -> tuple[Candidate, ...]:
    inside, outside = _split(_emptiest_house(position, rng), size, rng)
    return candidates_in(position, [solution[cell] for cell in inside], outside)


def _fish(size: int, position: Position, solution: Grid, rng: Random) -> tuple[Candidate, ...]:
    digit = min(rng.sample(CLASSIC.digits, len(CLASSIC.digits)), key=position.grid.count)
    own_cells = [
        cell for cell in CLASSIC.cells if solution[cell] == digit and position.grid[cell] == EMPTY
    ]
    inside, _outside = _split(own_cells, size, rng)
    rows, columns = set(map(CLASSIC.row_of, inside)), set(map(CLASSIC.column_of, inside))
    strays = [
        cell
        for cell in CLASSIC.cells
        if CLASSIC.row_of(cell) in rows and CLASSIC.column_of(cell) not in columns
    ]
    return candidates_in(position, [digit], strays)


def _finned(size: int, position: Position, solution: Grid, rng: Random) -> tuple[Candidate, ...]:
    """The removals for a fish, less one, which stays as its fin."""
    strays = _fish(size, position, solution, rng)
    return tuple(rng.sample(strays, len(strays))[1:])


def _emptiest_house(position: Position, rng: Random) -> list[Cell]:
    """The empty cells of one of the houses that have the most."""
    gaps = [
        [cell for cell in house.cells if position.grid[cell] == EMPTY] for house in CLASSIC.houses
    ]
    return max(rng.sample(gaps, len(gaps)), key=len)


def _split(cells: list[Cell], size: int, rng: Random) -> tuple[list[Cell], list[Cell]]:
    """Some cells for the pattern, and the rest. None if the rest would make a smaller pattern."""
    if len(cells) < 2 * size:
        return [], []
    drawn = rng.sample(cells, len(cells))
    return drawn[:size], drawn[size:]


PLANS: dict[Technique, Plan] = {
    Technique.SWORDFISH: partial(_fish, 3),
    Technique.HIDDEN_TRIPLE: partial(_hidden, 3),
    Technique.NAKED_QUAD: partial(_naked, 4),
    Technique.JELLYFISH: partial(_fish, 4),
    Technique.HIDDEN_QUAD: partial(_hidden, 4),
    Technique.FINNED_JELLYFISH: partial(_finned, 4),
}
