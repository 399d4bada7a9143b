"""The 3 by 3 picker that opens on a cell. It opens on 5, so any digit is four presses away."""

from collections.abc import Callable, Container
from functools import partial

from game.engine.actions import Direction
from game.engine.canvas import Align, Canvas
from game.engine.fonts import Face, Font
from game.engine.view import centred
from game.logic.sudoku.desk import Pen
from game.logic.sudoku.grid import DIGITS, Cell
from scenes.sudoku import paints
from scenes.sudoku.layout import BoardPlace


class Picker:
    def __init__(self) -> None:
        self.digit = 5

    def move(self, direction: Direction) -> None:
        row, column = divmod(self.digit - 1, 3)
        self.digit = (row + direction.dy) % 3 * 3 + (column + direction.dx) % 3 + 1

    def draw(
        self,
        canvas: Canvas,
        place: BoardPlace,
        cell: Cell,
        noted: Container[int],
        pen: Pen,
        pick: Callable[[int], None],
    ) -> None:
        view, theme, size = canvas.view, canvas.theme, round(place.size * 0.74)
        keys = centred((3 * size, 3 * size), place.cell(cell).center)
        keys.clamp_ip(view.inset(view.content, 8, 8))
        canvas.box(view.inset(keys, -6, -6), theme.panel, radius=14, edge=theme.accent, line=2)
        font = Font(Face.BOLD, round(size * 0.58))
        for digit in DIGITS:
            row, column = divmod(digit - 1, 3)
            key = keys.move(column * size, row * size).move_to(size=(size, size))
            focused = digit == self.digit
            fill, ink = (theme.accent, theme.on_accent) if focused else (theme.raised, theme.text)
            canvas.box(view.inset(key, 2, 2), fill, radius=9)
            if pen is Pen.COLOUR:
                side, ink = max(1, round(size * 0.68)), theme.ink
                canvas.put_centred(canvas.picture(paints.paint, (side, side), digit), key.center)
            canvas.text(str(digit), key, font, ink, Align.CENTRE)
            if digit in noted and pen is not Pen.COLOUR:
                dot = centred((size // 6, size // 6), (key.right - size / 5, key.top + size / 5))
                canvas.box(dot, ink, radius=size)
            canvas.hotspot(key, partial(pick, digit), partial(setattr, self, "digit", digit))
