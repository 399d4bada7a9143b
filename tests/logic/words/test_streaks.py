from dataclasses import replace

from game.logic.words.mode import WordsMode
from game.logic.words.round import Round
from game.logic.words.statistics import statistics

WON = Round("a", "en", ("crane",), guesses=("stone", "crane"))
LOST = replace(WON, guesses=(), given_up=True)


def test_a_mode_counts_wins_in_a_row_for_each_language_and_skips_assisted_ones():
    rounds = [WON, WON, LOST, WON, WON.assist(), replace(LOST, language="mk")]
    assert statistics(rounds, WordsMode.FREE, "en") == (5, {2: 4}, 1, 2)
