from pygame import Surface

from game.engine.surface_cache import SurfaceCache


def large(_name):
    """Two of these fit within the least limit, and three do not."""
    return Surface((2000, 1000), depth=8)


def test_the_picture_longest_unused_is_forgotten_first():
    pictures = SurfaceCache(on_screen=set)
    first, second = pictures.get(large, 1), pictures.get(large, 2)
    pictures.get(large, 1)
    pictures.get(large, 3)
    assert pictures.get(large, 1) is first
    assert pictures.get(large, 2) is not second


def test_a_picture_on_the_screen_is_kept_however_long_ago_it_was_asked_for():
    shown = set()
    pictures = SurfaceCache(lambda: shown)
    shown.add(cave := pictures.get(large, "cave"))
    for number in range(5):
        pictures.get(large, number)
    assert pictures.get(large, "cave") is cave
