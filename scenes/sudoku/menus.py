"""The small menus of a Sudoku in play. Their rows send actions back to its scene."""

from collections.abc import Callable
from enum import auto
from functools import partial
from typing import NamedTuple, Protocol, TypeAlias

from game.engine.actions import Action, Command, Intent
from game.engine.context import SceneContext
from game.language import _
from game.logic.sudoku.game import Game
from game.services.sudoku_session import SudokuSession
from game.wording.games import duration, kind_of_game
from game.wording.sudoku import level_name
from scenes import routes
from scenes.keymap import GameCommand
from scenes.routes import Go
from scenes.sounds import Sound
from scenes.widgets.bubble import DragonLine
from scenes.widgets.dialog import Dialog, confirm
from scenes.widgets.menu import Row
from scenes.widgets.text_field import TextDialog, name_field

Handle: TypeAlias = Callable[[Action], None]


class Tool(Intent):
    """What only the Tools menu asks for, with no key of its own."""

    FILL_NOTES = auto()
    CHECK = auto()
    RESTART = auto()


class GameOrigin(Protocol):
    """The screen that a game was started from, which introduces it and leads away from it."""

    def subtitle(self, game: Game) -> str: ...

    def greeting(self, game: Game) -> DragonLine: ...

    def row_in_pause(self) -> Row: ...

    def rows_after_win(self, review: Row) -> list[Row]:
        """The choices after a game is won without a score."""

    def leave_after_win(self) -> None: ...


class SudokuMenuOrigin(NamedTuple):
    """The `GameOrigin` of a game that was started from the menus."""

    go: Go

    def subtitle(self, game: Game) -> str:
        return kind_of_game(game)

    def greeting(self, game: Game) -> DragonLine:
        return DragonLine(_("Fill in 1 to 9."), _("Each goes once in every row, column and box."))

    def row_in_pause(self) -> Row:
        return Row(_("New game"), partial(self.go, routes.OpenSudokuMenu()))

    def rows_after_win(self, review: Row) -> list[Row]:
        return [review, self.row_in_pause(), Row(_("Back to the lair"), self.leave_after_win)]

    def leave_after_win(self) -> None:
        self.go(routes.OpenLair())


def open_help(context: SceneContext, game: Game, handle: Handle) -> None:
    cost = "" if game.practice else _("Either costs one of your hints.")
    rows = [
        Row(_("Hint"), partial(handle, GameCommand.HINT), _("Fill in one cell.")),
        Row(_("Explain"), partial(handle, GameCommand.EXPLAIN), _("Show the next step, and why.")),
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


def open_tools(context: SceneContext, go: Go, session: SudokuSession, handle: Handle) -> None:
    text = _("The board is cleared, and the timer starts again.")
    if not session.game.practice:
        text = _("The board is cleared. Your time and your spent hints stay as they are.")
    restart = partial(handle, Tool.RESTART)
    checking = _("On") if session.cursor.checking else _("Off")
    rows = [
        Row(_("Fill in the notes"), partial(handle, Tool.FILL_NOTES)),
        Row(_("Check my digits"), partial(handle, Tool.CHECK), value=checking),
        Row(_("Restart"), partial(confirm, context, _("Restart?"), text, _("Restart"), restart)),
        Row(_("Copy the puzzle"), partial(handle, Command.COPY)),
        Row(_("Print the puzzle"), partial(go, routes.PrintPuzzles((session.board.puzzle,)))),
        Row(_("Save"), partial(handle, Command.SAVE)),
        Row(_("Load"), partial(handle, Command.LOAD)),
    ]
    context.push(Dialog(context, _("Tools"), rows))


def ask_to_save(context: SceneContext, session: SudokuSession) -> None:
    def save(name: str) -> None:
        if session.save_as(name):
            context.play_sound(Sound.SAVE)
            context.notify(_("Saved as “{name}”.").format(name=name))

    suggestion = f"{level_name(session.game.level)} {duration(session.game.seconds)}"
    context.push(TextDialog(context, _("Save"), name_field(suggestion), save))


def rows_in_pause(context: SceneContext, origin: GameOrigin, handle: Handle) -> list[Row]:
    def tools() -> None:
        context.pop()
        handle(GameCommand.TOOLS)

    save = partial(handle, Command.SAVE)
    return [Row(_("Save"), save), Row(_("Tools"), tools), origin.row_in_pause()]
