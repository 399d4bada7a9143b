"""Rating a whole puzzle by the hardest of its simplest steps, for as long as there is time."""

from collections.abc import Iterator

from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.level import Certainty, Level, Rating
from game.logic.sudoku.solver import ShouldStop
from game.logic.sudoku.techniques.engine import SolvePath, level_of, next_step
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Step
from game.logic.sudoku.techniques.technique import Technique

EASIEST_MASTER = 6.5
"""The rating of the simplest chain."""
BEYOND_THE_TECHNIQUES = 8.5
"""The techniques finish every reference puzzle that is rated lower."""


def rate(
    puzzle: Puzzle, should_stop: ShouldStop = lambda: False, up_to: Level = Level.MASTER
) -> Rating:
    """The rating of a puzzle that has one solution, or the least that it can be.

    It is only that least if the search is stopped, or needs a level above `up_to`.
    """
    reached = Level.EASY
    stopped = False

    def techniques() -> Iterator[Technique]:
        nonlocal reached, stopped
        for technique in Technique:
            # Every simpler technique has just failed, so the puzzle is at least of this level.
            reached = max(reached, level_of(technique), key=lambda level: level.difficulty)
            if stopped := reached.difficulty > up_to.difficulty or should_stop():
                return
            yield technique

    position = Position.of(puzzle)
    steps: list[Step] = []
    while step := next_step(position, among=techniques()):
        steps.append(step)
        position = position.after(step)
    path = SolvePath.of(puzzle, steps)
    if path.solved:
        return Rating(path.level, path.rating, hard_steps=sum(map(_is_master, steps)))
    if not stopped:
        return Rating(Level.MASTER, max(path.rating, BEYOND_THE_TECHNIQUES), Certainty.BEYOND)
    least = EASIEST_MASTER if reached is Level.MASTER else 1.0
    return Rating(reached, max(path.rating, least), Certainty.SO_FAR)


def _is_master(step: Step) -> bool:
    return level_of(step.technique) is Level.MASTER
