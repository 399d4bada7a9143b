import subprocess
import sys
from collections import Counter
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
from scenes.widgets.backdrop.dragon import Mood
from tests.support.dragon import moods
from tests.support.words import (
    NEVER_ANSWERS,
    areas,
    boxes_on_screen,
    choose_mode,
    cursors_on_screen,
    guess,
    hidden_answers,
    read_row,
    start_with_answer,
    submit,
)


def start_in_may(start, day_and_time, *labels):
    """The game at this time of the player's clock, after these rows have been chosen."""
    player = start()
    player.now = datetime.fromisoformat(f"2026-05-{day_and_time}+02:00")
    player.choose_each(*labels)
    return player


def test_a_round_open_at_midnight_stays_that_days_and_counts_for_it(start):
    start_in_may(start, "01T23:59", "Words", "Play").type("a")
    player = start_in_may(start, "02T00:01", "Continue")
    player.press("backspace")
    guess(player, daily_word("en", date(2026, 5, 1)))
    player.press("escape")
    player.choose_each("Words", "Play")
    guess(player, daily_word("en", date(2026, 5, 2)))
    player.press("return")
    player.choose("Statistics")
    assert (player.figure("Played"), player.figure("Streak")) == ("2", "2")


def test_a_finished_day_opens_as_it_ended_and_counts_once(start):
    player = start_in_may(start, "01T10:00", "Words", "Play")
    guess(player, "books", daily_word("en", date(2026, 5, 1)))
    player = start_in_may(start, "01T09:00", "Words", "See the round")
    assert player.sees("You found it in 2 guesses.")
    player.choose("Statistics")
    assert player.figure("Played") == "1"


def test_the_calendar_opens_a_past_day_and_no_future_one(start):
    player = start_in_may(start, "10T10:00", "Words", "Past days")
    player.press("down", "right", "up", "page up", "return", "return")
    guess(player, daily_word("en", date(2026, 4, 3)))
    assert player.sees("You found it in 1 guess.")


@pytest.mark.parametrize(
    ("mode", "boards", "rows"), [(WordsMode.HYDRA2, 2, 7), (WordsMode.HYDRA4, 4, 9)]
)
def test_the_hydra_has_a_head_for_each_board_and_is_won_with_all_its_words(
    start, mode, boards, rows
):
    player = start(play=DirectStart.WORDS, words_mode=mode)
    first, *others = hidden_answers(player)
    boxes = boxes_on_screen(player, mode)
    assert list(Counter(box.top for box in boxes).values()) == [5 * boards] * rows
    guess(player, first)
    player.wait(3)  # The other heads take the loss badly at first.
    assert moods(player, areas(player, mode).scenery) == [Mood.SORRY, *[Mood.CALM] * (boards - 1)]
    player = start(play=DirectStart.CONTINUE)
    guess(player, *others)
    assert player.sees(f"That took {boards} guesses.")


def test_the_tricksters_board_scrolls(start):
    player = start(play=DirectStart.WORDS, words_mode=WordsMode("trickster"))
    words = ["books", *NEVER_ANSWERS[:2], "fuzzy", *NEVER_ANSWERS[2:6]]
    guess(player, *words)

    def top_row():
        player.wait(0.2)
        return read_row(player, 0)[0]

    assert (len(player.autosave["guesses"]), top_row()) == (8, "fuzzy")
    player.press(*["up"] * 5)
    assert top_row() == "books"
    player.press("a")
    assert top_row() == "fuzzy"
    player.press("page up")
    assert top_row() == "books"


def test_a_hard_round_names_its_rule_and_stays_hard_when_the_setting_is_turned_off(start):
    player = start()
    choose_mode(player, "Challenge", "Difficulty", "Enter a code")
    player.type(encode("en", "cynic").lower())
    player.press("return")
    guess(player, "cecum")
    player = start()
    player.choose_each("Words", "Difficulty", "Difficulty")
    player.press("escape")
    player.choose("Continue")
    guess(player, "candy")
    assert player.stored("settings.json")["hard_mode"] is False
    assert player.sees("The guess must have two Cs.")


def test_a_challenge_is_made_copied_and_pasted(start):
    player = start()
    choose_mode(player, "Challenge", "Choose a word for a friend")
    guess(player, "qqqqq")
    assert player.sees("I do not know QQQQQ.")
    player.press(*["backspace"] * 5)
    guess(player, "Baked")
    player.choose("Copy the code")
    pygame.scrap.put_text(f"Try this one: {pygame.scrap.get_text()} :)")
    player.press("ctrl+v")
    guess(player, "baked")
    assert player.sees("Yes, BAKED!")


def test_a_damaged_code_gets_a_message_and_can_be_corrected(start):
    player = start()
    choose_mode(player, "Challenge", "Enter a code")
    code = encode("mk", "злато")
    guess(player, code[:-1] + ("2" if code[-1] == "3" else "3"))
    assert player.sees("That code is damaged.")
    player.press("backspace")
    guess(player, code[-1])
    assert "Љ" in player.texts
    guess(player, "злато")
    assert player.sees("Yes, ЗЛАТО!")


def test_sharing_copies_the_marks_and_no_letter_and_the_answer_has_a_meaning(start):
    player = start_with_answer(start, "apple")
    guess(player, "panda", "apple")
    assert player.sees("Apple: ")
    player.choose("Share")
    assert pygame.scrap.get_text() == "Zmej, Words: Challenge 2/6\n\n🟦🟦⬛⬛⬛\n🟧🟧🟧🟧🟧"


def test_the_coach_goes_through_the_round_and_ends_with_its_own_game(start):
    player = start_with_answer(start, "crane")
    guess(player, "stone", "books", "crane")
    player.choose("Coach")
    player.wait()
    assert player.figure("Words before") == str(len(word_lists.answers("en")))
    player.press("right")
    assert player.sees("Clues not used")
    player.press("right", "right")
    assert player.sees("Side by side")
    assert player.sees("I needed")


def test_asking_the_coach_in_free_mode_marks_the_round_for_good(words, start):
    guess(words, "books")
    words.press("escape")
    words.choose_each("Ask the coach", "Ask the coach")
    assert words.sees("The coach: ")
    assert start(play=DirectStart.CONTINUE).sees("Free, assisted")


def test_the_coach_cannot_be_asked_about_the_daily(start):
    player = start(play=DirectStart.WORDS, words_mode=WordsMode("daily"))
    player.press("f2", "escape")
    assert player.sees("Paused")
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
    assert "Play again" in [run.text for run in app.manager.canvas.text_runs]
sys.exit("numpy" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=ASSETS.parent).returncode == 0


def test_the_coach_reviews_a_round_whose_answer_has_left_the_lists(words, start):
    words.type("a")
    words.quit_and_edit_autosave(answer="qqqqq", draft="")
    player = start(play=DirectStart.CONTINUE)
    guess(player, "books", "qqqqq")
    player.choose("Coach")
    player.wait()
    assert player.sees("Words before")


@pytest.mark.parametrize("mode", [WordsMode.FREE, WordsMode.HYDRA2])
def test_nothing_tells_a_right_guess_from_a_wrong_one_before_it_turns_over(start, mode):
    def just_after_and_later(*, right):
        player = start(play=DirectStart.WORDS, words_mode=mode)
        submit(player, hidden_answers(player)[0] if right else "xylyl")
        just_after = player.texts, cursors_on_screen(player, mode)
        player.wait(2)
        return just_after, cursors_on_screen(player, mode)

    right, wrong = just_after_and_later(right=True), just_after_and_later(right=False)
    assert right[0] == wrong[0]
    assert right[1] != wrong[1]


def test_the_coach_s_advice_outlasts_a_refusal_and_follows_the_language(words):
    words.press("escape")
    words.choose_each("Ask the coach", "Ask the coach")
    guess(words, "zzzzz")
    assert words.sees("I do not know ZZZZZ")
    words.press("backspace")
    assert (words.sees("I do not know"), words.sees("The coach: ")) == (False, True)
    language.set_language("mk")
    words.wait()
    assert not words.sees("The coach: ")


def test_the_coach_owns_that_the_trickster_s_word_stood_still_for_it(start):
    player = start(play=DirectStart.WORDS, words_mode=WordsMode.TRICKSTER)
    guess(player, *NEVER_ANSWERS)
    player.press("escape")
    player.choose("Give up")
    player.choose("Give up")
    player.choose("Coach")
    player.press("page up")
    assert player.sees("The Trickster would have dodged me too.")
    assert player.sees("You: the last 9 of 10")


def test_hints_come_in_steps_and_outlast_a_restart(words, start):
    (answer,) = hidden_answers(words)
    words.press("f2")
    words.choose("Hint: words left")
    assert words.sees(f"{len(word_lists.answers('en'))} words still fit.")
    words.press("f2")
    assert words.sees("Hint: the meaning") and not words.sees("It means")
    words.press("f2")
    assert start(play=DirectStart.CONTINUE).sees(f"It means: {word_lists.meaning('en', answer)}")


def test_the_trickster_shows_its_words_dwindling(start):
    player = start(play=DirectStart.WORDS, words_mode=WordsMode.TRICKSTER)
    guess(player, "crane")
    player.wait(2)
    first = int(player.figure("words left"))
    guess(player, "moist")
    player.wait(2)
    assert 1 < int(player.figure("words left")) < first < len(word_lists.answers("en"))


def test_the_hydra_ends_with_the_meaning_of_each_of_its_words(start):
    player = start(play=DirectStart.WORDS, words_mode=WordsMode.HYDRA4)
    answers = hidden_answers(player)
    guess(player, *answers)
    assert all(player.sees(word_lists.meaning("en", word)) for word in answers)
