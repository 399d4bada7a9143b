import pygame
from hypothesis import given
from hypothesis import strategies as st
from pygame import Rect, Surface

from game.engine.compositor import FADE_SECONDS, Compositor, damaged_areas

SIZE = (24, 40)


def picture(size, colour):
    made = Surface(size, pygame.SRCALPHA if len(colour) == 4 else 0, 32)
    made.fill(colour)
    return made


def at(image, x, y, opacity=255):
    return image, (x, y, *image.size), opacity


GROUND = picture((99, 99), (9, 9, 9))
RED, GLASS, BLUE = (
    picture((10, 10), colour) for colour in ((255, 0, 0), (0, 255, 0, 128), (0, 0, 255))
)
# Few places, so that items overlap, repeat and come back in another order.
place = st.sampled_from([-4, 2, 8, 20])
items = st.builds(at, st.sampled_from([RED, GLASS, BLUE]), place, place, st.sampled_from([90, 255]))
frames = st.tuples(st.lists(items, max_size=6), st.tuples(*[st.sampled_from([0, 6, 30])] * 2))


def paint(compositor, window, listed, camera):
    ground = at(GROUND, -camera[0], -camera[1])
    compositor.paint(window, [ground, *listed], camera, FADE_SECONDS)


def painted_afresh(listed, camera=(0, 0)):
    window = Surface(SIZE)
    paint(Compositor(), window, listed, camera)
    return pygame.image.tobytes(window, "RGB")


@given(st.lists(frames, min_size=2, max_size=4), st.randoms())
def test_any_run_of_frames_ends_as_its_last_alone_would(run, rng):
    listed, camera = run[-1]
    run += [(rng.sample(listed, len(listed)), camera), (listed + listed[:1], camera)]
    compositor, window = Compositor(), Surface(SIZE)
    for listed, camera in run:
        paint(compositor, window, listed, camera)
        assert pygame.image.tobytes(window, "RGB") == painted_afresh(listed, camera)


def test_an_item_that_is_drawn_later_than_before_damages_only_its_own_place():
    first, *others = at(RED, 0, 0), at(BLUE, 12, 0), at(BLUE, 12, 20)
    damaged = damaged_areas([first, *others], [*others, first], Rect((0, 0), SIZE), (0, 0))
    assert damaged == [Rect(first[1])]


def test_a_fade_passes_between_the_two_screens_and_ends_on_the_new_one():
    compositor, window = Compositor(), Surface(SIZE)
    paint(compositor, window, [at(RED, 0, 30)], (0, 0))
    compositor.change_screen(fade=True)
    blues = []
    while compositor.fading:
        paint(compositor, window, [at(BLUE, 0, 30)], (0, 0))
        blues.append(window.get_at((5, 39)).b)
    assert 0 < blues[0] < 60
    assert blues == sorted(blues)
    assert pygame.image.tobytes(window, "RGB") == painted_afresh([at(BLUE, 0, 30)])
