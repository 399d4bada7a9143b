"""Where everything on the Sudoku screen goes, for a window of any shape."""

from functools import lru_cache
from math import ceil, dist
from typing import NamedTuple

from pygame import Rect

from game.engine.actions import Point
from game.engine.view import View, centred, cut_left, cut_top
from game.logic.sudoku.grid import Cell
from game.logic.sudoku.layout import CLASSIC, Layout
from game.logic.sudoku.rules.cage import Cage
from scenes.widgets.backdrop.cave import Scenery, dragon_on_hoard

_FRAME_SHARE = 0.027
_STEP_BUTTONS = 44
_DRAG_REACH = 0.6
"""How far from a cell's centre a drag catches it, across plus down, in cells."""


class BoardGeometry(NamedTuple):
    """Where a board's cells are in the window, in pixels."""

    layout: Layout
    left: int
    top: int
    size: int
    """The side of one cell."""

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

    def cells_dragged_over(self, start: Point, end: Point) -> list[Cell]:
        """The cells on a straight drag, in order, but none of which it only cuts a corner."""
        steps, cells = max(1, ceil(10 * dist(start, end) / self.size)), []
        for step in range(1, steps + 1):
            x, y = (round(a + (b - a) * step / steps) for a, b in zip(start, end, strict=True))
            if (cell := self.cell_under((x, y))) is not None:
                centre_x, centre_y = self.cell(cell).center
                if abs(x - centre_x) + abs(y - centre_y) <= _DRAG_REACH * self.size:
                    cells.append(cell)
        return list(dict.fromkeys(cells))


class SudokuAreas(NamedTuple):
    """The rectangles of a screen that has a Sudoku board."""

    board: BoardGeometry
    header: Rect
    digits: Rect
    buttons: Rect
    combinations: Rect
    """Of no height, unless the board has a cage with a sum."""
    bubble: Rect
    scenery: Scenery
    step_buttons: Rect
    """The one row of buttons that is shown with a step, to leave room for its words."""
    score: Rect
    """After a win, the score takes the place of the controls."""
    name: Rect

    @property
    def long_bubble(self) -> Rect:
        """The bubble of a screen that has only the step's buttons."""
        return self.bubble_from(self.step_buttons.bottom + self.step_buttons.height // 4)

    @property
    def bubble_under_keys(self) -> Rect:
        """The bubble of a screen that lists no combinations."""
        return self.bubble_from(self.combinations.top)

    @property
    def with_few_buttons(self) -> "SudokuAreas":
        """The areas of a screen with one column of buttons, whose digits get the rest."""
        if self.buttons.top != self.digits.top:
            return self
        spare = self.buttons.width // 2
        digits = self.digits.move_to(width=self.digits.width + spare)
        return self._replace(digits=digits, buttons=cut_left(self.buttons, spare)[1])

    def bubble_from(self, top: int) -> Rect:
        """The room for a bubble that may reach up to this height."""
        return self.bubble.move_to(top=top, height=self.bubble.bottom - top)


class ReadingAreas(NamedTuple):
    """The room beside or under the board, where a step has much to say and the dragon is small."""

    words: Rect
    buttons: Rect
    notation: Rect
    scenery: Scenery


def reading_areas(view: View, areas: SudokuAreas, top: int) -> ReadingAreas:
    px, side = view.px, areas.step_buttons
    room = side.move_to(top=top, height=view.content.bottom - px(8) - top)
    if view.tall:
        words, corner = cut_left(room, room.width - px(220), px(8))
        buttons, rest = cut_top(corner, px(2 * _STEP_BUTTONS + 6), px(6))
        notation, floor = cut_top(rest, max(px(66), rest.height - px(150)))
    else:
        words, foot = cut_top(room, room.height - px(128), px(8))
        controls, floor = cut_left(foot, foot.width - px(150), px(6))
        buttons, notation = cut_top(controls, px(_STEP_BUTTONS), px(8))
    return ReadingAreas(words, buttons, notation, dragon_on_hoard(floor))


@lru_cache(maxsize=1)
def sudoku_areas(view: View, layout: Layout) -> SudokuAreas:
    return _tall(view, layout) if view.tall else _wide(view, layout)


def _wide(view: View, layout: Layout) -> SudokuAreas:
    px, room = view.px, view.inset(view.content, 24, 8)
    gap = px(28)
    # The small cells of a large grid need every pixel.
    margin = px(4 if layout.side > CLASSIC.side else 30)
    board_side = min(room.height - margin, room.width - gap - px(430))
    side_width = min(room.width - gap - board_side, px(520))
    room = centred((board_side + gap + side_width, room.height), room.center)
    board_area, side = cut_left(room, board_side, gap)
    board = BoardGeometry.fitting(board_area, layout)
    side = cut_top(side, min(px(8), board.top - board.frame - px(6) - side.top))[1]

    header, below = cut_top(side, px(82), px(6))
    has_four_rows = layout.side > 12 and not _has_sums_in_cages(layout)
    keys, rest = cut_top(below, px(256 if has_four_rows else 210), px(10))
    digits, buttons = cut_left(keys, round(keys.width * 0.41), px(12))
    combinations, rest = _cut_combinations(view, layout, rest)
    bubble, floor = cut_top(rest, px(128 if combinations.height else 154), -px(4))
    step_buttons = below.move_to(height=px(_STEP_BUTTONS))
    score, rest = cut_top(side, px(150), px(10))
    name = cut_top(rest, px(226))[0]
    controls = (header, digits, buttons, combinations, bubble)
    return SudokuAreas(board, *controls, dragon_on_hoard(floor), step_buttons, score, name)


def _tall(view: View, layout: Layout) -> SudokuAreas:
    px, room = view.px, view.inset(view.content, 22, 8)
    header, rest = cut_top(cut_top(room, px(6))[1], px(82), px(10))
    least_below = px(460 if _has_sums_in_cages(layout) else 390)
    board_area, below = cut_top(rest, min(rest.width, rest.height - least_below), px(18))
    digits, rest = cut_top(below, px(66), px(8))
    buttons, rest = cut_top(rest, px(66), px(10))
    combinations, rest = _cut_combinations(view, layout, rest)
    bubble, floor = cut_left(rest, rest.width - min(px(290), max(px(200), rest.height)))
    step_buttons = below.move_to(height=px(_STEP_BUTTONS))
    score, rest = cut_top(below, px(150), px(8))
    name = cut_top(rest, min(rest.height, px(250)))[0].move_to(width=bubble.width - px(6))
    board = BoardGeometry.fitting(board_area, layout)
    controls = (header, digits, buttons, combinations, bubble)
    return SudokuAreas(board, *controls, dragon_on_hoard(floor), step_buttons, score, name)


def _cut_combinations(view: View, layout: Layout, room: Rect) -> tuple[Rect, Rect]:
    if _has_sums_in_cages(layout):
        return cut_top(room, view.px(114), view.px(8))
    return cut_top(room, 0)


def _has_sums_in_cages(layout: Layout) -> bool:
    return any(cage.total for cage in layout.rules_of(Cage))
