"""Where everything on the Sudoku screen goes, for a window of any shape."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Rect

from game.engine.actions import Point
from game.engine.view import View, centred, cut_left, cut_top
from game.logic.sudoku.grid import Cell
from game.logic.sudoku.layout import Layout
from scenes.widgets.backdrop.cave import Scenery, dragon_on_hoard

_FRAME_SHARE = 0.027


class BoardGeometry(NamedTuple):
    """Where a board's cells are in the window, in pixels."""

    layout: Layout
    left: int
    top: int
    size: int
    """Of one cell."""

    @classmethod
    def fitting(cls, area: Rect, layout: Layout) -> "BoardGeometry":
        """The largest board that fits in the middle of the area, with room for its frame."""
        size = max(1, int(min(area.size) / (1 + 2 * _FRAME_SHARE) / layout.side))
        return cls(
            layout,
            area.centerx - size * layout.side // 2,
            area.centery - size * layout.side // 2,
            size,
        )

    @property
    def rect(self) -> Rect:
        return Rect(self.left, self.top, self.size * self.layout.side, self.size * self.layout.side)

    @property
    def frame(self) -> int:
        return max(1, round(self.size * self.layout.side * _FRAME_SHARE))

    def cell(self, cell: Cell) -> Rect:
        row, column = self.layout.row_of(cell), self.layout.column_of(cell)
        return Rect(
            self.left + column * self.size, self.top + row * self.size, self.size, self.size
        )

    def cell_under(self, point: Point) -> Cell | None:
        if not self.rect.collidepoint(point):
            return None
        x, y = point[0] - self.left, point[1] - self.top
        return self.layout.cell_at(y // self.size, x // self.size)


class SudokuAreas(NamedTuple):
    """The rectangles of a screen that has a Sudoku board."""

    board: BoardGeometry
    header: Rect
    digits: Rect
    buttons: Rect
    bubble: Rect
    scenery: Scenery
    score: Rect
    """After a win, the score takes the place of the controls."""
    name: Rect

    @property
    def step_buttons(self) -> Rect:
        """The one row of buttons that is shown with a step, to leave room for its words."""
        return self.digits.move_to(height=self.digits.height * 2 // 3)

    @property
    def long_bubble(self) -> Rect:
        top = self.step_buttons.bottom + self.digits.height // 6
        return self.bubble.move_to(top=top, height=self.bubble.bottom - top)


@lru_cache(maxsize=1)
def sudoku_areas(view: View, layout: Layout) -> SudokuAreas:
    return _tall(view, layout) if view.tall else _wide(view, layout)


def _wide(view: View, layout: Layout) -> SudokuAreas:
    px, room = view.px, view.inset(view.content, 28, 8)
    gap = px(34)
    board_side = min(room.height - px(36), room.width - gap - px(400))
    side_width = min(room.width - gap - board_side, px(500))
    room = centred((board_side + gap + side_width, room.height), room.center)
    board_area, side = cut_left(room, board_side, gap)
    board = BoardGeometry.fitting(board_area, layout)
    side = cut_top(side, board.top - board.frame - px(6) - side.top)[1]

    header, rest = cut_top(side, px(88), px(8))
    digits, rest = cut_top(rest, px(66), px(8))
    buttons, rest = cut_top(rest, px(92), px(10))
    bubble, floor = cut_top(rest, px(128), -px(4))
    score, rest = cut_top(side, px(150), px(10))
    name = cut_top(rest, px(226))[0]
    return SudokuAreas(board, header, digits, buttons, bubble, dragon_on_hoard(floor), score, name)


def _tall(view: View, layout: Layout) -> SudokuAreas:
    px, room = view.px, view.inset(view.content, 22, 8)
    header, rest = cut_top(cut_top(room, px(10))[1], px(88), px(14))
    board_area, below = cut_top(rest, min(rest.width, rest.height - px(390)), px(18))
    digits, rest = cut_top(below, px(66), px(8))
    buttons, rest = cut_top(rest, px(92), px(8))
    bubble, floor = cut_left(rest, rest.width - min(px(290), rest.height))
    score, rest = cut_top(below, px(150), px(8))
    name = cut_top(rest, min(rest.height, px(250)))[0].move_to(width=bubble.width - px(6))
    board = BoardGeometry.fitting(board_area, layout)
    return SudokuAreas(board, header, digits, buttons, bubble, dragon_on_hoard(floor), score, name)
