"""An SVG drawing shown as separate layers, so that its parts move without being traced again."""

from typing import NamedTuple

from pygame import Rect, Surface

from game.engine import svg
from game.engine.canvas import Canvas, PaintCall
from game.engine.svg import SvgFile


class Layer(NamedTuple):
    """Some elements of an SVG file in one pose, which are traced into one picture."""

    parts: tuple[str, ...]
    window: tuple[int, int, int, int]
    """The part of the drawing, in its own units, that holds these parts in every pose."""
    moved: tuple[tuple[str, str], ...] = ()
    """SVG transforms, by the id of the element."""
    swapped: tuple[tuple[str, bool], ...] = ()
    """Elements to show or to hide."""


class LayeredSvg(NamedTuple):
    """An SVG file placed in an area of the window, to be drawn a layer at a time."""

    drawing: SvgFile
    area: Rect

    @property
    def scale(self) -> float:
        return self.area.width / self.drawing.view_box.width

    def locate(self, x: float, y: float) -> tuple[float, float]:
        """Where a point of the drawing is in the window."""
        box, scale = self.drawing.view_box, self.scale
        return self.area.left + (x - box.left) * scale, self.area.top + (y - box.top) * scale

    def paint_call(self, layer: Layer) -> PaintCall:
        return trace, self.drawing, layer, self.scale

    def prepare(self, canvas: Canvas, layer: Layer) -> None:
        """Have a layer traced now, so that the frame that first shows it need not wait."""
        canvas.stored_picture(trace, self.drawing, layer, self.scale)

    def show(self, canvas: Canvas, layer: Layer, shift: tuple[float, float] = (0, 0)) -> None:
        x, y = self.locate(layer.window[0] + shift[0], layer.window[1] + shift[1])
        canvas.put(
            canvas.stored_picture(trace, self.drawing, layer, self.scale), (round(x), round(y))
        )


def trace(drawing: SvgFile, layer: Layer, scale: float) -> Surface:
    left, top, width, height = layer.window
    markup = drawing.markup(layer.parts, dict(layer.moved), dict(layer.swapped))
    size = (max(1, round(width * scale)), max(1, round(height * scale)))
    placed = f'<g transform="scale({scale}) translate({-left} {-top})">{markup}</g>'
    return svg.draw(placed, size)
