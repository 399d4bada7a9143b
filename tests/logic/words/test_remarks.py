from dataclasses import replace
from random import Random

import pytest

from game.content import word_lists
from game.logic.words.mode import WordsMode
from game.logic.words.remarks import Event, remark_on
from game.logic.words.round import Round
from game.logic.words.words_left import words_left

POOL = word_lists.answers("en")


def round_of(answer, guesses):
    return Round("a", "en", (answer,), guesses=tuple(guesses.split()))


@pytest.mark.parametrize(
    ("answer", "guesses", "event"),
    [
        ("latch", "fuzzy", Event.NOTHING_FOUND),
        ("latch", "batch", Event.ONE_LETTER_OFF),
        ("latch", "batch match", Event.STILL_ONE_OFF),
        ("heart", "earth", Event.ALL_MISPLACED),
        ("latch", "hitch", Event.LUCKY),
        ("latch", "fuzzy jumpy wrong speed bring", Event.LAST_GUESS),
        ("latch", "latch", Event.WON_AT_ONCE),
        ("latch", "fuzzy latch", Event.WON_BY_LUCK),
        ("latch", "fuzzy jumpy wrong speed bring latch", Event.WON_AT_LAST),
        ("latch", "fuzzy jumpy wrong speed bring batch", Event.LOST_BY_A_LETTER),
    ],
)
def test_the_dragon_notices(answer, guesses, event):
    assert remark_on(round_of(answer, guesses), POOL).event is event


def test_a_guess_that_tells_a_family_apart_is_clever():
    family = ("batch", "catch", "hatch", "latch", "match", "patch")
    assert remark_on(round_of("latch", "blimp"), family).event is Event.CLEVER


def test_a_remark_that_comes_again_has_other_words():
    second, third = (
        remark_on(round_of("latch", guesses), POOL)
        for guesses in ("batch match", "batch match patch")
    )
    assert (third.event, third.variant) == (second.event, second.variant + 1)


def test_small_talk_never_follows_a_remark():
    assert remark_on(round_of("latch", "fuzzy wrong"), POOL) is None


def test_a_remark_is_the_same_for_every_word_that_may_still_be_the_answer():
    rng = Random(0)
    for _ in range(60):
        played = round_of(rng.choice(POOL), " ".join(rng.sample(POOL, rng.randint(1, 4))))
        others = words_left(POOL, played.clues())[:10]
        remarks = {remark_on(replace(played, answers=(other,)), POOL) for other in others}
        assert remarks == {remark_on(played, POOL)}


def test_the_trickster_gloats_when_a_guess_fitted_every_mark():
    lists = word_lists.lists("en", 5)
    played = Round("a", "en", (POOL[0],), WordsMode.TRICKSTER)
    played = replace(played, draft="fuzzy").submit(lists)
    played = replace(played, draft=words_left(POOL, played.clues())[0]).submit(lists)
    assert remark_on(played, POOL).event is Event.DODGED
