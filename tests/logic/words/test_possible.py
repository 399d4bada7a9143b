from dataclasses import replace
from datetime import date, datetime

import pytest

from game.logic.words.hard_mode import Difficulty
from game.logic.words.mode import WordsMode
from game.logic.words.round import Round, is_possible

WON = Round("a1", "en", ("crane",), guesses=("stone", "crane"))
HYDRA = {"mode": WordsMode.HYDRA2, "answers": ("stone", "apple")}


@pytest.mark.parametrize(
    "change",
    [{}, HYDRA, {"draft": "zzzzz"}, {"mode": WordsMode.TRICKSTER, "guesses": ("stone",) * 20}],
    ids=str,
)
def test_a_round_within_the_rules_is_possible(change):
    assert is_possible(replace(WON, **change))


@pytest.mark.parametrize(
    "change",
    [
        {"language": "xx"},
        {"language": "mk"},
        {"answers": ("cranes",)},
        {"draft": "A"},
        {"draft": "cranes"},
        {"guesses": ("stone",) * 7},
        {"guesses": ("crane", "stone")},
        {"mode": WordsMode.HYDRA2},
        HYDRA | {"difficulty": Difficulty.HARD},
        {"mode": WordsMode.DAILY},
        {"day": date(2026, 1, 1)},
        {"opened_at": datetime(2026, 1, 1)},
    ],
    ids=str,
)
def test_a_round_that_breaks_one_rule_is_impossible(change):
    assert not is_possible(replace(WON, **change))
