"""The Hoard, by keyboard, mouse and pad, and how trophies and a drill's gems are told."""

from datetime import date

import pytest

from game.engine.looks import BOARDS
from game.logic.hoard.trophies import Trophy
from game.logic.hoard.wares import WARES, Shelf, wares_on
from game.logic.trail.drill import TASKS_IN_A_DRILL
from game.services.today import TodayService
from scenes import routes
from scenes.menu.hoard import hoard_areas
from tests.support.player import pixels
from tests.support.proofreading import faults
from tests.support.sudoku import fill


def in_hoard(player, gems=10):
    player.app.services.files.hoard.record_drill(date(2026, 5, 1), gems)
    player.go(routes.OpenHoard())
    return player


@pytest.fixture
def hoard(start):
    return in_hoard(start())


def paid(player):
    return player.app.services.files.hoard.purchases()


def test_a_board_is_bought_by_keyboard_and_is_there_after_a_restart(hoard, start):
    hoard.press("right", "return")
    hoard.choose("Buy for 4 gems")
    assert paid(hoard) == {"board-birch": 4}
    assert start().canvas.theme.frame == BOARDS["birch"].frame


def test_a_dragon_is_bought_by_pad(hoard):
    pad = hoard.plug_pad()
    pad.press("up", "left", "left", "down", "right", "a")
    hoard.choose_by_pad(pad, "Buy for 5 gems")
    pad.press("b")
    assert (hoard.top, hoard.canvas.theme.dragon) == ("LairScene", "forest")


def test_a_treasure_is_bought_by_mouse_and_then_stands_in_the_lair(start):
    player = start(size=(1100, 800))
    player.context.preferences.change(reduced_motion=True)
    in_hoard(player)
    for label in ("Treasures", "Chest", "Buy for 10 gems", "Buy for 10 gems"):
        player.click(label)

    def lair():
        player.go(routes.OpenLair())
        return pixels(player.screenshot())

    with_chest = lair()
    player.go(routes.OpenHoard())
    for label in ("Treasures", "Chest", "Put away"):
        player.click(label)
    assert paid(player) == {"treasure-chest": 10}
    assert lair() != with_chest


def test_a_stray_second_press_buys_nothing(hoard):
    hoard.press("right", "return", "return")
    assert (hoard.top, paid(hoard)) == ("HoardScene", {})


def test_a_ware_that_costs_too_much_says_how_many_gems_it_lacks(hoard):
    hoard.press("left", "return")
    assert (hoard.context.notice, paid(hoard)) == ("You need 15 more gems", {})


def test_gems_spent_elsewhere_during_the_question_are_not_spent_twice(hoard):
    hoard.press("right", "return")
    hoard.app.services.files.hoard.buy(next(ware for ware in WARES if ware.price == 10), 10)
    hoard.choose("Buy for 4 gems")
    assert hoard.context.notice == "Those gems have just been spent in another window."
    assert "board-birch" not in paid(hoard)


def test_trying_a_board_shows_it_and_changes_no_setting(hoard):
    settings, sample = hoard.context.settings, hoard_areas(hoard.canvas.view).sample
    before = pixels(hoard.screenshot().subsurface(sample))
    hoard.press("right")
    assert pixels(hoard.screenshot().subsurface(sample)) != before
    assert hoard.context.settings == settings


def test_looks_of_an_unknown_name_are_the_default_ones(hoard):
    hoard.context.preferences.change(board="x", tiles="x", dragon="x", treasures=("x",))
    hoard.wait()
    assert hoard.sees("In use")


def test_a_trophy_is_announced_in_the_bar_and_takes_no_key(sudoku):
    fill(sudoku)
    top = sudoku.top
    sudoku.app.services.files.write_everything()
    sudoku.wait(5)
    (news,) = (run for run in sudoku.canvas.text_runs if run.text == "New trophy: Spark")
    assert sudoku.canvas.view.bar.contains(news.item[1])
    assert (sudoku.top, sudoku.context.notice) == (top, None)
    sudoku.wait(11)
    assert not sudoku.sees("New trophy")


def test_months_that_overflow_the_page_of_trophies_go_on_a_second(start, monkeypatch):
    months = tuple(date(2025, month, 1) for month in range(1, 13))
    monkeypatch.setattr(TodayService, "full_months", lambda _service: months)
    player = in_hoard(start())
    player.press("page up", *["down"] * 5)
    assert player.sees("2 / 2")
    assert player.sees("May 2025")


def test_a_drill_that_earned_nothing_says_what_would(start):
    player = start()
    player.go(routes.StartDrill())
    player.plug_pad().press(*("y",) * 3 * TASKS_IN_A_DRILL)
    assert player.sees("earns a gem for four")


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "mk"])
@pytest.mark.parametrize("size", [(800, 600), (500, 800)], ids=str)
def test_every_card_can_be_read_with_larger_text(start, language, size):
    player = in_hoard(start(size=size, language=language))
    player.context.preferences.change(large_text=True, theme="light")
    found = set()
    for count in (*(len(wares_on(shelf)) for shelf in Shelf), len(Trophy) + 1):
        for _card in range(count):
            player.press("right")
            found.update(faults(player.canvas))
        player.press("page down")
    assert not found
