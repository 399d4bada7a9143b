"""Reading a screen as it is painted, to find text that a player could not read."""

from itertools import combinations

import numpy
import pygame
from pygame import Rect


def luminance(colours):
    """As WCAG 2 defines it, for an array of RGB colours."""
    share = numpy.asarray(colours, dtype=float)[..., :3] / 255
    linear = numpy.where(share <= 0.04045, share / 12.92, ((share + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


def contrast(ink, grounds):
    """The least ratio between an ink and any of the colours behind it."""
    one, others = luminance(pygame.Color(ink).rgb) + 0.05, luminance(grounds) + 0.05
    return float(numpy.min(numpy.maximum(one, others) / numpy.minimum(one, others)))


def ink_of(run):
    picture, area, _opacity = run.item
    return picture.get_bounding_rect(128).move(area[:2])


def _ground(canvas, run, ink):
    """The pixels under the strokes of a run of text, painted without it."""
    ground = pygame.Surface(ink.size)
    below = canvas.items[: canvas.items.index(run.item)]
    for index in ink.collidelistall([area for _picture, area, _opacity in below]):
        picture, area, opacity = below[index]
        if opacity < 255:
            picture = picture.copy()
            picture.set_alpha(opacity)
        ground.blit(picture, (area[0] - ink.x, area[1] - ink.y))
    picture, area, _opacity = run.item
    strokes = pygame.surfarray.array_alpha(picture.subsurface(ink.move(-area[0], -area[1]))) >= 128
    return pygame.surfarray.array3d(ground)[strokes]


def _is_covered(canvas, run, ink):
    above = canvas.items[canvas.items.index(run.item) + 1 :]
    for picture, area, _opacity in above:
        shared = ink.clip(area)
        if shared and picture.copy().subsurface(shared.move(-area[0], -area[1])).get_bounding_rect(
            128
        ):
            return True
    return False


def _leaves_a_gap(canvas):
    """The compositor clears nothing, so the last frame would show through one."""
    painted = numpy.zeros(canvas.view.rect.size, bool)
    for picture, area, opacity in canvas.items:
        if opacity == 255 and not picture.get_masks()[3]:
            part = canvas.view.rect.clip(area)
            painted[part.left : part.right, part.top : part.bottom] = True
    return not painted.all()


def faults(canvas, *, may_be_covered=False, least_capital=0):
    if _leaves_a_gap(canvas):
        yield "a part of the window is not painted"
    text_runs = [(r, ink_of(r)) for r in canvas.text_runs if r.item[2] == 255 and ink_of(r)]
    if not text_runs:
        yield "there is no text"
    covered = [run for run, ink in text_runs if _is_covered(canvas, run, ink)]
    if not may_be_covered:
        yield from (f"{run.text!r} is covered" for run in covered)
    text_runs = [(run, ink) for run, ink in text_runs if run not in covered]
    for run, ink in text_runs:
        if run.shown != run.text:
            yield f"{run.text!r} is cut short"
        if not Rect(canvas.view.rect).contains(ink):
            yield f"{run.text!r} leaves the window"
        if not canvas.fonts.has_letters(run.text, run.font.face):
            yield f"{run.text!r} has a letter that its font lacks"
        if (height := canvas.fonts.capital_height(run.font)) < least_capital:
            yield f"{run.text!r} is {height} px tall"
        if (ratio := contrast(run.colour, _ground(canvas, run, ink))) < 4.5:
            yield f"{run.text!r} has a contrast of {ratio:.1f}"
    for (one, its_ink), (other, other_ink) in combinations(text_runs, 2):
        if its_ink.colliderect(other_ink):
            yield f"{one.text!r} overlaps {other.text!r}"
