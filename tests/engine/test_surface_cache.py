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


def test_pictures_painted_together_come_in_the_order_asked_for_and_are_remembered():
    pictures, sizes = SurfaceCache(on_screen=set), [((n, n),) for n in (3, 1, 2)]
    painted = pictures.get_all(Surface, sizes)
    assert [picture.width for picture in painted] == [3, 1, 2]
    assert pictures.get(Surface, (1, 1)) is painted[1]
