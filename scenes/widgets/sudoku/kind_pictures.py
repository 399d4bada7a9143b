"""The picture of each kind, and a strip of them for moving between kinds.

A picture is a board that shows the rule at a glance, and not a puzzle to solve. Where a 9x9 would
be too fine to read on a card, it is smaller.
"""

from collections.abc import Callable
from functools import cache, partial

from pygame import Rect

from game.engine.actions import Action, Command
from game.engine.canvas import Canvas
from game.engine.view import columns, cut_top, square_in
from game.logic.sudoku.drawing import drawing_of
from game.logic.sudoku.grid import Cell
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.layout import Layout, Puzzle
from game.logic.sudoku.rules.arrow import Arrow
from game.logic.sudoku.rules.cage import Cage
from game.logic.sudoku.rules.chess_moves import KnightMove
from game.logic.sudoku.rules.dots import Dot, Dots
from game.logic.sudoku.rules.extra_houses import Diagonal, Window
from game.logic.sudoku.rules.thermometer import Thermometer
from scenes.widgets.sudoku.lines import draw_thumbnail

_GIVENS = {
    Kind.TINY: "1.3. ...2 2... .3.1",
    Kind.MINI: "..12.. .4...1 6....3 4....5 1...5. ..43..",
    Kind.CLASSIC: """
        1...78..2 ....2..31 3....4857 5..7.236. .3684157. .985.3..4 6731....5 95..3.... 8..25...3
    """,
    Kind.GIANT: """
        .4..E3..2..7C..F .5.2....GD.A3..1 8.3............. B1...9..C..F...D
        ..21..E..5.C..3. .F..G2.CA..8B6.. .A9...6F.B..4C.. .BG3.A9....D1...
        ...CF....78.D15. ..FB..2.D4...3A. ..5E9..16.2B..4. .6..3.5..F..E2..
        D...2..6..B...G3 .............B.E 5..6A.19....8.2. 3..GD..B..F9..1.
    """,
    Kind.KNIGHT: "...... ...... ..5... ...... ...... ......",
    Kind.THERMO: ".... 34.. 2... ....",
    Kind.KROPKI: "...4 34.2 .... ....",
    Kind.ARROW: ".... .... .1.. 43..",
}
# The cells that share a letter are one region, window or cage.
_REGIONS = "aaaabb aacbbb dcccbe ddccee ddffee dffffe"
_WINDOWS = """
    ......... .aaa.bbb. .aaa.bbb. .aaa.bbb. ......... .ccc.ddd. .ccc.ddd. .ccc.ddd. .........
"""
_CAGES = "aabb cddb cdee fffe"
_TOTALS = (3, 9, 5, 8, 6, 9)

_STRIP_HEIGHT = 54


def preload() -> None:
    """Work out each picture's lines now, so that the screen of kinds opens without a wait."""
    for kind in Kind:
        drawing_of(picture_of(kind).layout)


@cache
def picture_of(kind: Kind) -> Puzzle:
    layout, givens = _layout_of(kind), "".join(_GIVENS.get(kind, "").split())
    return Puzzle.from_line(layout, givens) if givens else Puzzle.blank(layout)


def _layout_of(kind: Kind) -> Layout:
    match kind:
        case Kind.DIAGONAL:
            return Layout.of(kind.side, rules=[Diagonal(rising=True), Diagonal(rising=False)])
        case Kind.WINDOKU:
            return Layout.of(kind.side, rules=map(Window, _shapes(_WINDOWS)))
        case Kind.JIGSAW:
            return Layout.of(6, _shapes(_REGIONS))
        case Kind.KNIGHT:
            return Layout.of(6, rules=[KnightMove()])
        case Kind.KILLER:
            return Layout.of(4, rules=map(Cage, _shapes(_CAGES), _TOTALS))
        case Kind.THERMO:
            return Layout.of(4, rules=map(Thermometer, [(8, 4, 5), (6, 2, 3), (15, 14, 13)]))
        case Kind.KROPKI:
            white = (Dot(4, 5, 1), Dot(10, 11, 1), Dot(13, 14, 1))
            black = (Dot(3, 7, 2), Dot(8, 9, 2))
            return Layout.of(4, rules=[Dots(white, black)])
        case Kind.ARROW:
            return Layout.of(4, rules=[Arrow((12,), (13, 9)), Arrow((2,), (6, 7))])
    return Layout.of(kind.side)


def _shapes(letters: str) -> list[tuple[Cell, ...]]:
    grid = "".join(letters.split())
    names = sorted(set(grid) - {"."})
    return [tuple(cell for cell, letter in enumerate(grid) if letter == name) for name in names]


def kind_step(action: Action) -> int:
    """1 if the action turns to the next kind, -1 if to the one before, and otherwise 0."""
    return (action is Command.NEXT_PAGE) - (action is Command.PREVIOUS_PAGE)


def draw_kind_strip(
    canvas: Canvas, area: Rect, chosen: Kind, choose: Callable[[Kind], None]
) -> Rect:
    """Draw every kind's picture along the top of the area, and return the rest of it."""
    view, theme = canvas.view, canvas.theme
    strip, rest = cut_top(area, view.px(_STRIP_HEIGHT), view.px(10))
    for kind, place in zip(Kind, columns(strip, len(Kind)), strict=True):
        frame = square_in(place)
        if kind is chosen:
            canvas.box(frame, theme.accent, radius=8)
        draw_thumbnail(canvas, view.inset(frame, 5, 5), picture_of(kind))
        canvas.hotspot(place, partial(choose, kind))
    return rest
