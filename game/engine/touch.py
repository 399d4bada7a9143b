"""Fingers on a touch screen, turned into the actions that a mouse gives.

A finger clicks as it lifts, since until then it may be the start of a swipe. While it rests it
hovers. No gesture depends on time or on a second finger.
"""

from collections.abc import Iterator, Sequence
from math import dist

import pygame
from msgspec import Struct
from pygame import Rect
from pygame.event import Event

from game.engine.actions import Action, Click, Hover, Point, Scroll
from game.engine.canvas import Canvas, DragArea, Hotspot

FINGER_EVENTS = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)

# In the desktop's points.
LEAST_TARGET = 44
_TREMBLE = 14
"""How far a finger may slip on a board before it drags."""
_SWIPE = 32
"""How far it may slip elsewhere, and still tap."""


class _Finger(Struct):
    start: Point
    target: Point
    """Where a tap would click."""
    area: DragArea | None
    has_moved: bool = False
    rows_scrolled: int = 0

    @property
    def is_pointer(self) -> bool:
        return self.area is not None and self.area.row_height is None


class Fingers:
    """Follows each finger that is down, so that two thumbs can type."""

    def __init__(self) -> None:
        self._down: dict[tuple[int, int], _Finger] = {}

    def forget(self) -> None:
        """Have the fingers that are down do nothing more, since what they touched is gone."""
        self._down.clear()

    def translate(self, event: Event, canvas: Canvas, at: Point, scale: float) -> Iterator[Action]:
        """The actions of a finger's event at this pixel. A point is `scale` pixels."""
        name = (event.touch_id, event.finger_id)
        if event.type == pygame.FINGERDOWN:
            landed = self._down[name] = _finger_down(canvas, at, round(LEAST_TARGET * scale))
            yield Hover(landed.target)
            if landed.is_pointer:
                yield Click(at)
        elif finger := self._down.get(name):
            yield from _move(finger, at, scale)
            if event.type == pygame.FINGERUP:
                self._down.pop(name, None)
                if not (finger.has_moved or finger.is_pointer):
                    yield Click(finger.target)


def _finger_down(canvas: Canvas, at: Point, least: int) -> _Finger:
    """A finger that lands on no target takes the nearest small one that is within its reach."""
    hotspots = canvas.hotspots
    hit = max((i for i, each in enumerate(hotspots) if each.area.collidepoint(at)), default=None)
    area = next((each for each in reversed(canvas.drag_areas) if each.area.collidepoint(at)), None)
    if area and area.row_height is None:
        # A picker may lie over the board.
        return _Finger(at, at, area if hit is None else None)
    if hit is not None and not hotspots[hit].only_blocks:
        return _Finger(at, at, area)
    return _Finger(at, _nearest(hotspots[hit:], at, least, canvas.view.rect), area)


def _nearest(hotspots: Sequence[Hotspot], at: Point, least: int, window: Rect) -> Point:
    places = (
        Rect(at, (1, 1)).clamp(each.area).topleft
        for each in hotspots
        if not each.only_blocks and _reach(each.area, least).clamp(window).collidepoint(at)
    )
    return min(places, key=lambda place: dist(place, at), default=at)


def _reach(area: Rect, least: int) -> Rect:
    return area.inflate(max(0, least - area.width), max(0, least - area.height))


def _move(finger: _Finger, to: Point, scale: float) -> Iterator[Action]:
    had_moved, slack = finger.has_moved, _TREMBLE if finger.is_pointer else _SWIPE
    finger.has_moved |= dist(finger.start, to) > slack * scale
    if not finger.has_moved:
        return
    left, up = finger.start[0] - to[0], finger.start[1] - to[1]
    if finger.is_pointer:
        yield Hover(to, dragging=True)
    elif finger.area and finger.area.row_height:
        if rows := round(up / finger.area.row_height) - finger.rows_scrolled:
            finger.rows_scrolled += rows
            yield Scroll(rows, by_finger=True)
    elif not had_moved:
        # However long it is, a swipe turns one page.
        onward = max(left, up, key=abs) > 0
        yield Scroll(1 if onward else -1, by_finger=True, sideways=abs(left) > abs(up))
