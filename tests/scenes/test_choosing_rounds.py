"""The screen of modes, and the length, language and difficulty of a round."""

from datetime import datetime

import pygame
import pytest

from game.content import word_lists
from game.launch import DirectStart
from game.logic.words.challenge import encode
from game.logic.words.mode import LENGTHS, WordsMode
from scenes import routes
from tests.support.words import choose_mode, guess, hidden_answers

MAY_DAY = datetime.fromisoformat("2026-05-01T10:00+02:00")


def setup_of(player):
    save = player.autosave
    return save.get("mode", "free"), len(save["answer"]), save["language"]


def click_each(player, *labels):
    for label in labels:
        player.click(label)


def test_a_length_and_a_language_are_chosen_by_mouse_and_the_menus_stay_english(start):
    player = start()
    click_each(player, "Words", "Hydra 2", "Македонски")
    click_each(player, "7", "Play")
    assert setup_of(player) == ("hydra2", 7, "mk")
    assert player.sees("Hydra 2, 7 letters, Македонски")


def test_every_option_is_set_by_pad_and_offered_again_after_a_restart(start):
    player = start()
    pad = player.plug_pad()
    player.choose_by_pad(pad, "Words")
    pad.press("right", "down", "a", "up", "left", "up", "right", "up", "left")
    player = start()
    player.choose("Words")
    player.choose("Trickster", lambda: player.press("right"))
    player.choose("Play")
    assert player.sees("Trickster, 4 letters, Македонски, strict")
    player = start()
    player.choose("Words")
    player.press("return")
    assert setup_of(player) == ("trickster", 4, "mk")


def test_a_player_who_never_chose_gets_the_language_of_the_interface(start):
    player = start()
    choose_mode(player, "Free", "Letters", "Play")
    player = start(language="mk")
    player.go(routes.OpenWordsMenu())
    player.press("return")
    assert setup_of(player) == ("free", 6, "mk")


def test_the_interface_s_language_on_the_command_line_is_also_that_of_the_words(start):
    choose_mode(start(), "Free", "Language")
    assert setup_of(start(play=DirectStart.WORDS, language="en")) == ("free", 5, "en")


def test_a_round_in_progress_is_offered_only_at_its_own_length(start):
    player = start(play=DirectStart.WORDS, length=6)
    player.type("a")
    answers = hidden_answers(player)
    player = start()
    assert player.sees("Words, Free, 6 letters")
    choose_mode(player, "Free")
    assert not player.sees("In progress")
    player.choose_each("Letters", "Continue")
    assert hidden_answers(player) == answers


def test_a_new_round_leaves_the_one_in_progress_under_load(words):
    guess(words, "books")
    words.go(routes.OpenLair())
    choose_mode(words, "Free", "New round")
    assert words.autosave["guesses"] == []
    words.go(routes.OpenLoad())
    assert words.sees("Words, Free, 1 guess")


def test_the_daily_has_five_letters_whatever_is_chosen_and_a_word_in_each_language(start):
    player = start()
    player.now = MAY_DAY
    choose_mode(player, "Free", "Letters", "Language")
    player.press("page up")
    player.choose("Play")
    guess(player, word_lists.daily_word("mk", MAY_DAY.date()))
    player.go(routes.OpenWordsMenu())
    assert player.sees("Won: 1 guess")
    player.choose("Past days")
    assert player.sees("Calendar") and player.sees("1 guess")
    player.press("escape")
    player.choose("Language")
    assert not player.sees("Won: 1 guess")


def test_a_challenge_in_progress_is_offered_whatever_language_is_chosen(start):
    start(play=DirectStart.WORDS, code=encode("mk", "злато")).type("з")
    player = start()
    choose_mode(player, "Challenge", "Continue")
    assert hidden_answers(player) == ["злато"]


def test_play_again_and_the_shared_text_keep_the_length_language_and_difficulty(start):
    player = start(play=DirectStart.WORDS, length=4, words_language="mk", strict=True)
    guess(player, *hidden_answers(player))
    player.choose("Share")
    assert pygame.scrap.get_text().startswith("Zmej, Words: Free, 4 letters, Македонски, strict 1/")
    player.choose("Play again")
    assert (setup_of(player), player.autosave["strict"]) == (("free", 4, "mk"), True)


@pytest.mark.parametrize(
    ("guesses", "refusal"),
    [
        (("geese", "grace"), "The word has no G."),
        (("right", "rural"), "R is not in place 1."),
        (("geese", "elude"), "The word has only one E."),
    ],
)
def test_a_strict_refusal_names_the_clue(start, guesses, refusal):
    player = start(play=DirectStart.WORDS, code=encode("en", "crane"), strict=True)
    guess(player, *guesses)
    assert player.sees("This is strict mode.") and player.sees(refusal)


def test_hard_mode_is_left_from_pause_for_good(start):
    player = start(play=DirectStart.WORDS, code=encode("en", "crane"), hard=True)
    guess(player, "stone")
    player.press("escape")
    player.choose_each("Leave hard mode", "Cancel")
    assert player.autosave["hard"]
    player.choose_each("Leave hard mode", "Leave hard mode")
    player = start(play=DirectStart.CONTINUE)
    guess(player, "books")
    player.press("escape")
    assert player.autosave["guesses"] == ["stone", "books"]
    assert not (player.sees("hard") or player.sees("Difficulty"))


def test_choosing_reads_no_list_and_playing_reads_only_its_own(start, monkeypatch):
    player, asked, folder = start(), set(), word_lists.folder
    word_lists.lists.cache_clear()
    monkeypatch.setattr(word_lists, "folder", lambda *which: asked.add(which) or folder(*which))
    choose_mode(player, "Free", *["Letters"] * (len(LENGTHS) + 1), "Language")
    player.press(*["page down"] * len(WordsMode))
    assert asked == set()
    player.choose("Play")
    assert asked == {("mk", 6)}
