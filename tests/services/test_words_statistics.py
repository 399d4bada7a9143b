"""The stored skill and luck of rounds of Words, and the player's openers."""

import shutil
from dataclasses import replace
from pathlib import Path

from game.logic.words.coach.rating import TREND_ROUNDS, Rating
from game.logic.words.mode import WordsMode
from game.logic.words.round import Round
from game.logic.words.statistics import Opener
from game.services.words_statistics import WordsStatisticsService
from game.storage.folder import DataFolder
from game.storage.player import PlayerFiles
from game.storage.writer import BackgroundWriter

WON = Round("a1", "en", ("crane",), guesses=("stone", "crane"))


def service_after(home, *rounds):
    context = home.start()
    for played in rounds:
        context.files.words_history.record(played)
    return WordsStatisticsService(context)


def record_of(service, length=5):
    return service.record(WordsMode.FREE, "en", length)


def test_a_round_keeps_its_first_rating_in_a_later_run(home):
    service_after(home, WON).keep_rating(WON, Rating(80, 20))
    later = service_after(home)
    assert later.keep_rating(WON, Rating(1, 2)) == Rating(80, 20)
    assert (record_of(later).ratings, record_of(later).unrated) == ((Rating(80, 20),), ())


def test_another_ending_of_a_counted_round_does_not_rate_it(home):
    service = service_after(home, WON)
    service.keep_rating(replace(WON, guesses=("crane",)), Rating(99, 99))
    assert record_of(service).unrated == (WON,)


def test_only_the_latest_rounds_with_a_guess_wait_for_a_rating(home):
    rounds = [replace(WON, id=f"a{n}") for n in range(TREND_ROUNDS + 2)]
    service = service_after(home, *rounds, replace(WON, id="b1", guesses=(), given_up=True))
    assert record_of(service).unrated == tuple(rounds[2:])


def test_openers_are_counted_by_length_and_the_commonest_is_first(home):
    service = service_after(
        home,
        WON,
        replace(WON, id="a2", guesses=("stone", "books", "crane")),
        replace(WON, id="a3", guesses=("books",), given_up=True),
        Round("a4", "en", ("book",), guesses=("book",)),
    )
    assert record_of(service).openers == (Opener("stone", 2, 2, 2.5), Opener("books", 1, 0, None))
    assert record_of(service, 4).openers == (Opener("book", 1, 1, 1),)


def test_the_sample_file_of_ratings_opens_whole(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "fixtures/version-3/words-ratings.json", tmp_path)
    history = PlayerFiles(DataFolder(tmp_path), BackgroundWriter()).words_history
    assert history.ratings() == {"dd20261224656e": Rating(91, 88)}
