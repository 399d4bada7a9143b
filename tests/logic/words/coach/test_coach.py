from collections import defaultdict
from functools import cache
from random import Random

import pytest

from game.content import word_lists
from game.logic.words.coach.coach import Coach
from game.logic.words.coach.indexed_words import NoWordFits
from game.logic.words.coach.report import Appraisal, luck
from game.logic.words.coach.strategy import Strategy, Vocabulary
from game.logic.words.hard_mode import Difficulty, broken_demands
from game.logic.words.marks import Clue, marks
from game.wording.coach import suggestion_sentence, why_best
from tests.support.techniques import found

ANSWERS = ["batch", "catch", "hatch", "latch", "match", "patch", "watch"]
GUESSES = [*ANSWERS, "blimp", "clamp", "fuzzy", "natch", "ratch"]


OPTIMAL = Strategy(Vocabulary.ACCEPTED, Difficulty.NORMAL, 6)
HARD = OPTIMAL._replace(difficulty=Difficulty.HARD)


def coach(strategy=OPTIMAL, **options):
    return Coach(ANSWERS, GUESSES, strategy, **options)


@cache
def fewest_guesses(answers, guesses):
    """The total of the best strategy, by trying everything."""
    totals = []
    for guess in guesses:
        groups = defaultdict(list)
        for answer in answers - {guess}:
            groups[marks(answer, guess)].append(answer)
        if all(len(group) < len(answers) for group in groups.values()):
            totals.append(
                sum(fewest_guesses(frozenset(group), guesses) for group in groups.values())
            )
    return len(answers) + min(totals)


@pytest.mark.parametrize("seed", range(3))
def test_on_small_lists_no_strategy_needs_fewer_guesses(seed):
    guesses = Random(seed).sample([w for w in word_lists.answers("en") if w.endswith("er")], 11)
    answers = guesses[:8]
    played = map(Coach(answers, guesses, OPTIMAL).play, answers)
    assert sum(map(len, played)) == fewest_guesses(frozenset(answers), tuple(guesses))


def test_a_word_that_cannot_win_is_played_when_it_saves_guesses():
    assert not coach().suggest([Clue.of("watch", "hatch")]).best.can_win


def test_in_the_last_row_the_coach_tries_to_win():
    assert coach().suggest([Clue.of("watch", "fuzzy")] * 5).best.can_win


def test_in_hard_mode_every_guess_obeys_the_rule():
    for answer in ANSWERS:
        clues = found(coach(HARD).review(answer, []).own_game)
        assert not any(any(broken_demands(clues[:row], c.guess)) for row, c in enumerate(clues))


def test_a_list_that_cannot_be_won_in_six_is_still_played_out():
    trapped = Coach(ANSWERS, [], HARD)
    assert sorted(len(trapped.play(answer)) for answer in ANSWERS) == [1, 2, 3, 4, 5, 6, 7]


def test_the_search_ends_among_many_words_that_differ_in_one_letter():
    alike = [f"{letter}ills" for letter in "abcdefghjkmnopqrtuvw"]
    assert Coach(alike, [], HARD).suggest([]).best.groups == (19, 1)


def test_the_advice_does_not_depend_on_the_answer():
    first, second = (coach().review(answer, ["hatch", "fuzzy"]) for answer in ("batch", "watch"))
    assert [turn.best for turn in first.turns] == [turn.best for turn in second.turns]


def test_the_coachs_own_guesses_have_full_skill():
    turns = coach().review("watch", coach().play("watch")).turns
    assert {turn.skill for turn in turns} == {99}


def test_a_guess_that_tells_nothing_has_no_skill_and_middling_luck():
    (turn,) = coach().review("watch", ["fuzzy"]).turns
    assert (turn.skill, turn.luck, turn.played.groups) == (0, 50, (7,))


def test_luck_is_the_share_of_answers_that_would_have_left_more():
    guess = Appraisal("crane", (6, 3, 1), can_win=True)
    assert [luck(guess, left) for left in (6, 3, 0)] == [30, 74, 94]


def test_a_round_may_have_any_number_of_guesses():
    for count in (0, 6, 30):
        report = coach().review("watch", ["fuzzy"] * count)
        assert (len(report.turns), report.own_game[-1].guess) == (count, "watch")


def test_rarer_words_come_in_once_no_everyday_answer_fits():
    report = coach().review("ratch", [*ANSWERS, "ratch"])
    assert [turn.after for turn in report.turns[-3:]] == [
        ("watch",),
        ("natch", "ratch"),
        ("ratch",),
    ]
    assert report.own_game[-1].guess == "ratch"


def test_an_avoided_word_is_played_only_when_nothing_else_fits():
    careful = coach(avoided={"blimp", "clamp"})
    assert not {"blimp", "clamp"} & {word for answer in ANSWERS for word in careful.play(answer)}
    assert careful.play("blimp")[-1] == "blimp"


def test_an_answer_in_neither_list_is_refused():
    with pytest.raises(NoWordFits):
        coach().play("crane")


def test_openings_are_followed():
    assert coach(openings={(): "fuzzy"}).play("watch")[0] == "fuzzy"


def test_every_explanation_is_short_and_names_the_coachs_word():
    for guess in GUESSES:
        for turn in found(coach().review("watch", [guess, "blimp", "catch", "watch"]).turns):
            assert turn.best.word.upper() in why_best(turn)
            assert len(why_best(turn)) <= 170


def test_a_suggestion_says_how_many_words_it_can_leave():
    suggestion = Coach(["batch", "catch"], [], OPTIMAL).suggest([])
    sentence = "Try BATCH. It may be the answer, and leaves at most 1 of 2 words."
    assert suggestion_sentence(suggestion) == sentence
