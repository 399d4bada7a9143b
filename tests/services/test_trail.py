"""Whole stops of the Trail, with their progress and gems, and no scene."""

import pytest

from game.logic.sudoku.board import IllegalMove
from game.logic.sudoku.cursor import Pen
from game.logic.sudoku.kind import Kind, kind_of
from game.logic.sudoku.techniques.engine import steps_of
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.progress import Part, StopProgress, TrailProgress
from game.logic.trail.riddles import RiddleKind
from game.logic.trail.trail import Path, Secret, Stop, StopKind, Trail
from game.logic.words.round import RepeatedGuess, RoundOver
from game.services.continuing import continue_game
from game.services.lair import LairService
from game.services.lessons import LessonSession
from game.services.notes import NoCandidate, NotANote
from game.services.sudoku import SudokuService
from game.services.trail import StopFlow, TrailService, summarise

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
    verdict = exercises.verdict_job(exercises.write(digit))()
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
    assert LairService(home.start()).read().gems == ("ruby",) * 3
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

    assert (flow.result.slips, LairService(home.start()).read().gems) == (2, ("jade",) * 2)
    assert SudokuService(home.start()).scores() == []
    assert len(TrailService(home.start(), TRAIL).walk_to(RIDDLE)) == 2
    assert TrailService(home.start(), TRAIL).stop == RIDDLE


def test_a_trial_resumed_from_its_save_still_finishes_its_stop(home, fill):
    fill(enter(home, TRIAL)[1], leave=1)
    save = home.last_game()
    fill(continue_game(home.start(), save, TRAIL.stops.get).session)
    assert LairService(home.start()).read().gems == ("jade",) * 3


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
    assert (flow.result.slips, LairService(home.start()).read().gems) == (2, ("opal",) * 2)


def test_a_trial_whose_stop_has_left_the_map_goes_on_without_score_or_gems(home, fill):
    fill(enter(home, TRIAL)[1], leave=1)
    session, flow = continue_game(home.start(), home.last_game(), lambda _name: None)
    fill(session)
    assert (session.game.won, session.score, flow) == (True, None, None)
    assert LairService(home.start()).read().gems == ()


def test_the_same_wrong_word_is_a_slip_only_once(home):
    _flow, riddles = enter(home, RIDDLE)
    for letter in "xylyl":
        riddles.type_key(letter)
    assert not riddles.try_word(riddles.typed_word())
    with pytest.raises(RepeatedGuess):
        riddles.typed_word()


NOTES = Stop("notes", StopKind.LESSON, Technique.NAKED_SINGLE, "village", "ruby", (0, 0), Kind.MINI)
SIDE = Stop("side", StopKind.SIDE, Technique.NO_PARTNER, "village", "ruby", (0, 1), Kind.KROPKI)
SECRET = Secret("owl", "lesson", "topaz", (-1, 0))
BRANCHED = Trail(
    {stop.name: stop for stop in (LESSON, SIDE, TRIAL, RIDDLE)},
    (*TRAIL.paths, Path("lesson", "side", ((0, 0), (0, 1)))),
    (SECRET,),
)


def finished(*names):
    return {name: StopProgress(gems=3, gem="ruby") for name in names}


def test_a_side_path_teaches_its_rule_then_a_technique_and_ends_in_a_puzzle_of_its_kind(home, fill):
    flow, tutorial = enter(home, SIDE)
    assert tutorial.kind is Kind.KROPKI
    flow.next_activity().finish()
    exercises = flow.next_activity()
    for number in (1, 2, 3):
        assert kind_of(exercises.board.layout) is Kind.KROPKI
        answer(exercises)
        assert exercises.move_on() == (number < 3)
    puzzle = flow.next_activity()
    assert (puzzle.game.kind, puzzle.game.practice) == (Kind.KROPKI, True)
    fill(puzzle)
    assert LairService(home.start()).read().gems == ("ruby",) * 3


def test_the_lesson_on_notes_has_two_cells_noted_and_one_note_struck_out(home):
    flow, lesson = enter(home, NOTES)
    lesson.finish()
    notes = flow.next_activity()
    first, single, _again = notes.tasks
    with pytest.raises(NotANote):
        notes.write(min(first.candidates))
    with pytest.raises(NoCandidate):
        notes.write(min(set(range(1, 7)) - first.candidates), Pen.NOTE)
    for number, digits in enumerate((first.candidates, single.candidates, single.candidates), 1):
        for digit in digits:
            assert not notes.is_done
            notes.write(digit, Pen.NOTE)
        assert notes.is_done
        assert notes.move_on() == (number < 3)
    assert notes.noted == first.candidates - single.candidates
    assert flow.next_activity().board.layout.side == 6
    assert flow.result is None


def test_a_9x9_under_way_at_a_stop_that_is_now_small_goes_on_and_earns_its_gems(home, fill):
    context = home.start()
    context.files.trail.record("notes", StopProgress(Part.FIND, done=5, slips=2))
    begun = StopFlow(context, NOTES._replace(board=Kind.CLASSIC)).next_activity()
    fill(begun, leave=3)
    flow, resumed = enter(home, NOTES)
    assert resumed.board == begun.board
    fill(resumed)
    assert flow.result.earned == 2


def test_a_secret_gives_its_gem_once(home):
    assert TrailService(home.start(), BRANCHED).find(SECRET)
    assert not TrailService(home.start(), BRANCHED).find(SECRET)
    assert LairService(home.start()).read().gems == ("topaz",)


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ((), (LESSON, 0, 3)),
        (("lesson", "side", "owl"), (TRIAL, 1, 3)),
        (("trial",), (RIDDLE, 1, 3)),
        (("trial", "riddle"), (LESSON, 2, 3)),
        (("lesson", "trial", "riddle"), (None, 3, 3)),
    ],
)
def test_the_summary_has_the_next_stop_and_counts_only_the_main_way(names, expected):
    assert summarise(BRANCHED, finished(*names)) == expected


def test_a_trail_climbed_before_it_had_side_paths_stays_climbed():
    progress = TrailProgress(BRANCHED, finished(*TRAIL.stops))
    assert (progress.stops_left, progress.gems, progress.hatchling_stage) == (0, 9, 3)


def test_the_fox_is_never_dealt_a_puzzle_with_hardly_a_seven_to_steal(home):
    stop = TRIAL._replace(name="forest-trial", subject=Technique.HIDDEN_PAIR)
    context = home.start()
    for _visit in range(12):
        trial = StopFlow(context, stop).next_activity()
        assert trial.board.remaining(7) >= 4
        context.files.saves.remove_autosave(trial.game)
