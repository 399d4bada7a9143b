"""Where everything on the Words screen goes, for a window of any shape."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Rect

from game.engine.view import View, centred, cut_left, cut_top
from game.logic.words.marks import WORD_LENGTH
from game.logic.words.round import GUESSES
from scenes.widgets.cave import Scenery, perch
from scenes.widgets.letter_box import BoxGrid


class WordsLayout(NamedTuple):
    title: Rect
    legend: Rect
    board: Rect
    keyboard: Rect
    bubble: Rect
    scenery: Scenery

    @property
    def grid(self) -> BoxGrid:
        return BoxGrid.fitting(self.board, GUESSES, WORD_LENGTH)


@lru_cache(maxsize=1)
def words_layout(view: View) -> WordsLayout:
    return _tall(view) if view.tall else _wide(view)


def _wide(view: View) -> WordsLayout:
    px, content = view.px, view.content
    # The board is in the middle as long as that leaves the dragon room.
    middle = min(content.centerx, max(content.right - px(720), content.left + px(470)))
    column = centred((px(600), min(content.height - px(40), px(800))), (middle, content.centery))
    column.y += px(8)
    board, keyboard = cut_top(column, column.height - px(196), px(14))
    board = centred((px(420), board.height), board.center)

    left = Rect(content.left, board.top + px(10), board.left - content.left, px(400))
    left = view.inset(left, 8, 0)
    left = cut_left(left, max(px(16), left.width - px(310)))[1]
    title, rest = cut_top(left, px(100), px(16))
    torch = centred((px(64), px(160)), (left.left + px(70), title.bottom + px(290)))

    side = Rect(keyboard.right, board.top, content.right - keyboard.right, 0)
    side.height = content.bottom - px(8) - side.top
    side = view.inset(side, 10, 0)
    scenery = perch(side.move_to(height=px(460)).move_to(bottom=side.bottom))
    bubble = Rect(side.left - px(50), side.top, 0, scenery.dragon[1] - side.top)
    bubble.width = min(px(420), side.right - px(10) - bubble.left)
    scenery = scenery._replace(torches=((torch.x, torch.y, torch.w, torch.h),))
    return WordsLayout(title, cut_top(rest, px(150))[0], board, keyboard, bubble, scenery)


def _tall(view: View) -> WordsLayout:
    px = view.px
    room = cut_top(view.inset(view.content, 18, 8), px(24))[1]
    header, room = cut_top(room, px(116), px(6))
    title, legend = cut_left(view.inset(header, 16, 0), header.width // 2 - px(30))
    board, room = cut_top(room, room.height - px(476), px(10))
    keyboard, rest = cut_top(room, px(210), px(12))
    bubble, floor = cut_left(rest, rest.width - px(260))
    return WordsLayout(title, legend, board, keyboard, view.inset(bubble, 0, 14), perch(floor))
