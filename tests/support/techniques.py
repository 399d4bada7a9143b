"""What the tests of the technique engine share."""

from dataclasses import replace

from game.logic.sudoku.explain import explain
from game.logic.sudoku.game import Game
from game.logic.sudoku.layout import CLASSIC, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.solver import solve
from game.logic.sudoku.techniques.engine import level_of, steps_of
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.technique import Technique
from game.wording import neighbours, sums
from game.wording.steps import paragraphs, where_to_look

LINKED = [technique for technique in Technique if level_of(technique) is Level.MASTER]
"""From colouring on."""
PATTERNS = [technique for technique in Technique if technique not in LINKED]
OF_OTHER_KINDS = [*sums.TECHNIQUES, *neighbours.TECHNIQUES]
"""These find nothing in a grid of plain boxes."""


def advise(board):
    """The step that Explain would show first on this board, or None where the techniques end."""
    game = replace(Game.start("a1", Level.EASY, board.puzzle), board=board)
    explanation = explain(game, cell=None, plan=())
    return explanation and explanation.advice


def cells(names):
    """The cells of a 9x9, each written like 47: row 4, column 7."""
    return tuple(CLASSIC.cell_at(int(name[0]) - 1, int(name[1]) - 1) for name in names.split())


def candidates(digits, names):
    return {(cell, int(digit)) for cell in cells(names) for digit in digits}


def position(*facts, layout=CLASSIC):
    """A 9x9 with only these facts.

    `47=25`: that cell has only 2 and 5. `47 is 5`: it is filled. `5 in r4: 41 47`: row 4 has only
    those places for 5.
    """
    houses = {"r": layout.rows, "c": layout.columns, "b": layout.boxes}
    puzzle, removed = Puzzle.blank(layout), []
    for fact in facts:
        if " is " in fact:
            name, digit = fact.split(" is ")
            puzzle = puzzle.with_given(*cells(name), int(digit))
        elif "=" in fact:
            names, digits = fact.split("=")
            removed += [(c, d) for c in cells(names) for d in layout.digits if str(d) not in digits]
        else:
            subject, names = fact.split(":")
            digits, (kind, number) = subject.split(" in ")
            others = set(houses[kind][int(number) - 1].cells) - set(cells(names))
            removed += [(cell, int(digit)) for cell in others for digit in digits]
    return Position.of(puzzle, removed)


def every_step(techniques, position):
    return [step for technique in techniques for step in steps_of(technique, position)]


def assert_sound(step, position, solution):
    assert step.place or step.remove
    assert all(position.has(*candidate) for candidate in (*step.place, *step.remove)), step
    assert all(solution[cell] == digit for cell, digit in step.place), step
    assert all(solution[cell] != digit for cell, digit in step.remove), step


def assert_explained(step, position):
    assert where_to_look(step, position.layout).endswith((".", "?"))
    assert paragraphs(step, position)[-1].startswith("So "), paragraphs(step, position)


def solution_at(position):
    return solve(Puzzle(position.layout, position.grid))


def found(items):
    """The items as a list, which must not be empty: a loop over none would check nothing."""
    items = list(items)
    assert items
    return items
