"""What stands beside the Sudoku board: the timer, the hints, the digits and the buttons."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.engine.actions import Action, Command, Digit
from game.engine.canvas import Align, Canvas
from game.engine.fonts import LARGE, SMALL, Face, Font, Style
from game.engine.theme import CAVE_TEXT
from game.engine.view import centred, columns, cut_left, cut_top
from game.language import _
from game.logic.sudoku.board import Board
from game.logic.sudoku.grid import DIGITS
from game.logic.sudoku.play import HINTS, Game
from game.wording.games import duration
from game.wording.sudoku import level_name
from scenes.widgets.button import draw_button
from scenes.widgets.cave import Box
from scenes.widgets.heading import draw_heading

_TIMER = Style(Face.BOLD, 32)
_FLAME = (32, 48)


class Button(NamedTuple):
    label: str
    command: Command
    lit: bool = False
    dim: bool = False


def draw_header(canvas: Canvas, area: Rect, game: Game, show_timer: bool) -> None:
    view = canvas.view
    flame = (view.px(_FLAME[0]), view.px(_FLAME[1]))
    words, flames = cut_left(area, area.width - HINTS * flame[0])
    heading, timer = cut_left(words, words.width - view.px(110))
    draw_heading(canvas, heading, _("Sudoku"), level_name(game.level))
    if show_timer:
        timer = view.inset(timer, 8, 0).move(-view.px(4), view.px(4))
        canvas.text(duration(game.seconds), timer, _TIMER, CAVE_TEXT, Align.RIGHT)
    for index, place in enumerate(columns(flames, HINTS)):
        art = "hint-flame" if index < game.hints_left else "hint-spent"
        canvas.art(art, centred(flame, place.center))


def draw_digit_keys(
    canvas: Canvas, box: Box, board: Board, current: int, handle: Callable[[Action], None]
) -> None:
    """Each with how many of it are still to be placed."""
    view, theme = canvas.view, canvas.theme
    font = Font(LARGE.face, view.px(LARGE.size))
    for digit, key in zip(DIGITS, columns(Rect(box), len(DIGITS), view.px(5)), strict=True):
        left, is_current = board.remaining(digit), digit == current
        edge, line = (theme.cursor, 3) if is_current else (theme.edge, 1.5)
        canvas.box(key, theme.panel, radius=10, edge=edge, line=line)
        above, below = cut_top(view.inset(key, 0, 5), view.px(34))
        canvas.text(str(digit), above, font, theme.text if left else theme.quiet, Align.CENTRE)
        canvas.text(str(left or "·"), below, SMALL, theme.quiet, Align.CENTRE)
        canvas.hotspot(key, partial(handle, Digit(digit)))


def draw_buttons(
    canvas: Canvas, box: Box, buttons: tuple[Button, ...], handle: Callable[[Action], None]
) -> None:
    gap, area = canvas.view.px(6), Rect(box)
    rows = cut_top(area, (area.height - gap) // 2, gap)
    places = (place for row in rows for place in columns(row, len(buttons) // 2, gap))
    for button, place in zip(buttons, places, strict=True):
        press = partial(handle, button.command)
        draw_button(canvas, place, button.label, press, lit=button.lit, dim=button.dim)
