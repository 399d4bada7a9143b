"""The stored riddles, checked with the plain scoring and not the coach's tables."""

import pytest

from game.content import word_lists
from game.content.riddles import riddles
from game.logic.languages import LANGUAGES
from game.logic.trail.riddles import Riddle, RiddleKind, repeated_letters
from game.logic.words.marks import Clue, Mark, marks
from game.wording.riddles import riddle_task, right_sentence, wrong_try_sentence
from tests.support.techniques import found

each_language = pytest.mark.parametrize("language", LANGUAGES)
each_kind = pytest.mark.parametrize("kind", RiddleKind)
some_or_all = pytest.mark.parametrize(
    "chosen", [slice(1), pytest.param(slice(None), marks=pytest.mark.slow)], ids=["some", "all"]
)


def fitting(clues, words):
    return [word for word in words if all(clue.allows(word) for clue in clues)]


def fits_but_for_repeats(clue, word):
    compared = zip(clue.guess, clue.marks, marks(word, clue.guess), strict=True)
    return all(shown == own for letter, shown, own in compared if clue.guess.count(letter) == 1)


@each_language
@each_kind
def test_there_are_forty_different_riddles_made_of_everyday_words(language, kind):
    everyday, stored = set(word_lists.answers(language)), riddles(language, kind)
    assert len(set(stored)) >= 40
    for riddle in stored:
        guesses = [clue.guess for clue in riddle.clues]
        assert everyday >= {riddle.answer, *guesses, *riddle.twins, *riddle.options}


@each_language
@some_or_all
@pytest.mark.parametrize("kind", [RiddleKind.LAST_WORD, RiddleKind.DOUBLES])
def test_the_clues_leave_the_answer_and_no_other_word(language, kind, chosen):
    for riddle in found(riddles(language, kind)[chosen]):
        assert 2 <= len(riddle.clues) <= 4
        assert fitting(riddle.clues, word_lists.guesses(language)) == [riddle.answer]


@each_language
@some_or_all
def test_the_marks_on_a_repeated_letter_decide_a_doubles_riddle(language, chosen):
    for riddle in found(riddles(language, RiddleKind.DOUBLES)[chosen]):
        assert any(
            word != riddle.answer and all(fits_but_for_repeats(c, word) for c in riddle.clues)
            for word in word_lists.guesses(language)
        )


@each_language
def test_a_doubles_riddle_shows_its_letter_twice_in_one_row(language):
    for riddle in found(riddles(language, RiddleKind.DOUBLES)):
        (letter,) = repeated_letters(riddle.answer)
        assert riddle.answer.count(letter) == 2
        assert any(clue.guess.count(letter) >= 2 for clue in riddle.clues)


@each_language
@some_or_all
def test_the_clue_leaves_the_twins_and_no_other_everyday_word(language, chosen):
    for riddle in found(riddles(language, RiddleKind.TWINS)[chosen]):
        assert 3 <= len(riddle.twins) <= 5
        assert fitting(riddle.clues, word_lists.answers(language)) == list(riddle.twins)


@each_language
def test_just_one_of_four_options_tells_the_twins_apart(language):
    for riddle in found(riddles(language, RiddleKind.TWINS)):
        telling = [
            option
            for option in riddle.options
            if len({marks(twin, option) for twin in riddle.twins}) == len(riddle.twins)
        ]
        assert len(set(riddle.options)) == 4
        assert telling == [riddle.answer]


@each_language
@each_kind
def test_every_sentence_about_a_riddle_fits_its_place(language, kind):
    assert len(riddle_task(kind)) <= 150
    for riddle in found(riddles(language, kind)):
        assert riddle.answer.upper() in right_sentence(riddle)
        for word in {*(riddle.options or [riddle.clues[-1].guess])} - {riddle.answer}:
            assert len(wrong_try_sentence(riddle, word)) <= 150


def test_the_praise_for_a_doubles_riddle_names_the_letter():
    assert "call for [T] twice" in right_sentence(Riddle(RiddleKind.DOUBLES, (), "otter"))


def test_a_wrong_word_is_told_the_row_that_it_goes_against():
    clues = tuple(Clue.of("shade", guess) for guess in ("plead", "shear"))
    assert wrong_try_sentence(Riddle(RiddleKind.LAST_WORD, clues, "shade"), "evade") == (
        "EVADE goes against row 2, SHEAR. [S] was known to be in place 1."
    )


def test_a_wrong_option_is_told_two_twins_that_it_confuses():
    clue = Clue("sight", (Mark.INCORRECT, *[Mark.POSITIONED] * 4))
    riddle = Riddle(RiddleKind.TWINS, (clue,), "flame", ("fight", "light", "might"))
    assert wrong_try_sentence(riddle, "fight") == (
        "FIGHT gets the same marks from LIGHT as from MIGHT, so it cannot tell them apart."
    )
