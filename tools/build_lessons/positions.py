"""Choosing the positions for a technique, and clearing them of clutter."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.layout import CLASSIC
from game.logic.sudoku.solver import solve
from game.logic.sudoku.techniques.engine import next_step, steps_of
from game.logic.sudoku.techniques.step import Candidate, Step
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.exercise import Exercise, shuffled
from tools.build_lessons.constructing import PLANS
from tools.build_lessons.sources import constructed_positions, first_use, found_positions

_USUAL_COUNT = 30
_FOUND_FOR_EACH_KEPT = 1.5
# The techniques after the unique rectangle are rare, or slow to search for.
_LAST_USUAL_TECHNIQUE = Technique.UNIQUE_RECTANGLE
_LATE_COUNT = 6
_LATE_COUNTS = {
    Technique.FINNED_X_WING: 12,
    Technique.X_CHAIN: 15,
    Technique.XY_CHAIN: 15,
    Technique.AIC: 15,
}
_SHUFFLES = 4

_FEWEST_EMPTY_CELLS = 25
"""On a fuller board there would be nothing to search."""

_CLUTTER_OF_A_REMOVAL = 3
"""A candidate that is gone for no visible reason puzzles a learner more than one that is there."""


def positions_for(technique: Technique) -> list[Exercise]:
    """The positions for a technique, the plainest first."""
    rng = Random(f"positions {technique.value}")
    order = list(Technique)
    if order.index(technique) <= order.index(_LAST_USUAL_TECHNIQUE):
        count, sought = _USUAL_COUNT, round(_USUAL_COUNT * _FOUND_FOR_EACH_KEPT)
    else:
        count = sought = _LATE_COUNTS.get(technique, _LATE_COUNT)
    found = islice(_stable_under_shuffling(technique, rng), sought)
    return sorted(found, key=lambda exercise: _clutter(technique, exercise))[:count]


def _stable_under_shuffling(technique: Technique, rng: Random) -> Iterator[Exercise]:
    """Exercises that still call for the technique when shuffled, as a chain may not."""
    for found in (
        constructed_positions(technique, rng) if technique in PLANS else found_positions(technique)
    ):
        exercise = _cleared(technique, found, rng)
        steps = (next_step(shuffled(exercise, rng).position, technique) for _ in range(_SHUFFLES))
        if all(step and step.technique is technique for step in steps):
            yield exercise


def _cleared(technique: Technique, exercise: Exercise, rng: Random) -> Exercise:
    """Fill in right digits, and what simply follows from them, while the technique is needed."""
    solution = solve(exercise.puzzle)
    for cell in rng.sample(CLASSIC.cells, len(CLASSIC.cells)):
        if exercise.position.grid[cell] != EMPTY:
            continue
        filled = exercise.position.after(Step(technique, place=(Candidate(cell, solution[cell]),)))
        position = first_use(technique, filled) if any(steps_of(technique, filled)) else None
        if position and position.grid.count(EMPTY) >= _FEWEST_EMPTY_CELLS:
            fuller = exercise._replace(position=position)
            exercise = min(exercise, fuller, key=lambda each: _clutter(technique, each))
    return exercise


def _clutter(technique: Technique, exercise: Exercise) -> tuple[int, int]:
    """The length of the chain counts first, and then how much there is on the board."""
    step = next(steps_of(technique, exercise.position))
    candidates = sum(mask.bit_count() for mask in exercise.position.masks)
    return len(step.links), candidates + _CLUTTER_OF_A_REMOVAL * len(exercise.removed)
