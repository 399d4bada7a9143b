"""What stands beside the Sudoku board: the timer, the hints, the digits and the buttons."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.engine.actions import Action, Command, Digit
from game.engine.canvas import Align, Canvas
from game.engine.fonts import LARGE, SMALL, Face, Font, Style
from game.engine.scene import Prompt
from game.engine.theme import CAVE_TEXT
from game.engine.view import FrozenRect, centred, columns, cut_left, cut_top, frozen
from game.language import _, pgettext
from game.logic.sudoku.board import Board
from game.logic.sudoku.desk import Desk, Pen
from game.logic.sudoku.grid import DIGITS
from game.logic.sudoku.play import HINTS, Game
from game.wording.games import duration, kind_of_game
from scenes.sudoku import paints
from scenes.sudoku.explanation import Explanation
from scenes.sudoku.layout import SudokuLayout
from scenes.widgets.button import Button, draw_buttons
from scenes.widgets.heading import draw_heading

_TIMER = Style(Face.BOLD, 32)
_FLAME = (32, 48)


def pen_name(pen: Pen) -> str:
    return {
        Pen.ENTRY: pgettext("pen", "Digits"),
        Pen.NOTE: pgettext("pen", "Notes"),
        Pen.CORNER: pgettext("pen", "Corners"),
        Pen.COLOUR: pgettext("pen", "Colours"),
    }[pen]


def prompts(desk: Desk, explanation: Explanation | None, on_pad: bool) -> list[Prompt]:
    if explanation and explanation.replaces_board:
        return [
            Prompt(Command.CONFIRM, _("Apply")),
            Prompt(Command.BACK, _("Close")),
            Prompt(Command.CODEX, _("Codex")),
        ]
    if explanation:
        onward = _("Apply") if explanation.shown else _("Show me")
        return [
            Prompt(Command.ASSIST if on_pad else Command.EXPLAIN, onward),
            Prompt(Command.BACK, _("Close")),
            Prompt(Command.CONFIRM, _("Digit")),
        ]
    return [
        Prompt(Command.CONFIRM, _("Digit")),
        Prompt(Command.PAUSE, _("Pause")),
        Prompt(Command.ASSIST, _("Hint")),
        Prompt(Command.ERASE, _("Erase")),
        Prompt(Command.CYCLE_PEN, pen_name(desk.pen.following)),
        Prompt(Command.HINT, _("Hint")),
        Prompt(Command.EXPLAIN, _("Explain")),
        Prompt(Command.TOOLS, _("Tools")),
        Prompt(Command.UNDO, _("Undo")),
        Prompt(Command.REDO, _("Redo")),
        Prompt(Command.SELECT, _("Select")),
        Prompt(Command.HELP, _("Help")),
    ]


def draw_header(canvas: Canvas, area: Rect, game: Game, show_timer: bool) -> None:
    view = canvas.view
    flame = (view.px(_FLAME[0]), view.px(_FLAME[1]))
    words, flames = cut_left(area, area.width - (HINTS * flame[0] if not game.practice else 0))
    heading, timer = cut_left(words, words.width - view.px(110))
    draw_heading(canvas, heading, _("Sudoku"), kind_of_game(game))
    if show_timer:
        timer = view.inset(timer, 8, 0).move(-view.px(4), view.px(4))
        canvas.text(duration(game.seconds), timer, _TIMER, CAVE_TEXT, Align.RIGHT)
    for index, place in enumerate(() if game.practice else columns(flames, HINTS)):
        art = "hint-flame" if index < game.hints_left else "hint-spent"
        canvas.art(art, centred(flame, place.center))


def draw_controls(
    canvas: Canvas, layout: SudokuLayout, game: Game, desk: Desk, handle: Callable[[Action], None]
) -> None:
    canvas.part(draw_digit_keys, frozen(layout.digits), game.board, desk, handle)
    editing = (
        Button(
            pen_name(Pen.NOTE if desk.pen is Pen.ENTRY else desk.pen),
            Command.CYCLE_PEN,
            lit=desk.pen is not Pen.ENTRY,
        ),
        Button(_("Erase"), Command.ERASE),
        Button(_("Undo"), Command.UNDO, dim=game.done == 0),
        Button(_("Redo"), Command.REDO, dim=game.done == len(game.moves)),
    )
    helping = (
        Button(_("Hint"), Command.HINT, dim=not game.may_hint),
        Button(_("Explain"), Command.EXPLAIN, dim=not game.may_explain),
        Button(_("Tools"), Command.TOOLS),
        Button(_("Pause"), Command.PAUSE),
    )
    draw_buttons(canvas, layout.buttons, (editing, helping), handle)


def draw_explanation_buttons(canvas: Canvas, area: Rect, handle: Callable[[Action], None]) -> None:
    row = (
        Button(_("Apply"), Command.EXPLAIN, lit=True),
        Button(_("Codex"), Command.CODEX),
        Button(_("Close"), Command.BACK),
    )
    draw_buttons(canvas, area, (row,), handle)


def draw_digit_keys(
    canvas: Canvas, box: FrozenRect, board: Board, desk: Desk, handle: Callable[[Action], None]
) -> None:
    """Each with how many of it are still to be placed, or with the colour that it paints."""
    view, theme = canvas.view, canvas.theme
    font = Font(LARGE.face, view.px(LARGE.size))
    for digit, key in zip(DIGITS, columns(Rect(box), len(DIGITS), view.px(5)), strict=True):
        left, is_current = board.remaining(digit), digit == board.digits[desk.cursor]
        edge, line = (theme.cursor, 3) if is_current else (theme.edge, 1.5)
        canvas.box(key, theme.panel, radius=10, edge=edge, line=line)
        above, below = cut_top(view.inset(key, 0, 5), view.px(34))
        canvas.text(str(digit), above, font, theme.text if left else theme.quiet, Align.CENTRE)
        if desk.pen is Pen.COLOUR:
            side = max(1, view.px(20))
            canvas.put_centred(canvas.picture(paints.paint, (side, side), digit), below.center)
        else:
            canvas.text(str(left or "·"), below, SMALL, theme.quiet, Align.CENTRE)
        canvas.hotspot(key, partial(handle, Digit(digit)))
