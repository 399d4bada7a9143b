"""Where each technique turns up."""

from collections.abc import Iterator

from game.logic.sudoku.level import Level
from game.logic.sudoku.techniques.engine import LAST_TECHNIQUE, level_of
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.exercise import Exercise
from game.storage.bank import base_puzzles
from tools.build_lessons.walks import first_uses


def in_bank(technique: Technique) -> Iterator[Exercise]:
    """The first use in each puzzle that has one, from the technique's own level upwards."""
    own = level_of(technique)
    for level in Level:
        if level.difficulty >= own.difficulty:
            for puzzle in base_puzzles(level):
                if position := first_uses(puzzle, LAST_TECHNIQUE[own]).get(technique):
                    yield Exercise(puzzle, position)
