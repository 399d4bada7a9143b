"""What a game shows besides its board: timer, hints, buttons and prompts."""

from collections.abc import Callable

from pygame import Rect

from game.engine.actions import Action, Command
from game.engine.canvas import Align, Canvas
from game.engine.fonts import BODY, SMALL, Face, Style
from game.engine.narration import Role, sentences
from game.engine.scene import Prompt
from game.engine.theme import CAVE_QUIET, CAVE_TEXT, GOLD, TITLE_SHADOW
from game.engine.view import centred, columns, cut_left, cut_top
from game.language import _, ngettext
from game.logic.sudoku.game import HINTS, Game
from game.logic.sudoku.grid import EMPTY
from game.services.sudoku_session import SudokuSession
from game.wording.games import duration
from game.wording.kinds import byline
from game.wording.sudoku import rated
from scenes.keymap import GameCommand
from scenes.sudoku.dragon_lines import has_more_rules_than_said
from scenes.widgets import icons
from scenes.widgets.button import Button, draw_tools
from scenes.widgets.panel import heading_style
from scenes.widgets.sudoku.areas import SudokuAreas
from scenes.widgets.sudoku.board_input import quick_prompts
from scenes.widgets.sudoku.board_tools import BoardTools, pen_name

_TIMER = Style(Face.BOLD, 32)
_LONG_TITLE = Style(Face.TITLE, 27)
_FLAME = (32, 48)


def prompts(
    session: SudokuSession, tools: BoardTools, *, on_pad: bool, in_cage: bool
) -> list[Prompt]:
    explanation, puzzle = session.explanation, session.board.puzzle
    if explanation:
        return [
            Prompt(GameCommand.ASSIST if on_pad else GameCommand.EXPLAIN, _("Show me")),
            Prompt(Command.BACK, _("Close")),
            tools.confirm_prompt(),
            Prompt(GameCommand.OTHER_STEPS, _("Other steps")),
        ]
    # What has no button on the screen comes first, since the mouse finds it only here.
    return [
        tools.confirm_prompt(),
        Prompt(Command.PAUSE, _("Pause")),
        Prompt(GameCommand.TOOLS, _("Tools")),
        *tools.prompts(),
        *(quick_prompts() if on_pad else []),
        *([Prompt(GameCommand.RULES, _("Rules"))] if has_more_rules_than_said(puzzle) else []),
        *([Prompt(GameCommand.COMBINATIONS, _("Combinations"))] if in_cage else []),
        Prompt(GameCommand.ASSIST, _("Hint")),
        Prompt(GameCommand.CYCLE_PEN, pen_name(session.cursor.pen.next)),
        Prompt(GameCommand.HINT, _("Hint")),
        Prompt(GameCommand.EXPLAIN, _("Explain")),
        Prompt(Command.ERASE, _("Erase")),
        Prompt(Command.UNDO, _("Undo")),
        Prompt(Command.REDO, _("Redo")),
        *([] if tools.selecting else [Prompt(Command.SELECT, _("Select"))]),
        *([] if session.cursor.pinned else [Prompt(GameCommand.PIN, _("Pin a digit"))]),
        Prompt(Command.HELP, _("Help")),
        *([] if on_pad else quick_prompts()),
    ]


def more_keys() -> list[Prompt]:
    return [
        Prompt(GameCommand.READ_PROGRESS, _("Say the time and what is left")),
        Prompt(GameCommand.RULES, _("Rules")),
        Prompt(GameCommand.HINT_CELL, _("Hint for this cell")),
        Prompt(GameCommand.EXPLAIN_CELL, _("Explain this cell")),
        Prompt(GameCommand.OTHER_STEPS, _("Other steps")),
        Prompt(Command.SAVE, _("Save")),
    ]


def progress_sentences(game: Game, show_timer: bool) -> str:
    """The time, the empty cells and the hints, for a player who listens."""
    empty, hints = game.board.digits.count(EMPTY), game.hints_left
    cells = ngettext("{count} cell is empty.", "{count} cells are empty.", empty)
    flames = ngettext("{count} hint is left.", "{count} hints are left.", hints)
    return sentences(
        (
            _("Time: {time}").format(time=duration(game.seconds)) if show_timer else "",
            cells.format(count=empty),
            "" if game.practice else flames.format(count=hints),
        )
    )


def draw_header(
    canvas: Canvas, area: Rect, game: Game, title: str, subtitle: str, show_timer: bool
) -> None:
    view, puzzle = canvas.view, game.board.puzzle
    flame = (view.px(_FLAME[0]), view.px(_FLAME[1]))
    above, below = cut_top(area, area.height * 5 // 8)
    words, flames = cut_left(above, area.width - (HINTS * flame[0] if not game.practice else 0))
    heading, timer = cut_left(words, words.width - (view.px(110) if show_timer else 0))
    style = heading_style(canvas)
    is_long = canvas.text_width(title, style) > heading.width * 1.3
    canvas.text(title, heading, _LONG_TITLE if is_long else style, GOLD, shadow=TITLE_SHADOW)
    about = filter(None, (subtitle, rated(puzzle), byline(puzzle)))
    written = canvas.text(" · ".join(about), below, BODY, CAVE_QUIET)
    if not game.practice and written.right < flames.left:
        with canvas.spoken_as(None):  # Flames with no caption would pass for lives.
            caption = below.move_to(left=flames.left, width=flames.width)
            canvas.text(_("Hints"), caption, SMALL, CAVE_QUIET, Align.CENTRE)
    if show_timer:
        timer = view.inset(timer, 8, 0).move(-view.px(4), view.px(4))
        with canvas.spoken_as(None):
            canvas.text(duration(game.seconds), timer, _TIMER, CAVE_TEXT, Align.RIGHT)
    if canvas.speaks:
        canvas.say(Role.EXTRA, progress_sentences(game, show_timer))
    for index, place in enumerate(() if game.practice else columns(flames, HINTS)):
        art = "hint-flame" if index < game.hints_left else "hint-spent"
        canvas.art(art, centred(flame, place.center))


def draw_controls(
    canvas: Canvas,
    areas: SudokuAreas,
    game: Game,
    tools: BoardTools,
    handle: Callable[[Action], None],
) -> None:
    tools.draw_keys(canvas, areas.digits)
    buttons = (
        *tools.pen_buttons(),
        Button(_("Undo"), Command.UNDO, dim=game.done == 0, icon=icons.UNDO),
        Button(_("Redo"), Command.REDO, dim=game.done == len(game.moves), icon=icons.REDO),
        Button(_("Erase"), Command.ERASE, icon=icons.ERASE),
        Button(
            _("Hint"), GameCommand.HINT, dim=not (game.may_hint and game.proved), icon=icons.FLAME
        ),
        Button(_("Explain"), GameCommand.EXPLAIN, dim=not game.may_explain, icon=icons.LENS),
    )
    draw_tools(canvas, areas.buttons, buttons, handle)
