"""Whole rounds of Words, with their saves, history and streaks, and no scene."""

from datetime import timedelta
from itertools import product

import pytest

from game.content import word_lists
from game.logic.languages import LANGUAGES
from game.logic.words.challenge import Challenge, decode
from game.logic.words.hard_mode import Difficulty
from game.logic.words.mode import LENGTHS, WordsMode
from game.logic.words.round import HintKind, TooShort, UnknownWord
from game.services.words import WordsService
from game.services.words_session import suggest_guess
from game.services.words_statistics import WordsStatisticsService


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

    statistics = WordsStatisticsService(home.start()).statistics(mode, "en")
    assert (statistics.played, statistics.wins, statistics.streak) == (1, {mode.boards + 1: 1}, 1)
    assert home.last_game() is None


def test_the_trickster_is_cornered_in_the_end(home):
    session = WordsService(home.start()).new_round(WordsMode.TRICKSTER)
    while not session.round.over:
        clues = session.round.clues()
        guess(session, next(w for w in word_lists.answers("en") if all(c.allows(w) for c in clues)))
    assert len(session.round.guesses) > 2
    assert WordsStatisticsService(home.start()).statistics(WordsMode.TRICKSTER, "en").streak == 1


def test_a_challenge_made_by_one_player_is_won_by_another(home):
    code = WordsService(home.start()).challenge_code("Baked")
    session = WordsService(home.start()).challenge(decode(code))
    guess(session, "baked")
    assert WordsStatisticsService(home.start()).statistics(WordsMode.CHALLENGE, "en").wins == {1: 1}


@pytest.mark.parametrize(
    ("word", "refusal"), [("bak", TooShort), ("qqqqq", UnknownWord), ("mountains", UnknownWord)]
)
def test_a_challenge_needs_a_whole_known_word(home, word, refusal):
    with pytest.raises(refusal):
        WordsService(home.start()).challenge_code(word)


def test_dailies_on_two_days_make_a_streak_and_a_missed_day_ends_it(home):
    for _day in range(2):
        session = WordsService(home.start()).new_round(WordsMode.DAILY)
        guess(session, session.round.answer)
        home.now += timedelta(days=1)
    assert WordsStatisticsService(home.start()).statistics(WordsMode.DAILY, "en").streak == 2
    assert len(WordsService(home.start()).dailies()) == 2
    home.now += timedelta(days=1)
    statistics = WordsStatisticsService(home.start()).statistics(WordsMode.DAILY, "en")
    assert (statistics.streak, statistics.best_streak) == (0, 2)


def test_giving_up_is_a_loss(home):
    WordsService(home.start()).new_round(WordsMode.FREE).give_up()
    statistics = WordsStatisticsService(home.start()).statistics(WordsMode.FREE, "en")
    assert (statistics.played, statistics.wins) == (1, {})


def test_each_length_and_language_keeps_its_own_round(home):
    service, begun = WordsService(home.start()), {}
    for length, language in product(LENGTHS, LANGUAGES):
        session = service.new_round(WordsMode.FREE, length=length, language=language)
        session.type_key(session.round.answer[0])
        assert session.round.answer in word_lists.answers(language, length)
        begun[length, language] = session.round
    service = WordsService(home.start())
    assert {key: service.resume_or_new(WordsMode.FREE, *key).round for key in begun} == begun


def test_recent_answers_are_kept_apart_for_each_length(home):
    context = home.start()
    dealt = {n: WordsService(context).new_round(WordsMode.FREE, length=n).round for n in (5, 6)}
    for length, played in dealt.items():
        assert context.files.words_history.recent("en", length) == played.answers


def test_a_daily_that_left_strict_mode_is_normal_when_it_is_opened_again(home):
    service = WordsService(home.start())
    service.choose_difficulty(Difficulty.STRICT)
    session = service.new_round(WordsMode.DAILY)
    guess(session, "books")
    assert session.round.difficulty is Difficulty.STRICT
    session.leave_hard_mode()
    reopened = WordsService(home.start()).new_round(WordsMode.DAILY, difficulty=Difficulty.HARD)
    assert reopened.round.difficulty is Difficulty.NORMAL


def test_a_round_begun_in_hard_mode_stays_hard(home):
    service = WordsService(home.start())
    service.choose_difficulty(Difficulty.HARD)
    guess(service.new_round(WordsMode.FREE), "books")
    service.choose_difficulty(Difficulty.NORMAL)
    assert WordsService(home.start()).resume_or_new(WordsMode.FREE).round.hard


def test_asking_the_coach_is_saved_before_it_answers(home):
    session = WordsService(home.start()).new_round(WordsMode.FREE)
    session.take_hint(HintKind.GUESS)
    assert home.last_game().game.assisted
    assert suggest_guess(session.round).best.word in word_lists.guesses("en")


def test_a_challenges_word_is_counted_as_left_even_if_the_lists_lack_it(home):
    session = WordsService(home.start()).challenge(Challenge("en", "qzxqz"))
    guess(session, "fuzzy", "quick")
    assert session.counts_left(session.round) == [1]
