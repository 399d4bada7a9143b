"""A newcomer who only listens is told what a key has cost, and which key leads on."""

import re

import pytest

from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Level
from game.logic.sudoku.techniques.technique import Technique
from game.logic.words.challenge import Challenge
from scenes import routes
from scenes.widgets.text_field import TextDialog, name_field
from tests.support.player import hear


@pytest.fixture
def player(start):
    player = start(speak=True)
    player.context.preferences.change(reduced_motion=True)
    return player


def visit(player, route):
    player.said()
    player.go(route)
    player.wait(0.05)
    return player.said()


def test_an_explanation_says_that_it_took_a_hint_and_how_to_hear_more(player):
    visit(player, routes.PlaySudoku(Level.EASY, Kind.MINI))
    said = hear(player, "e")
    assert said.startswith("That took a hint. 2 hints are left. Where to look.")
    assert said.endswith("Show me: E.")
    assert "took a hint" not in hear(player, "e")


def test_a_kind_says_its_size_and_that_it_is_chosen_before_it_is_played(player):
    assert "Play: Enter." in visit(player, routes.OpenSudokuMenu())
    said = hear(player, "left")
    assert said.startswith("Mini, 6 by 6.") and said.endswith("Choose: Enter.")
    assert hear(player, "return").endswith("Play: Enter.")


def test_the_key_that_turns_the_kinds_is_listed_once(player):
    visit(player, routes.OpenSudokuMenu())
    assert hear(player, "f4").count("Page Down") == 1


def test_a_question_names_both_of_its_answers(player):
    assert hear(player, "escape").endswith("Quit, or Cancel? Cancel.")


def test_a_step_sideways_in_a_row_of_one_choice_is_answered(player):
    assert hear(player, "down", "right") == "This row has one choice. Go up or down."


def test_a_suggested_name_is_said_alone_and_then_the_key_that_takes_it(player):
    player.context.push(TextDialog(player.context, "Save", name_field("Ana"), lambda _name: None))
    player.wait(0.05)
    assert "Name, text field, Ana. Type to replace it. Done: Enter." in player.said()


def test_a_word_that_is_refused_again_is_answered_again(player):
    visit(player, routes.PlayChallenge(Challenge("en", "pivot")))
    player.type("xxxxx")
    assert hear(player, "return").count("I do not know XXXXX.") == 1
    assert hear(player, "return") == "I do not know XXXXX."


def test_the_guided_round_says_how_the_look_of_a_mark_is_read(player):
    visit(player, routes.OpenGuidedRound())
    said = hear(player, "return", "return")
    assert said.startswith("Blue, with a ring.")
    assert said.endswith("I read this mark as: elsewhere in the word.")


@pytest.mark.story
def test_the_story_and_the_trail_name_the_key_that_leads_on(player):
    assert visit(player, routes.OpenTrail()).endswith("Onward: Enter. Skip: Escape.")
    assert "Onward" not in hear(player, "return")
    assert hear(player, "escape").endswith("Begin: Enter.")


def test_only_a_tiny_exercise_has_its_board_read_out(player):
    assert "Row 4:" not in visit(player, routes.StartDrill(Technique.POINTING))
    visit(player, routes.EnterStop("rules"))
    for _page in range(20):
        if "Find it" in (said := hear(player, "return")):
            break
    assert re.findall(r"Row (\d):", said) == ["1", "2", "3", "4"]
    assert "Row 4:" not in hear(player, "right")


def test_a_digit_on_an_answered_exercise_says_how_to_go_on(player):
    visit(player, routes.StartDrill(Technique.POINTING))
    assert hear(player, "e", "e", "1") == "Next: Enter."
