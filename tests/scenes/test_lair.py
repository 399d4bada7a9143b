import re
import shutil

import pytest
from pygame import Rect

from game.assets import ASSETS
from game.engine.tiled import MapError
from game.engine.view import View
from scenes.widgets.backdrop.cave import Cave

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


def test_the_lair_has_its_entries(start):
    entries = [
        "Continue",
        "Words",
        "Sudoku",
        "Dragon's Trail",
        "Codex",
        "Load",
        "High scores",
        "Settings",
        "About",
        "Quit",
    ]
    assert [text for text in start().texts if text in entries][: len(entries)] == entries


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
