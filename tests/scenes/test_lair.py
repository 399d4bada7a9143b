import re
import shutil
from datetime import timedelta

import pytest
from pygame import Rect

from game.assets import ASSETS
from game.engine.tiled import MapError
from game.engine.view import View
from game.services.context import local_now
from scenes import routes
from scenes.widgets.backdrop.cave import Cave
from tests.support.player import pixels
from tests.support.sudoku import fill
from tests.support.words import guess, hidden_answers

WIDE = View.of((1280, 800))


@pytest.fixture
def edited(tmp_path):
    """The cave after a replacement in its map."""

    def edit(old, new):
        for folder in ("maps", "art"):
            shutil.copytree(ASSETS / folder, tmp_path / folder, dirs_exist_ok=True)
        path = tmp_path / "maps" / "lair.tmx"
        text = path.read_text(encoding="utf-8")
        assert re.search(old, text)
        path.write_text(re.sub(old, new, text), encoding="utf-8")
        return Cave(path)

    return edit


def to_the_lair(player):
    player.go(routes.OpenLair())
    player.wait(0.1)


def test_every_card_is_reached_by_the_arrows_alone(start):
    player = start()
    lines = [
        ["Daily word", "Daily Sudoku"],
        ["Dragon's Trail"],
        ["Words", "Sudoku"],
        ["Load", "High scores", "Hoard", "Codex", "Settings", "About", "Quit"],
    ]
    for line in lines:
        for label in line:
            player.choose(label, lambda: player.press("right"), confirm=lambda: None)
        player.press("down")
    assert player.sees("The calendar has every past day")


def test_the_focus_keeps_its_column_past_a_wide_card(start):
    player = start()
    player.press("left", "down", "down")
    assert player.focused("Sudoku")


def test_one_press_plays_the_first_daily_that_is_not_done(start):
    player = start()
    player.press("return")
    guess(player, *hidden_answers(player))
    to_the_lair(player)
    assert player.sees("Found in 1 guess") and player.focused("Daily Sudoku")
    player.plug_pad().press("a")
    assert player.top == "SudokuScene"


def test_the_focus_starts_on_the_daily_that_was_left(start):
    player = start()
    player.choose("Daily Sudoku")
    fill(player, leave=20)
    player = start()
    assert player.focused("Daily Sudoku") and not player.sees("Continue")
    assert player.sees("Your Sudoku is where you left it.")


def test_an_unfinished_game_that_is_no_daily_gets_a_card_and_the_focus(words, start):
    guess(words, "books")
    player = start()
    assert player.focused("Continue") and player.sees("Words, Free, 1 guess")
    player.press("return")
    assert player.top == "WordsScene"


def test_a_card_shows_the_marks_so_far(start):
    player = start()
    player.wait(0.1)
    card = next(
        spot.area
        for spot in player.canvas.hotspots
        if spot.area.contains(player.find("Daily word"))
    )
    picture = card.move_to(height=card.height // 2)
    before = pixels(player.screenshot().subsurface(picture))
    player.press("return")
    guess(player, "books")
    to_the_lair(player)
    assert player.sees("1 guess so far")
    assert pixels(player.screenshot().subsurface(picture)) != before


def test_the_cards_turn_to_the_new_day_at_midnight(start):
    player = start()
    player.press("return")
    guess(player, *hidden_answers(player))
    to_the_lair(player)
    player.now = local_now() + timedelta(days=1)
    player.wait(0.1)
    assert player.focused("Daily word") and not player.sees("Found")


def test_quit_ends_the_game(start):
    player = start()
    player.click("Quit")
    assert player.top is None


def test_moving_an_object_in_the_map_moves_it_on_screen(edited):
    before = Cave(ASSETS / "maps" / "lair.tmx").lair(WIDE).menu
    after = edited(f'type="menu" x="{before.x}"', 'type="menu" x="500"').lair(WIDE).menu
    assert after == before.move_to(x=500)


@pytest.mark.parametrize(
    "change",
    [
        ('name="stalactites"', 'name="stalactites" visible="0"'),
        ('name="stalactites"', 'name="stalactites" offsety="90"'),
        ('name="stalactites"', 'name="stalactites" opacity="0.3"'),
        (r"(?<=,)[1-9][0-9]*(?=,)", lambda tile: str(int(tile[0]) + 2**31)),
    ],
    ids=["hidden", "offset", "faded", "flipped"],
)
def test_editing_a_tile_layer_changes_the_picture(start, edited, change):
    start()
    plain = Cave(ASSETS / "maps" / "lair.tmx")
    before, after = (cave.paint((640, 400)) for cave in (plain, edited(*change)))
    assert before.get_buffer().raw != after.get_buffer().raw


@pytest.mark.parametrize("size", [(5120, 1440), (1280, 800), (800, 600), (900, 900), (600, 1400)])
def test_everything_in_the_map_is_inside_a_window_of_any_shape(size):
    view = View.of(size)
    lair = Cave(ASSETS / "maps" / "lair.tmx").lair(view)
    placed = [lair.title, lair.menu, *map(Rect, (lair.scenery.dragon, *lair.scenery.torches))]
    assert all(view.rect.contains(area) for area in placed)
    assert lair.menu.bottom <= view.bar.top


@pytest.mark.parametrize(
    ("change", "reason"),
    [(('type="menu"', 'type="mnue"'), "no 'menu' object"), (("<map ", "<map <"), "lair.tmx")],
)
def test_a_mistake_in_the_map_is_named(edited, change, reason):
    with pytest.raises(MapError, match=reason):
        edited(*change)
