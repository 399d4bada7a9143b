"""A menu written straight onto the cave, with its major rows larger."""

from pygame import Rect

from game.engine.canvas import Align, Canvas
from game.engine.theme import CAVE_FAINT, CAVE_QUIET, CAVE_TEXT, GOLD
from game.engine.view import centred, cut_top
from scenes.widgets import icons
from scenes.widgets.menu import Menu
from scenes.widgets.menu_row import RowLook, focused_look

_MINOR_HEIGHT = 36


class CaveMenu(Menu):
    def draw(self, canvas: Canvas, area: Rect) -> None:
        rows, focus, view = self.rows(), self.focus, canvas.view
        heights = [row.height + 4 if row.major else _MINOR_HEIGHT for row in rows]
        stretch = min(area.height / sum(heights), view.unit * view.text_scale * 1.2)
        align = Align.CENTRE if view.tall else Align.LEFT
        for index, row in enumerate(rows):
            place, area = cut_top(area, int(heights[index] * stretch))
            ink = (CAVE_TEXT if row.major else CAVE_QUIET) if row.choose else CAVE_FAINT
            look = focused_look(canvas.theme) if index == focus else RowLook(ink, ink)
            self._draw_row(canvas, place, index, row, look._replace(align=align))
            if index == focus:
                pointer = centred((view.px(16), view.px(22)), place.midleft).move(-view.px(22), 0)
                canvas.figure(icons.filled(icons.POINTER, GOLD), pointer)
