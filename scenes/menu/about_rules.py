"""The rules of both games, with pictures made by the games' own boards."""

from typing import NamedTuple

from pygame import Rect

from game.engine.canvas import Canvas
from game.engine.clock import AnimationClock
from game.engine.fonts import BODY, STRONG
from game.engine.view import cut_left, cut_top
from game.language import _, pgettext
from game.logic.sudoku.board import Board, Place, apply
from game.logic.sudoku.cursor import CursorState
from game.logic.sudoku.layout import CLASSIC, Puzzle
from game.logic.words.marks import Clue
from game.wording.words import goal, own_rules
from scenes.routes import OpenAbout
from scenes.widgets.sudoku.areas import BoardGeometry
from scenes.widgets.sudoku.board import SudokuBoard
from scenes.widgets.text_block import draw_text_block
from scenes.widgets.words.letter_box import BoxGrid, draw_clues
from scenes.widgets.words.mark_looks import draw_legend

_EXAMPLE = "6.2........4.2..9...39...1.....7...4....6....1.7.5.6.3.45.92....7....1..3........"
_CLASHING = CLASSIC.cell_at(5, 7)
_EXAMPLE_MOVES = (
    Place(CLASSIC.cell_at(0, 1), 9),
    Place(CLASSIC.cell_at(1, 0), 7),
    Place(_CLASHING, 7),
)


class Example(NamedTuple):
    """An answer, a guess that gets all three marks, and one with a letter once too often."""

    answer: str
    guess: str
    doubling: str

    @classmethod
    def of_length(cls, length: int) -> "Example":
        words = {
            4: pgettext("answer, guess, doubling guess", "cave clap lava"),
            5: pgettext("answer, guess, doubling guess", "flame maple allot"),
            6: pgettext("answer, guess, doubling guess", "dragon design dinner"),
            7: pgettext("answer, guess, doubling guess", "monster company contest"),
            8: pgettext("answer, guess, doubling guess", "treasure software password"),
        }
        return cls(*words[length].split())

    @property
    def doubled_letter(self) -> str:
        return max(self.doubling, key=self.doubling.count)


def draw_words(canvas: Canvas, area: Rect, route: OpenAbout) -> None:
    """Draw the marks, and then the round's own rules or else an example of a doubled letter."""
    px, example = canvas.view.px, Example.of_length(route.length)
    word = example.answer.upper()
    rule = _(
        "Each guess must be a real word of {count} letters. "
        "Its letters then turn over, to show how close it was. In this example the word is {word}."
    ).format(count=route.length, word=word)
    block = [(goal(route.mode, route.length), STRONG), (rule, BODY)]
    top = draw_text_block(canvas, area.move_to(height=px(130)), block)
    picture = Rect(area.left, top + px(8), area.width, px(116))
    tiles, legend = cut_left(picture, picture.width * 11 // 20, px(20))
    _draw_guess(canvas, tiles, example.answer, example.guess)
    draw_legend(canvas, legend, canvas.theme.text)

    below = cut_top(area, picture.bottom + px(14) - area.top)[1]
    if rules := own_rules(route.mode, route.difficulty):
        block = [each for title, text in rules.items() for each in ((title, STRONG), (text, BODY))]
        draw_text_block(canvas, below, block)
        return
    doubled = _(
        "A letter is marked only as often as the word has it. "
        "{word} has one {letter}, so the other has nothing left to match."
    ).format(word=word, letter=example.doubled_letter.upper())
    words = below.move_to(height=below.height - px(94))
    top = draw_text_block(canvas, words, [(_("Doubled letters"), STRONG), (doubled, BODY)])
    _draw_guess(
        canvas, tiles.move_to(top=top + px(8), height=px(86)), example.answer, example.doubling
    )


def draw_sudoku(canvas: Canvas, area: Rect) -> None:
    px = canvas.view.px
    upper, lower = cut_top(area, px(320), px(16))
    picture, beside = cut_left(upper, upper.height, px(22))
    canvas.part(_draw_example, BoardGeometry.fitting(canvas.view.inset(picture, 4, 4), CLASSIC))
    rule = _(
        "Put 1 to 9 once in every row, column and box. Bold digits are given, and yours are blue."
        "\nTwo of a kind in a line or a box turn red, as these 7s have."
    )
    draw_text_block(canvas, beside, [(_("Fill the grid"), STRONG), (rule, BODY)])
    notes = _(
        "Notes keep track of what a cell might be. You have three flames a game: "
        "spend one on a hint, or on an explanation of the next step."
    )
    score = _(
        "Every second that you save from 1000 is a point. A harder level multiplies "
        "your points by up to four, and so do the hints that you keep."
    )
    block = [
        (_("Notes and hints"), STRONG),
        (notes, BODY),
        (_("The score"), STRONG),
        (score, BODY),
    ]
    draw_text_block(canvas, lower, block)


def _draw_guess(canvas: Canvas, area: Rect, answer: str, guess: str) -> None:
    draw_clues(canvas, BoxGrid.fitting(area, 1, len(guess)), [Clue.of(answer, guess)])


def _draw_example(canvas: Canvas, place: BoardGeometry) -> None:
    board = Board.start(Puzzle.from_line(CLASSIC, _EXAMPLE))
    for move in _EXAMPLE_MOVES:
        board = apply(board, move)
    with canvas.spoken_as(None):
        SudokuBoard(AnimationClock()).draw(canvas, place, board, CursorState(_CLASHING))
