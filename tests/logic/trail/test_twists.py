"""What each twist forbids, and that none can leave a player without a way on."""

from random import Random

import pytest

from game.content.lessons import stored_puzzles
from game.content.story import story
from game.logic.sudoku.board import Corner, Erase, FillNotes, Note, Place, Together
from game.logic.sudoku.game import Game, solution_of
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.level import Level
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.twists import Pecked, Thwarted, Twist, check_move, closed_cells

PUZZLES = stored_puzzles(Technique("alternating-inference-chain"))
GAME = Game.start("1", Level.EASY, PUZZLES[0])
SOLUTION = solution_of(PUZZLES[0])
EMPTIES = [cell for cell, digit in enumerate(PUZZLES[0].givens) if digit == EMPTY]


def right(cell):
    return Place(cell, SOLUTION[cell])


def allows(twist, game, move):
    try:
        check_move(twist, game, move)
    except Thwarted:
        return False
    return True


def after(*moves):
    return Game.start("1", Level.EASY, PUZZLES[0], moves)


def test_a_wrong_digit_is_pecked_but_not_a_right_one_or_a_wrong_note():
    cell = EMPTIES[0]
    wrong = SOLUTION[cell] % 9 + 1
    with pytest.raises(Pecked):
        check_move(Twist.PECKING, GAME, Together((Place(cell, wrong),)))
    assert allows(Twist.PECKING, GAME, right(cell))
    assert allows(Twist.PECKING, GAME, Note(cell, wrong))


def test_the_stolen_digit_can_be_noted_and_comes_back_with_the_last_other_digit():
    seven = next(cell for cell in EMPTIES if SOLUTION[cell] == 7)
    others = [right(cell) for cell in EMPTIES if SOLUTION[cell] != 7]
    assert allows(Twist.THEFT, GAME, Note(seven, 7))
    assert not allows(Twist.THEFT, after(*others[1:]), right(seven))
    assert allows(Twist.THEFT, after(*others), right(seven))


@pytest.mark.parametrize("move", [Note(EMPTIES[0], 4), Corner(EMPTIES[0], 4), FillNotes()])
def test_stone_takes_no_fourth_note(move):
    game = after(Note(EMPTIES[0], 1), Note(EMPTIES[0], 2))
    assert allows(Twist.THREE_NOTES, game, Note(EMPTIES[0], 3))
    assert not allows(Twist.THREE_NOTES, game.make_move(Note(EMPTIES[0], 3)), move)


def test_a_cell_that_has_too_many_notes_already_may_lose_one():
    game = after(*(Note(EMPTIES[0], digit) for digit in range(1, 7)))
    assert allows(Twist.THREE_NOTES, game, Note(EMPTIES[0], 1))


def test_a_drift_takes_notes_and_melts_for_a_digit_beside_it():
    drifts = closed_cells(Twist.DRIFTS, GAME)
    drift = next(cell for cell in drifts if cell + 9 in EMPTIES)
    assert not allows(Twist.DRIFTS, GAME, right(drift))
    assert allows(Twist.DRIFTS, GAME, Note(drift, 1))
    assert allows(Twist.DRIFTS, after(right(drift + 9)), right(drift))


def test_the_box_of_the_last_digit_is_closed_until_that_digit_goes():
    first, second = [c for c in EMPTIES if c in (0, 1, 2, 9, 10, 11, 18, 19, 20)][:2]
    game = after(right(first))
    assert not allows(Twist.POUNCE, game, right(second))
    assert allows(Twist.POUNCE, game, Place(first, SOLUTION[first] % 9 + 1))
    for moved_on in (game.undo(), game.make_move(Erase(first)), game.make_move(right(EMPTIES[-1]))):
        assert allows(Twist.POUNCE, moved_on, right(second))


@pytest.mark.parametrize("trial", story().trials.values(), ids=list(story().trials))
@pytest.mark.parametrize("played_without_twist", [0, 20, 45])
def test_right_digits_in_any_allowed_order_finish_a_trial(trial, played_without_twist):
    rng = Random(played_without_twist)
    for puzzle in PUZZLES:
        solution = solution_of(puzzle)
        moves = [Place(c, solution[c]) for c in puzzle.layout.cells if puzzle.givens[c] == EMPTY]
        rng.shuffle(moves)
        game = Game.start("1", Level.EASY, puzzle, moves[:played_without_twist])
        del moves[:played_without_twist]
        while moves:
            twist = trial.round_on(game.board).twist
            move = next(move for move in moves if allows(twist, game, move))
            moves.remove(move)
            game = game.make_move(move)
        assert game.won
