"""Making a pattern that puzzles seldom have, by removing the wrong candidates that spoil it.

A plan only proposes removals. The engine checks whether they make the pattern. A forcing chain
cannot be made so, since it is needed where links are few: for that, a puzzle's givens are swapped.
"""

from collections.abc import Callable
from functools import cache, partial, reduce
from math import inf
from random import Random
from typing import TypeAlias

from game.logic.sudoku.generator import minimal_puzzle, swap_a_given
from game.logic.sudoku.grid import EMPTY, Cell, Grid
from game.logic.sudoku.layout import CLASSIC, Puzzle
from game.logic.sudoku.techniques.engine import solve_path
from game.logic.sudoku.techniques.position import (
    Position,
    bits_of,
    boards,
    candidates_in,
    cells_with,
)
from game.logic.sudoku.techniques.step import Candidate
from game.logic.sudoku.techniques.technique import Technique

Plan: TypeAlias = Callable[[Position, Grid, Random], tuple[Candidate, ...]]
"""From a position and its solution, the candidates to remove. None at all if there is no room."""


def _naked(size: int, position: Position, solution: Grid, rng: Random) -> tuple[Candidate, ...]:
    inside, outside = _split(_emptiest_house(position, rng), size, rng)
    return candidates_in(position, [solution[cell] for cell in outside], inside)


def _hidden(size: int, position: Position, solution: Grid, rng: Random) -> tuple[Candidate, ...]:
    inside, outside = _split(_emptiest_house(position, rng), size, rng)
    if len(outside) == size:
        return ()  # The rest would be a naked set of that size, which the engine finds first.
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


def _one_digit(position: Position, solution: Grid, rng: Random) -> tuple[Candidate, ...]:
    """A few wrong places of one digit, without which more of its houses have just two."""
    digit = min(rng.sample(CLASSIC.digits, len(CLASSIC.digits)), key=position.grid.count)
    wrong = candidates_in(position, [digit], (c for c in CLASSIC.cells if solution[c] != digit))
    return tuple(sorted(rng.sample(wrong, rng.randint(0, len(wrong) * 2 // 3))))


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
    Technique.FINNED_SWORDFISH: partial(_finned, 3),
    Technique.FINNED_JELLYFISH: partial(_finned, 4),
    Technique.COLOURING: _one_digit,
}

_STARTS = 10
_SWAPS = 60
_FEWEST_EMPTY_CELLS = 45


@cache
def puzzle_with_few_links(number: int) -> Puzzle:
    """A puzzle from a grid of its own, after each swap of a given that added no strong link."""
    rng = Random(f"few links {number}")
    puzzle = min((minimal_puzzle(CLASSIC, rng) for _ in range(_STARTS)), key=_strong_links)
    for _ in range(_SWAPS):
        puzzle = min(swap_a_given(puzzle, rng) or puzzle, puzzle, key=_strong_links)
    return puzzle


@cache
def _strong_links(puzzle: Puzzle) -> float:
    """How many there are once the singles are in. One within a cell counts twice."""
    singles = solve_path(puzzle, Technique.HIDDEN_SINGLE).steps
    position = reduce(Position.after, singles, Position.of(puzzle))
    if position.grid.count(EMPTY) < _FEWEST_EMPTY_CELLS:
        return inf
    places = (
        board & bits_of(house.cells) for board in boards(position) for house in CLASSIC.houses
    )
    return 2 * len(cells_with(position, 2)) + sum(bits.bit_count() == 2 for bits in places)
