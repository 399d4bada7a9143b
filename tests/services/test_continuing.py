"""What Continue and Load offer, wherever and however the games were left."""

import json
import os
from datetime import timedelta

import pytest

from game.assets import ASSETS
from game.logic.saved_game import SavedGame
from game.logic.sudoku.board import Corner, FillNotes, Note, Paint, Together
from game.logic.sudoku.game import Game
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.level import Level
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.riddles import RiddleKind
from game.logic.trail.trail import Stop, StopKind
from game.logic.words.mode import WordsMode
from game.services.continuing import continue_game
from game.services.lair import LairService
from game.services.lessons import LessonSession, RiddleSession
from game.services.sudoku import SudokuService
from game.services.trail import StopFlow
from game.services.words import WordsService
from game.storage import sudoku_format

LESSON = Stop("lesson", StopKind.LESSON, Technique.POINTING, "village", "ruby", (0, 0))
RIDDLE = Stop("riddle", StopKind.RIDDLE, RiddleKind.LAST_WORD, "forest", "opal", (2, 0))


def begin(home, level):
    context = home.start()
    LairService(context).last_game()
    session = SudokuService(context).new_game(level)
    session.hint()
    return session


def reverse_the_times_of_the_files(home):
    home.start()
    for file in (home.path / "saves").iterdir():
        os.utime(file, ns=(2 * 10**18 - file.stat().st_mtime_ns // 2,) * 2)


@pytest.mark.parametrize(
    "between", [timedelta(hours=1), timedelta(0), timedelta(days=-365)], ids=str
)
def test_continue_opens_the_game_played_last_whatever_the_clock_and_the_files_say(home, between):
    for level in Level:
        last = begin(home, level)
        home.now += between
    reverse_the_times_of_the_files(home)
    assert home.last_game().game.id == last.game.id
    assert [save.game.level for save in LairService(home.start()).saved_games()] == list(Level)[
        ::-1
    ]


def test_version_1_saves_go_by_the_time_that_they_state(home):
    old = json.loads((ASSETS.parent / "tests/fixtures/version-1/saves/auto-b2.json").read_bytes())
    (home.path / "saves").mkdir(parents=True)
    for day in (3, 1, 2):
        save = old | {"id": f"b{day}", "saved_at": f"2026-01-0{day}T09:00:00"}
        (home.path / f"saves/auto-b{day}.json").write_text(json.dumps(save))
    assert home.last_game().game.id == "b3"


def test_games_that_are_left_untouched_leave_no_save(home):
    context = home.start()
    sudoku, words = SudokuService(context), WordsService(context)
    days = [words.daily(words.today() - timedelta(ago)) for ago in range(3)]
    others = (
        words.new_round(WordsMode.FREE),
        sudoku.new_game(Level.EASY),
        sudoku.daily(Level.HARD),
    )
    for session in (*days, *others, sudoku.practice(Level.EASY)):
        session.autosave()
        session.leave()
    assert LairService(home.start()).saved_games() == []
    assert list(home.path.glob("**/auto-*")) == []


def test_untouched_games_that_are_killed_do_not_pile_up(home):
    for ago in range(4):
        words = WordsService(home.start())
        words.daily(words.today() - timedelta(ago)).autosave()
    assert len(LairService(home.start()).saved_games()) == 1


def test_the_time_spent_looking_at_an_untouched_daily_stays_spent(home):
    session = SudokuService(home.start()).daily(Level.EASY)
    session.autosave()
    session.pass_time(200)
    session.leave()
    assert SudokuService(home.start()).daily(Level.EASY).game.seconds == 200


@pytest.mark.parametrize(("stop", "kind"), [(LESSON, LessonSession), (RIDDLE, RiddleSession)])
def test_continue_resumes_a_stop_of_the_trail(home, stop, kind):
    begin(home, Level.EASY)
    StopFlow(home.start(), stop).next_activity()
    session, flow = continue_game(home.start(), home.last_game(), {stop.name: stop}.get)
    assert (session, flow.stop) == (None, stop)
    assert isinstance(flow.next_activity(), kind)


def test_a_finished_stop_or_one_that_has_left_the_map_is_not_there_to_continue(home):
    flow = StopFlow(home.start(), RIDDLE)
    riddles = flow.next_activity()
    while riddles.try_word(riddles.riddle.answer) and riddles.move_on():
        pass
    flow.next_activity()
    assert home.last_game() is None

    StopFlow(home.start(), LESSON).next_activity()
    assert continue_game(home.start(), home.last_game(), lambda _name: None) is None
    assert home.last_game() is None


@pytest.mark.parametrize("undone", [0, 30, 120])
def test_a_game_of_more_moves_than_a_save_keeps_opens_on_its_very_board(home, monkeypatch, undone):
    monkeypatch.setattr(sudoku_format, "MAX_MOVES", 50)
    session = begin(home, Level.EASY)
    session.make_move(FillNotes())
    first, second = [c for c, digit in enumerate(session.board.digits) if not digit][:2]
    session.make_move(Together((Paint(first, 3), Corner(second, 4))))
    for number in range(120):
        session.make_move(Note(first, number % 7 + 1))
    for _ in range(undone):
        session.undo()

    game = home.last_game().game
    assert game.board == session.board
    assert 45 <= len(game.moves) <= 50
    assert game.undo().board == session.game.undo().board


@pytest.mark.slow
def test_a_game_of_100_001_moves_is_read_back(home):
    game = begin(home, Level.EASY).game
    notes = [Note(game.board.digits.index(EMPTY), 1)] * 100_001
    long = Game.start(game.id, game.level, game.board.puzzle, [*game.moves, *notes])
    home.start().files.saves.autosave(SavedGame(long, home.now))
    assert home.last_game().game.board == long.board


def test_a_puzzle_that_was_typed_in_is_kept_before_its_first_move(home):
    service = SudokuService(home.start())
    typed = service.practice(Level.EASY, service.new_puzzle(Level.EASY), typed_in=True)
    for session in (typed, service.new_game(Level.HARD)):
        session.autosave()
        session.leave()
    assert home.last_game().game.board == typed.board
