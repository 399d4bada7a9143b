import pygame
import pytest

from game.content import word_lists
from game.launch import DirectStart
from game.logic.languages import LANGUAGES
from game.logic.words.challenge import Challenge, encode, find_code
from game.logic.words.mode import LENGTHS, WordsMode
from game.wording.words import invitation
from scenes import routes
from tests.support.words import choose_mode, guess, hidden_answers, start_with_answer


@pytest.mark.parametrize("word", ["bake", "planet", "mountain"])
def test_a_chosen_word_of_any_length_is_played_from_its_pasted_invitation(start, word):
    player = start()
    choose_mode(player, "Challenge", "Choose a word for a friend")
    guess(player, word)
    player.choose_each("Copy an invitation", "Close")
    player.go(routes.EnterChallengeCode())
    player.type("zy")
    player.press("ctrl+v")
    guess(player, word)
    assert player.sees(f"{word.upper()}!")


def test_a_won_round_invites_a_friend_to_beat_its_count(start):
    player = start_with_answer(start, "crane")
    guess(player, "panda", "crane")
    player.choose("Challenge a friend")
    assert pygame.scrap.get_text().splitlines() == [
        "Can you find my word in Zmej? (5 letters, English)",
        "It took me 2 guesses.",
        "Open Words, Challenge, Enter a code, and paste this message or type ZYD9-DSHZ",
        "From a terminal: zmej play words --code ZYD9-DSHZ",
    ]


def test_a_hydra_asks_which_word_to_send_and_gives_no_count(start):
    player = start(play=DirectStart.WORDS, words_mode=WordsMode.HYDRA2)
    guess(player, "mills")
    words = hidden_answers(player)
    guess(player, *words)
    player.choose_each("Challenge a friend", words[1].upper())
    assert pygame.scrap.get_text() == invitation(Challenge("en", words[1]))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("length", LENGTHS)
def test_an_invitation_holds_its_word_without_showing_it(language, length):
    challenge = Challenge(language, word_lists.answers(language, length)[0])
    message = invitation(challenge, 3)
    assert find_code(message) == challenge
    assert challenge.word not in message.lower()


def test_a_word_that_the_lists_lack_is_played_resumed_and_won(start):
    player = start(play=DirectStart.WORDS, code=encode("en", "qzxqz"))
    guess(player, "crane")
    player = start(play=DirectStart.CONTINUE)
    guess(player, "qzxqz")
    assert player.sees("QZXQZ!")
