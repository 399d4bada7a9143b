"""The rules and the coach take the length from the words."""

from functools import reduce

import pytest

from game.logic.words.coach.coach import Coach
from game.logic.words.coach.strategy import Strategy, Vocabulary
from game.logic.words.hard_mode import Difficulty, MustStay, broken_demands
from game.logic.words.marks import to_initials
from game.logic.words.mode import WordsMode
from game.logic.words.round import AgainstHardMode, Round, TooShort, WordLists

ANSWERS = ("fighter", "lighter", "tighter", "dragons", "lantern", "pattern", "kitchen", "chicken")
LISTS = WordLists(ANSWERS, {*ANSWERS, "flatten"})


def guessed(played, *guesses):
    for guess in guesses:
        played = reduce(Round.type, guess, played).submit(LISTS)
    return played


def test_a_row_takes_seven_letters_and_no_more():
    played = reduce(Round.type, "lanterns", Round("a", "en", ("pattern",)))
    assert (played.length, played.draft, played.cursor) == (7, "lantern", None)


def test_five_letters_are_too_short():
    with pytest.raises(TooShort):
        guessed(Round("a", "en", ("pattern",)), "light")


def test_a_round_is_marked_and_won():
    played = guessed(Round("a", "en", ("pattern",)), "lantern", "pattern")
    assert [to_initials(clue.marks) for clue in played.clues()] == ["IPIPPPP", "PPPPPPP"]
    assert played.won


def test_hard_mode_holds_the_seventh_letter_in_place():
    played = guessed(Round("a", "en", ("pattern",), difficulty=Difficulty.HARD), "chicken")
    with pytest.raises(AgainstHardMode) as refusal:
        guessed(played, "lighter")
    assert refusal.value.demand == MustStay("n", 6)
    assert guessed(played, "flatten", "pattern").won


def test_the_trickster_changes_its_word_until_only_one_is_left():
    played = guessed(Round("a", "en", ("fighter",), WordsMode.TRICKSTER), "fighter")
    assert played.answer == "lantern"
    played = guessed(played, "lantern")
    assert (played.answer, played.won) == ("pattern", False)
    assert guessed(played, "pattern").won


@pytest.mark.parametrize("hard", [False, True])
def test_the_coach_finds_every_answer_within_three_guesses(hard):
    coach = Coach(
        ANSWERS,
        LISTS.accepted,
        Strategy(Vocabulary.ACCEPTED, Difficulty.of(hard=hard, strict=False), 6),
    )
    for answer in ANSWERS:
        clues = coach.review(answer, []).own_game
        assert (clues[-1].guess, len(clues) <= 3) == (answer, True)
        assert not hard or not any(broken_demands(clues[:1], clues[-1].guess))


def test_the_coach_reviews_a_guess():
    coach = Coach(ANSWERS, LISTS.accepted, Strategy(Vocabulary.ACCEPTED, Difficulty.NORMAL, 6))
    (turn,) = coach.review("lighter", ["fighter"]).turns
    assert (len(turn.before), turn.after, turn.played.can_win) == (8, ("lighter", "tighter"), True)
