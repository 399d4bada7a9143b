"""The board of a riddle about near-twins."""

from pygame import Rect

from game.engine.canvas import Canvas
from game.engine.fonts import LABEL
from game.engine.theme import CAVE_TEXT
from game.logic.trail.riddles import Riddle
from game.logic.words.marks import WORD_LENGTH
from scenes.widgets.letter_box import BoxGrid, LetterBox, draw_clues


def draw_twins(canvas: Canvas, area: Rect, riddle: Riddle, *, solved: bool) -> None:
    """The twins under their clue. Once it is solved, how each would mark the right guess."""
    view, rows = canvas.view, len(riddle.clues) + len(riddle.twins)
    room = area.scale_by(0.84, 0.9).move(-view.px(30), 0)  # The names go on its right.
    grid = BoxGrid.fitting(room, max(6, rows), WORD_LENGTH)
    draw_clues(canvas, grid, riddle.clues)
    below = grid._replace(y_offset=grid.box(len(riddle.clues), 0).top + view.px(14))
    if solved:
        draw_clues(canvas, below, riddle.answer_on_twins())
    for row, twin in enumerate(riddle.twins):
        if solved:
            label = Rect(below.box(row, WORD_LENGTH).topleft, (view.px(100), below.size))
            canvas.text(twin.upper(), label, LABEL, CAVE_TEXT)
        else:
            for column, letter in enumerate(twin):
                LetterBox(row, column, letter).draw(canvas, below)
