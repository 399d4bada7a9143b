"""A round of Words, by ear."""

import pytest

from game.logic.words.challenge import Challenge
from game.logic.words.mode import WordsMode
from game.logic.words.round import Hint, HintKind, Round
from game.wording.spoken_words import guess_sentences, what_is_known
from scenes import routes


@pytest.fixture
def listener(start):
    """At a round whose word is PIVOT."""
    player = start(speak=True)
    player.go(routes.PlayChallenge(Challenge("en", "pivot")))
    player.said()
    return player


def guess(player, word):
    player.type(word)
    player.said()
    player.press("return")
    player.wait(2)
    return player.said()


def test_letters_are_echoed_and_a_full_row_is_said_as_a_word(listener):
    heard = []
    for key in ("backspace", *"cranes", "backspace", "tab"):
        listener.press(key)
        heard.append(listener.said())
    assert heard == [
        "The row is empty.",
        *("C.", "R.", "A.", "N.", "E. CRANE."),
        "The row is full: CRANE.",
        "E, deleted.",
        "The row is empty.",
    ]


def test_a_guess_says_each_mark_and_then_the_guesses_left(listener):
    assert guess(listener, "point").startswith(
        "POINT. P, in the right place. O, elsewhere in the word. I, elsewhere in the word. "
        "N, not in the word. T, in the right place. 5 guesses left."
    )


def test_no_key_gives_the_marks_away_before_they_have_turned_over(listener):
    listener.type("point")
    listener.press("return", "f5", "f6", "f7")
    assert "place" not in listener.said()


def test_a_refusal_is_said_and_its_going_is_not(listener):
    assert guess(listener, "xxxxx").startswith("I do not know XXXXX.")
    listener.press("backspace")
    assert listener.said() == "X, deleted."


def test_the_guesses_are_read_from_the_latest_back(listener):
    guess(listener, "crane")
    guess(listener, "point")
    listener.type("pi")
    listener.said()
    listener.press("f6")
    said = listener.said()
    assert (
        said.startswith("Typed: P, I. Guess 2: POINT. P, in") and "Guess 1: CRANE. C, not" in said
    )


def test_one_key_sums_up_what_is_known(listener):
    guess(listener, "point")
    listener.press("f7")
    assert listener.said().startswith(
        "In place: P, blank, blank, blank, T. Elsewhere: O, not in place 2. "
        "Elsewhere: I, not in place 3. Ruled out: N. Not tried: A, B, C,"
    )


def test_the_list_of_keys_follows_a_rebinding(listener):
    listener.context.preferences.change(keys={"sum-up": "f8"})
    listener.wait()
    listener.said()
    listener.press("f4")
    assert "Read the guesses: F6. Say what is known: F8." in listener.said()


def test_a_win_is_said_before_the_menu(listener):
    said = guess(listener, "pivot")
    assert said.startswith("PIVOT, all in the right place. Yes, PIVOT!")


def test_a_pad_hears_each_key_with_its_mark(listener):
    guess(listener, "point")
    pad = listener.plug_pad()
    heard = set()
    for _key in range(10):
        pad.press("right")
        heard.add(listener.said())
    assert {"Q.", "P, in the right place.", "O, elsewhere in the word."} < heard


def test_coming_back_from_the_pause_does_not_repeat_the_marks(listener):
    guess(listener, "point")
    listener.press("escape")
    listener.said()
    listener.press("escape")
    assert listener.said() == "Words."


def test_a_copy_too_many_is_not_called_missing_from_the_word():
    played = Round("id", "en", ("pivot",), guesses=("poppy",))
    assert "O, elsewhere in the word. P, one too many." in guess_sentences(played, 0)
    assert "The word has only one P. Ruled out: Y." in what_is_known(played)


def test_a_hinted_letter_is_in_place_and_no_longer_elsewhere():
    played = Round("id", "en", ("pivot",), guesses=("crown",)).assist(Hint(HintKind.LETTER, 0, 3))
    assert what_is_known(played).startswith("In place: blank, blank, blank, O, blank. Ruled out")


def test_the_hydra_names_only_the_letters_found_on_each_unsolved_board():
    answers, guesses = ("pivot", "crane", "slush", "muddy"), ("slush", "paint")
    played = Round("id", "en", answers, WordsMode.HYDRA4, guesses)
    assert guess_sentences(played, 1) == (
        "PAINT. Word 1: P, right in place 1. I, elsewhere than place 3. T, right in place 5. "
        "Word 2: A, elsewhere than place 2. N, right in place 4. Word 4: None of its letters."
    )
