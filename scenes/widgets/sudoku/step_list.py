"""The panel beside a board that holds a menu of steps."""

from pygame import Rect

from game.engine.canvas import Canvas
from game.engine.fonts import BODY
from game.engine.view import cut_top
from scenes.widgets.menu import Menu
from scenes.widgets.sudoku.areas import SudokuAreas
from scenes.widgets.text_block import draw_text_block, fitted

_CAPTION_HEIGHT = 84
_CAPTION_IN_TALL = 58
_PADDING = 8


def draw_step_list(canvas: Canvas, areas: SudokuAreas, menu: Menu, caption: str) -> None:
    """Draw the menu under the scene's buttons, in place of the dragon, with a few words below."""
    view, theme, top = canvas.view, canvas.theme, areas.long_bubble.top
    panel = areas.step_buttons.move_to(top=top, height=view.content.bottom - view.px(4) - top)
    inside = draw_menu_panel(canvas, panel)
    caption_height = view.px(_CAPTION_IN_TALL if view.tall else _CAPTION_HEIGHT)
    rows, words = cut_top(inside, inside.height - caption_height, view.px(8))
    menu.draw(canvas, rows)
    canvas.box(view.inset(words, 10, 0).move_to(height=1, top=rows.bottom), theme.edge)
    words = view.inset(words, 18, 0)
    draw_text_block(canvas, words, fitted(canvas, [(caption, BODY)], words), theme.text)


def draw_menu_panel(canvas: Canvas, area: Rect) -> Rect:
    """Draw a panel that fits closely around a menu, and return the room inside it."""
    canvas.box(area, canvas.theme.panel, radius=14, edge=canvas.theme.edge)
    return canvas.view.inset(area, _PADDING, _PADDING)
