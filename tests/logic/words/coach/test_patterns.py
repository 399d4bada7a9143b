"""The array arithmetic, each part against its plain version."""

from itertools import product
from random import Random

import numpy as np
import pytest

from game.logic.words.coach.lexicon import Lexicon
from game.logic.words.coach.patterns import MARKS, Marker, group_counts, patterns_of, spell
from game.logic.words.hard_mode import broken_demands
from game.logic.words.marks import Clue, marks

WORDS = Random(0).sample(["".join(letters) for letters in product("abќш", repeat=5)], 120)


def test_the_table_holds_the_marks_of_every_pair():
    table = Marker(spell(WORDS)).patterns(spell(WORDS))
    for answer, row in zip(WORDS, table, strict=True):
        assert [MARKS[pattern] for pattern in row] == [marks(answer, guess) for guess in WORDS]


def test_one_guess_is_marked_as_in_the_table():
    table = Marker(spell(WORDS)).patterns(spell(WORDS))
    for guess, column in zip(WORDS, table.T, strict=True):
        assert patterns_of(guess, spell(WORDS)).tolist() == column.tolist()


@pytest.mark.parametrize("answers", [1, 2, 40, 120])
def test_groups_are_counted_for_few_answers_and_for_many(answers):
    table = Marker(spell(WORDS)).patterns(spell(WORDS[:answers]))
    assert group_counts(table).tolist() == [len(set(column)) for column in table.T]


def test_hard_mode_allows_the_coach_what_it_allows_the_player():
    lexicon = Lexicon(WORDS, WORDS, ())
    for answer, guess in zip(WORDS[:30], WORDS[30:60], strict=True):
        clue = Clue.of(answer, guess)
        allowed = lexicon.named(lexicon.obeying(clue, np.arange(len(WORDS))))
        assert set(allowed) == {word for word in WORDS if not any(broken_demands([clue], word))}
