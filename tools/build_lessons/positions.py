"""Choosing the positions for a technique, and clearing them of clutter."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from random import Random

from game.content.lessons import is_classic
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.layout import CLASSIC
from game.logic.sudoku.level import Level
from game.logic.sudoku.solver import solve
from game.logic.sudoku.techniques.engine import level_of, next_step, steps_of
from game.logic.sudoku.techniques.step import Candidate, Step
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.exercise import Exercise, shuffled
from tools.build_lessons.constructing import PLANS
from tools.build_lessons.sources import constructed_positions, first_use, found_positions

_USUAL_COUNT = 30
_FEWEST_COUNT = 20
# The techniques after the unique rectangle are rare, or slow to search for, and those of the
# other kinds have no stop on the Trail.
_LAST_USUAL_TECHNIQUE = Technique.UNIQUE_RECTANGLE
_FOUND_FOR_EACH_KEPT = 1.5
_CELLS_TRIED = {Level.MASTER: 10}
"""Each try at filling a cell follows the steps anew, which is slow among chains."""
_SHUFFLES = 4

_FEWEST_EMPTY_CELLS = 25
"""On a fuller board there would be nothing to search."""

_CLUTTER_OF_A_REMOVAL = 3
"""A candidate that is gone for no visible reason puzzles a learner more than one that is there."""
_CLUTTER_OF_A_TERM = 12
"""For each cell and each combination of a sum."""


def positions_for(technique: Technique, kept: Sequence[Exercise] = ()) -> list[Exercise]:
    """The positions that are kept and enough from other puzzles, the plainest first."""
    rng, order = Random(f"positions {technique.value}"), list(Technique)
    late = order.index(technique) > order.index(_LAST_USUAL_TECHNIQUE)
    count = _FEWEST_COUNT if late or not is_classic(technique) else _USUAL_COUNT
    lacking = max(0, count - len(kept))
    sought = lacking if late else round(lacking * _FOUND_FOR_EACH_KEPT)
    found = _stable_under_shuffling(technique, kept, rng)
    clutter = partial(_clutter, technique)
    return sorted([*kept, *sorted(islice(found, sought), key=clutter)[:lacking]], key=clutter)


def _stable_under_shuffling(
    technique: Technique, kept: Sequence[Exercise], rng: Random
) -> Iterator[Exercise]:
    """Exercises that still call for the technique when shuffled, as a chain may not."""
    taken = list(kept)
    for found in (
        constructed_positions(technique, rng) if technique in PLANS else found_positions(technique)
    ):
        if any(_is_akin(found, other) for other in taken):
            continue
        exercise = _cleared(technique, found, rng)
        steps = (next_step(shuffled(exercise, rng).position, technique) for _ in range(_SHUFFLES))
        if all(step and step.technique is technique for step in steps):
            taken.append(exercise)
            yield exercise


def _is_akin(one: Exercise, other: Exercise) -> bool:
    """Whether two come from one puzzle, or from classics that have half their givens in common."""
    if one.position.layout != CLASSIC:
        return one.puzzle == other.puzzle
    shared = sum(a == b != EMPTY for a, b in zip(one.givens, other.givens, strict=True))
    return 2 * shared >= len(one.givens) - one.givens.count(EMPTY)


def _cleared(technique: Technique, exercise: Exercise, rng: Random) -> Exercise:
    """Fill in right digits, and what simply follows from them, while the technique is needed."""
    solution = solve(exercise.puzzle)
    tries = _CELLS_TRIED.get(level_of(technique), len(CLASSIC.cells))
    for cell in rng.sample(CLASSIC.cells, tries):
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
    unseen = _CLUTTER_OF_A_REMOVAL * len(exercise.removed)
    to_hold_in_mind = _CLUTTER_OF_A_TERM * (len(step.cells) + len(step.combinations))
    return len(step.links), candidates + unseen + to_hold_in_mind
