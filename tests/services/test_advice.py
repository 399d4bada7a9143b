"""What Explain chooses: from the player's notes, towards one digit, and after a mistake."""

from dataclasses import replace

import pytest

from game.content.bank import base_puzzles
from game.logic.sudoku.board import Board, Corner, Erase, FillNotes, Note, Place
from game.logic.sudoku.explain import steps_on
from game.logic.sudoku.first_mistake import WrongEntry, WrongStrike
from game.logic.sudoku.game import HINTS, CellIsFilled, with_known_solution
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.layout import CLASSIC, Clash, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.note_claims import position_of
from game.logic.sudoku.techniques.engine import follow_steps, next_step, solve_path, steps_of
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.shortcuts import direct_path, steps_to_digit
from game.logic.sudoku.techniques.technique import Technique
from game.services.sudoku import SudokuService
from game.services.sudoku_session import OnlyInPractice
from tests.support.techniques import advise, assert_sound, cells

A = with_known_solution(
    Puzzle.from_line(
        CLASSIC, "9.........51...7....7.....3....7152.19.........526........12..6...63...2.6...9.84"
    )
)
PAIR_NOTES = {"83": (4, 8), "86": (4, 8), "81": (5, 7), "88": (5, 7)}


def cell(name):
    return cells(name)[0]


def never():
    return False


def after_the_singles(home, *, scored):
    session = SudokuService(home.start()).practice(Level.MASTER, A)
    if scored:
        session.game = session.game.start("scored", Level.MASTER, A)
    while (step := next_step(position_of(session.board))).place:
        session.make_move(Place(*step.place[0]))
    return session


@pytest.fixture
def practice(home):
    return after_the_singles(home, scored=False)


@pytest.fixture
def scored(home):
    return after_the_singles(home, scored=True)


@pytest.fixture(params=["practice", "scored"])
def session(request):
    return request.getfixturevalue(request.param)


def note(session, notes, pen=Note):
    for name, digits in notes.items():
        for digit in digits:
            session.make_move(pen(cell(name), digit))


def ask(session, cell=None):
    session.open_explanation(session.advice_job(cell)(never))
    return session.explanation


def follow(session, cell=None):
    explanation = ask(session, cell)
    session.advance_explanation()
    session.advance_explanation()
    return explanation


def seen(board):
    return board.digits, board.notes, board.corners


def wrong_digit(session, cell):
    return min(session.board.legal(cell) - {A.solution[cell]})


def empty_cells(session):
    return [cell for cell in CLASSIC.cells if session.board.digits[cell] == EMPTY]


def test_a_pair_that_the_notes_show_is_not_taught_again(session):
    pair = next_step(position_of(session.board))
    assert pair.technique is Technique.NAKED_PAIR
    note(session, PAIR_NOTES)
    before = seen(session.board)
    assert advise(session.board).remove != pair.remove
    assert follow(session).advice.remove != pair.remove
    assert seen(session.board) != before


def test_a_step_that_the_digit_needs_is_passed_over_once_the_notes_show_it(session):
    note(session, PAIR_NOTES)
    step = advise(session.board)
    for lost in {cell for cell, _digit in step.remove}:
        for digit in session.board.legal(lost) - {d for c, d in step.remove if c == lost}:
            session.make_move(Note(lost, digit))
    assert ask(session).advice.place


def test_one_unique_rectangle_gives_the_digit_for_which_the_simplest_steps_take_five_more(session):
    note(session, PAIR_NOTES)
    assert follow(session).advice.technique is Technique.UNIQUE_RECTANGLE
    assert follow(session).advice.place


def test_a_digit_that_the_notes_show_comes_before_a_simpler_way_to_another(home):
    puzzle, at, step = next(
        (puzzle, at, step)
        for puzzle in base_puzzles(Level.HARD)
        for at, simplest in follow_steps(Position.of(puzzle))
        if simplest.technique is Technique.POINTING
        and next_step(at.after(simplest)).place
        and at == Position.of(Puzzle(CLASSIC, at.grid))
        for step in steps_of(Technique.NAKED_PAIR, at)
        if next_step(at.after(step)).place and set(step.remove).isdisjoint(simplest.remove)
    )
    board, left = Board.start(puzzle).with_digits(at.grid), at.after(step).notes
    assert advise(board).technique is Technique.POINTING
    assert advise(replace(board, notes=left)).place


def test_the_printed_path_goes_from_the_rectangle_straight_to_its_digit():
    removals = [step.technique for step in direct_path(A).steps[24:27] if step.remove]
    assert removals[-1] is Technique.UNIQUE_RECTANGLE
    assert Technique.EMPTY_RECTANGLE not in removals
    assert direct_path(A).rating == solve_path(A).rating


def test_a_lone_note_is_no_mistake_and_no_claim(session):
    plain = session.advice_job()(never)
    for each in empty_cells(session):
        session.make_move(Note(each, wrong_digit(session, each)))
    explanation = ask(session)
    assert (explanation.advice, explanation.position) == (plain.advice, plain.position)


def test_a_removal_from_a_cell_with_a_lone_note_lists_the_candidates_that_are_left(practice):
    note(practice, {"81": (5,)})
    practice.open_step(steps_on(practice.board, [Technique.NAKED_PAIR], never)[0])
    practice.advance_explanation()
    assert practice.board.notes[cell("81")] == {5, 7}


def test_a_step_that_leaves_only_the_lone_note_enters_it(session):
    note(session, {"61": (7,)})
    assert follow(session).advice.remove == ((cell("61"), 8),)
    assert session.board.digits[cell("61")] == 7


def test_notes_that_leave_out_the_right_digit_are_no_mistake_and_mislead_no_step(session):
    for each in empty_cells(session):
        for digit in session.board.legal(each) - {A.solution[each]}:
            session.make_move(Note(each, digit))
    explanation = ask(session)
    assert_sound(explanation.advice, explanation.position, A.solution)


def test_in_practice_centre_notes_are_the_candidates_of_their_cell(practice):
    each = next(c for c in empty_cells(practice) if len(practice.board.legal(c)) > 2)
    digits = sorted([A.solution[each], wrong_digit(practice, each)])
    for digit in digits:
        practice.make_move(Note(each, digit))
    assert list(ask(practice).position.candidates(each)) == digits


def test_in_practice_corner_notes_are_the_places_of_their_digit_in_the_box(practice):
    note(practice, {"12": (4,), "32": (4,), "13": (4,), "31": (4,)}, Corner)
    assert A.solution[cell("21")] != 4
    assert position_of(practice.board).has(cell("21"), 4)
    assert not ask(practice).position.has(cell("21"), 4)


def test_in_a_scored_game_the_candidates_drawn_do_not_tell_which_notes_are_right(scored):
    for each in empty_cells(scored):
        for digit in sorted(scored.board.legal(each))[:2]:
            scored.make_move(Note(each, digit))
    explanation = ask(scored)
    assert explanation.plan[0].position == position_of(scored.board)
    assert explanation.position in [position for position, _step in explanation.plan]


def test_new_notes_do_not_steer_a_paid_explanation_to_another_digit(scored):
    goal = ask(scored).plan[-1].step.place
    for each in empty_cells(scored):
        for digit in sorted(scored.board.legal(each))[-2:]:
            scored.make_move(Note(each, digit))
    assert ask(scored).plan[-1].step.place == goal
    assert scored.game.hints_left == HINTS - 1


@pytest.mark.parametrize("kind", Kind)
def test_each_step_to_a_chosen_cell_is_found_in_the_candidates_that_come_with_it(kind):
    level = Level.MEDIUM if kind.side < 16 and Level.MEDIUM in kind.levels else Level.EASY
    puzzle = with_known_solution(base_puzzles(level, kind)[0])
    at, chosen = Position.of(puzzle), puzzle.givens.index(EMPTY)
    plan = steps_to_digit(at, chosen)
    for position, step in plan:
        assert position == at
        assert step in steps_of(step.technique, position)
        at = at.after(step)
    assert plan[-1].step.place == ((chosen, puzzle.solution[chosen]),)


def test_the_first_digit_of_a_hard_kropki_needs_a_fraction_of_its_simplest_removals():
    puzzle = base_puzzles(Level.HARD, Kind.KROPKI)[0]
    simplest = next(index for index, step in enumerate(solve_path(puzzle).steps) if step.place)
    assert len(steps_to_digit(Position.of(puzzle))) < simplest / 3


def test_the_count_of_steps_left_falls_by_one_with_each_step(home):
    puzzle = base_puzzles(Level.HARD, Kind.KROPKI)[0]
    session = SudokuService(home.start()).practice(Level.HARD, puzzle)
    counts = [follow(session).steps_after]
    while session.board.digits == puzzle.givens:
        counts.append(follow(session).steps_after)
    assert counts == list(range(counts[0], -1, -1))
    assert len(counts) > 2


def test_the_way_to_a_chosen_cell_goes_on_past_other_digits(practice):
    at = position_of(practice.board)
    chosen = next(
        each
        for each in empty_cells(practice)
        if sum(bool(step.place) for _position, step in steps_to_digit(at, each)) > 1
    )
    plan = follow(practice, chosen).plan
    while practice.board.digits[chosen] == EMPTY:
        assert follow(practice).plan == plan


def test_a_hint_fills_the_chosen_cell_and_is_refused_for_a_filled_one(practice):
    chosen = empty_cells(practice)[-1]
    assert practice.hint(chosen) == Place(chosen, A.solution[chosen])
    for helper in (practice.hint, practice.advice_job):
        with pytest.raises(CellIsFilled):
            helper(chosen)


def test_help_for_a_chosen_cell_is_only_for_practice(scored):
    for helper in (scored.hint, scored.advice_job):
        with pytest.raises(OnlyInPractice):
            helper(empty_cells(scored)[0])


def test_the_list_of_steps_leaves_out_what_the_notes_show(practice):
    assert steps_on(practice.board, Technique, never)[0].step.technique is Technique.NAKED_PAIR
    note(practice, PAIR_NOTES)
    assert steps_on(practice.board, [Technique.NAKED_PAIR], never) == ()


def test_of_two_wrong_digits_the_first_entered_is_told_and_going_back_can_be_redone(session):
    before, (later, *_, first) = session.board, empty_cells(session)
    digit = wrong_digit(session, first)
    session.make_move(Place(first, digit))
    session.make_move(Place(later, wrong_digit(session, later)))
    after, explanation = session.board, ask(session)
    assert (explanation.advice, explanation.trace.moves_since) == (WrongEntry(first, digit), 1)
    assert session.go_back_to_mistake() == 2
    assert session.board == before
    session.redo()
    session.redo()
    assert session.board == after


def test_a_wrong_digit_that_was_erased_and_written_again_dates_from_the_second_time(session):
    one, other = empty_cells(session)[0], empty_cells(session)[-1]
    again = Place(one, wrong_digit(session, one))
    for move in (again, Erase(one), Place(other, wrong_digit(session, other)), again):
        session.make_move(move)
    assert ask(session).advice.cell == other


def test_a_wrong_digit_is_traced_to_the_strike_that_led_to_it(session):
    each = empty_cells(session)[0]
    right, wrong = A.solution[each], wrong_digit(session, each)
    for move in (FillNotes(), Note(each, right), Place(each, wrong)):
        session.make_move(move)
    explanation = follow(session)
    assert isinstance(explanation.advice, WrongStrike)
    assert session.board.digits[each] == EMPTY
    assert right in session.board.notes[each]


def test_a_clashing_digit_has_its_clash_for_a_reason(session):
    session.make_move(Place(cell("12"), 9))
    assert isinstance(ask(session).trace.reason, Clash)


def test_a_digit_that_one_step_ruled_out_has_that_step_for_a_reason(session):
    pair = next_step(position_of(session.board))
    session.make_move(Place(*pair.remove[0]))
    assert ask(session).trace.reason.step == pair


def test_the_board_of_a_reason_does_not_tell_which_erased_guesses_were_right(scored):
    digits, guessed = scored.board.digits, empty_cells(scored)[:3]
    wrong = Place(*next_step(position_of(scored.board)).remove[0])
    for move in (*(Place(c, A.solution[c]) for c in guessed), wrong, *map(Erase, guessed)):
        scored.make_move(move)
    assert ask(scored).trace.reason.position.grid == digits


def test_a_strike_that_a_wrong_digit_hides_is_not_mended_for_free(scored):
    each, peer = next(
        (each, peer)
        for each in empty_cells(scored)
        for peer in empty_cells(scored)
        if peer in CLASSIC.peers[each] and A.solution[each] in scored.board.legal(peer)
    )
    for move in (FillNotes(), Note(each, A.solution[each]), Place(peer, A.solution[each])):
        scored.make_move(move)
    assert [type(follow(scored).advice) for _ in range(2)] == [WrongStrike, WrongEntry]
    assert scored.game.hints_left == HINTS - 2
