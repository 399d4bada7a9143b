import re

import pytest

from game.content import word_lists
from game.content.word_lists import meaning
from game.logic.words.hints import without_word
from game.logic.words.mode import LENGTHS
from tools.word_lists.meanings import LONGEST, gives_away, hidden_words


@pytest.fixture(params=LENGTHS)
def meanings(request):
    """The meaning of every English word of one length that a round may hide."""
    return {word: meaning("en", word) or "" for word in hidden_words(request.param)}


@pytest.mark.parametrize(
    ("word", "phrase"),
    [("bank", "money"), ("CRANE", "bird"), ("vixen", "fox"), ("rabbit", "long ears")],
)
def test_a_word_has_its_everyday_sense(word, phrase):
    assert phrase in meaning("en", word)


def test_a_macedonian_answer_has_no_meaning():
    assert meaning("mk", word_lists.answers("mk")[0]) is None


def test_every_english_answer_has_a_meaning(meanings):
    assert [word for word, text in meanings.items() if not text] == []


def test_no_meaning_holds_its_word_or_a_form_of_it(meanings):
    assert [word for word, text in meanings.items() if gives_away(word, text)] == []


def test_a_hint_blanks_nothing_in_a_meaning(meanings):
    assert [word for word, text in meanings.items() if without_word(text, word) != text] == []


def test_a_meaning_is_short_enough_to_show(meanings):
    assert [word for word, text in meanings.items() if len(text) > LONGEST] == []


def test_a_meaning_is_whole_and_has_no_example_bracket_or_credit(meanings):
    assert [text for text in meanings.values() if re.search(r'["()…]|WordNet', text)] == []
