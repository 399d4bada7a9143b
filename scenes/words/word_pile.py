"""The Trickster's words, as a pile of tiles that crumbles while their count runs down."""

from math import log
from typing import NamedTuple

from pygame import Rect

from game.engine.canvas import Align, Canvas
from game.engine.fonts import LARGE, SMALL
from game.engine.narration import Role
from game.engine.tween import clamp, ease_out, scatter
from game.engine.view import cut_left, cut_top
from game.language import ngettext
from game.logic.words.remarks import CORNERED_AT
from scenes.widgets.words.mark_looks import TileLook, paint_tile

SHRINK_SECONDS = 1.1

_BASE, _LAYERS = 11, 4
_ONE_TILE_EACH = 10
"""Up to this many words have a tile each. Beyond that, tiles grow with the logarithm."""

# The column and layer of each tile, in an order that keeps any number of them a heap.
_PLACES = sorted(
    ((column + layer / 2, layer) for layer in range(_LAYERS) for column in range(_BASE - layer)),
    key=lambda place: (place[0] + place[1] / 2, place[1]),
)


def tiles_for(words: int, at_first: int) -> int:
    """How many tiles stand for these words, if the whole pile stood for `at_first`."""
    if words <= _ONE_TILE_EACH:
        return words
    share = log(words / _ONE_TILE_EACH) / log(max(words, at_first) / _ONE_TILE_EACH)
    return _ONE_TILE_EACH + round(share * (len(_PLACES) - _ONE_TILE_EACH))


class WordPile(NamedTuple):
    """The pile at one moment, as a picture for the bubble."""

    at_first: int
    before: int
    """The words before the latest guess."""
    left: int
    progress: float
    """From 0 as the pile starts to shrink, to 1 at rest."""

    @property
    def height(self) -> int:
        return 66

    def draw(self, canvas: Canvas, area: Rect) -> None:
        theme = canvas.theme
        count = round(self.before * (self.left / self.before) ** ease_out(self.progress))
        ink = theme.on_clash if count <= CORNERED_AT else theme.on_bubble
        heap, figures = cut_left(area, area.width * 11 // 20, canvas.view.px(6))
        number, caption = cut_top(figures, figures.height * 3 // 5)
        words = ngettext("word left", "words left", count)
        with canvas.spoken_as(None):
            canvas.text(str(count), number, LARGE, ink, Align.RIGHT)
            canvas.text(words, caption, SMALL, theme.on_bubble, Align.RIGHT)
        left = ngettext("word left", "words left", self.left)
        canvas.say(Role.NEWS, f"{self.left} {left}")
        self._draw_heap(canvas, heap, theme.on_clash if count <= CORNERED_AT else theme.pen)

    def _draw_heap(self, canvas: Canvas, area: Rect, colour: str) -> None:
        step = max(2, min(area.width // _BASE, area.height // _LAYERS))
        side = step - canvas.view.line(1.5)
        tile = canvas.picture(paint_tile, (max(1, side),) * 2, TileLook(colour, colour))
        staying = tiles_for(self.left, self.at_first)
        for index, (column, layer) in enumerate(_PLACES[: tiles_for(self.before, self.at_first)]):
            gone = clamp(self.progress * 2 - scatter(index)) if index >= staying else 0.0
            x = area.left + (column + gone * scatter(index, 1)) * step
            y = area.bottom - (1 + layer * (1 - gone**2)) * step
            canvas.put(tile, (round(x), round(y)), 1 - gone)
