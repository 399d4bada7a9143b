from datetime import date, datetime, timedelta
from random import Random

import pytest

from game.logic.sudoku.board import NoChange
from game.logic.sudoku.cursor import Pen
from game.logic.sudoku.explain import position_of
from game.logic.sudoku.game import Game
from game.logic.sudoku.kind import Kind, kind_of
from game.logic.sudoku.level import Level
from game.logic.sudoku.mastery import RESULTS_KEPT, Mastery, Result, Sighting
from game.logic.sudoku.techniques.engine import follow_steps, steps_of
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.drill import TASKS_IN_A_DRILL, techniques_to_drill
from game.services.context import ServiceContext
from game.services.mastery import MasteryService
from game.services.sudoku import SudokuService
from game.services.training import TrainingService
from game.settings import Preferences, Settings
from game.storage.folder import DataFolder
from game.storage.player import PlayerFiles
from game.storage.writer import BackgroundWriter

DAY = date(2026, 3, 1)
SINGLES = [Technique.FULL_HOUSE, Technique.HIDDEN_SINGLE, Technique.NAKED_SINGLE]


def window_on(path):
    files = PlayerFiles(DataFolder(path), BackgroundWriter())
    preferences = Preferences(Settings(), lambda *_changed: None)
    return ServiceContext(files, preferences, Random(1), lambda: datetime(2026, 3, 1))


@pytest.fixture
def window(tmp_path):
    context = window_on(tmp_path)
    yield context
    context.files.write_everything()


def after(*tries, technique=Technique.X_WING):
    """The mastery after tries, each a number of days from the first and its seconds or None."""
    mastery = Mastery(technique)
    for number, (days, seconds) in enumerate(tries):
        found = seconds is not None
        day = DAY + timedelta(days)
        mastery = mastery.after(Result(str(number), day, seconds, int(found), int(not found)))
    return mastery


def answer(session, pen=None):
    step = next(steps_of(session.technique, session.exercise.position))
    cell, digit = (step.place + step.remove)[0]
    session.cursor = session.cursor.at(cell)
    session.accept_verdict(session.exercise, session.verdict_job(session.write(digit, pen))())


def test_each_find_that_is_due_doubles_the_interval():
    finds = [(0, 9), (2, 9), (6, 9), (14, 9)]
    waits = [
        after(*finds[:n]).days_until_due(DAY + timedelta(finds[n - 1][0])) for n in (1, 2, 3, 4)
    ]
    assert waits == [2, 4, 8, 16]


def test_finds_on_one_day_do_not_lengthen_the_interval():
    assert after((0, 9), (0, 9), (0, 9)).days_until_due(DAY) == 2


def test_a_miss_brings_a_technique_back_the_next_day():
    assert after((0, 9), (2, 9), (6, 9), (7, None)).days_until_due(DAY + timedelta(7)) == 1


def test_a_clock_that_was_a_year_ahead_does_not_put_off_a_drill():
    assert after((365, 9)).days_until_due(DAY) == 0


def test_recent_results_count_most():
    assert after((0, None), (0, 9)).sureness > 0.5 > after((0, 9), (0, None)).sureness
    assert after((0, 90), (0, 10)).seconds < 30 < after((0, 10), (0, 90)).seconds


def test_slow_finds_earn_a_lower_grade_than_quick_ones():
    assert after(*[(0, 400)] * 6).grade < after(*[(0, 20)] * 6).grade == 5


def test_only_the_latest_results_are_kept():
    assert len(after(*[(0, 9)] * 50).results) == RESULTS_KEPT


def test_a_game_counts_once_though_two_windows_record_it(tmp_path):
    windows = [window_on(tmp_path), window_on(tmp_path)]
    game = SudokuService(windows[0]).practice(Level.EASY).game
    for each in windows:
        MasteryService(each).record_game(game, [Sighting(Technique.X_WING, 30, True)])
        MasteryService(each).record_exercise(Sighting(Technique.X_WING, 30, False))
        each.files.write_everything()
    results = MasteryService(window_on(tmp_path)).all()[Technique.X_WING].results
    assert [result.found for result in results] == [1, 0, 0]


def test_a_new_players_drill_has_the_singles(window):
    assert TrainingService(window).weakest() == SINGLES


def test_a_failed_look_at_a_chain_does_not_put_it_in_a_beginners_drill(window):
    service = TrainingService(window)
    service.record(Sighting(Technique.AIC, 60, False))
    assert service.weakest() == SINGLES


def test_a_winner_of_hard_games_does_not_start_from_the_singles():
    untried = [Mastery(each) for each in (*SINGLES, Technique.X_WING)]
    assert techniques_to_drill(untried, DAY, [Level.HARD]) == [Technique.X_WING]


def test_a_missed_technique_is_drilled_before_those_that_are_known():
    known = [after(*[(0, 3)] * 6, technique=each) for each in SINGLES]
    missed = after((0, None), technique=Technique.POINTING)
    assert Technique.POINTING in techniques_to_drill([*known, missed], DAY)


def test_a_kind_is_drilled_only_once_it_has_been_played(window):
    service, missed = TrainingService(window), [Sighting(Technique.LAST_CELL, 9, False)]
    service.record(*missed)
    assert Technique.LAST_CELL not in service.weakest()
    arrow = SudokuService(window).practice(
        Level.EASY, SudokuService(window).new_puzzle(Level.EASY, Kind.ARROW)
    )
    MasteryService(window).record_game(arrow.game, missed)
    assert Technique.LAST_CELL in service.weakest()
    session = service.drill(Technique.LAST_CELL).session
    while session.move_on():
        assert kind_of(session.board.layout) is Kind.ARROW


def test_a_drill_records_the_time_of_a_find_and_counts_help_as_a_miss(window):
    drill = TrainingService(window).drill(Technique.POINTING)
    session = drill.session
    session.pass_time(12)
    answer(session)
    while session.move_on():
        session.help()
        answer(session)
    (line,) = drill.summary()
    assert [each.found for each in line.sightings] == [True] + [False] * (TASKS_IN_A_DRILL - 1)
    assert (line.mastery.seconds, line.days_until_due) == (pytest.approx(12), 1)


def test_striking_out_a_note_is_an_answer(window):
    session = TrainingService(window).drill(Technique.POINTING).session
    answer(session, Pen.NOTE)
    assert session.sighting.found


def test_a_colour_is_no_answer_and_can_be_undone(window):
    session = TrainingService(window).drill(Technique.POINTING).session
    before = session.board
    assert session.verdict_job(session.write(3, Pen.COLOUR)) is None
    assert session.board != before
    session.undo()
    assert session.board == before


def test_erasing_leaves_the_candidates_of_the_question(window):
    session = TrainingService(window).drill(Technique.POINTING).session
    session.cursor = session.cursor.at(session.board.digits.index(0))
    with pytest.raises(NoChange):
        session.erase()


QUICK = (Technique.X_WING, Technique.JELLYFISH, Technique.CAGE_SUM)


@pytest.mark.parametrize(
    "technique", [t if t in QUICK else pytest.param(t, marks=pytest.mark.slow) for t in Technique]
)
def test_every_technique_has_a_practice_puzzle_that_needs_it(window, technique):
    game = Game.start("", *TrainingService(window).practice_job(technique)())
    steps = follow_steps(position_of(game.board), technique)
    assert any(step.technique is technique for _position, step in steps)


def test_a_drill_without_a_slip_earns_both_gems_once(window):
    drill = TrainingService(window).drill(Technique.POINTING)
    answer(drill.session)
    while drill.session.move_on():
        answer(drill.session)
    assert [drill.reward().new_gems for _ in range(2)] == [2, 0]
