"""Making practice for a technique that has no puzzles of the Trail, from its positions."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import islice
from random import Random

from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.solver import solve
from game.logic.sudoku.techniques.engine import follow_steps, level_of
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Candidate, Step
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.exercise import Exercise

_COUNT = 4
_FEWEST_WHOLE = 2
_MOST_CHAINS_BEFORE = 5
"""With more, the player would tire before coming to the technique."""
_POSITIONS_TRIED = 10
_CELLS_TRIED = 4


def practice_for(technique: Technique, positions: Sequence[Exercise]) -> list[Exercise]:
    """Whole puzzles, which have no candidate removed, or positions if those are too few."""
    rng = Random(f"practice {technique.value}")
    whole = list(islice(_whole_puzzles(technique, positions[:_POSITIONS_TRIED], rng), _COUNT))
    if len(whole) >= _FEWEST_WHOLE:
        return whole
    finishable = (_made_finishable(technique, each, rng) for each in positions)
    return list(islice(filter(None, finishable), _COUNT))


def _whole_puzzles(
    technique: Technique, positions: Sequence[Exercise], rng: Random
) -> Iterator[Exercise]:
    """For each position its own puzzle, or else the puzzle that has its digits as givens."""
    for exercise in positions:
        for givens in (exercise.givens, exercise.position.grid):
            start = Position.of(Puzzle(exercise.position.layout, givens))
            if _comes_soon(technique, start) and (
                made := _made_finishable(technique, exercise._replace(position=start), rng)
            ):
                yield made
                break


def _made_finishable(technique: Technique, exercise: Exercise, rng: Random) -> Exercise | None:
    """The start with right digits added until nothing harder is needed, if the technique is."""
    solution, start = solve(exercise.puzzle), exercise.position
    while open_cells := _cells_left_open(technique, start):
        cells = rng.sample(open_cells, len(open_cells))[:_CELLS_TRIED]
        fuller = (start.after(Step(technique, (Candidate(c, solution[c]),))) for c in cells)
        if not (suiting := next((each for each in fuller if _comes_soon(technique, each)), None)):
            return None
        start = suiting
    return exercise._replace(position=start)


def _cells_left_open(technique: Technique, start: Position) -> list[int]:
    steps = (step for _position, step in follow_steps(start, technique))
    end = reduce(Position.after, steps, start)
    return [cell for cell, digit in enumerate(end.grid) if digit == EMPTY]


def _comes_soon(technique: Technique, start: Position) -> bool:
    chains = 0
    for _position, step in follow_steps(start, technique):
        if step.technique is technique:
            return True
        chains += level_of(step.technique) is Level.MASTER
        if chains > _MOST_CHAINS_BEFORE:
            break
    return False
