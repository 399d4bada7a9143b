"""What the coach says of a guess in letters and words, and how it rates a round."""

from itertools import product
from random import Random

import pytest

from game.content import word_lists
from game.logic.languages import LANGUAGES
from game.logic.words.coach.coach import Coach
from game.logic.words.coach.explanation import (
    BetterLetter,
    CouldWin,
    OtherBoard,
    TellingLetters,
    TellsApart,
    Verdict,
    explain,
    split_by,
)
from game.logic.words.coach.rating import Rating, Trend, rating_of, trend_of
from game.logic.words.coach.report import ignored_clues
from game.logic.words.coach.strategy import Strategy, Vocabulary
from game.logic.words.hard_mode import Difficulty
from game.logic.words.marks import marks
from game.logic.words.mode import LENGTHS
from game.logic.words.round import Round
from game.services.words_statistics import review_in_full
from game.wording.coach import reason_sentence, verdict_headline
from game.wording.coach import tested_sentence as sentence_on_letters

FAMILY = ("batch", "catch", "hatch", "latch", "match", "patch")


def report(answer, *guesses):
    strategy = Strategy(Vocabulary.EVERYDAY, Difficulty.NORMAL, 6)
    return Coach((*FAMILY, "clamp"), ("dizzy", "blimp"), strategy).review(answer, guesses)


def explained(answer, *guesses, language="en"):
    return review_in_full(Round("a", language, (answer,), guesses=guesses)).boards[0].explanations


def test_a_letter_is_open_if_only_some_of_the_words_have_it():
    assert split_by("blimp", FAMILY, "match").letters == ("b", "l", "m", "p")
    assert split_by("match", FAMILY, "match").letters == ("m",)


def test_a_letter_that_every_word_has_is_tested_for_its_place():
    split = split_by("stare", ("stone", "tones"), "stone")
    assert sentence_on_letters(split) == "Tests where [S][T][E] may go"


def test_the_largest_group_is_first_and_the_answer_leads_its_own():
    split = split_by("blimp", FAMILY, "hatch")
    assert split.groups[0].words == ("hatch", "catch")
    assert split.answers_group == split.groups[0]


@pytest.mark.parametrize(
    ("guesses", "verdict"),
    [
        (["dizzy"], Verdict.USELESS),
        (["batch"], Verdict.WEAK),
        (["clamp"], Verdict.SAME),
        (["clamp", "match"], Verdict.FOUND_LAST_WORD),
        (["clamp", "dizzy"], Verdict.MISSED_LAST_WORD),
    ],
)
def test_a_guess_gets_its_verdict(guesses, verdict):
    assert explain([report("match", *guesses)])[-1].verdict is verdict


def test_one_of_the_last_two_words_is_a_toss_up_that_names_both():
    last = explain([report("hatch", "blimp", "catch")])[-1]
    assert reason_sentence(last).startswith("Only CATCH and HATCH were left")


def test_a_test_word_is_told_that_the_coach_s_could_have_won():
    assert explain([report("hatch", "blimp", "clamp")])[-1].reason == CouldWin("catch")


def test_a_weak_guess_is_shown_the_letters_that_tell_its_words_apart():
    sentence = reason_sentence(explain([report("match", "batch")])[0])
    assert sentence.startswith("I would play CLAMP. With [")
    assert "it tells MATCH, " in sentence


def test_a_hydra_guess_counts_for_the_word_that_it_suited():
    reports = [report(answer, "blimp", "match") for answer in ("latch", "match")]
    assert explain(reports, 0)[1].reason == OtherBoard("match")
    assert reports[0].skill < rating_of(reports).skill == reports[1].skill


def test_moist_after_crane_gets_everyday_advice_and_no_blame_that_the_coach_would_share():
    first, second = explained("crass", "crane", "moist")
    advised = second.advised.clue.guess
    coachs = {each.lapse for each in ignored_clues([first.turn.clue], advised)}
    assert advised in word_lists.answers("en")
    assert not coachs & {each.lapse for each in second.turn.ignored}


@pytest.mark.parametrize(("language", "length"), list(product(LANGUAGES, LENGTHS)))
def test_all_that_is_said_of_random_rounds_is_true(language, length):
    rng = Random(length)
    for pool in (word_lists.answers(language, length), word_lists.guesses(language, length)):
        answer, *guesses = rng.sample(list(pool), 4)
        for each in explained(answer, *guesses, answer, language=language):
            left = each.turn.before
            assert "{" not in verdict_headline(each) + reason_sentence(each)
            assert sorted(w for group in each.played.groups for w in group.words) == sorted(left)
            assert not {miss.word for miss in each.near_misses} & {*left, answer}
            match each.reason:
                case TellsApart(guess, letters, words):
                    places = [n for n, letter in enumerate(guess) if letter in letters]
                    seen = {tuple(marks(word, guess)[n] for n in places) for word in words}
                    assert len(seen) == len(words) > 1
                    assert set(words) <= set(left)
                case BetterLetter() | TellingLetters():
                    for letter, count in each.reason:
                        assert count == sum(letter in word for word in left)


@pytest.mark.parametrize(
    ("skills", "trend"),
    [
        ([10, 20, 70, 80, 90], None),
        ([70] * 3 + [73] * 3, Trend.RISING),
        ([70] * 3 + [72] * 3, Trend.STEADY),
        ([70] * 3 + [67] * 3, Trend.FALLING),
    ],
)
def test_a_trend_compares_the_halves_of_six_rounds_or_more(skills, trend):
    assert trend_of([Rating(skill, 50) for skill in skills]) is trend
