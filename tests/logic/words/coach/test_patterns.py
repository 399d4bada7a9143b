"""The array arithmetic, each part against its plain version."""

from itertools import product
from random import Random

import numpy as np
import pytest

from game.logic.words.coach.indexed_words import IndexedWords
from game.logic.words.coach.patterns import Marker, all_marks, group_counts, patterns_of, spell
from game.logic.words.hard_mode import Difficulty, broken_demands
from game.logic.words.marks import Clue, marks


@pytest.fixture(params=[4, 5, 7])
def words(request):
    return Random(0).sample(list(map("".join, product("abќш", repeat=request.param))), 120)


def test_the_table_holds_the_marks_of_every_pair(words):
    table = Marker(spell(words)).patterns(spell(words))
    for answer, row in zip(words, table, strict=True):
        assert [all_marks(len(answer))[pattern] for pattern in row] == [
            marks(answer, guess) for guess in words
        ]


def test_one_guess_is_marked_as_in_the_table(words):
    table = Marker(spell(words)).patterns(spell(words))
    for guess, column in zip(words, table.T, strict=True):
        assert patterns_of(guess, spell(words)).tolist() == column.tolist()


@pytest.mark.parametrize("answers", [1, 2, 40, 120])
def test_groups_are_counted_for_few_answers_and_for_many(words, answers):
    table = Marker(spell(words)).patterns(spell(words[:answers]))
    assert group_counts(table).tolist() == [len(set(column)) for column in table.T]


def test_hard_mode_allows_the_coach_what_it_allows_the_player(words):
    indexed = IndexedWords(words, words, ())
    for answer, guess in zip(words[:30], words[30:60], strict=True):
        clue = Clue.of(answer, guess)
        allowed = indexed.spelt(indexed.allowed(Difficulty.HARD, clue, np.arange(len(words))))
        assert set(allowed) == {word for word in words if not any(broken_demands([clue], word))}
        strictly = indexed.spelt(indexed.allowed(Difficulty.STRICT, clue, np.arange(len(words))))
        assert set(strictly) == set(filter(clue.allows, words))


def test_more_groups_than_a_byte_holds_are_counted():
    answers = list(map("".join, product("ab", repeat=8)))
    assert group_counts(Marker(spell(["a" * 8])).patterns(spell(answers))).tolist() == [256]


def test_groups_are_counted_alike_a_few_guesses_at_a_time(words, monkeypatch):
    monkeypatch.setattr("game.logic.words.coach.patterns._MOST_FLAGS", 5000)
    table = Marker(spell(words)).patterns(spell(words))
    assert group_counts(table).tolist() == [len(set(column)) for column in table.T]


def test_words_of_different_lengths_are_refused():
    with pytest.raises(ValueError, match="one length"):
        spell(["four", "sixsix"])
