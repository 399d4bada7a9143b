"""Whole stops of the Trail, with their progress and gems, and no scene."""

import pytest

from game.logic.sudoku.board import IllegalMove
from game.logic.sudoku.techniques.engine import steps_of
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.riddles import RiddleKind
from game.logic.trail.trail import Path, Stop, StopKind, Trail
from game.logic.words.round import RepeatedGuess, RoundOver
from game.services.continuing import continue_game
from game.services.lair import LairService
from game.services.lessons import LessonSession
from game.services.sudoku import SudokuService
from game.services.trail import StopFlow, TrailService

LESSON = Stop("lesson", StopKind.LESSON, Technique.POINTING, "village", "ruby", (0, 0))
TRIAL = Stop("trial", StopKind.TRIAL, Technique.NAKED_SINGLE, "village", "jade", (1, 0))
RIDDLE = Stop("riddle", StopKind.RIDDLE, RiddleKind.LAST_WORD, "forest", "opal", (2, 0))
TRAIL = Trail(
    {stop.name: stop for stop in (LESSON, TRIAL, RIDDLE)},
    (Path("lesson", "trial", ((0, 0), (1, 0))), Path("trial", "riddle", ((1, 0), (2, 0)), "trial")),
)


def enter(home, stop):
    flow = StopFlow(home.start(), stop)
    return flow, flow.next_activity()


def answer(exercises):
    step = next(steps_of(exercises.technique, exercises.exercise.position))
    cell, digit = step.remove[0]
    exercises.cursor = exercises.cursor.at(cell)
    verdict = exercises.verdict_job(digit)()
    assert exercises.accept_verdict(exercises.exercise, verdict)
    assert not exercises.accept_verdict(exercises.exercise, verdict)


def test_a_lesson_is_seen_found_and_used_with_the_game_quit_between_parts(home, fill):
    enter(home, LESSON)[1].turn_to(2)
    _flow, lesson = enter(home, LESSON)
    assert lesson.page == 2
    lesson.finish()

    for number in range(1, 6):
        _flow, exercises = enter(home, LESSON)
        assert exercises.counter.number == number
        answer(exercises)
        assert exercises.move_on() == (number < 5)

    _flow, puzzle = enter(home, LESSON)
    fill(puzzle, leave=3)
    flow, resumed = enter(home, LESSON)
    assert (resumed.board, resumed.game.practice) == (puzzle.board, True)
    fill(resumed)

    assert flow.result.slips == 0
    assert LairService(home.start()).gems() == ("ruby",) * 3
    assert isinstance(enter(home, LESSON)[1], LessonSession)


def test_help_in_an_exercise_is_one_slip_and_no_right_answer(home):
    enter(home, LESSON)[1].finish()
    context = home.start()
    exercises = StopFlow(context, LESSON).next_activity()
    step = exercises.help()
    assert exercises.revealed_step is None
    assert exercises.help() == exercises.revealed_step == step
    progress = TrailService(context, TRAIL).progress.at(LESSON)
    assert (progress.slips, progress.done) == (1, 0)


def test_a_trial_counts_hints_as_slips_has_no_score_and_opens_its_gate(home, fill):
    assert TrailService(home.start(), TRAIL).walk_to(RIDDLE) is None
    flow, trial = enter(home, TRIAL)
    trial.hint()
    trial.hint()
    with pytest.raises(IllegalMove):
        trial.make_practice()
    fill(trial)

    assert (flow.result.slips, LairService(home.start()).gems()) == (2, ("jade",) * 2)
    assert SudokuService(home.start()).scores() == []
    assert len(TrailService(home.start(), TRAIL).walk_to(RIDDLE)) == 2
    assert TrailService(home.start(), TRAIL).stop == RIDDLE


def test_a_trial_resumed_from_its_save_still_finishes_its_stop(home, fill):
    fill(enter(home, TRIAL)[1], leave=1)
    save = home.last_game()
    fill(continue_game(home.start(), save, TRAIL.stops.get).session)
    assert LairService(home.start()).gems() == ("jade",) * 3


def test_three_riddles_finish_a_stop_and_one_that_is_shown_does_not_count(home):
    flow, riddles = enter(home, RIDDLE)
    assert not riddles.try_word("xylyl")
    riddles.give_up()
    with pytest.raises(RoundOver):
        riddles.try_word(riddles.riddle.answer)
    for _ in range(3):
        assert riddles.move_on()
        assert riddles.try_word(riddles.riddle.answer)
    assert not riddles.move_on()
    assert flow.next_activity() is None
    assert (flow.result.slips, LairService(home.start()).gems()) == (2, ("opal",) * 2)


def test_a_trial_whose_stop_has_left_the_map_goes_on_without_score_or_gems(home, fill):
    fill(enter(home, TRIAL)[1], leave=1)
    session, flow = continue_game(home.start(), home.last_game(), lambda _name: None)
    fill(session)
    assert (session.game.won, session.score, flow) == (True, None, None)
    assert LairService(home.start()).gems() == ()


def test_the_same_wrong_word_is_a_slip_only_once(home):
    _flow, riddles = enter(home, RIDDLE)
    for letter in "xylyl":
        riddles.type_key(letter)
    assert not riddles.try_word(riddles.typed_word())
    with pytest.raises(RepeatedGuess):
        riddles.typed_word()
