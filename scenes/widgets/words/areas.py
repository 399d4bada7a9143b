"""Where everything on the Words screen goes, for a window of any shape.

One board has a fixed arrangement for a wide window and one for a tall window. The Hydra's boards
try several, and take the one that makes their tiles largest.
"""

from functools import lru_cache
from typing import NamedTuple

from pygame import Rect

from game.engine.view import View, centred, cut_left, cut_top
from game.logic.words.mode import WordsMode
from scenes.widgets.backdrop.cave import Scenery, dragon_on_hoard
from scenes.widgets.words.letter_box import BoxGrid

_ROWS_WITHOUT_A_LIMIT = 6
_BOARD_WIDTH_PER_LETTER = 84
_LEAST_FOR_LEGEND = 260
_LEAST_FOR_DRAGON = 340
_WIDEST_HYDRA = 2000
_BETWEEN_BOARDS = 12
_KEYBOARD_HEIGHT = 182
_NARROWEST_KEYBOARD, _WIDEST_KEYBOARD = 520, 660
_ONE_LINE_TITLE = 38
_WORTH_A_SMALLER_DRAGON = 1.05
"""How much larger tiles must be for an arrangement to replace a roomier one."""


class BoardShape(NamedTuple):
    """How many boards are shown, and the rows and letters of each."""

    boards: int
    rows: int
    length: int


class WordsAreas(NamedTuple):
    """The rectangles of a screen that has Words boards."""

    title: Rect
    legend: Rect | None
    board: Rect
    """The room for all the boards."""
    keyboard: Rect
    """A menu takes its place once the round is over."""
    bubble: Rect
    scenery: Scenery
    grids: tuple[BoxGrid, ...]


def rows_shown(limit: int | None) -> int:
    return limit or _ROWS_WITHOUT_A_LIMIT


@lru_cache(maxsize=1)
def words_areas(view: View, mode: WordsMode, length: int) -> WordsAreas:
    return arrange(view, BoardShape(mode.boards, rows_shown(mode.guesses(length)), length))


def arrange(view: View, shape: BoardShape) -> WordsAreas:
    if shape.boards == 1:
        return _tall(view, shape) if view.tall else _wide(view, shape)
    roomiest_first = (
        (_dragon_beside, _stacked)
        if view.tall
        else (_dragon_beside, _keyboard_and_dragon_beside, _keyboard_and_dragon_below)
    )
    choices = [arrangement(view, shape) for arrangement in roomiest_first]
    largest = max(areas.grids[0].size for areas in choices)
    return next(each for each in choices if each.grids[0].size * _WORTH_A_SMALLER_DRAGON >= largest)


def with_room_under_boards(
    view: View, areas: WordsAreas, shape: BoardShape, height: int, menu: Rect
) -> tuple[WordsAreas, Rect]:
    """The Hydra's areas with the boards drawn in, and a strip under them that clears the menu."""
    gap, room = view.px(8), areas.board
    if room.colliderect(menu):
        room = room.move_to(height=menu.top - gap - room.top)
    board, strip = cut_top(room, room.height - height - gap, gap)
    return areas._replace(board=board, grids=_grids(view, board, shape)), strip


def _grids(view: View, room: Rect, shape: BoardShape) -> tuple[BoxGrid, ...]:
    """The boards close together in the middle of the room: in one row, or in two if larger."""
    gap = view.px(_BETWEEN_BOARDS)

    def in_rows_of(across: int) -> tuple[BoxGrid, ...]:
        down = shape.boards // across
        share = Rect(0, 0, (room.w + gap) // across - gap, (room.h + gap) // down - gap)
        grid = BoxGrid.fitting(share, shape.rows, shape.length)
        width, height = grid.extent(shape.rows, shape.length).size
        # Room to spare goes between the boards first, until they are a tile apart.
        size = (across * (width + grid.size) - grid.size, down * (height + grid.size) - grid.size)
        block = centred(size, room.center).clip(room)
        return tuple(
            grid._replace(
                x_offset=_spread(block.left, block.right - width, i % across, across),
                y_offset=_spread(block.top, block.bottom - height, i // across, down),
            )
            for i in range(shape.boards)
        )

    return max(
        in_rows_of(shape.boards), in_rows_of(shape.boards // 2), key=lambda grids: grids[0].size
    )


def _spread(first: int, last: int, index: int, count: int) -> int:
    return first + (last - first) * index // max(1, count - 1)


def _extent(grids: tuple[BoxGrid, ...], shape: BoardShape) -> Rect:
    first, last = (grid.extent(shape.rows, shape.length) for grid in (grids[0], grids[-1]))
    return first.union(last)


def _one_grid(board: Rect, shape: BoardShape) -> tuple[BoxGrid]:
    return (BoxGrid.fitting(board, shape.rows, shape.length),)


def _wide(view: View, shape: BoardShape) -> WordsAreas:
    px, content = view.px, view.content
    widest = content.width - px(_LEAST_FOR_LEGEND + _LEAST_FOR_DRAGON)
    width = min(px(_BOARD_WIDTH_PER_LETTER * max(5, shape.length)), widest)
    # The board is in the middle as long as that leaves the dragon room.
    leftmost = content.left + px(_LEAST_FOR_LEGEND) + width // 2
    middle = min(content.centerx, max(content.right - px(720), leftmost))
    column = centred(
        (px(600), min(content.height - px(40), px(800))), (middle, content.centery + px(8))
    )
    board, keyboard = cut_top(column, column.height - px(196), px(14))
    board = centred((width, board.height), board.center)

    left = Rect(content.left, board.top + px(10), board.left - content.left, px(400))
    left = view.inset(left, 8, 0)
    left = cut_left(left, max(px(16), left.width - px(310)))[1]
    title, rest = cut_top(left, px(100), px(16))
    legend = cut_top(rest, px(150))[0]
    torch = centred((px(64), px(160)), (left.left + px(70), title.bottom + px(290)))

    side = Rect(max(keyboard.right, board.right), board.top, 0, content.bottom - px(8) - board.top)
    side = view.inset(side.move_to(width=content.right - side.left), 10, 0)
    scenery = dragon_on_hoard(_bottom(side, px(460)), (torch,))
    bubble = Rect(max(side.left - px(50), board.right + px(12)), side.top, 0, 0)
    bubble.width = min(px(420), side.right - px(10) - bubble.left)
    bubble.height = min(scenery.dragon[1], keyboard.top) - side.top
    return WordsAreas(title, legend, board, keyboard, bubble, scenery, _one_grid(board, shape))


def _tall(view: View, shape: BoardShape) -> WordsAreas:
    px = view.px
    room = cut_top(view.inset(view.content, 18, 8), px(24))[1]
    header, room = cut_top(room, px(116), px(6))
    title, legend = cut_left(view.inset(header, 16, 0), header.width // 2 - px(10))
    board, room = cut_top(room, room.height - px(476), px(10))
    keyboard, rest = cut_top(room, px(210), px(12))
    bubble, floor = cut_left(rest, rest.width - px(260))
    bubble, scenery = view.inset(bubble, 0, 14), dragon_on_hoard(floor)
    return WordsAreas(title, legend, board, keyboard, bubble, scenery, _one_grid(board, shape))


def _dragon_beside(view: View, shape: BoardShape) -> WordsAreas:
    """The boards over the keyboard, and the dragon at their side."""
    px, room = view.px, _hydra_room(view)
    board, keyboard = cut_top(room, room.height - px(_KEYBOARD_HEIGHT + 10), px(10))
    if view.tall:
        board, side = cut_left(board, board.width - px(262), px(12))
    else:
        board, side = _boards_and_side(
            view, board, shape, least=_LEAST_FOR_DRAGON - 20, most=440, board_least=_WIDEST_KEYBOARD
        )
        side.height = room.height
        keyboard = centred((px(_WIDEST_KEYBOARD), keyboard.h), (board.centerx, keyboard.centery))
    title, side = cut_top(side, px(100), px(4))
    bubble, scenery = _bubble_over_hydra(side, px(350))
    grids = _grids(view, board, shape)
    return WordsAreas(view.inset(title, 10, 0), None, board, keyboard, bubble, scenery, grids)


def _keyboard_and_dragon_beside(view: View, shape: BoardShape) -> WordsAreas:
    """The boards at the window's full height, and all the rest in a column at their side."""
    px = view.px
    board, side = _boards_and_side(
        view, _hydra_room(view), shape, least=_NARROWEST_KEYBOARD, most=_WIDEST_KEYBOARD
    )
    title, side = cut_top(side, px(_ONE_LINE_TITLE), px(8))
    side, keyboard = cut_top(side, side.height - px(_KEYBOARD_HEIGHT + 10), px(10))
    bubble, scenery = _bubble_over_hydra(side, px(230))
    grids = _grids(view, board, shape)
    return WordsAreas(view.inset(title, 10, 0), None, board, keyboard, bubble, scenery, grids)


def _keyboard_and_dragon_below(view: View, shape: BoardShape) -> WordsAreas:
    """The boards at the window's full width, over a band of the keyboard and the dragon."""
    px = view.px
    title, room = cut_top(_hydra_room(view), px(_ONE_LINE_TITLE))
    board = cut_top(room, room.height - px(_KEYBOARD_HEIGHT + 8))[0]
    needed = _extent(_grids(view, board, shape), shape).height + px(16)
    board, band = cut_top(room, min(board.height, max(needed, room.height - px(280))), px(8))
    keyboard, rest = cut_left(band, min(px(_WIDEST_KEYBOARD), band.width * 47 // 100), px(14))
    keyboard = centred((keyboard.width, min(keyboard.height, px(210))), keyboard.center)
    bubble, scenery = _bubble_beside_hydra(view, rest)
    grids = _grids(view, board, shape)
    return WordsAreas(view.inset(title, 10, 0), None, board, keyboard, bubble, scenery, grids)


def _stacked(view: View, shape: BoardShape) -> WordsAreas:
    """The boards at a tall window's full width, then the keyboard, then the dragon."""
    px = view.px
    title, room = cut_top(_hydra_room(view), px(_ONE_LINE_TITLE), px(4))
    board, room = cut_top(room, room.height - px(2 * _KEYBOARD_HEIGHT + 20), px(10))
    keyboard, rest = cut_top(room, px(_KEYBOARD_HEIGHT), px(10))
    bubble, scenery = _bubble_beside_hydra(view, rest)
    grids = _grids(view, board, shape)
    return WordsAreas(view.inset(title, 10, 0), None, board, keyboard, bubble, scenery, grids)


def _hydra_room(view: View) -> Rect:
    """Several boards may use more of a very long window than other screens do."""
    size = (min(view.width, view.px(_WIDEST_HYDRA)), view.content.height)
    return view.inset(centred(size, view.content.center), 12, 8)


def _boards_and_side(
    view: View, room: Rect, shape: BoardShape, least: int, most: int, board_least: int = 0
) -> tuple[Rect, Rect]:
    """Share out the room's width. The side takes what the boards leave, up to `most` units."""
    gap = view.px(14)
    widest = room.move_to(width=room.width - view.px(least) - gap)
    needed = max(_extent(_grids(view, widest, shape), shape).width, view.px(board_least))
    return cut_left(room, max(needed, room.width - view.px(most) - gap), gap)


def _bubble_over_hydra(side: Rect, height: int) -> tuple[Rect, Scenery]:
    scenery = dragon_on_hoard(_bottom(side, height))
    # The further heads stand taller than the first.
    heads = scenery.dragon[1] - scenery.dragon[3] // 8
    return side.move_to(height=heads - side.top), scenery


def _bubble_beside_hydra(view: View, band: Rect) -> tuple[Rect, Scenery]:
    bubble, floor = cut_left(band, band.width - view.px(190), view.px(10))
    return bubble, dragon_on_hoard(_bottom(floor, band.height * 9 // 10))


def _bottom(area: Rect, height: int) -> Rect:
    return area.move_to(height=height).move_to(bottom=area.bottom)
