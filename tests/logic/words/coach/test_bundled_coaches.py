import pytest

from game.content import coaches, word_lists
from game.logic.languages import LANGUAGES
from game.logic.words.coach.report import ROWS
from tools import build_openings

languages = pytest.mark.parametrize("language", LANGUAGES)
modes = pytest.mark.parametrize("hard", [False, True])


@languages
@modes
def test_the_openings_were_computed_for_the_present_lists(language, hard):
    assert coaches.read_openings(language, hard), "run python -m tools.build_openings"


@languages
def test_the_avoided_words_follow_the_deny_lists(language):
    assert coaches.avoided_words(language) == build_openings.words_to_avoid(language)


def test_openings_for_other_lists_are_ignored(monkeypatch):
    monkeypatch.setattr(word_lists, "answers", lambda language: ("crane", "hello"))
    assert coaches.coach_for("en", hard=False).play("crane") == ("crane",)


@pytest.mark.slow
@languages
@modes
def test_no_round_is_lost_and_no_avoided_word_is_played(language, hard):
    games = list(map(coaches.coach_for(language, hard).play, word_lists.answers(language)))
    assert max(map(len, games)) <= ROWS
    assert {word for game in games for word in game}.isdisjoint(coaches.avoided_words(language))
