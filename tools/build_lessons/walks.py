"""Following the engine through a puzzle, to see where a technique is the simplest way on."""

from functools import cache, reduce

from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.techniques.engine import LAST_TECHNIQUE, solve_path, walk
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.technique import Technique

LAST_BASIC_TECHNIQUE = LAST_TECHNIQUE[Level.MEDIUM]


def reach(technique: Technique, position: Position) -> Position | None:
    """Where the simpler techniques end, if this one goes on from there."""
    uses = (reached for reached, step in walk(position, technique) if step.technique is technique)
    return next(uses, None)


@cache
def first_uses(puzzle: Puzzle, up_to: Technique) -> dict[Technique, Position]:
    """Where the puzzle first calls for each technique."""
    uses: dict[Technique, Position] = {}
    for position, step in walk(Position.of(puzzle), up_to):
        uses.setdefault(step.technique, position)
    return uses


@cache
def stuck(puzzle: Puzzle, up_to: Technique) -> Position:
    """Where the techniques up to this one end."""
    return reduce(Position.after, solve_path(puzzle, up_to).steps, Position.of(puzzle))
