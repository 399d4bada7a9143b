"""Following the engine through a puzzle, to see where a technique is the simplest way on."""

from collections.abc import Iterator
from functools import cache

from game.logic.sudoku.grid import Grid
from game.logic.sudoku.techniques.engine import next_step
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Step
from game.logic.sudoku.techniques.technique import Technique

LAST_BASIC_TECHNIQUE = Technique.HIDDEN_PAIR


def walk(position: Position, up_to: Technique) -> Iterator[tuple[Position, Step]]:
    """Each position on the way, with its simplest step."""
    while step := next_step(position, up_to):
        yield position, step
        position = position.after(step)


def reach(technique: Technique, position: Position) -> Position | None:
    """Where the simpler techniques end, if this one goes on from there."""
    uses = (reached for reached, step in walk(position, technique) if step.technique is technique)
    return next(uses, None)


@cache
def first_uses(puzzle: Grid, up_to: Technique) -> dict[Technique, Position]:
    """Where the puzzle first calls for each technique."""
    uses: dict[Technique, Position] = {}
    for position, step in walk(Position.of(puzzle), up_to):
        uses.setdefault(step.technique, position)
    return uses


@cache
def stuck(puzzle: Grid, up_to: Technique) -> Position:
    """Where the techniques up to this one end."""
    position = Position.of(puzzle)
    while step := next_step(position, up_to):
        position = position.after(step)
    return position
