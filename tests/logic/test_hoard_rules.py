"""The prices of the wares, and the line between a feat and a near miss."""

from dataclasses import replace
from datetime import date

import pytest

from game.logic.hoard.trophies import (
    SudokuWin,
    Trophy,
    streak_trophies,
    sudoku_trophies,
    training_trophies,
    words_trophies,
)
from game.logic.hoard.wares import WARES, Purse
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Level
from game.logic.sudoku.mastery import Mastery, Result
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.progress import StopProgress
from game.logic.words.coach.rating import Rating
from game.logic.words.hard_mode import Difficulty
from game.logic.words.mode import LENGTHS, WordsMode
from game.logic.words.round import Round


@pytest.mark.parametrize("gems_a_day", [2, 4, 6])
def test_a_month_of_play_buys_something_every_week_and_leaves_more_to_want(gems_a_day):
    purse, weeks = Purse(0, {}), set()
    for day in range(28):
        purse = purse._replace(earned=purse.earned + gems_a_day)
        cheapest = min((ware for ware in WARES if not purse.owns(ware)), key=lambda w: w.price)
        if not purse.lacks_for(cheapest):
            purse = purse.buy(cheapest)
            weeks.add(day // 7)
    assert weeks == {0, 1, 2, 3}
    assert not all(map(purse.owns, WARES))


def win(level=Level.HARD, kind=Kind.CLASSIC, seconds=900, **claims):
    return SudokuWin(kind, level, seconds, **{"no_hints": True, **claims})


SIGNS = [win(kind=kind) for kind in (Kind.THERMO, Kind.KROPKI, Kind.ARROW)]
SUDOKU = {
    Trophy.UNAIDED: ([win(Level.MEDIUM)], [win(Level.MEDIUM, Kind.MINI), win(no_hints=False)]),
    Trophy.NO_NOTES: ([win(no_notes=True)], [win(), win(Level.EASY, no_notes=True)]),
    Trophy.FLAWLESS: ([win(no_slips=True)], [win(), win(Level.MEDIUM, no_slips=True)]),
    Trophy.SWIFT_EASY: ([win(Level.EASY, seconds=179)], [win(Level.EASY, Kind.TINY, 9)]),
    Trophy.SWIFT_MEDIUM: ([win(Level.MEDIUM, seconds=359)], [win(Level.MEDIUM, seconds=360)]),
    Trophy.SWIFT_HARD: ([win(seconds=599)], [win(seconds=600)]),
    Trophy.MASTER: ([win(Level.MASTER)], [win(), win(Level.MASTER, no_hints=False)]),
    Trophy.FLAWLESS_MASTER: ([win(Level.MASTER, no_slips=True)], [win(Level.MASTER)]),
    Trophy.GIANT: ([win(Level.EASY, Kind.GIANT)], [win(kind=Kind.GIANT, no_hints=False)]),
    Trophy.KILLER: ([win(kind=Kind.KILLER)], [win(Level.MEDIUM, Kind.KILLER)]),
    Trophy.JIGSAW: ([win(kind=Kind.JIGSAW)], [win(Level.MEDIUM, Kind.JIGSAW)]),
    Trophy.LINES_AND_DOTS: (SIGNS, SIGNS[1:]),
    Trophy.EVERY_KIND: ([win(kind=kind) for kind in Kind], [win(kind=kind) for kind in Kind][1:]),
}


@pytest.mark.parametrize("trophy", SUDOKU)
def test_a_sudoku_trophy_goes_to_its_feat_and_not_to_a_near_miss(trophy):
    feat, near_miss = SUDOKU[trophy]
    assert trophy in sudoku_trophies(feat) - sudoku_trophies(near_miss)


def won_in(count, mode=WordsMode.FREE, length=5, opener="a", **fields):
    answers = tuple(letter * length for letter in "abcd"[: mode.boards])
    misses = (opener + "z" * (length - 1),) * (count - len(answers))
    return Round("id", "en", answers, mode, (*misses, *answers), **fields)


LOST = replace(won_in(3), guesses=("zzzzz",), given_up=True)
WORDS = {
    Trophy.HAT_TRICK: ([won_in(3)] * 3, [won_in(3), won_in(3), won_in(4), won_in(3)]),
    Trophy.FROM_NOTHING: ([won_in(3, opener="z")], [won_in(3), won_in(4, opener="z")]),
    Trophy.STRICT: (
        [won_in(4, difficulty=Difficulty.STRICT)],
        [won_in(4, difficulty=Difficulty.HARD), won_in(5, difficulty=Difficulty.STRICT)],
    ),
    Trophy.TWO_HEADS: ([won_in(4, WordsMode.HYDRA2)], [won_in(5, WordsMode.HYDRA2)]),
    Trophy.FOUR_HEADS: ([won_in(7, WordsMode.HYDRA4)], [won_in(8, WordsMode.HYDRA4)]),
    Trophy.TRICKSTER: ([won_in(5, WordsMode.TRICKSTER)], [won_in(6, WordsMode.TRICKSTER)]),
    Trophy.EVERY_LENGTH: (
        [won_in(4, length=length) for length in LENGTHS],
        [won_in(4 + (length == 8), length=length) for length in LENGTHS],
    ),
    Trophy.SKILFUL: ([won_in(3)], [won_in(2), replace(won_in(3), id="unskilled")]),
    Trophy.UNBEATEN: ([won_in(6)] * 15, [*[won_in(6)] * 14, LOST, won_in(6)]),
}
RATINGS = {"id": Rating(90, 50), "unskilled": Rating(89, 50)}


@pytest.mark.parametrize("trophy", WORDS)
def test_a_words_trophy_goes_to_its_feat_and_not_to_a_near_miss(trophy):
    feat, near_miss = WORDS[trophy]
    assert trophy in words_trophies(feat, RATINGS) - words_trophies(near_miss, RATINGS)


@pytest.mark.parametrize("spoilt", [{"assisted": True}, {"mode": WordsMode.CHALLENGE}], ids=str)
def test_a_hint_or_a_challenge_earns_no_trophy(spoilt):
    feats = [replace(each, **spoilt) for feat, _miss in WORDS.values() for each in feat]
    assert words_trophies(feats, RATINGS) == set()


def mastered(technique):
    return Mastery(technique, tuple(Result(str(n), date(2026, 5, 1), 2, 1, 0) for n in range(6)))


def test_the_trophies_of_training_go_to_their_feats_and_not_to_near_misses():
    stops = [StopProgress(gems=3)] * 10
    assert training_trophies([1, 2], [mastered(Technique.X_WING)], stops) == {
        Trophy.PERFECT_DRILL,
        Trophy.TECHNIQUE,
        Trophy.SURE_FOOTED,
    }
    stops[0] = StopProgress(gems=2)
    assert training_trophies([1, 1], [mastered(Technique.FULL_HOUSE)], stops) == set()


def test_the_streaks_trophy_needs_fourteen_days():
    assert (streak_trophies(13), streak_trophies(14)) == (set(), {Trophy.FORTNIGHT})
