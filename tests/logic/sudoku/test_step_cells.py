from game.logic.sudoku.layout import Layout, Puzzle
from game.logic.sudoku.rules.cage import Cage
from game.logic.sudoku.rules.chess_moves import KnightMove
from game.logic.sudoku.rules.dots import Dot, Dots
from game.logic.sudoku.step_cells import cells_of_rules, unusual_sights
from game.logic.sudoku.techniques.engine import steps_of
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Step
from game.logic.sudoku.techniques.technique import Technique

KNIGHT = Layout.of(6, rules=[KnightMove()])


def placing(technique, position, cell):
    return next(step for step in steps_of(technique, position) if step.place[0].cell == cell)


def test_a_naked_single_shows_only_the_sight_that_no_line_explains():
    position = Position.of(Puzzle.from_line(KNIGHT, "..43........2.5............6........"))
    assert unusual_sights(position, placing(Technique.NAKED_SINGLE, position, 15)) == [(2, 15)]


def test_a_hidden_single_shows_the_knights_move_that_blocks_a_gap():
    position = Position.of(Puzzle.from_line(KNIGHT, "62.34..........1...................."))
    step = placing(Technique.HIDDEN_SINGLE, position, 5)
    assert unusual_sights(position, step) == [(15, 2)]


def test_a_cage_has_cells_to_light_and_dots_and_moves_have_none():
    cage = Cage((0, 1), 3)
    step = Step(Technique.COMMON_PEER, rules=(cage, KnightMove(), Dots((Dot(7, 8, 1),))))
    assert cells_of_rules(KNIGHT, step) == {0, 1}
