"""A data folder that the first release wrote while it was played, opened in this one's window.

Its player won the daily word from 1 to 3 May, an Easy Sudoku, the Easy daily of 31 December and the
Trail's first stop. They left a Medium after one hint, and moved three commands to keys that have
since been given other uses.
"""

import shutil
from datetime import datetime
from pathlib import Path

import pytest

from game.launch import DirectStart
from game.services.hoard import HoardService
from game.services.today import TodayService
from scenes import routes

FIXTURE = Path(__file__).parents[1] / "fixtures" / "first-release"


@pytest.fixture
def returning(start, tmp_path):
    """Start the game on that folder. The test fails if any file is set aside."""
    folder = shutil.copytree(FIXTURE, tmp_path / "data")
    yield start
    assert not [*folder.rglob("*.damaged-*"), *folder.rglob("*.earlier-*")]


def test_its_player_is_not_welcomed_as_a_newcomer(returning):
    player = returning(welcome=True)
    assert player.sees("Continue")
    assert not player.sees("I am new to Sudoku")


def test_its_daily_words_make_a_streak_that_goes_on(returning):
    player = returning()
    player.now = datetime.fromisoformat("2026-05-04T09:00+02:00")
    assert TodayService(player.app.services).today().streak == 3


def test_its_dailies_and_its_stop_have_earned_their_gems(returning):
    services = returning().app.services
    assert sorted(TodayService(services).gems()) == ["emerald", *["sapphire"] * 3]
    assert HoardService(services).balance() == 4 + 3


def test_its_scores_are_in_the_table(returning):
    player = returning()
    player.go(routes.OpenHighScores())
    assert player.texts.count("Ана") == 2


def test_its_game_goes_on_under_the_keys_that_were_chosen(returning):
    player = returning(play=DirectStart.CONTINUE)
    assert (player.autosave["done"], player.autosave["hints_spent"]) == (1, 1)
    player.press("q")
    assert (player.autosave["done"], player.autosave["hints_spent"]) == (2, 2)
    player.press("u")
    assert player.autosave["done"] == 1
    player.press("f5")
    assert player.autosave["explaining"]
