from itertools import product

import pytest

from game.content import coaches, word_lists
from game.logic.languages import LANGUAGES
from game.logic.words.coach.strategy import Strategy, Vocabulary
from game.logic.words.hard_mode import Difficulty
from game.logic.words.mode import LENGTHS, guess_limit
from game.logic.words.round import Round
from game.services.words_session import review_round, suggest_guess
from tools import build_openings

every_list = pytest.mark.parametrize(("language", "length"), list(product(LANGUAGES, LENGTHS)))


@every_list
def test_the_openings_were_computed_for_the_present_lists(language, length):
    for strategy in build_openings.strategies(length):
        assert coaches.read_openings(language, length, strategy), "run tools.build_openings"


@every_list
def test_the_avoided_words_follow_the_deny_lists(language, length):
    avoided = coaches.avoided_words(language, length)
    assert avoided == build_openings.words_to_avoid(language, length)


def test_openings_for_other_lists_are_ignored(monkeypatch):
    monkeypatch.setattr(word_lists, "answers", lambda *_: ("crane", "hello"))
    coach = coaches.coach_for("en", 5, Strategy(Vocabulary.ACCEPTED, Difficulty.NORMAL, 6))
    assert coach.play("crane") == ("crane",)


@every_list
def test_the_window_is_given_only_everyday_words(language, length):
    answers = word_lists.answers(language, length)
    played = Round("a", language, (answers[-1],), guesses=answers[:2])
    report = review_round(played, 0)
    advised = {turn.best.word for turn in report.turns} | {clue.guess for clue in report.own_game}
    assert advised | {suggest_guess(played).best.word} <= set(answers)


@pytest.mark.slow
@every_list
@pytest.mark.parametrize("difficulty", Difficulty)
def test_the_coach_of_the_window_finds_every_answer_in_time(language, length, difficulty):
    limit = guess_limit(length)
    coach = coaches.coach_for(language, length, Strategy(Vocabulary.EVERYDAY, difficulty, limit))
    lost = [word for word in word_lists.answers(language, length) if len(coach.play(word)) > limit]
    assert lost == []
