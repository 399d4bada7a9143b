"""Where everything on the Words screen goes, for a window of any shape."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Rect

from game.engine.view import View, centred, columns, cut_left, cut_top, frozen
from game.logic.words.mode import WordsMode
from scenes.widgets.backdrop.cave import Scenery, dragon_on_hoard
from scenes.widgets.words.letter_box import BoxGrid

_ROWS_WITHOUT_A_LIMIT = 6


class WordsAreas(NamedTuple):
    """The rectangles of a screen that has Words boards."""

    title: Rect
    legend: Rect | None
    board: Rect
    keyboard: Rect
    bubble: Rect
    scenery: Scenery
    grids: tuple[BoxGrid, ...] = ()


def rows_shown(mode: WordsMode) -> int:
    return mode.guesses or _ROWS_WITHOUT_A_LIMIT


@lru_cache(maxsize=1)
def words_areas(view: View, mode: WordsMode, length: int) -> WordsAreas:
    layout = _tall(view) if view.tall else _wide(view) if mode.boards == 1 else _wide_hydra(view)
    areas = columns(layout.board, mode.boards, view.px(18))
    areas = [area.move_to(width=areas[0].width) for area in areas]
    return layout._replace(grids=tuple(BoxGrid.fitting(a, rows_shown(mode), length) for a in areas))


def _wide(view: View) -> WordsAreas:
    px, content = view.px, view.content
    # The board is in the middle as long as that leaves the dragon room.
    middle = min(content.centerx, max(content.right - px(720), content.left + px(470)))
    board, keyboard = _column(view, middle, px(600))
    board = centred((px(420), board.height), board.center)

    left = Rect(content.left, board.top + px(10), board.left - content.left, px(400))
    left = view.inset(left, 8, 0)
    left = cut_left(left, max(px(16), left.width - px(310)))[1]
    title, rest = cut_top(left, px(100), px(16))
    torch = centred((px(64), px(160)), (left.left + px(70), title.bottom + px(290)))

    bubble, scenery = _dragons_side(
        view, keyboard.right, board.top, overhang=px(50), height=px(460)
    )
    scenery = scenery._replace(torches=(frozen(torch),))
    return WordsAreas(title, cut_top(rest, px(150))[0], board, keyboard, bubble, scenery)


def _wide_hydra(view: View) -> WordsAreas:
    px, content = view.px, view.content
    width = min(px(900), content.width - px(360))
    board, keyboard = _column(view, content.left + px(20) + width // 2, width)
    keyboard = centred((px(660), keyboard.height), keyboard.center)
    title = Rect(board.right + px(24), board.top, content.right - board.right - px(44), px(100))
    bubble, scenery = _dragons_side(
        view, board.right, title.bottom, overhang=-px(8), height=px(350)
    )
    bubble.height -= scenery.dragon[3] // 5  # The further heads stand taller than the first.
    return WordsAreas(title, None, board, keyboard, bubble, scenery)


def _column(view: View, middle: int, width: int) -> tuple[Rect, Rect]:
    """The room for the boards, and for the keyboard under them."""
    px, content = view.px, view.content
    column = centred(
        (width, min(content.height - px(40), px(800))), (middle, content.centery + px(8))
    )
    return cut_top(column, column.height - px(196), px(14))


def _dragons_side(
    view: View, left: int, top: int, overhang: int, height: int
) -> tuple[Rect, Scenery]:
    px, content = view.px, view.content
    side = view.inset(Rect(left, top, content.right - left, content.bottom - px(8) - top), 10, 0)
    scenery = dragon_on_hoard(side.move_to(height=height).move_to(bottom=side.bottom))
    bubble = Rect(side.left - overhang, side.top, 0, scenery.dragon[1] - side.top)
    bubble.width = min(px(420), side.right - px(10) - bubble.left)
    return bubble, scenery


def _tall(view: View) -> WordsAreas:
    px = view.px
    room = cut_top(view.inset(view.content, 18, 8), px(24))[1]
    header, room = cut_top(room, px(116), px(6))
    title, legend = cut_left(view.inset(header, 16, 0), header.width // 2 - px(10))
    board, room = cut_top(room, room.height - px(476), px(10))
    keyboard, rest = cut_top(room, px(210), px(12))
    bubble, floor = cut_left(rest, rest.width - px(260))
    return WordsAreas(
        title, legend, board, keyboard, view.inset(bubble, 0, 14), dragon_on_hoard(floor)
    )
