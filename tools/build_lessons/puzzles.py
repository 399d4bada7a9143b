"""Making whole puzzles that need one technique, and nothing harder."""

from collections.abc import Iterator
from itertools import cycle, islice
from random import Random

from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.layout import CLASSIC, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.shuffle import shuffle
from game.logic.sudoku.solver import solve
from game.logic.sudoku.techniques.engine import level_of, solve_path
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.exercise import Exercise
from tools.build_lessons.sources import first_use, found_positions

_USUAL_COUNT = 12
# A puzzle cannot have candidates removed to make a pattern, so the rare techniques get few or none.
_COUNTS = {
    Technique.SWORDFISH: 6,
    Technique.HIDDEN_TRIPLE: 6,
    Technique.FINNED_X_WING: 0,
    Technique.NAKED_QUAD: 0,
    Technique.JELLYFISH: 0,
    Technique.HIDDEN_QUAD: 0,
    Technique.FINNED_SWORDFISH: 0,
    Technique.FINNED_JELLYFISH: 0,
    Technique.BUG_PLUS_ONE: 0,
    Technique.COLOURING: 0,
    Technique.X_CHAIN: 6,
    Technique.XY_CHAIN: 6,
    Technique.AIC: 6,
    Technique.ALS_XZ: 0,
    Technique.CELL_FORCING_CHAIN: 0,
    Technique.HOUSE_FORCING_CHAIN: 0,
}
_MOST_TRIES = 80
_SHUFFLES = 12
_MOST_STEPS_BEYOND_SINGLES = 6

_USUAL_EMPTY_CELLS = 38
_EMPTY_CELLS = {Technique.FULL_HOUSE: 12, Technique.HIDDEN_SINGLE: 30}
_FEWEST_EMPTY_CELLS = min(_EMPTY_CELLS.values())


def puzzles_for(technique: Technique) -> list[Puzzle]:
    """Puzzles for a lesson. A rare position is tried again, with other digits given each time."""
    rng = Random(f"puzzles {technique.value}")
    tries = islice(cycle(found_positions(technique)), _MOST_TRIES)
    made = filter(None, (_with_more_givens(technique, found, rng) for found in tries))
    return list(islice(made, _COUNTS.get(technique, _USUAL_COUNT)))


def _with_more_givens(technique: Technique, found: Exercise, rng: Random) -> Puzzle | None:
    """The first of the ever fuller puzzles that is short enough, or else the last, if it suits."""
    for puzzle in _ever_fuller(technique, found, rng):
        short = puzzle.givens.count(EMPTY) <= _EMPTY_CELLS.get(technique, _USUAL_EMPTY_CELLS)
        if short and _always_suits(technique, puzzle, rng):
            return puzzle
    return puzzle if _always_suits(technique, puzzle, rng) else None


def _ever_fuller(technique: Technique, found: Exercise, rng: Random) -> Iterator[Puzzle]:
    """The puzzle with one more given each time, for as long as it needs the technique."""
    solution = solve(found.puzzle)
    # Where something harder comes first, the digits that it led to are given too.
    puzzle = (
        found.puzzle
        if first_use(technique, Position.of(found.puzzle))
        else Puzzle(CLASSIC, found.position.grid)
    )
    yield puzzle
    for cell in rng.sample(CLASSIC.cells, len(CLASSIC.cells)):
        if puzzle.givens[cell] == EMPTY and puzzle.givens.count(EMPTY) > _FEWEST_EMPTY_CELLS:
            fuller = puzzle.with_given(cell, solution[cell])
            if first_use(technique, Position.of(fuller)):
                puzzle = fuller
                yield puzzle


def _always_suits(technique: Technique, puzzle: Puzzle, rng: Random) -> bool:
    """Whether the puzzle suits in many shuffles, which change the order of like steps."""
    shuffles = (shuffle(puzzle, rng) for _ in range(_SHUFFLES))
    return _suits(technique, puzzle) and all(_suits(technique, each) for each in shuffles)


def _suits(technique: Technique, puzzle: Puzzle) -> bool:
    """Whether the puzzle needs the technique, and otherwise only what a learner knows by then."""
    path = solve_path(puzzle, technique)
    used = {step.technique for step in path.steps}
    known = Level.MASTER if level_of(technique) is Level.MASTER else Level.MEDIUM
    return (
        path.solved
        and technique in used
        and all(level_of(other).difficulty <= known.difficulty for other in used - {technique})
        and sum(1 for step in path.steps if step.remove) <= _MOST_STEPS_BEYOND_SINGLES
    )
