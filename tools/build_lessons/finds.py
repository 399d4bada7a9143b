"""Where each technique turns up. No source gives two positions from one puzzle."""

from collections.abc import Iterator
from random import Random

from game.content.bank import base_puzzles
from game.logic.sudoku.generator import minimal_puzzle
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.layout import CLASSIC
from game.logic.sudoku.level import Level
from game.logic.sudoku.solver import solve
from game.logic.sudoku.techniques.engine import LAST_TECHNIQUE, level_of, steps_of
from game.logic.sudoku.techniques.sight import cells_with
from game.logic.sudoku.techniques.step import Step
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.exercise import Exercise
from tools.build_lessons.planting import PLANS
from tools.build_lessons.walks import LAST_BASIC_TECHNIQUE, first_uses, reach, stuck

_BEYOND_THE_BANK = (Technique.CELL_FORCING_CHAIN, Technique.HOUSE_FORCING_CHAIN)
_NEW_PUZZLES = 6000
_MOST_CELLS_OF_TWO_CANDIDATES = 6
_PLANTINGS_IN_A_PUZZLE = 30


def natural(technique: Technique) -> Iterator[Exercise]:
    """Positions that the engine comes to by itself."""
    if technique in _BEYOND_THE_BANK:
        return _in_new_puzzles(technique)
    if level_of(technique) is Level.MASTER:
        return _as_hardest_so_far(technique)
    return _in_bank(technique)


def planted(technique: Technique, rng: Random) -> Iterator[Exercise]:
    """Positions that lack some wrong candidates which the engine could not yet have removed."""
    for puzzle in base_puzzles(Level.MASTER):
        bed, solution = stuck(puzzle, LAST_BASIC_TECHNIQUE), solve(puzzle)
        plantings = [PLANS[technique](bed, solution, rng) for _ in range(_PLANTINGS_IN_A_PUZZLE)]
        for removed in sorted(dict.fromkeys(filter(None, plantings)), key=len):
            sown = bed.after(Step(technique, remove=removed))
            if any(steps_of(technique, sown)) and (position := reach(technique, sown)):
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
    """Chains are slow to find, so a puzzle is given up as soon as it needs something harder."""
    for puzzle in base_puzzles(Level.MASTER):
        if position := reach(technique, stuck(puzzle, LAST_TECHNIQUE[Level.HARD])):
            yield Exercise(puzzle.givens, position)


def _in_new_puzzles(technique: Technique) -> Iterator[Exercise]:
    """Plain chains run through cells of two candidates, so they fail where those are few."""
    for number in range(_NEW_PUZZLES):
        puzzle = minimal_puzzle(CLASSIC, Random(f"lesson {number}"))
        start = stuck(puzzle, LAST_BASIC_TECHNIQUE)
        promising = (
            EMPTY in start.grid and len(cells_with(start, 2)) <= _MOST_CELLS_OF_TWO_CANDIDATES
        )
        if promising and (position := first_uses(puzzle, _BEYOND_THE_BANK[-1]).get(technique)):
            yield Exercise(puzzle.givens, position)
