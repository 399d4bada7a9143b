"""What a game shows besides its board: timer, hints, buttons, prompts and an open explanation."""

from collections.abc import Callable

from pygame import Rect

from game.engine.actions import Action, Command
from game.engine.canvas import Align, Canvas
from game.engine.fonts import Face, Style
from game.engine.scene import Prompt
from game.engine.theme import CAVE_TEXT
from game.engine.view import centred, columns, cut_left, frozen
from game.language import _, pgettext
from game.logic.sudoku.cursor import CursorState, Pen
from game.logic.sudoku.explain import position_of
from game.logic.sudoku.game import HINTS, Game
from game.logic.sudoku.techniques.step import Step
from game.services.sudoku_session import Explanation
from game.wording.games import duration
from scenes.keymap import GameCommand
from scenes.widgets.button import Button, draw_buttons
from scenes.widgets.panel import draw_heading
from scenes.widgets.sudoku import cells, diagram
from scenes.widgets.sudoku.areas import BoardGeometry, SudokuAreas
from scenes.widgets.sudoku.board_input import draw_digit_keys

_TIMER = Style(Face.BOLD, 32)
_FLAME = (32, 48)


def pen_name(pen: Pen) -> str:
    return {
        Pen.ENTRY: pgettext("pen", "Digits"),
        Pen.NOTE: pgettext("pen", "Notes"),
        Pen.CORNER: pgettext("pen", "Corners"),
        Pen.COLOUR: pgettext("pen", "Colours"),
    }[pen]


def prompts(cursor: CursorState, explanation: Explanation | None, on_pad: bool) -> list[Prompt]:
    if explanation and explanation.shows_step:
        return [
            Prompt(Command.CONFIRM, _("Apply")),
            Prompt(Command.BACK, _("Close")),
            Prompt(GameCommand.CODEX, _("Codex")),
        ]
    if explanation:
        onward = _("Apply") if explanation.shown else _("Show me")
        return [
            Prompt(GameCommand.ASSIST if on_pad else GameCommand.EXPLAIN, onward),
            Prompt(Command.BACK, _("Close")),
            Prompt(Command.CONFIRM, _("Digit")),
        ]
    return [
        Prompt(Command.CONFIRM, _("Digit")),
        Prompt(Command.PAUSE, _("Pause")),
        Prompt(GameCommand.ASSIST, _("Hint")),
        Prompt(Command.ERASE, _("Erase")),
        Prompt(GameCommand.CYCLE_PEN, pen_name(cursor.pen.next)),
        Prompt(GameCommand.HINT, _("Hint")),
        Prompt(GameCommand.EXPLAIN, _("Explain")),
        Prompt(GameCommand.TOOLS, _("Tools")),
        Prompt(Command.UNDO, _("Undo")),
        Prompt(Command.REDO, _("Redo")),
        Prompt(Command.SELECT, _("Select")),
        Prompt(Command.HELP, _("Help")),
    ]


def draw_header(canvas: Canvas, area: Rect, game: Game, subtitle: str, show_timer: bool) -> None:
    view = canvas.view
    flame = (view.px(_FLAME[0]), view.px(_FLAME[1]))
    words, flames = cut_left(area, area.width - (HINTS * flame[0] if not game.practice else 0))
    heading, timer = cut_left(words, words.width - (view.px(110) if show_timer else 0))
    draw_heading(canvas, heading, _("Sudoku"), subtitle)
    if show_timer:
        timer = view.inset(timer, 8, 0).move(-view.px(4), view.px(4))
        canvas.text(duration(game.seconds), timer, _TIMER, CAVE_TEXT, Align.RIGHT)
    for index, place in enumerate(() if game.practice else columns(flames, HINTS)):
        art = "hint-flame" if index < game.hints_left else "hint-spent"
        canvas.art(art, centred(flame, place.center))


def draw_controls(
    canvas: Canvas,
    areas: SudokuAreas,
    game: Game,
    cursor: CursorState,
    handle: Callable[[Action], None],
) -> None:
    canvas.part(draw_digit_keys, frozen(areas.digits), game.board, cursor, handle)
    editing = (
        Button(
            pen_name(Pen.NOTE if cursor.pen is Pen.ENTRY else cursor.pen),
            GameCommand.CYCLE_PEN,
            lit=cursor.pen is not Pen.ENTRY,
        ),
        Button(_("Erase"), Command.ERASE),
        Button(_("Undo"), Command.UNDO, dim=game.done == 0),
        Button(_("Redo"), Command.REDO, dim=game.done == len(game.moves)),
    )
    helping = (
        Button(_("Hint"), GameCommand.HINT, dim=not game.may_hint),
        Button(_("Explain"), GameCommand.EXPLAIN, dim=not game.may_explain),
        Button(_("Tools"), GameCommand.TOOLS),
        Button(_("Pause"), Command.PAUSE),
    )
    draw_buttons(canvas, areas.buttons, (editing, helping), handle)


def draw_explanation_buttons(canvas: Canvas, area: Rect, handle: Callable[[Action], None]) -> None:
    row = (
        Button(_("Apply"), GameCommand.EXPLAIN, lit=True),
        Button(_("Codex"), GameCommand.CODEX),
        Button(_("Close"), Command.BACK),
    )
    draw_buttons(canvas, area, (row,), handle)


def draw_explanation(canvas: Canvas, place: BoardGeometry, explanation: Explanation) -> None:
    """Draw an explanation: a step in place of the board, or an outline over it."""
    board, advice, shown = explanation
    if shown and isinstance(advice, Step):
        diagram.draw_step(canvas, place, board.givens, position_of(board), advice)
        return
    diagram.draw_coordinates(canvas, place)
    if isinstance(advice, Step):
        diagram.outline_where_to_look(canvas, place, advice)
    elif shown:
        cells.outline(canvas, place, place.cell(advice.cell), canvas.theme.on_clash, weight=1.3)
    else:
        diagram.outline_houses(
            canvas, place, (board.layout.boxes[board.layout.box_of(advice.cell)],), weight=1.5
        )
