from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content import word_lists
from game.logic.words.answers import choose_answers
from game.logic.words.hard_mode import (
    AtMost,
    Difficulty,
    MustAppear,
    MustMove,
    MustStay,
    broken_demands,
)
from game.logic.words.mode import WordsMode
from game.logic.words.round import AgainstHardMode, RepeatedGuess, Round, RoundOver, WordLists

POOL = word_lists.answers("en")[::12]
LISTS = WordLists(POOL, set(word_lists.guesses("en")))
# Few letters, so that doubles and triples are common.
any_word = st.text("abcd", min_size=5, max_size=5)


def play(played, *guesses, lists=LISTS):
    for guess in guesses:
        played = replace(played, draft=guess).submit(lists)
    return played


def hard(answer, *guesses):
    return play(Round("a", "en", (answer,), difficulty=Difficulty.HARD), *guesses)


@pytest.mark.parametrize(
    ("answer", "guesses", "demand"),
    [
        ("cynic", ("cecum", "candy"), MustAppear("c", 2)),
        ("crane", ("stone", "rainy"), MustStay("e", 4)),
        ("crane", ("right", "about"), MustAppear("r", 1)),
    ],
)
def test_hard_mode_refuses_a_guess_and_names_the_demand(answer, guesses, demand):
    with pytest.raises(AgainstHardMode) as refusal:
        hard(answer, *guesses)
    assert refusal.value.demand == demand


def test_hard_mode_lets_absent_letters_return_and_guessed_ones_stay():
    assert len(hard("crane", "right", "rigid").guesses) == 2


@given(any_word, st.lists(any_word, max_size=5))
def test_hard_mode_always_allows_the_answer(answer, guesses):
    clues = Round("a", "en", (answer,), guesses=tuple(guesses)).clues()
    assert list(broken_demands(clues, answer)) == []


def strict(answer, *guesses):
    return play(Round("a", "en", (answer,), difficulty=Difficulty.STRICT), *guesses)


@pytest.mark.parametrize(
    ("answer", "guesses", "demand"),
    [
        ("crane", ("moist", "crate"), AtMost("t", 0)),
        ("crane", ("right", "rural"), MustMove("r", 0)),
        ("crane", ("geese", "elude"), AtMost("e", 1)),
        ("crane", ("stone", "rainy"), MustStay("e", 4)),
    ],
)
def test_strict_mode_refuses_a_guess_and_names_the_clue(answer, guesses, demand):
    with pytest.raises(AgainstHardMode) as refusal:
        strict(answer, *guesses)
    assert refusal.value.demand == demand


@given(any_word, st.lists(any_word, max_size=2), any_word)
def test_strict_mode_allows_just_the_words_that_could_be_the_answer(answer, guesses, word):
    clues = Round("a", "en", (answer,), guesses=tuple(guesses)).clues()
    for each in (word, answer, answer[::-1], word[0] + answer[1:]):
        possible = all(clue.allows(each) for clue in clues)
        assert (Difficulty.STRICT.broken_demand(clues, each) is None) == possible


def test_a_round_that_left_strict_mode_takes_any_guess_and_cannot_go_back():
    left = strict("crane", "moist").leave_hard_mode().with_difficulty(Difficulty.STRICT)
    assert play(left, "crate").difficulty is Difficulty.NORMAL


def test_hard_mode_is_chosen_before_the_first_guess_and_not_for_the_hydra():
    assert hard("crane", "right").with_difficulty(Difficulty.NORMAL).hard
    assert (
        not Round("a", "en", ("crane", "apple"), WordsMode.HYDRA2)
        .with_difficulty(Difficulty.HARD)
        .hard
    )


@settings(max_examples=40)
@given(st.lists(st.sampled_from(POOL), min_size=1, max_size=12, unique=True))
def test_the_trickster_never_contradicts_a_mark_that_it_showed(guesses):
    played = Round("a", "en", (POOL[0],), WordsMode.TRICKSTER)
    for guess in guesses:
        if not played.over:
            shown, played = played.clues(), play(played, guess)
            assert played.clues()[:-1] == shown
            assert played.answer in POOL


def test_the_trickster_dodges_while_it_can_and_is_caught_when_it_cannot():
    twins = ("fight", "light", "might", "night", "right", "sight", "tight")
    played = Round("a", "en", twins[:1], WordsMode.TRICKSTER)
    played = play(played, *twins[:-1], lists=WordLists(twins, twins))
    assert not played.over
    assert play(played, twins[-1], lists=WordLists(twins, twins)).won


def test_a_solved_hydra_board_takes_no_more_guesses():
    played = play(Round("a", "en", ("crane", "apple"), WordsMode.HYDRA2), "apple", "stone")
    assert (len(played.clues(0)), len(played.clues(1)), played.over) == (2, 1, False)
    assert play(played, "crane").won


@pytest.mark.parametrize(("mode", "limit"), [("free", 6), ("hydra2", 7), ("hydra4", 9)])
def test_a_round_ends_at_its_modes_limit(mode, limit):
    mode = WordsMode(mode)
    played = play(Round("a", "en", POOL[: mode.boards], mode), *POOL[-limit:])
    with pytest.raises(RoundOver):
        play(played, "books")


@pytest.mark.parametrize("mode", [WordsMode.FREE, WordsMode.HYDRA2, WordsMode.TRICKSTER])
def test_a_guess_is_refused_the_second_time(mode):
    played = play(Round("a", "en", POOL[: mode.boards], mode), "books", "fuzzy")
    with pytest.raises(RepeatedGuess):
        play(played, "books")


def test_recent_answers_are_not_dealt_while_there_are_others():
    assert set(choose_answers(POOL[:8], 4, POOL[4:8], Random(0))) == set(POOL[:4])


def test_a_short_list_holds_back_only_its_latest_half():
    pool = POOL[:10]
    dealt = {choose_answers(pool, 1, pool, Random(seed))[0] for seed in range(60)}
    assert dealt == set(pool[:5])


def test_a_solved_board_marks_no_key_but_did_before_its_last_guess():
    played = play(Round("a", "en", ("crane", "moist"), WordsMode.HYDRA2), "stone", "crane")
    assert played.best_marks(0) == {}
    assert set(played.best_marks(1)) == set("stonecra")
    assert set(played.up_to(1).best_marks(0)) == set("stone")


def test_the_hardest_board_is_the_unsolved_one_or_else_the_last_solved():
    played = play(Round("a", "en", ("crane", "moist"), WordsMode.HYDRA2), "moist")
    assert (played.hardest_board, played.solving_row(0), played.solving_row(1)) == (0, None, 0)
    assert play(played, "crane").hardest_board == 0


def test_a_daily_or_a_challenge_is_followed_by_free_play():
    changed = {mode: mode.again for mode in WordsMode if mode.again is not mode}
    assert changed == {WordsMode.DAILY: WordsMode.FREE, WordsMode.CHALLENGE: WordsMode.FREE}
