"""The first start: who is asked, and where each answer leads."""

import json

import pygame
import pytest

from game.engine.manager import SceneManager
from game.launch import DirectStart, Launch
from game.logic.sudoku.kind import Kind
from scenes import start as start_module

MOST_PRESSES = 5


@pytest.fixture
def newcomer(start):
    return start(welcome=True)


def press_each(player, device, presses):
    assert len(presses) <= MOST_PRESSES
    press = player.plug_pad().press if device == "pad" else getattr(player, device)
    for each in presses:
        press(each)


def is_asked(start, **launch):
    return start(welcome=True, **launch).top == "WelcomeScene"


@pytest.mark.parametrize("answer", ["I am new to Sudoku", "I am new to Words"])
def test_the_key_that_goes_past_a_first_lesson_is_not_called_back(newcomer, answer):
    newcomer.click(answer)
    labels = [prompt.label for prompt in newcomer.context.top.prompts()]
    assert "Skip" in labels and "Back" not in labels


def test_a_plain_start_with_no_files_opens_on_the_question(tmp_path, monkeypatch):
    on_top = []
    monkeypatch.setattr(SceneManager, "run", lambda manager: on_top.append(manager.context.top))
    start_module.run(Launch(data_dir=tmp_path / "data", language="en", mute=True))
    assert [type(scene).__name__ for scene in on_top] == ["WelcomeScene"]


@pytest.mark.parametrize(
    ("device", "presses"),
    [
        ("press", ["return", "3"]),
        ("pad", ["a", "a", "down", "a"]),
        ("click", ["I am new to Sudoku", "3"]),
    ],
)
def test_a_beginner_places_a_right_digit_within_five_presses(newcomer, device, presses):
    press_each(newcomer, device, presses)
    assert newcomer.sees("Yes! The row has 1, 2 and 4 already")


@pytest.mark.parametrize(
    ("device", "presses"),
    [
        ("press", ["down", "return", "return"]),
        ("pad", ["down", "a", "a"]),
        ("click", ["I am new to Words", "Enter"]),
    ],
)
def test_a_beginner_makes_a_guided_guess_within_five_presses(newcomer, device, presses):
    press_each(newcomer, device, presses)
    newcomer.wait(3)
    assert newcomer.sees("Gold, with a diamond")


def test_the_first_question_states_the_rule(newcomer):
    newcomer.press("return")
    assert newcomer.sees("Each row, column and box holds 1 to 4 once.")


def test_the_first_digits_lead_on_to_an_easy_game(newcomer):
    newcomer.press("return", "3", "return", "2", "return", "4", "return", "2", "return")
    newcomer.choose("Onward")
    assert {"Dragon's Trail", "Today's puzzles", "I am new to Words"} < set(newcomer.texts)
    assert "I am new to Sudoku" not in newcomer.texts
    newcomer.press("return")
    assert newcomer.context.top.session.game.kind is Kind.MINI


def test_the_guided_round_leads_on_to_a_real_one(newcomer):
    newcomer.choose("I am new to Words")
    newcomer.type("spell")
    newcomer.press("return")
    newcomer.wait(4)
    newcomer.choose_each("Onward", "A real round")
    assert newcomer.top == "WordsScene"


def test_an_experts_answer_is_the_level_of_the_daily_sudoku(newcomer, start):
    newcomer.choose_each("I know both", "Hard")
    assert (newcomer.top, newcomer.sees("Hard")) == ("LairScene", True)
    player = start(welcome=True)
    player.choose("Daily Sudoku")
    assert player.sees("Hard, ")


def test_easy_leaves_the_daily_to_rise_with_the_player(newcomer):
    newcomer.choose_each("I know both", "Easy")
    settings = newcomer.stored("settings.json")
    assert (settings["welcomed"], settings["daily_level"]) == (True, "")


@pytest.mark.parametrize(
    ("device", "presses"),
    [
        ("press", ["escape"]),
        ("pad", ["b"]),
        ("click", ["Skip"]),
        ("click", ["I know both", "Skip"]),
    ],
)
def test_skipping_is_for_good(newcomer, start, device, presses):
    press_each(newcomer, device, presses)
    assert newcomer.top == "LairScene"
    assert not is_asked(start)


def test_a_lesson_that_was_begun_is_an_answer(newcomer, start):
    newcomer.press("return")
    assert not is_asked(start)


def test_the_language_is_switched_and_the_question_is_still_to_be_answered(newcomer, start):
    newcomer.click("Македонски")
    assert newcomer.sees("Од каде да почнеме?")
    assert start(welcome=True, language=None).sees("Од каде да почнеме?")


def test_a_start_that_only_kept_the_windows_size_asks_again(newcomer, start):
    newcomer.close()
    assert newcomer.stored("settings.json")["window_width"] == 660
    assert is_asked(start)


@pytest.mark.parametrize("play", DirectStart)
def test_a_start_into_a_game_is_not_asked(start, play):
    assert not is_asked(start, play=play)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("settings.json", json.dumps({"version": 1, "window_width": 900})),
        ("settings.json", json.dumps({"version": 99})),
        ("settings.json", "damaged"),
        ("scores.txt", ""),
        ("trail.json", json.dumps({"version": 1})),
        ("last-good/scores.txt", ""),
        ("printed/puzzles.pdf", ""),
    ],
)
def test_a_player_with_any_file_is_not_asked(start, tmp_path, name, content):
    file = tmp_path / "data" / name
    file.parent.mkdir(parents=True)
    file.write_text(content, encoding="utf-8")
    assert not is_asked(start)


def test_a_pointer_that_the_window_opens_under_does_not_take_the_focus(newcomer):
    resting = {"pos": newcomer.find("I know both").center, "buttons": (0, 0, 0)}
    newcomer.send(pygame.MOUSEMOTION, rel=(0, 0), **resting)
    newcomer.wait()
    assert newcomer.focused("I am new to Sudoku")
    newcomer.send(pygame.MOUSEMOTION, rel=(1, 0), **resting)
    newcomer.wait()
    assert newcomer.focused("I know both")
