from itertools import combinations, product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.logic.languages import LANGUAGES
from game.logic.words.challenge import (
    CODE_ALPHABET,
    Challenge,
    DamagedCode,
    NewerCode,
    NoCode,
    decode,
    encode,
    find_code,
)
from game.logic.words.code_arithmetic import check_symbols
from tests.support.techniques import found

FIXTURES = Path(__file__).parents[2] / "fixtures"
SENT = (FIXTURES / "version-1/challenge-codes.txt").read_text(encoding="utf-8").splitlines()
CRANE = Challenge("en", "crane")


@pytest.mark.parametrize(("code", "language", "word"), [line.split() for line in SENT])
def test_codes_of_version_1_keep_their_words(code, language, word):
    assert decode(code) == (language, word)


@pytest.mark.parametrize("language", LANGUAGES)
@given(data=st.data())
def test_any_five_letters_come_back(language, data):
    word = data.draw(st.text(LANGUAGES[language].alphabet, min_size=5, max_size=5))
    assert decode(encode(language, word)) == (language, word)


def test_every_one_or_two_wrong_characters_are_noticed():
    # The check is linear, so what holds for one code holds for all. A swap is two errors.
    code = encode(*CRANE).replace("-", "")
    for first, second in combinations(range(len(code)), 2):
        for one, other in product(CODE_ALPHABET, repeat=2):
            typed = code[:first] + one + code[first + 1 : second] + other + code[second + 1 :]
            if typed != code:
                with pytest.raises(DamagedCode) as refusal:
                    decode(typed)
                assert refusal.type is DamagedCode


@pytest.mark.parametrize("word", ["brane", "crate", "crank"])
def test_similar_words_have_unlike_codes(word):
    assert sum(a != b for a, b in zip(encode(*CRANE), encode("en", word), strict=True)) >= 5


@pytest.mark.parametrize(
    ("plain", "typed"),
    [("-", " "), ("-", "—"), ("01", "OI"), ("1", "L"), ("ABEKMHPCTYXSJ", "АВЕКМНРСТУХЅЈ")],
)
def test_case_dashes_and_look_alikes_are_forgiven(plain, typed):
    for code, language, word in found(map(str.split, SENT)):
        assert decode(code.translate(str.maketrans(plain, typed)).lower()) == (language, word)


@pytest.mark.parametrize("text", ["ZYD9-DSH", "ZYD9-DSHZZ", "ZYD9-DSH?", "0000-0000"])
def test_what_is_not_a_code_is_damaged(text):
    with pytest.raises(DamagedCode) as refusal:
        decode(text)
    assert refusal.type is DamagedCode


@pytest.mark.parametrize("text", ["", " - "])
def test_an_empty_text_is_no_code(text):
    with pytest.raises(NoCode):
        decode(text)


def test_an_intact_code_with_an_unknown_first_letter_is_newer():
    taken = {language.challenge_letter for language in LANGUAGES.values()}
    body = [CODE_ALPHABET.index(max(set(CODE_ALPHABET) - taken)), 1, 2, 3, 4, 5, 6]
    with pytest.raises(NewerCode):
        decode("".join(CODE_ALPHABET[symbol] for symbol in (*body, *check_symbols(body))))


@pytest.mark.parametrize(
    "message",
    ["ZYD9-DSHZ", "play this zyd9 dshz now", "Пробај:\n“ZYD9DSHZ”!", "zmej --code=ZYD9 - DSHZ."],
)
def test_a_code_is_found_in_a_message(message):
    assert find_code(message) == CRANE


@given(st.text("0123456789.-_|+*xXoO \n,", max_size=200))
def test_no_code_is_found_in_a_sudoku_grid(grid):
    assert find_code(grid) is None
