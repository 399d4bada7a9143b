"""A small mistake of the player's costs little, and a key does what it does elsewhere."""

from datetime import datetime, timedelta

import pygame
import pytest

from game.content.word_lists import daily_word
from game.launch import DirectStart
from game.logic.sudoku.grid import to_line
from game.logic.words.challenge import encode
from game.logic.words.mode import WordsMode
from scenes import routes
from tests.support.sudoku import cursor, fill, read_board, select, timer, write
from tests.support.words import guess, start_with_answer

EVENING = datetime.fromisoformat("2026-05-01T23:59+02:00")
MORNING = EVENING + timedelta(minutes=2)
LINE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"


@pytest.fixture
def editor(start):
    player = start()
    player.go(routes.OpenEditor())
    return player


@pytest.fixture
def daily_won(start):
    player = start()
    player.now = EVENING
    player.go(routes.PlayWords(WordsMode.DAILY))
    guess(player, daily_word("en", EVENING.date()))
    player.wait(2)
    return player


def typed(player):
    return to_line(read_board(player).givens).rstrip(".")


def test_a_repeated_guess_is_refused_and_costs_no_turn(start):
    player = start_with_answer(start, "hello")
    guess(player, "crane", "crane")
    assert player.sees("You have tried CRANE already.")
    assert player.autosave["guesses"] == ["crane"]


def test_a_save_that_holds_a_repeated_guess_opens_and_goes_on(start):
    player = start_with_answer(start, "hello")
    guess(player, "crane")
    player.quit_and_edit_autosave(guesses=["crane", "crane"])
    player = start(play=DirectStart.CONTINUE)
    guess(player, "hello")
    assert player.sees("You found it in 3 guesses.")


def test_a_menu_left_open_past_midnight_shows_the_new_day(daily_won):
    daily_won.go(routes.OpenWordsMenu())
    daily_won.wait(30)
    assert (daily_won.sees("1 May"), daily_won.sees("Won: 1 guess")) == (True, True)
    daily_won.now = MORNING
    daily_won.wait()
    assert (daily_won.sees("2 May"), daily_won.sees("Won: 1 guess")) == (True, False)


def test_the_daily_puzzles_left_open_past_midnight_are_unsolved(start):
    player = start()
    player.now = EVENING
    player.choose_each("Sudoku", "Daily puzzle", "Easy")
    fill(player)
    player.press("return")
    player.go(routes.OpenSudokuMenu())
    player.choose("Daily puzzle")
    assert player.sees("Solved in")
    player.now = MORNING
    player.wait()
    assert (player.sees("2 May"), player.sees("Solved in")) == (True, False)


@pytest.mark.parametrize(("now", "offered"), [(EVENING, "Free"), (MORNING, "2 May")])
def test_play_again_offers_the_new_daily_once_there_is_one(daily_won, now, offered):
    daily_won.go(routes.PlayWords(WordsMode.DAILY))
    daily_won.now = now
    daily_won.choose("Play again")
    assert offered in daily_won.texts


def test_restart_in_practice_shows_the_timer_at_zero(start):
    player = start(play=DirectStart.SUDOKU, puzzle=LINE)
    player.wait(5)
    player.press("h", "t")
    player.choose_each("Restart", "Restart")
    assert timer(player) == "0:00"


def test_one_more_a_after_a_win_by_pad_keeps_the_name(sudoku):
    fill(sudoku, leave=1)
    select(sudoku, read_board(sudoku).empty_cells[0])
    pad = sudoku.plug_pad()
    pad.press("y", "a")
    assert sudoku.top == "VictoryScene"
    pad.press("a", "y")
    assert [row[0] for row in sudoku.score_rows()] == ["Player"]


@pytest.mark.parametrize("blank", [".", " ", "0"])
def test_the_editor_takes_a_blank_as_it_is_written(editor, blank):
    editor.type("53..7....6".replace(".", blank))
    assert typed(editor) == "53..7....6"


@pytest.mark.parametrize("device", ["keyboard", "mouse", "pad"])
def test_the_editor_clears_and_undoes(editor, device):
    editor.type("53.7")
    press, clear, undo, redo = {
        "keyboard": lambda: (editor.press, "c", "ctrl+z", "ctrl+y"),
        "mouse": lambda: (editor.click, "Clear", "Undo", "Redo"),
        "pad": lambda: (editor.plug_pad().press, "select", "lb", "rb"),
    }[device]()
    press(clear)
    assert (editor.sees("0 digits"), cursor(editor)) == (True, 0)
    press(undo)
    assert typed(editor) == "53.7"
    press(undo)
    assert (typed(editor), cursor(editor)) == ("53", 3)
    press(redo)
    assert typed(editor) == "53.7"


@pytest.mark.parametrize("pasted", [LINE, encode("en", "hello")])
def test_pasting_asks_before_it_replaces_what_the_editor_holds(editor, pasted):
    editor.type("12")
    pygame.scrap.put_text(pasted)
    editor.press("ctrl+v")
    assert editor.sees("Leave this puzzle?")
    editor.choose("Cancel")
    assert typed(editor) == "12"


def test_a_dropped_puzzle_replaces_the_editor_s_once_the_player_agrees(editor, tmp_path):
    editor.type("12")
    (tmp_path / "one.txt").write_text(LINE, encoding="utf-8")
    editor.send(pygame.DROPFILE, file=str(tmp_path / "one.txt"))
    editor.wait()
    editor.choose("Leave")
    assert typed(editor) == LINE


def test_a_trial_says_what_a_slip_is_and_counts_them(start):
    player = start()
    player.go(routes.EnterStop("village-trial"))
    assert player.sees("A wrong digit or help taken is a slip")
    assert player.sees("Slips: 0")
    board = read_board(player)
    cell = next(cell for cell in board.empty_cells if len(board.legal(cell)) > 1)
    write(player, cell, board.wrong_legal_digit(cell))
    player.press("ctrl+z")
    assert player.sees("Slips: 1")


@pytest.mark.parametrize("from_pause", [False, True])
@pytest.mark.parametrize(
    ("mode", "hard", "rule"),
    [
        (WordsMode.TRICKSTER, False, "changes its word"),
        (WordsMode.HYDRA4, False, "four words in 9 guesses"),
        (WordsMode.FREE, True, "must stay there"),
    ],
)
def test_help_gives_the_rules_of_the_round_s_mode(start, mode, hard, rule, from_pause):
    player = start(play=DirectStart.WORDS, words_mode=mode, hard=hard)
    player.press(*["escape"] * from_pause, "f1")
    assert player.sees(rule)
    assert player.sees("6 guesses") == (mode is WordsMode.FREE)


def test_an_empty_challenge_code_asks_for_a_code(start):
    player = start()
    player.go(routes.EnterChallengeCode())
    player.press("return")
    assert (player.sees("Type or paste the code"), player.sees("damaged")) == (True, False)


@pytest.mark.parametrize(
    ("route", "first"), [(routes.OpenCodex(), "Full House"), (routes.OpenControls(), "Up")]
)
def test_the_page_keys_and_the_bumpers_turn_a_long_list(start, route, first):
    player = start()
    player.go(route)
    player.press("page down")
    assert first not in player.texts
    player.plug_pad().press("lb")
    assert player.focused(first)


def test_page_down_stops_at_the_last_setting(start):
    player = start()
    player.go(routes.OpenSettings())
    player.press(*["page down"] * 3)
    assert player.focused("Keys and buttons")


def test_page_down_turns_the_list_of_saves(sudoku):
    for number in range(20):
        sudoku.press("ctrl+s")
        sudoku.type(f"save {number}")
        sudoku.press("return")
    sudoku.press("ctrl+o")
    first_page = {text for text in sudoku.texts if text.startswith("save ")}
    sudoku.press("page down")
    assert first_page
    assert first_page.isdisjoint(sudoku.texts)
