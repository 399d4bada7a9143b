"""The pictures of the wares: a small one for a card, and a large one to try it by."""

from functools import cache

from pygame import Rect

from game.engine.canvas import Canvas
from game.engine.clock import AnimationClock
from game.engine.layered_svg import Layer, LayeredSvg
from game.engine.svg import SvgFile
from game.engine.view import FrozenRect, square_in
from game.language import pgettext
from game.logic.hoard.wares import Shelf, Ware
from game.logic.sudoku.board import Board, Place, apply
from game.logic.sudoku.cursor import CursorState
from game.logic.sudoku.kind import Kind
from game.logic.words.marks import Clue, Mark
from scenes.widgets.backdrop.dragon_colours import coloured
from scenes.widgets.sudoku.areas import BoardGeometry
from scenes.widgets.sudoku.board import SudokuBoard, draw_frame_around
from scenes.widgets.sudoku.kind_pictures import picture_of
from scenes.widgets.sudoku.lines import draw_thumbnail
from scenes.widgets.words.letter_box import BoxGrid, box_face, draw_clues

_PORTRAIT = Layer(
    (
        "far-wing",
        "far-legs",
        "spines",
        "body",
        "tail-tip",
        "near-wing",
        "hind-leg",
        "foreleg",
        "head",
    ),
    (40, 10, 720, 660),
)
_CARD_MARKS = (Mark.POSITIONED, Mark.GUESSED, Mark.INCORRECT, Mark.POSITIONED)
_CARD_FRAME_SHARE = 0.11
_SAMPLE_ROWS = 4
_SAMPLE_CURSOR = 14


def draw_small(canvas: Canvas, box: FrozenRect, ware: Ware, dragon: SvgFile) -> None:
    """Draw a ware in the middle of a card. The canvas's theme has it in use."""
    area = Rect(box)
    square = square_in(area)
    match ware.shelf:
        case Shelf.BOARDS:
            # The frame is far wider than on a real board, where its pattern would be too fine.
            width = max(1, round(square.width * _CARD_FRAME_SHARE))
            paper = square.inflate(-3 * width, -3 * width)
            draw_thumbnail(canvas, paper, picture_of(Kind.TINY))
            draw_frame_around(canvas, paper, width)
        case Shelf.TILES:
            grid = BoxGrid.fitting(square, 2, 2)
            letters = pgettext("four letters on tiles", "zmej")
            for index, (letter, mark) in enumerate(zip(letters, _CARD_MARKS, strict=False)):
                face = box_face(canvas, grid.size, letter, mark)
                canvas.put(face, grid.box(*divmod(index, 2)).topleft)
        case Shelf.TREASURES:
            canvas.art(f"treasures/{ware.name}", square)
        case Shelf.DRAGONS:
            LayeredSvg(coloured(dragon, ware.name), square).show(canvas, _PORTRAIT)


def draw_sample_board(canvas: Canvas, box: FrozenRect) -> None:
    """Draw a Sudoku in play, with its highlights. Notes would be too small to read."""
    board = _sample_board()
    place = BoardGeometry.fitting(canvas.view.inset(Rect(box), 6, 6), board.layout)
    SudokuBoard(AnimationClock()).draw(canvas, place, board, CursorState().at(_SAMPLE_CURSOR))


def draw_sample_round(canvas: Canvas, box: FrozenRect) -> None:
    """Draw a round of Words that is won, with each mark."""
    words = pgettext("three guesses, of which the last wins", "torch shard hoard").split()
    grid = BoxGrid.fitting(Rect(box), _SAMPLE_ROWS, len(words[-1]))
    draw_clues(canvas, grid, [Clue.of(words[-1], word) for word in words])
    for column in range(len(words[-1])):
        canvas.put(box_face(canvas, grid.size, "", None), grid.box(len(words), column).topleft)


@cache
def _sample_board() -> Board:
    board = Board.start(picture_of(Kind.MINI))
    for move in (Place(_SAMPLE_CURSOR, 5), Place(0, 5)):
        board = apply(board, move)
    return board
