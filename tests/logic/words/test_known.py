"""What several clues add up to."""

from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from game.logic.words.known import Known
from game.logic.words.marks import Clue

# So few letters that most words double one.
WORDS = st.text("abc", min_size=5, max_size=5)


def known(answer, *guesses):
    return Known.of([Clue.of(answer, guess) for guess in guesses])


def test_two_guesses_may_each_place_one_of_a_doubled_letter():
    assert known("level", "lucky", "trail") == (("l", None, None, None, "l"), ())


@given(WORDS, st.lists(WORDS, min_size=1, max_size=6))
def test_all_that_was_found_is_known_and_no_more_than_the_answer_has(answer, guesses):
    placed, unplaced = known(answer, *guesses)
    letters = Counter(filter(None, placed)) + Counter(unplaced)
    assert all(letter in (None, answer[place]) for place, letter in enumerate(placed))
    assert all(Counter(Clue.of(answer, guess).found) <= letters for guess in guesses)
    assert letters <= Counter(answer)
