"""A game's history keeps all that was done, and its report says where the time went."""

from dataclasses import replace
from datetime import datetime
from random import Random

import pytest

from game.content import bank
from game.logic.saved_game import SavedGame
from game.logic.sudoku.board import FillNotes, Note, Place, RuleOut, Together
from game.logic.sudoku.game import Game, Spent
from game.logic.sudoku.history import MOST_EVENTS, Event, History, Jump, Marker
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Level
from game.logic.sudoku.report import report_of
from game.logic.sudoku.solver import solve
from game.logic.sudoku.techniques.engine import level_of, solve_path
from game.logic.sudoku.ways_on import sightings_of, speeds_of, way_on, weakest_of
from game.storage.save_format import from_document, to_document

PUZZLE = bank.new_puzzle(Level.EASY, Random(1))
MOVES = [Place(*step.place[0]) for step in solve_path(PUZZLE).steps]
NEW = Game.start("1", Level.EASY, PUZZLE)


def wrong(move):
    return Place(move.cell, move.digit % 9 + 1)


def after(game, seconds, move):
    return game.with_time_added(seconds).make_move(move)


def finished(game):
    for move in MOVES:
        if game.board.digits[move.cell] != move.digit:
            game = after(game, 2, move)
    return report_of(game)


def stalls(report):
    return [(stall.cell, stall.seconds) for stall in report.stalls]


def document_of(game):
    return to_document(SavedGame(game, datetime.min))


def test_an_even_game_has_no_stall_and_no_mistake():
    report = finished(NEW)
    assert not report.moments
    assert len(report.finds) == len(MOVES)


def test_stalls_come_longest_first_with_the_cell_that_ended_each():
    report = finished(after(after(NEW, 40, MOVES[0]), 90, MOVES[1]))
    assert stalls(report) == [(MOVES[1].cell, 90), (MOVES[0].cell, 40)]


def test_neither_a_wrong_digit_nor_a_note_ends_a_stall():
    game = after(after(NEW, 30, Note(MOVES[0].cell, 1)), 30, wrong(MOVES[0]))
    assert stalls(finished(after(game, 30, MOVES[0]))) == [(MOVES[0].cell, 90)]


def test_a_digit_that_is_undone_and_comes_back_ends_no_stall():
    game = after(NEW, 2, MOVES[0]).with_time_added(30).undo().redo().undo()
    game = after(after(game, 30, MOVES[0]), 30, MOVES[1])
    assert stalls(finished(game)) == [(MOVES[1].cell, 90)]


@pytest.mark.parametrize("mend", [Game.undo, lambda game: game.make_move(MOVES[9])])
def test_a_wrong_digit_is_a_mistake_for_as_long_as_it_stood(mend):
    game = after(after(NEW, 2, MOVES[0]), 3, wrong(MOVES[9])).with_time_added(64)
    (mistake,) = finished(mend(game)).mistakes
    assert (Place(mistake.cell, mistake.digit), mistake.seconds) == (wrong(MOVES[9]), 64)


def test_a_mistake_that_redo_brings_back_is_one_mistake():
    game = after(NEW, 1, wrong(MOVES[0])).with_time_added(5).undo().with_time_added(100)
    game = game.redo().with_time_added(6).undo()
    assert [mistake.seconds for mistake in finished(game).mistakes] == [11]


def test_no_step_of_a_stall_rests_on_a_wrong_digit():
    report = finished(after(after(NEW, 1, wrong(MOVES[20])), 90, MOVES[0]))
    ((position, step),) = way_on(report, report.stalls[0])
    assert position.grid == PUZZLE.givens
    assert Place(*step.place[0]) in MOVES


def test_a_stalls_step_starts_from_the_notes_that_the_player_sat_over():
    puzzle = bank.new_puzzle(Level.HARD, Random(1))
    game, steps = Game.start("1", Level.HARD, puzzle, [FillNotes()]), solve_path(puzzle).steps
    hard = next(step for step in steps if level_of(step.technique) is Level.HARD)
    for step in steps:
        removal = Together(tuple(RuleOut(*each) for each in step.remove))
        move = Place(*step.place[0]) if step.place else removal
        game = after(game, 185 if step is hard else 1, move)
    report = report_of(game)
    assert level_of(way_on(report, report.stalls[0])[0].step.technique) is Level.HARD


def test_a_hinted_digit_is_a_missed_sighting():
    report = finished(NEW.with_time_added(40).hint(Random(1))[0])
    assert [each.seconds for each in sightings_of(report) if not each.found] == [40]


def test_a_run_of_hints_misses_only_the_digit_that_was_looked_for():
    game = NEW.as_practice().with_time_added(40)
    while not game.won:
        game = game.hint(Random(1))[0].with_time_added(0.5)
    assert [(each.seconds, each.found) for each in sightings_of(report_of(game))] == [(40, False)]


@pytest.mark.parametrize(("stood", "misses"), [(0.5, 0), (2.9, 0), (3, 1), (60, 1)])
def test_a_wrong_digit_is_a_missed_sighting_unless_it_is_mended_at_once(stood, misses):
    report = finished(after(after(NEW, 5, wrong(MOVES[0])), stood, MOVES[0]))
    assert sum(not each.found for each in sightings_of(report)) == misses
    assert len(report.mistakes) == 1


def test_a_quick_game_has_no_weakest_technique():
    assert weakest_of(speeds_of(sightings_of(finished(NEW)))) is None


def test_restart_in_practice_begins_the_report_again():
    game = after(after(NEW.as_practice(), 200, MOVES[0]), 1, wrong(MOVES[1])).restart()
    report = finished(game)
    assert not report.moments
    assert not report.begins_late


def test_filling_a_restarted_board_again_is_no_stall():
    game = NEW
    for move in MOVES[:30]:
        game = after(game, 2, move)
    assert not finished(game.restart()).stalls


def test_imported_digits_are_not_the_players_finds():
    report = finished(Game.start("1", Level.EASY, PUZZLE, MOVES[:10]))
    assert report.begins_late
    assert len(report.finds) == len(MOVES) - 10


def test_time_charged_for_loading_an_earlier_save_is_no_stall():
    assert not finished(after(NEW, 2, MOVES[0]).with_spent_at_least(Spent(500))).stalls


def test_a_save_keeps_the_whole_history():
    game = after(NEW, 1.25, wrong(MOVES[0])).undo().hint(Random(1))[0].begin_explanation()
    game = game.with_spent_at_least(Spent(9)).as_practice().restart()
    assert from_document(document_of(game)).game.history == game.history


def test_a_save_without_times_is_reported_from_where_it_was_opened():
    document = document_of(after(after(NEW, 200, MOVES[0]), 100, MOVES[1]).undo())
    del document["history"]
    report = finished(after(from_document(document).game.redo(), 50, MOVES[2]))
    assert (report.begins_late, report.ends_early) == (True, False)
    assert stalls(report) == [(MOVES[2].cell, 50)]


@pytest.mark.parametrize("event", [[], [-1, "hint"], [1.5, "hint"], [0, "nap"], [0, "gap", -1]])
def test_a_save_with_a_malformed_event_is_refused(event):
    with pytest.raises(ValueError, match=r"not an? |Marker"):
        from_document(document_of(NEW) | {"history": [event]})


@pytest.mark.parametrize("act", [Jump(-1), Jump(1), Place(999, 1)])
def test_an_impossible_event_ends_the_report_and_not_the_game(act):
    assert finished(replace(NEW, history=History.of([Event(0, act)]))).ends_early


def test_a_full_history_grows_no_more_and_its_report_says_so():
    history = History.of([Event(0, Marker.EXPLANATION)] * (MOST_EVENTS - 3))
    report = finished(replace(NEW, history=history))
    assert len(report.game.history.events) == MOST_EVENTS
    assert (report.ends_early, len(report.finds)) == (True, 3)


@pytest.mark.parametrize("kind", Kind)
def test_a_stall_has_a_right_step_in_every_kind(kind):
    puzzle = bank.new_puzzle(Level.EASY, Random(1), kind)
    game, solution = Game.start("1", Level.EASY, puzzle).with_time_added(99), solve(puzzle)
    for cell, digit in enumerate(solution):
        game = game if puzzle.givens[cell] else after(game, 1, Place(cell, digit))
    report = report_of(game)
    ((cell, digit),) = way_on(report, report.stalls[0])[-1].step.place
    assert solution[cell] == digit
