import re

import pytest

from game.content import word_lists
from game.content.word_lists import meaning


def lines():
    return [line for word in word_lists.answers("en") if (line := meaning("en", word))]


@pytest.mark.parametrize(
    ("word", "phrase"), [("CRANE", "bird"), ("tiger", "feline"), ("vixen", "fox")]
)
def test_a_word_has_its_everyday_sense(word, phrase):
    assert phrase in meaning("en", word)


@pytest.mark.parametrize(("language", "word"), [("en", "which"), ("mk", "книга")])
def test_a_word_that_wordnet_lacks_has_no_meaning(language, word):
    assert meaning(language, word) is None


def test_nearly_every_english_answer_has_a_meaning():
    assert len(lines()) > 0.95 * len(word_lists.answers("en"))


def test_a_meaning_is_short_and_whole_and_has_no_example_or_bracket():
    assert [line for line in lines() if len(line) > 100 or re.search(r'["()…]', line)] == []
