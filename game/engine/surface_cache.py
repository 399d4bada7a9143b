"""Pictures that are drawn once and then remembered, within a limit on memory."""

from collections import OrderedDict
from collections.abc import Callable, Container, Hashable
from typing import TypeVarTuple

from pygame import Surface

Arguments = TypeVarTuple("Arguments")

_SCREENS_KEPT = 2.25
_LEAST_PIXELS_KEPT = 4_500_000


class SurfaceCache:
    """Keeps painted pictures in memory, and forgets the longest unused when it is full."""

    def __init__(self, on_screen: Callable[[], Container[Surface]]) -> None:
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()
        self._pixels = 0
        self._limit = _LEAST_PIXELS_KEPT
        self._on_screen = on_screen

    def get(self, paint: Callable[[*Arguments], Surface], *arguments: *Arguments) -> Surface:
        """`paint(*arguments)`, which must give the same picture for the same arguments."""
        key = (paint, arguments)
        picture = self._kept.get(key)
        if picture is not None:
            self._kept.move_to_end(key)
            return picture
        return self.keep(paint(*arguments), paint, *arguments)

    def has(self, paint: Callable[[*Arguments], Surface], *arguments: *Arguments) -> bool:
        """Whether the picture is here. Asking counts as using it."""
        found = (paint, arguments) in self._kept
        if found:
            self._kept.move_to_end((paint, arguments))
        return found

    def keep(
        self, picture: Surface, paint: Callable[[*Arguments], Surface], *arguments: *Arguments
    ) -> Surface:
        """Take a picture that was painted elsewhere as `paint(*arguments)`."""
        if (paint, arguments) in self._kept:
            return self._kept[paint, arguments]
        self._kept[paint, arguments] = picture
        self._pixels += _cost(picture)
        if self._pixels > self._limit:
            self.make_room(0)
        return picture

    def reset(self, width: int, height: int) -> None:
        """Forget everything, and set the limit for a window of this size."""
        self._kept.clear()
        self._pixels = 0
        self._limit = max(_LEAST_PIXELS_KEPT, round(width * height * _SCREENS_KEPT))

    def make_room(self, pixels: int) -> None:
        """Forget the longest unused until this many more fit, but none that is on the screen."""
        on_screen = self._on_screen()
        for _older in range(len(self._kept) - 1):
            if self._pixels + pixels <= self._limit:
                return
            key, picture = self._kept.popitem(last=False)
            if picture in on_screen:
                self._kept[key] = picture
            else:
                self._pixels -= _cost(picture)


def _cost(picture: Surface) -> int:
    """Its pixels, and something for the bookkeeping of even the smallest."""
    return picture.width * picture.height + 256
