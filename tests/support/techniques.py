"""What the tests of the technique engine share."""

from game.logic.sudoku.layout import CLASSIC, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.solver import solve
from game.logic.sudoku.techniques.engine import level_of, steps_of
from game.logic.sudoku.techniques.technique import Technique
from game.wording.steps import where_to_look, why

LINKED = [technique for technique in Technique if level_of(technique) is Level.MASTER]
"""From colouring on."""
PATTERNS = [technique for technique in Technique if technique not in LINKED]


def every_step(techniques, position):
    return [step for technique in techniques for step in steps_of(technique, position)]


def assert_sound(step, position, solution):
    assert step.place or step.remove
    assert all(position.has(*candidate) for candidate in (*step.place, *step.remove)), step
    assert all(solution[cell] == digit for cell, digit in step.place), step
    assert all(solution[cell] != digit for cell, digit in step.remove), step


def assert_explained(step, layout=CLASSIC):
    assert where_to_look(step, layout).endswith((".", "?"))
    assert len(why(step, layout)) <= (260 if step.technique in LINKED else 230), why(step, layout)
    assert why(step, layout).split(". ")[-1].startswith("So "), why(step, layout)


def solution_at(position):
    return solve(Puzzle(position.layout, position.grid))


def found(items):
    """The items as a list, which must not be empty: a loop over none would check nothing."""
    items = list(items)
    assert items
    return items
