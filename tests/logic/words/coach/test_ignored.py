import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.logic.words.coach.report import ignored_clues
from game.logic.words.marks import Clue
from game.wording.coach import ignored_sentence

words = st.text("abc", min_size=5, max_size=5)


@pytest.mark.parametrize(
    ("answer", "first", "second", "sentence"),
    [
        ("crane", "cloud", "react", "[C] was known to be in place 1."),
        ("crane", "robot", "clang", "[R] was known to be in the word."),
        ("geese", "elder", "spent", "[E] was known to be in the word at least 2 times."),
        ("crane", "moist", "crate", "[T] was known not to be in the word."),
        ("crane", "eerie", "breve", "[E] was known to be in the word only once."),
        ("crane", "robot", "range", "[R] was known not to be in place 1."),
    ],
)
def test_an_ignored_clue_is_named(answer, first, second, sentence):
    ignored = ignored_clues([Clue.of(answer, first)], second)
    assert [ignored_sentence(clue) for clue in ignored] == [sentence]


@given(words, st.lists(words, max_size=3), words)
def test_a_guess_ignores_nothing_exactly_when_it_could_be_the_answer(answer, earlier, guess):
    clues = [Clue.of(answer, word) for word in earlier]
    assert (not ignored_clues(clues, guess)) == all(clue.allows(guess) for clue in clues)
