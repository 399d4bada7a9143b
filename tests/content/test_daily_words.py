from datetime import date, timedelta
from hashlib import sha256

import pytest

from game.content import word_lists
from game.content.word_lists import FIRST_DAY, daily_word, schedule
from game.logic.languages import LANGUAGES

every_language = pytest.mark.parametrize("language", LANGUAGES)


@pytest.mark.parametrize(
    ("language", "day", "word"),
    [
        ("en", date(2026, 1, 1), "leach"),
        ("en", date(2026, 7, 4), "along"),
        ("en", date(2026, 12, 25), "snarl"),
        ("mk", date(2026, 1, 1), "накај"),
        ("mk", date(2026, 7, 4), "вокал"),
        ("mk", date(2026, 12, 25), "екран"),
    ],
)
def test_days_already_played_keep_their_words(language, day, word):
    assert daily_word(language, day) == word


@pytest.mark.parametrize(
    ("language", "digest"), [("en", "b194767da7b3a7cc"), ("mk", "641861fc462334ae")]
)
def test_every_day_until_31_january_2027_has_the_first_releases_word(language, digest):
    # The digests are of d0ae373's words. 3,000 days back cover a whole lap of its schedules.
    last = (date(2027, 1, 31) - FIRST_DAY).days
    words = (daily_word(language, FIRST_DAY + timedelta(n)) for n in range(-3000, last + 1))
    assert sha256(" ".join(words).encode()).hexdigest().startswith(digest)


@every_language
def test_no_word_repeats_in_the_first_thousand_days(language):
    assert len({daily_word(language, FIRST_DAY + timedelta(n)) for n in range(1000)}) == 1000


@every_language
def test_every_answer_has_a_day_and_every_days_word_can_be_guessed(language):
    scheduled = set(schedule(language))
    assert set(word_lists.answers(language)) <= scheduled <= set(word_lists.guesses(language))


@pytest.mark.parametrize("day", [date.min, FIRST_DAY - timedelta(1), date.max])
def test_any_date_has_a_word(day):
    assert daily_word("en", day) in word_lists.guesses("en")
