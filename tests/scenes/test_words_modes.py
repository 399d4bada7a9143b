import subprocess
import sys
from dataclasses import replace
from datetime import date, datetime

import pygame
import pytest

from game import language
from game.assets import ASSETS
from game.content import word_lists
from game.content.word_lists import daily_word
from game.launch import DirectStart
from game.logic.words.challenge import encode
from game.logic.words.mode import WordsMode
from tests.support.words import cursors_on_screen, row_on_screen


def guess(player, *words):
    for word in words:
        player.type(word)
        player.press("return")
    player.wait(1.2)


def at(player, time):
    player.now = datetime.fromisoformat(f"2026-05-{time}+02:00")
    return player


def through(player, *labels):
    for label in labels:
        player.choose(label)
    return player


def figure(player, caption):
    return player.texts[player.texts.index(caption) - 1]


def test_a_round_open_at_midnight_stays_that_days_and_counts_for_it(start):
    through(at(start(), "01T23:59"), "Words", "Daily")
    player = through(at(start(), "02T00:01"), "Continue")
    guess(player, daily_word("en", date(2026, 5, 1)))
    player.press("escape")
    guess(through(player, "Words", "Daily"), daily_word("en", date(2026, 5, 2)))
    player.choose("Statistics")
    assert (figure(player, "Played"), figure(player, "Streak")) == ("2", "2")


def test_a_finished_day_opens_as_it_ended_and_counts_once(start):
    player = through(at(start(), "01T10:00"), "Words", "Daily")
    guess(player, "books", player.scene.session.round.answer)
    player = through(at(start(), "01T09:00"), "Words", "Daily")
    assert player.sees("You found it in 2 guesses.")
    assert figure(through(player, "Statistics"), "Played") == "1"


def test_the_calendar_opens_a_past_day_and_no_future_one(start):
    player = through(at(start(), "10T10:00"), "Words", "Past days")
    player.press("down", "right", "up", "page up", "return")
    assert player.scene.session.round.answer == daily_word("en", date(2026, 4, 3))


@pytest.mark.parametrize(("mode", "rows"), [("hydra2", 7), ("hydra4", 9)])
def test_the_hydra_has_a_head_for_each_board_and_is_won_with_all_its_words(start, mode, rows):
    player = start(play=DirectStart.WORDS, words_mode=WordsMode(mode))
    first, *others = player.scene.session.round.answers
    assert [len(board.boxes) for board in player.scene.boards.boards] == [5 * rows] * (
        len(others) + 1
    )
    guess(player, first)
    assert player.scene._backdrop.dragon.heads == (False, *[True] * len(others))
    player = start(play=DirectStart.CONTINUE)
    guess(player, *others)
    assert player.sees(f"That took {len(others) + 1} guesses.")


def test_the_tricksters_board_scrolls(start):
    player = start(play=DirectStart.WORDS, words_mode=WordsMode("trickster"))
    words = ["books", *["fuzzy"] * 7]
    guess(player, *words)

    def top_row():
        player.wait(0.2)
        return row_on_screen(player, 0)[0]

    assert (len(player.scene.session.round.guesses), top_row()) == (8, "fuzzy")
    player.press(*["up"] * 5)
    assert top_row() == "books"
    player.press("a")
    assert top_row() == "fuzzy"


def test_a_hard_round_names_its_rule_and_stays_hard_when_the_setting_is_turned_off(start):
    player = through(start(), "Words", "Hard mode", "Challenge", "Enter a code")
    player.type(encode("en", "cynic").lower())
    player.press("return")
    guess(player, "cecum")
    player = through(start(), "Words", "Hard mode")
    player.press("escape")
    guess(through(player, "Continue"), "candy")
    assert not player.context.settings.hard_mode
    assert player.sees("The guess must have two Cs.")


def test_a_challenge_is_made_copied_and_pasted(start):
    player = through(start(), "Words", "Challenge", "Choose a word for a friend")
    guess(player, "qqqqq")
    assert player.sees("I do not know QQQQQ.")
    player.press(*["backspace"] * 5)
    guess(player, "Baked")
    player.choose("Copy the code")
    pygame.scrap.put_text(f"Try this one: {pygame.scrap.get_text()} :)")
    player.press("ctrl+v")
    assert player.scene.session.round.answer == "baked"


def test_a_damaged_code_gets_a_message_and_can_be_corrected(start):
    player = through(start(), "Words", "Challenge", "Enter a code")
    code = encode("mk", "злато")
    guess(player, code[:-1] + ("2" if code[-1] == "3" else "3"))
    assert player.context.notice
    player.press("backspace")
    guess(player, code[-1])
    assert (player.scene.session.round.language, player.scene.session.round.answer) == (
        "mk",
        "злато",
    )


def test_sharing_copies_the_marks_and_no_letter_and_the_answer_has_a_meaning(start):
    player = start(play=DirectStart.WORDS, code=encode("en", "apple"))
    guess(player, "panda", "apple")
    assert player.sees("WordNet")
    player.choose("Share")
    assert pygame.scrap.get_text() == "Zmej, Words: Challenge 2/6\n\n🟦🟦⬛⬛⬛\n🟧🟧🟧🟧🟧"


def test_the_coach_goes_through_the_round_and_ends_with_its_own_game(start):
    player = start(play=DirectStart.WORDS, code=encode("en", "crane"))
    guess(player, "stone", "books", "crane")
    player.choose("Coach")
    assert figure(player, "Words before") == str(len(word_lists.answers("en")))
    player.press("right")
    assert player.sees("Clues not used")
    player.press("right", "right")
    assert player.sees("Side by side")
    assert player.sees("I needed")


def test_asking_the_coach_in_free_mode_marks_the_round_for_good(words, start):
    guess(words, "books")
    words.press("f2")
    words.choose("Ask the coach")
    assert words.sees("The coach: ")
    assert start(play=DirectStart.CONTINUE).sees("Free, assisted")


def test_the_coach_cannot_be_asked_about_the_daily(start):
    player = start(play=DirectStart.WORDS, words_mode=WordsMode("daily"))
    player.press("f2", "escape")
    assert not player.sees("coach")


def test_numpy_is_not_loaded_by_playing():
    script = """
import sys
from scenes import routes
from tools.tour.driver import Driver, unseen_app
with unseen_app((550, 400)) as app:
    app.go(routes.PlayWords())
    Driver(app).guess(Driver(app).words.round.answer)
    Driver(app).wait(2)
sys.exit("numpy" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=ASSETS.parent).returncode == 0


def test_the_coach_reviews_a_round_whose_answer_has_left_the_lists(words):
    words.scene.session.round = replace(words.scene.session.round, answers=("qqqqq",))
    guess(words, "books", "qqqqq")
    words.choose("Coach")
    assert words.sees("Words before")


@pytest.mark.parametrize("mode", [WordsMode.FREE, WordsMode.HYDRA2])
def test_nothing_tells_a_right_guess_from_a_wrong_one_before_it_turns_over(start, mode):
    def just_after(word_of):
        player = start(play=DirectStart.WORDS, words_mode=mode)
        player.type(word_of(player.scene.session.round))
        player.press("return")
        return player.texts, cursors_on_screen(player)

    assert just_after(lambda played: played.answer) == just_after(lambda _played: "xylyl")


def test_the_coach_s_advice_outlasts_a_refusal_and_follows_the_language(words):
    words.press("f2")
    words.choose("Ask the coach")
    guess(words, "zzzzz")
    assert words.sees("I do not know ZZZZZ")
    words.press("backspace")
    assert (words.sees("I do not know"), words.sees("The coach: ")) == (False, True)
    language.set_language("mk")
    words.wait()
    assert not words.sees("The coach: ")


def test_the_coach_owns_that_the_trickster_s_word_stood_still_for_it(start):
    player = start(play=DirectStart.WORDS, words_mode=WordsMode.TRICKSTER)
    guess(player, *["xylyl"] * 10)
    player.press("escape")
    player.choose("Give up")
    player.choose("Give up")
    player.choose("Coach")
    player.press("page up")
    assert player.sees("The Trickster would have dodged me too.")
    assert player.sees("You: the last 9 of 10")
