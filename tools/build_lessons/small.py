"""Positions and puzzles on 4x4 and 6x6 boards, for the Trail's first lessons."""

from collections.abc import Iterator
from random import Random

from game.logic.sudoku.generator import generate
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.layout import Layout
from game.logic.sudoku.techniques.engine import follow_steps, solve_path
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.exercise import Exercise
from game.logic.trail.noting import noting_tasks

COUNT = 12
BOARDS = {
    Technique.FULL_HOUSE: (Kind.TINY, 9),
    Technique.HIDDEN_SINGLE: (Kind.MINI, 18),
    Technique.NAKED_SINGLE: (Kind.MINI, 12),
}
"""The kind that a technique is first taught on, and how many givens its puzzles have."""


def small_exercises(technique: Technique) -> Iterator[Exercise]:
    """Where the technique is first needed, in puzzles that need nothing harder. Without end."""
    (kind, givens), rng = BOARDS[technique], Random(f"small {technique.value}")
    while True:
        puzzle = generate(Layout.of(kind.side), givens, rng)
        if solve_path(puzzle, up_to=technique).solved:
            walk = follow_steps(Position.of(puzzle), technique)
            position = next((at for at, step in walk if step.technique is technique), None)
            if position and (technique is not Technique.NAKED_SINGLE or noting_tasks(position)):
                yield Exercise(puzzle.givens, position)
