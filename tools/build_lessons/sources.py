"""Positions that call for each technique. No source gives two from one puzzle."""

from collections.abc import Iterator
from functools import cache, reduce
from random import Random

from game.content.bank import base_puzzles
from game.logic.sudoku.generator import minimal_puzzle
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.layout import CLASSIC, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.solver import solve
from game.logic.sudoku.techniques.engine import (
    LAST_TECHNIQUE,
    follow_steps,
    level_of,
    solve_path,
    steps_of,
)
from game.logic.sudoku.techniques.position import Position, cells_with
from game.logic.sudoku.techniques.step import Step
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.exercise import Exercise
from tools.build_lessons.constructing import PLANS

LAST_BASIC_TECHNIQUE = LAST_TECHNIQUE[Level.MEDIUM]


def first_use(technique: Technique, position: Position) -> Position | None:
    """Where the simpler techniques end, if this one goes on from there."""
    uses = (
        reached
        for reached, step in follow_steps(position, technique)
        if step.technique is technique
    )
    return next(uses, None)


@cache
def first_uses(puzzle: Puzzle, up_to: Technique) -> dict[Technique, Position]:
    """Where the puzzle first calls for each technique."""
    uses: dict[Technique, Position] = {}
    for position, step in follow_steps(Position.of(puzzle), up_to):
        uses.setdefault(step.technique, position)
    return uses


@cache
def last_position(puzzle: Puzzle, up_to: Technique) -> Position:
    """Where the techniques up to this one end."""
    return reduce(Position.after, solve_path(puzzle, up_to).steps, Position.of(puzzle))


_BEYOND_THE_BANK = (Technique.CELL_FORCING_CHAIN, Technique.HOUSE_FORCING_CHAIN)
_NEW_PUZZLES = 6000
_MOST_CELLS_OF_TWO_CANDIDATES = 6
_PROPOSALS_IN_A_PUZZLE = 30


def found_positions(technique: Technique) -> Iterator[Exercise]:
    """Positions that the engine comes to by itself."""
    if technique in _BEYOND_THE_BANK:
        return _in_new_puzzles(technique)
    if level_of(technique) is Level.MASTER:
        return _as_hardest_so_far(technique)
    return _in_bank(technique)


def constructed_positions(technique: Technique, rng: Random) -> Iterator[Exercise]:
    """Positions that lack some wrong candidates which the engine could not yet have removed."""
    for puzzle in base_puzzles(Level.MASTER):
        start, solution = last_position(puzzle, LAST_BASIC_TECHNIQUE), solve(puzzle)
        proposals = [PLANS[technique](start, solution, rng) for _ in range(_PROPOSALS_IN_A_PUZZLE)]
        for removed in sorted(dict.fromkeys(filter(None, proposals)), key=len):
            changed = start.after(Step(technique, remove=removed))
            if any(steps_of(technique, changed)) and (position := first_use(technique, changed)):
                yield Exercise(puzzle.givens, position)
                break


def _in_bank(technique: Technique) -> Iterator[Exercise]:
    own = level_of(technique)
    for level in Level:
        if level.difficulty >= own.difficulty:
            for puzzle in base_puzzles(level):
                if position := first_uses(puzzle, LAST_TECHNIQUE[own]).get(technique):
                    yield Exercise(puzzle.givens, position)


def _as_hardest_so_far(technique: Technique) -> Iterator[Exercise]:
    """Positions in Master puzzles that have needed nothing harder so far, which is quicker."""
    for puzzle in base_puzzles(Level.MASTER):
        if position := first_use(technique, last_position(puzzle, LAST_TECHNIQUE[Level.HARD])):
            yield Exercise(puzzle.givens, position)


def _in_new_puzzles(technique: Technique) -> Iterator[Exercise]:
    """Positions in new puzzles with few cells of two candidates, where plain chains fail."""
    for number in range(_NEW_PUZZLES):
        puzzle = minimal_puzzle(CLASSIC, Random(f"lesson {number}"))
        start = last_position(puzzle, LAST_BASIC_TECHNIQUE)
        promising = (
            EMPTY in start.grid and len(cells_with(start, 2)) <= _MOST_CELLS_OF_TWO_CANDIDATES
        )
        if promising and (position := first_uses(puzzle, _BEYOND_THE_BANK[-1]).get(technique)):
            yield Exercise(puzzle.givens, position)
