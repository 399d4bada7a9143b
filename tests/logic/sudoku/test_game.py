from dataclasses import replace
from functools import reduce
from random import Random

import pytest

from game.logic.sudoku.board import (
    Board,
    Erase,
    GivenCell,
    IllegalMove,
    NoChange,
    Note,
    Place,
    apply,
)
from game.logic.sudoku.game import AlreadyWon, Game, NoHintsLeft, Spent, _search, outcome
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.layout import CLASSIC, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.score import Score, factors, ranked
from game.logic.sudoku.solver import solve

PUZZLE = Puzzle.from_line(
    CLASSIC, "6.2........4.2..9...39...1.....7...4....6....1.7.5.6.3.45.92....7....1..3........"
)
SOLUTION = solve(PUZZLE)
RIGHT_MOVES = [
    Place(cell, SOLUTION[cell]) for cell in CLASSIC.cells if PUZZLE.givens[cell] == EMPTY
]


def game(*moves, level=Level.EASY):
    return Game.start("a1", level, PUZZLE, moves)


@pytest.mark.parametrize(
    ("move", "error"),
    [
        (Place(0, 1), GivenCell),
        (Erase(0), GivenCell),
        (Erase(1), NoChange),
        (Place(1, 0), IllegalMove),
        (Place(1, 10), IllegalMove),
        (Note(-1, 1), IllegalMove),
    ],
)
def test_an_illegal_move_raises_its_own_error(move, error):
    with pytest.raises(error):
        game().make_move(move)


def test_a_digit_clears_the_notes_it_rules_out_and_no_others():
    board = game(Note(3, 9), Note(3, 7), Note(80, 9), Place(1, 9)).board
    assert (board.notes[3], board.notes[80]) == ({7}, {9})


def test_a_new_move_forgets_what_was_undone():
    played = game(Place(1, 9)).undo().make_move(Place(1, 8))
    with pytest.raises(NoChange):
        played.redo()


def test_a_hint_corrects_a_wrong_entry_first_even_without_a_clash():
    for seed in range(10):
        assert game(Place(1, 8)).hint(Random(seed))[1] == Place(1, 9)


def test_undo_returns_no_hint():
    played = game()
    for _ in range(3):
        played = played.hint(Random(0))[0].undo()
    with pytest.raises(NoHintsLeft):
        played.hint(Random(0))


def test_a_won_game_is_locked_and_its_timer_stands():
    won = game(*RIGHT_MOVES)
    assert won.with_time_added(5) == won
    for attempt in (won.undo, lambda: won.make_move(Erase(1)), lambda: won.hint(Random(0))):
        with pytest.raises(AlreadyWon):
            attempt()


def test_the_last_digit_of_a_row_finishes_it():
    first_row = [move for move in RIGHT_MOVES if move.cell < 9]
    assert outcome(game(*first_row).board, 8).finished == set(CLASSIC.rows[0].cells)
    assert not outcome(game(*first_row[:-1]).board, 7).finished


@pytest.mark.parametrize(
    ("level", "spent", "points"),
    [(Level.HARD, Spent(300.9, 3), 2103), (Level.EASY, Spent(1200, 0), 4)],
)
def test_the_score_is_the_product_of_its_three_factors(level, spent, points):
    assert factors(game(level=level).with_spent_at_least(spent)).points == points


def test_scores_descend_and_a_tie_goes_to_the_shorter_time():
    slow, quick, best = (
        Score("", points, level, seconds, "")
        for points, level, seconds in [
            (4, Level.EASY, 1500),
            (4, Level.EASY, 1200),
            (9, Level.HARD, 2000),
        ]
    )
    assert ranked([slow, quick, best], Kind.CLASSIC) == [best, quick, slow]
    assert ranked([slow, quick, best], Kind.CLASSIC, Level.EASY) == [quick, slow]


def test_undo_redo_and_a_new_move_agree_with_a_replay_at_every_point_of_a_long_game():
    rng = Random(0)
    moves = [Note(rng.choice(RIGHT_MOVES).cell, rng.randint(1, 9)) for _ in range(100)]
    played = game(*moves)
    for done in reversed(range(len(moves))):
        undone = played.undo()
        assert undone.board == reduce(apply, moves[:done], Board.start(PUZZLE))
        assert undone.redo() == played
        assert undone.make_move(RIGHT_MOVES[0]) == game(*moves[:done], RIGHT_MOVES[0])
        played = undone


def test_wrong_digits_and_help_are_slips_that_undo_does_not_take_back():
    assert game().make_move(Place(1, 9)).make_move(Note(3, 1)).spent.slips == 0
    erred = game().make_move(Place(1, 8))
    assert erred.make_move(Place(3, SOLUTION[3])).spent.slips == 1
    assert erred.undo().hint(Random(0))[0].spent.slips == 2


def test_the_puzzle_is_solved_once_for_all_the_moves_of_a_game():
    _search.cache_clear()
    reduce(Game.make_move, RIGHT_MOVES, game())
    assert _search.cache_info().misses == 1


def test_an_unranked_game_has_no_score_to_give_up_for_practice():
    unranked = replace(game(), ranked=False)
    assert (game().scored, game().may_become_practice) == (True, True)
    assert (unranked.scored, unranked.may_become_practice) == (False, False)
