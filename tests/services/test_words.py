"""Whole rounds of Words, with their saves, history and streaks, and no scene."""

from datetime import timedelta

import pytest

from game.content import word_lists
from game.logic.words.challenge import decode
from game.logic.words.mode import WordsMode
from game.logic.words.round import TooShort, UnknownWord
from game.services.words import WordsService


def guess(session, *words):
    for word in words:
        for letter in word:
            session.type_key(letter)
        session.submit()


@pytest.mark.parametrize(
    "mode", [WordsMode.FREE, WordsMode.DAILY, WordsMode.HYDRA2, WordsMode.HYDRA4]
)
def test_a_round_is_left_resumed_won_and_counted(home, mode):
    first = WordsService(home.start()).new_round(mode)
    guess(first, "books")
    first.type_key("x")
    resumed = WordsService(home.start()).resume_or_new(mode)
    assert resumed.round == first.round

    resumed.erase()
    guess(resumed, *resumed.round.answers)

    statistics = WordsService(home.start()).statistics(mode, "en")
    assert (statistics.played, statistics.wins, statistics.streak) == (1, {mode.boards + 1: 1}, 1)
    assert home.last_game() is None


def test_the_trickster_is_cornered_in_the_end(home):
    session = WordsService(home.start()).new_round(WordsMode.TRICKSTER)
    while not session.round.over:
        clues = session.round.clues()
        guess(session, next(w for w in word_lists.answers("en") if all(c.allows(w) for c in clues)))
    assert len(session.round.guesses) > 2
    assert WordsService(home.start()).statistics(WordsMode.TRICKSTER, "en").streak == 1


def test_a_challenge_made_by_one_player_is_won_by_another(home):
    code = WordsService(home.start()).challenge_code("Baked")
    session = WordsService(home.start()).challenge(decode(code))
    guess(session, "baked")
    assert WordsService(home.start()).statistics(WordsMode.CHALLENGE, "en").wins == {1: 1}


@pytest.mark.parametrize(("word", "refusal"), [("bake", TooShort), ("qqqqq", UnknownWord)])
def test_a_challenge_needs_a_whole_known_word(home, word, refusal):
    with pytest.raises(refusal):
        WordsService(home.start()).challenge_code(word)


def test_dailies_on_two_days_make_a_streak_and_a_missed_day_ends_it(home):
    for _day in range(2):
        session = WordsService(home.start()).new_round(WordsMode.DAILY)
        guess(session, session.round.answer)
        home.now += timedelta(days=1)
    assert WordsService(home.start()).statistics(WordsMode.DAILY, "en").streak == 2
    assert len(WordsService(home.start()).dailies()) == 2
    home.now += timedelta(days=1)
    statistics = WordsService(home.start()).statistics(WordsMode.DAILY, "en")
    assert (statistics.streak, statistics.best_streak) == (0, 2)


def test_giving_up_is_a_loss(home):
    WordsService(home.start()).new_round(WordsMode.FREE).give_up()
    statistics = WordsService(home.start()).statistics(WordsMode.FREE, "en")
    assert (statistics.played, statistics.wins) == (1, {})


def test_a_round_begun_in_hard_mode_stays_hard(home):
    service = WordsService(home.start())
    service.toggle_hard_mode()
    guess(service.new_round(WordsMode.FREE), "books")
    service.toggle_hard_mode()
    assert WordsService(home.start()).resume_or_new(WordsMode.FREE).round.hard


def test_asking_the_coach_is_saved_before_it_answers(home):
    session = WordsService(home.start()).new_round(WordsMode.FREE)
    search = session.ask_coach()
    assert home.last_game().game.assisted
    assert search().best.word in word_lists.guesses("en")
