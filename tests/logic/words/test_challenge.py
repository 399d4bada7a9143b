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
SENT = [
    line
    for path in sorted(FIXTURES.glob("version-*/challenge-codes.txt"))
    for line in path.read_text(encoding="utf-8").splitlines()
]
CRANE = Challenge("en", "crane")


def with_sums(characters):
    body = [CODE_ALPHABET.index(character) for character in characters]
    return characters + "".join(CODE_ALPHABET[symbol] for symbol in check_symbols(body))


@pytest.mark.parametrize(("code", "language", "word"), [line.split() for line in SENT])
def test_codes_of_every_version_keep_their_words_and_words_their_codes(code, language, word):
    assert decode(code) == (language, word)
    assert encode(language, word) == code


@pytest.mark.parametrize("language", LANGUAGES)
@given(data=st.data())
def test_any_four_to_eight_letters_come_back_even_from_a_message(language, data):
    word = data.draw(st.text(LANGUAGES[language].alphabet, min_size=4, max_size=8))
    code = encode(language, word)
    assert decode(code) == find_code(f"play {code} now") == (language, word)


@pytest.mark.parametrize("body", ["RZ12345", "VZ1234", "Z123456"])
def test_a_code_of_another_length_than_its_heading_says_is_damaged(body):
    with pytest.raises(DamagedCode) as refusal:
        decode(with_sums(body))
    assert refusal.type is DamagedCode


def test_of_two_codes_in_a_message_the_first_is_found():
    assert find_code(f"{encode('en', 'mountain')} or {encode(*CRANE)}") == ("en", "mountain")


@pytest.mark.parametrize("word", ["crane", "mountain"])
def test_every_one_or_two_wrong_characters_are_noticed(word):
    # The check is linear, so what holds for one code holds for all. A swap is two errors.
    code = encode("en", word).replace("-", "")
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


@pytest.mark.parametrize("body", ["X123456", "RX1234"])
def test_an_intact_code_with_an_unknown_heading_is_newer(body):
    with pytest.raises(NewerCode):
        decode(with_sums(body))


@pytest.mark.parametrize(
    "message",
    ["ZYD9-DSHZ", "play this zyd9 dshz now", "Пробај:\n“ZYD9DSHZ”!", "zmej --code=ZYD9 - DSHZ."],
)
def test_a_code_is_found_in_a_message(message):
    assert find_code(message) == CRANE


@given(st.text("0123456789.-_|+*xXoO \n,", max_size=200))
def test_no_code_is_found_in_a_sudoku_grid(grid):
    assert find_code(grid) is None
