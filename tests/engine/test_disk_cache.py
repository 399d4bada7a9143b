import os
import threading
from pathlib import Path

import pygame
import pytest
from pygame import Surface

from game.engine import disk_cache, tiled
from game.engine.disk_cache import DiskCache
from scenes.trail.map_file import TRAIL_MAP

PAINTED = []
SIZE = (40, 70)


def swatch(shade, flags=pygame.SRCALPHA):
    PAINTED.append(shade)
    picture = Surface(SIZE, flags, 32)
    for row in range(picture.height):
        picture.fill((shade, row, 255 - row, 3 * row), (0, row, row, 1))
    return picture


def pixels(picture):
    return picture.size, picture.get_masks(), picture.get_alpha(), picture.get_buffer().raw


@pytest.fixture
def folder(tmp_path):
    PAINTED.clear()
    return tmp_path / "cache"


def run(folder, paint, *arguments, **options):
    """What one run of a program gets for the call."""
    cache = DiskCache(folder, **options)
    picture = cache.picture(paint, *arguments)
    cache.finish()
    return pixels(picture)


def sheer(shade):
    picture = swatch(shade)
    picture.set_alpha(99)
    return picture


def solid(shade):
    return swatch(shade, 0)


@pytest.mark.parametrize("paint", [swatch, sheer, solid])
def test_a_later_run_gets_the_same_picture_without_painting_it(folder, paint):
    assert run(folder, paint, 7) == run(folder, paint, 7)
    assert PAINTED == [7]


def test_another_function_or_argument_gets_its_own_picture(folder):
    calls = [(swatch, 1), (swatch, 2), (solid, 1)]
    assert [run(folder, *call) for call in calls * 2] == [pixels(f(n)) for f, n in calls * 2]


def test_a_map_comes_back_equal_without_pytmx(folder, monkeypatch):
    cache = DiskCache(folder)
    parsed = tiled.load(TRAIL_MAP, cache)
    cache.finish()
    monkeypatch.delattr("pytmx.TiledMap")
    assert tiled.load(TRAIL_MAP, DiskCache(folder)) == parsed


def damaged(data):
    """The file cut short at many places, made longer, and with one bit flipped at many."""
    places = [*range(min(80, len(data))), len(data) // 2, *range(len(data) - 6, len(data))]
    yield from (data[:place] for place in places)
    yield data + b"\0"
    for place in places:
        for bit in (1, 2, 4, 8, 16, 32, 64, 128):
            yield data[:place] + bytes([data[place] ^ bit]) + data[place + 1 :]


def test_a_damaged_picture_is_painted_again_and_its_file_mended(folder, monkeypatch):
    # Each of hundreds of runs would look at every file of the game, which is slow on Windows.
    monkeypatch.setattr(disk_cache, "_PROGRAM", ())
    right = run(folder, swatch, 7)
    (file,) = folder.iterdir()
    whole = file.read_bytes()
    for data in damaged(whole):
        file.write_bytes(data)
        assert run(folder, swatch, 7) == right
        assert file.read_bytes() == whole


def test_a_damaged_value_is_made_again(folder, monkeypatch):
    monkeypatch.setattr(disk_cache, "_PROGRAM", ())
    cache = DiskCache(folder)
    cache.value(list[int], sorted, (30, 10, 20))
    cache.finish()
    (file,) = folder.iterdir()
    for data in damaged(file.read_bytes()):
        file.write_bytes(data)
        assert DiskCache(folder).value(list[int], sorted, (30, 10, 20)) == [10, 20, 30]


def test_the_file_of_one_call_is_not_taken_for_another(folder):
    run(folder, swatch, 1)
    (first,) = folder.iterdir()
    right = run(folder, swatch, 2)
    (second,) = set(folder.iterdir()) - {first}
    first.replace(second)
    assert run(folder, swatch, 2) == right


def from_file(path):
    return swatch(int(path.read_text()))


def test_a_picture_follows_a_change_in_a_file_among_its_arguments(folder, tmp_path):
    art = tmp_path / "art.txt"
    for shade in ("1", "22"):
        art.write_text(shade)
        assert run(folder, from_file, art) == pixels(swatch(int(shade)))


@pytest.mark.parametrize("changed", ["game/engine/svg.py", "assets/art/trail/new.svg"])
def test_a_change_in_the_code_or_the_art_has_everything_painted_again(
    folder, tmp_path, monkeypatch, changed
):
    checkout = Path(disk_cache.__file__).parents[2]
    copies = [tmp_path / each.relative_to(checkout) for each in disk_cache._PROGRAM]
    monkeypatch.setattr(disk_cache, "_PROGRAM", copies)
    (tmp_path / changed).parent.mkdir(parents=True)
    for text in ("one", "another"):
        (tmp_path / changed).write_text(text)
        run(folder, swatch, 7)
        run(folder, swatch, 7)
    assert PAINTED == [7, 7]
    assert len(list(folder.iterdir())) == 1


@pytest.mark.parametrize("version", ["get_sdl_version", "image.get_sdl_image_version"])
def test_another_sdl_has_everything_painted_again(folder, monkeypatch, version):
    run(folder, swatch, 7)
    monkeypatch.setattr(f"pygame.{version}", lambda: (9, 9, 9))
    run(folder, swatch, 7)
    assert PAINTED == [7, 7]


def test_beyond_its_bound_the_cache_loses_what_went_unused_for_longest(folder):
    room_for_two = 10 * SIZE[0] * SIZE[1]
    for shade in (1, 2, 1, 3):
        run(folder, swatch, shade, most_bytes=room_for_two)
        for file in folder.iterdir():
            os.utime(file, (0, file.stat().st_mtime - 60))
    assert sum(file.stat().st_size for file in folder.iterdir()) <= room_for_two
    for shade in (1, 3, 2):
        run(folder, swatch, shade)
    assert PAINTED == [1, 2, 3, 2]


def test_files_that_are_not_the_caches_own_are_never_deleted(folder):
    folder.mkdir()
    (folder / "letter.txt").write_text("dear")
    run(folder, swatch, 7, most_bytes=0)
    assert [file.name for file in folder.iterdir()] == ["letter.txt"]


def test_a_folder_that_cannot_be_made_costs_only_the_painting(folder):
    folder.write_text("a file is in the way")
    assert run(folder, swatch, 7) == run(folder, swatch, 7) == pixels(swatch(7))


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_costs_only_the_painting(folder, monkeypatch):
    monkeypatch.setattr(Path, "open", lambda _path, mode: open("/dev/full", "wb"))  # noqa: PTH123, SIM115
    assert run(folder, swatch, 7) == pixels(swatch(7))


def test_two_windows_that_write_and_trim_one_folder_at_once_get_the_right_pictures(folder):
    right = {shade: pixels(swatch(shade)) for shade in range(4)}
    results = []

    def window():
        for shade in [*right] * 15:
            results.append(run(folder, swatch, shade, most_bytes=40_000) == right[shade])

    windows = [threading.Thread(target=window) for _ in range(2)]
    for each in windows:
        each.start()
    for each in windows:
        each.join()
    assert results == [True] * 120


def test_the_cache_lies_in_the_platforms_folder_unless_told_otherwise(tmp_path, monkeypatch):
    monkeypatch.setenv("ZMEJ_CACHE_DIR", str(tmp_path))
    assert disk_cache.default_folder() == tmp_path
    monkeypatch.delenv("ZMEJ_CACHE_DIR")
    monkeypatch.setattr("platformdirs.user_cache_path", lambda name, **_: tmp_path / name)
    assert disk_cache.default_folder() == tmp_path / "zmej"
