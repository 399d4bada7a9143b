"""What the rest of the game assumes about a language's record."""

import pytest

from game.logic.languages import ENGLISH, LANGUAGES, MACEDONIAN
from game.logic.words.challenge import CODE_ALPHABET, LENGTH_LETTERS, decode, encode

each_language = pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)


@each_language
def test_three_rows_of_keys_hold_each_letter_once(language):
    assert len(language.key_rows) == 3
    assert sorted("".join(language.key_rows)) == sorted(set(language.alphabet))


@each_language
def test_every_letter_has_one_capital_that_types_it(language):
    assert "".join(map(language.fold, language.alphabet.upper())) == language.alphabet


@each_language
def test_a_challenge_code_holds_a_word_of_any_of_its_letters(language):
    for word in (letter * 5 for letter in language.alphabet):
        assert decode(encode(language.code, word)) == (language.code, word)


def test_each_language_begins_its_codes_with_a_letter_of_its_own():
    letters = {language.challenge_letter for language in LANGUAGES.values()}
    assert len(letters) == len(LANGUAGES)
    # A pasted Sudoku must not pass for a code, and it may have X for an empty cell.
    assert letters <= set(CODE_ALPHABET) - set("0123456789X")
    assert letters.isdisjoint(LENGTH_LETTERS.values())


def test_a_punctuation_key_types_the_letter_there_only_if_a_us_layout_lacks_it():
    spanish = ENGLISH._replace(key_rows=("qwertyuiop", "asdfghjklñ", "zxcvbnm"))
    assert [each.letter_typed(";", ";") for each in (spanish, MACEDONIAN)] == ["ñ", "ч"]
    assert spanish.letter_typed(",", "m") is None
