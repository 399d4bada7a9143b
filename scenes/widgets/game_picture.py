"""A small picture of a game as it stands, for a card."""

from pygame import Rect

from game.engine.canvas import Canvas, text_line
from game.engine.fonts import Face, Font
from game.engine.view import centred, square_in, tiles
from game.logic.sudoku.board import Board
from game.logic.words.marks import Mark
from game.logic.words.round import Round
from scenes.widgets.sudoku.lines import draw_thumbnail
from scenes.widgets.words.mark_looks import TileLook, marked_look, paint_chip, paint_tile

_ROWS = 6


def draw_game_picture(canvas: Canvas, area: Rect, game: Round | Board | None) -> None:
    """Draw a Sudoku's board, or a round's marks without their letters. None leaves it blank."""
    square = square_in(area)
    if isinstance(game, Board):
        draw_thumbnail(canvas, square, game.puzzle, game.digits)
        return
    canvas.box(square, canvas.theme.spent_key, radius=6)
    if game:
        rows = [clue.marks for clue in game.clues(game.hardest_board)][-_ROWS:]
        _draw_marks(canvas, square.scale_by(0.92), rows, game.length)


def _draw_marks(canvas: Canvas, area: Rect, rows: list[tuple[Mark, ...]], length: int) -> None:
    theme, step = canvas.theme, area.width // max(length, _ROWS)
    side = (max(1, step - max(1, step // 9)),) * 2
    places = tiles(centred((step * length, step * _ROWS), area.center), length, _ROWS)
    marks = [mark for row in rows for mark in row]
    for index, place in enumerate(places):
        if not marks and index < length:
            _draw_hidden_letter(canvas, centred(side, place.center))
            continue
        if index < len(marks):
            tile = canvas.picture(paint_chip, side, marked_look(theme, marks[index]))
        else:
            blank = TileLook(theme.spent_key, theme.on_spent_key, edge=theme.on_spent_key)
            tile = canvas.picture(paint_tile, side, blank)
        canvas.put_centred(tile, place.center, 1 if index < len(marks) else 0.55)


def _draw_hidden_letter(canvas: Canvas, place: Rect) -> None:
    """A round with no guess shows its word as question marks, and so does not look empty."""
    look = TileLook(canvas.theme.paper, canvas.theme.ink)
    canvas.put(canvas.picture(paint_tile, place.size, look), place.topleft)
    font = Font(Face.BOLD, max(1, place.height * 4 // 5))
    canvas.put_centred(canvas.picture(text_line, canvas.fonts, "?", font, look.ink), place.center)
