"""A double click never acts on what its first half has opened."""

import pytest

from game.launch import DirectStart
from game.logic.words.mode import WordsMode
from tests.support.finger import Finger
from tests.support.words import guess


def row_of(player, label):
    middle = player.find(label).center
    return next(s.area for s in reversed(player.canvas.hotspots) if s.area.collidepoint(middle))


@pytest.mark.parametrize("by_finger", [False, True])
def test_a_double_click_does_not_answer_the_question_that_it_raises(start, by_finger):
    player = start(size=(1280, 800), play=DirectStart.WORDS, words_mode=WordsMode.FREE)
    click, session = Finger(player).tap if by_finger else player.click, player.context.top.session
    guess(player, "books")
    click("Pause")
    asks = row_of(player, "Give up")
    player.choose("Give up")
    both = asks.clip(row_of(player, "Give up"))
    assert both
    player.press("escape")
    click(both.center)
    click(both.center)
    assert not session.round.over
    player.wait(0.5)
    click(both.center)
    assert session.round.over


def test_a_double_click_in_the_lair_opens_only_the_screen_that_it_is_on(start):
    player = start(size=(1280, 800))
    opens = row_of(player, "Settings")
    player.choose("Settings")
    place = opens.clip(row_of(player, "Keys and buttons")).center
    player.press("escape")
    player.click(place)
    player.click(place)
    assert player.top == "SettingsScene"
    player.wait(0.5)
    player.click(place)
    assert player.top == "ControlsScene"


def test_two_quick_clicks_on_a_letter_type_it_twice(words):
    key = words.find("Q").center
    words.click(key)
    words.click(key)
    assert words.context.top.session.round.draft == "qq"
