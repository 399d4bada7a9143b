"""The small menus of a Sudoku in play. Their rows send actions back to its scene."""

from collections.abc import Callable
from enum import auto
from functools import partial
from typing import TypeAlias

from game.engine.actions import Action, Command, Intent
from game.engine.context import SceneContext
from game.language import _
from game.logic.sudoku.game import Game
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.layout import CLASSIC
from game.services.sudoku_session import SudokuSession
from game.wording.games import duration
from game.wording.kinds import kind_name
from game.wording.sudoku import level_name
from scenes import routes
from scenes.keymap import GameCommand
from scenes.routes import Go
from scenes.sounds import Sound
from scenes.sudoku.origin import GameOrigin
from scenes.widgets import icons
from scenes.widgets.dialog import Dialog, confirm
from scenes.widgets.menu import Row
from scenes.widgets.sudoku.board_tools import BoardTools
from scenes.widgets.text_field import TextDialog, name_field

Handle: TypeAlias = Callable[[Action], None]


class Tool(Intent):
    """What only the Tools menu asks for, with no key of its own."""

    FILL_NOTES = auto()
    HELP = auto()
    CHECK = auto()
    RESTART = auto()
    COPY_LINK = auto()


def open_help(context: SceneContext, game: Game, handle: Handle) -> None:
    cost = "" if game.practice else _("The first two cost a hint. The others are for practice.")
    choices = (
        (_("Hint"), GameCommand.HINT, _("Fill in one cell."), icons.FLAME),
        (_("Explain"), GameCommand.EXPLAIN, _("Show the next step, and why."), icons.LENS),
        (
            _("Hint for this cell"),
            GameCommand.HINT_CELL,
            _("Fill in the chosen cell."),
            icons.DIGIT_IN_CELL,
        ),
        (
            _("Explain this cell"),
            GameCommand.EXPLAIN_CELL,
            _("Show the steps to its digit."),
            icons.TARGET,
        ),
        (
            _("Other steps"),
            GameCommand.OTHER_STEPS,
            _("List all that can be done here."),
            icons.LIST,
        ),
    )
    rows = [
        Row(label, partial(handle, action), detail, icon=icon)
        for label, action, detail, icon in choices
    ]
    context.push(Dialog(context, _("Need a hand?"), rows, cost))


def offer_practice(
    context: SceneContext, session: SudokuSession, title: str, then: Callable[[], object]
) -> None:
    def convert() -> None:
        session.make_practice()
        then()

    if not session.game.may_become_practice:
        context.notify(f"{title} " + _("A trial cannot become practice."))
        return
    text = _("A practice game has all the help you like, but no score. There is no way back.")
    confirm(context, title, text, _("Make it practice"), convert)


def open_tools(
    context: SceneContext,
    go: Go,
    session: SudokuSession,
    tools: BoardTools,
    handle: Handle,
    reading: list[Row],
) -> None:
    text = _("The board is cleared, and the timer starts again.")
    if not session.game.practice:
        text = _("The board is cleared. Your time and your spent hints stay as they are.")
    restart = partial(handle, Tool.RESTART)
    checking = _("On") if session.cursor.checking else _("Off")
    layout = session.board.layout
    in_cage = any(cage.total for cage in session.cursor.cages(layout))
    ask_to_restart = partial(
        confirm, context, _("Restart?"), text, _("Restart"), restart, icons.RESTART
    )
    print_puzzle = partial(go, routes.PrintPuzzles((session.board.puzzle,)))

    def row(label: str, action: Action, icon: str) -> Row:
        return Row(label, partial(handle, action), icon=icon)

    rows = [
        *reading,
        row(_("Fill in the notes"), Tool.FILL_NOTES, icons.NOTES_IN_CELL),
        *([row(_("Combinations"), GameCommand.COMBINATIONS, icons.LIST)] if in_cage else []),
        row(_("Hints and steps"), Tool.HELP, icons.LENS),
        Row(_("Expert tools"), partial(tools.open_menu, go), icon=icons.FILTER),
        row(_("Check my digits"), Tool.CHECK, icons.TICK)._replace(value=checking),
        Row(_("Restart"), ask_to_restart, icon=icons.RESTART),
        row(_("Rules"), GameCommand.RULES, icons.BOOK),
        *([row(_("Copy the puzzle"), Command.COPY, icons.COPY)] if layout == CLASSIC else []),
        row(_("Copy a link"), Tool.COPY_LINK, icons.LINK),
        row(_("Copy with my notes"), GameCommand.COPY_POSITION, icons.NOTES_IN_CELL),
        Row(_("Print the puzzle"), print_puzzle, icon=icons.PRINTER),
        row(_("Save"), Command.SAVE, icons.SAVE),
        row(_("Load"), Command.LOAD, icons.FOLDER),
    ]
    context.push(Dialog(context, _("Tools"), rows))


def ask_to_save(context: SceneContext, session: SudokuSession) -> None:
    def save(name: str) -> None:
        if session.save_as(name):
            context.play_sound(Sound.SAVE)
            context.notify(_("Saved as “{name}”.").format(name=name))

    game = session.game
    name = level_name(game.level) if game.kind in (None, Kind.CLASSIC) else kind_name(game.kind)
    suggestion = f"{name} {duration(game.seconds)}"
    context.push(TextDialog(context, _("Save"), name_field(suggestion), save))


def rows_in_pause(context: SceneContext, origin: GameOrigin, handle: Handle) -> list[Row]:
    def tools() -> None:
        context.pop()
        handle(GameCommand.TOOLS)

    save = partial(handle, Command.SAVE)
    return [
        Row(_("Save"), save, icon=icons.SAVE),
        Row(_("Tools"), tools, icon=icons.PENCIL),
        origin.row_in_pause(),
    ]
