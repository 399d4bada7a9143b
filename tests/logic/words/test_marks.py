import pytest

from game.logic.words.marks import Mark, marks


def initials(answer, guess):
    return "".join(mark.initial for mark in marks(answer, guess))


def test_second_of_two_equal_letters_is_positioned():
    assert initials(answer="hello", guess="world") == "IGIPI"


def test_positioned_letter_is_not_used_up_by_earlier_copies():
    assert initials(answer="crane", guess="eerie") == "IIGIP"


def test_second_copy_with_nothing_left_to_match_is_incorrect():
    assert initials(answer="apple", guess="panda") == "GGIII"


def test_one_letter_can_be_both_guessed_and_positioned():
    assert initials(answer="abbey", guess="babes") == "GGPPI"


def test_the_answer_is_positioned_throughout():
    assert initials(answer="ќебап", guess="ќебап") == "PPPPP"


def test_a_better_mark_is_greater():
    assert Mark.INCORRECT < Mark.GUESSED < Mark.POSITIONED


def test_words_of_different_lengths_are_refused():
    with pytest.raises(ValueError):
        marks("hello", "hell")
