"""The coach's pages, and what Statistics shows of skill, luck and openers."""

from itertools import product

import pytest

from game.content import word_lists
from game.logic.languages import LANGUAGES
from game.logic.words.mode import LENGTHS, WordsMode
from game.logic.words.round import Round
from scenes import routes
from scenes.widgets.page import page_areas
from tests.support.proofreading import faults
from tests.support.words import guess, hidden_answers, start_with_answer


def after_round(start, answer, *guesses):
    player = start_with_answer(start, answer)
    guess(player, *guesses, answer)
    return player


def test_a_page_names_the_open_letters_and_the_words_of_the_answer_s_group(start):
    player = after_round(start, "match", "catch", "blimp")
    player.choose("Coach")
    player.press("right")
    assert player.sees("Tests [B][L][M][P]")
    assert {"MATCH", "BATCH", "LATCH", "PATCH"} <= set(player.texts)


def test_a_note_on_the_letter_i_shows_it_as_a_tile(start):
    player = after_round(start, "pilot", "rapid", "cabin")
    player.choose("Coach")
    player.press("right")
    assert player.sees("[I] was known not to be in place 4.")


def test_the_review_and_statistics_show_the_one_stored_rating(start):
    player = after_round(start, "crane", "stone")
    player.choose("Statistics")
    player.wait()
    (stored,) = player.stored("words-ratings.json")["records"].values()
    assert {f"Skill {stored['skill']}", f"Luck {stored['luck']}", "STONE"} <= set(player.texts)
    player.press("escape")
    player.choose("Coach", lambda: player.press("left"))
    player.press("page up")
    assert player.figure("Skill in this round") == str(stored["skill"])


def test_statistics_after_a_round_are_of_its_length(start):
    player = start()
    player.go(routes.PlayWords(WordsMode.FREE, length=4))
    guess(player, *hidden_answers(player))
    player.wait(2)
    player.choose("Statistics")
    assert player.figure("Played") == "1"
    assert "7" in player.texts


def test_statistics_go_round_the_lengths_but_for_the_daily(start):
    player = after_round(start, "crane")
    player.choose("Statistics")
    played = []
    for length in (6, 7, 8, 4, 5):
        player.press("r")
        assert player.sees(f"Words of {length} letters.")
        played.append(player.figure("Played"))
    assert played == ["0", "0", "0", "0", "1"]
    player.press("right", "r")  # From the last tab round to the daily's.
    assert not player.sees("Other length")
    player.press("right")
    assert player.sees("Words of 5 letters.")


def test_a_guess_for_another_head_is_not_blamed(start):
    player = start()
    guesses = ("crane", "hello", "world", "crass")
    player.go(routes.OpenCoach(Round("a1", "en", ("crass", "world"), WordsMode.HYDRA2, guesses)))
    player.press("right", "right")
    assert player.sees("One for another head.")
    assert not player.sees("Clues not used")


@pytest.mark.parametrize(("language", "length"), list(product(LANGUAGES, LENGTHS)))
def test_every_page_can_be_read_and_reaches_well_down_its_panel(start, language, length):
    words = word_lists.answers(language, length)
    player = start(language=language)
    guesses = (words[10], words[200], words[100])
    player.go(routes.OpenCoach(Round("a1", language, (words[100],), guesses=guesses)))
    for _page in range(len(guesses) + 1):
        player.wait(1)
        panel = page_areas(player.canvas.view).panel
        lower = panel.move_to(top=panel.top + panel.height * 2 // 3, height=panel.height // 5)
        assert player.runs_in(lower)
        assert not list(faults(player.canvas, least_capital=0))
        player.press("right")


def test_a_pad_turns_the_pages_and_leaves_the_review(start):
    player = after_round(start, "crane", "stone")
    pad = player.plug_pad()
    player.choose("Coach")
    pad.press("a", "rb")
    assert player.sees("Skill in this round")
    pad.press("b")
    assert player.sees("Play again")
