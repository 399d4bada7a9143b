"""The whole game with a cache on disk."""

import shutil
import threading

import pytest

from game.assets import ASSETS
from game.engine import layered_svg
from game.engine.disk_cache import DiskCache
from game.engine.window import Window
from scenes import app
from scenes.widgets.backdrop.cave import Cave


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ZMEJ_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def window():
    """Tracing needs one. A started game would share traced art with other tests."""
    window = Window("Zmej", (480, 360), fullscreen=False)
    yield
    window.close()


def screens(player):
    """The pixels of the lair, a page and the Trail."""
    seen = []
    for row in (None, "Settings", "Dragon's Trail"):
        if row:
            player.choose(row)
        player.app.manager.skip_fade()
        seen.append(player.app.manager.window.surface.get_buffer().raw)
        if row:
            player.press("escape")
    return seen


def test_a_second_start_shows_the_same_pixels_without_tracing_the_dragon(start, cache, monkeypatch):
    first = screens(start())
    monkeypatch.setattr(layered_svg.SvgFile, "markup", None)
    assert screens(start()) == first


def test_the_title_card_is_shown_only_when_the_cache_is_cold(start, cache, monkeypatch):
    cards = []
    monkeypatch.setattr(app, "_show_title_card", cards.append)
    start()
    start()  # The first run leaves the window at another size.
    assert len(cards) == 2
    start()
    assert len(cards) == 2


def test_the_cache_may_be_deleted_while_the_game_runs(start, cache):
    first = screens(start())
    player = start()
    shutil.rmtree(cache)
    assert screens(player) == first


def test_sizes_that_the_window_is_dragged_through_are_not_stored(start, cache):
    player = start()
    for width in range(662, 680, 2):
        player.app.manager.window.resize((width, 480))
        player.wait(0.5)
    player.wait(3)
    player.close()
    first_lines = [file.read_bytes()[:12] for file in cache.iterdir()]
    caves = [w for w in range(660, 680) if f"[[{w},480],[".encode() in first_lines]
    assert caves == [678]


def test_no_frame_writes_to_the_cache(start, cache, monkeypatch):
    writers = []
    monkeypatch.setattr(DiskCache, "_write", lambda *_: writers.append(threading.current_thread()))
    player = start()
    player.wait(3)
    player.app.manager._disk._writer.join()
    assert writers
    assert threading.main_thread() not in writers


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("maps/lair.tmx", 'backgroundcolor="#', 'was="#'),
        ("maps/cave.tsx", "ground-a.svg", "ceiling-a.svg"),
        ("maps/tiles/ground-a.svg", "<path", '<path opacity="0.1"'),
    ],
)
def test_the_cave_follows_a_change_to_its_map_tileset_or_tiles(window, tmp_path, file, old, new):
    for folder in ("maps", "art"):
        shutil.copytree(ASSETS / folder, tmp_path / folder)

    def cave(cache):
        picture = Cave(tmp_path / "maps" / "lair.tmx", cache).bare((320, 180))
        cache.finish()
        return picture.get_buffer().raw

    before = cave(DiskCache(tmp_path / "cache"))
    (tmp_path / file).write_text((tmp_path / file).read_text().replace(old, new))
    assert before != cave(DiskCache(tmp_path / "cache")) == cave(DiskCache())
