"""The small menus of a Sudoku in play."""

from collections.abc import Callable
from functools import partial

from game.engine.actions import Command
from game.engine.context import SceneContext
from game.language import _
from game.logic.sudoku.board import FillNotes, Restart
from game.logic.sudoku.formats import to_sdk
from scenes.keymap import GameCommand
from scenes.screens import Screens
from scenes.sudoku.in_play import InPlay
from scenes.widgets.dialog import Dialog, confirm
from scenes.widgets.menu import Row
from scenes.widgets.shared_actions import copy_with_notice


class GameMenus:
    def __init__(self, context: SceneContext, screens: Screens, play: InPlay) -> None:
        self._context = context
        self._screens = screens
        self._play = play

    def offer_help(self) -> None:
        game, handle = self._play.game, self._play.handle
        cost = (
            _("Either costs one of your hints.") if not (game.practice or game.explaining) else ""
        )
        rows = [
            Row(_("Hint"), partial(handle, GameCommand.HINT), _("Fill in one cell.")),
            Row(
                _("Explain"),
                partial(handle, GameCommand.EXPLAIN),
                _("Show the next step, and why."),
            ),
        ]
        self._context.push(Dialog(self._context, _("Need a hand?"), rows, cost))

    def offer_practice(self, title: str, then: Callable[[], object]) -> None:
        def convert() -> None:
            self._play.become(self._play.game.as_practice())
            then()

        if not self._play.game.may_become_practice:
            self._context.notify(f"{title} " + _("A trial cannot become practice."))
            return
        text = _("A practice game has all the help you like, but no score. There is no way back.")
        confirm(self._context, title, text, _("Make it practice"), convert)

    def open_tools(self) -> None:
        play, puzzle = self._play, self._play.game.board.puzzle
        checking = _("On") if play.board_input.cursor.checking else _("Off")
        print_it = partial(self._screens.sudoku.print_puzzles, lambda _count: [puzzle])
        rows = [
            Row(_("Fill in the notes"), partial(play.attempt, FillNotes())),
            Row(_("Check my digits"), self._toggle_check, value=checking),
            Row(_("Restart"), self._ask_to_restart),
            Row(_("Copy the puzzle"), self.copy),
            Row(_("Print the puzzle"), print_it),
            Row(_("Save"), partial(play.handle, Command.SAVE)),
            Row(_("Load"), partial(play.handle, Command.LOAD)),
        ]
        self._context.push(Dialog(self._context, _("Tools"), rows))

    def rows_in_pause(self) -> list[Row]:
        def open_tools() -> None:
            self._context.pop()
            self.open_tools()

        onward = Row(_("New game"), self._screens.sudoku.choose)
        if not self._play.game.ranked:
            onward = Row(_("Back to the Trail"), self._screens.trail.open)
        save = partial(self._play.handle, Command.SAVE)
        return [Row(_("Save"), save), Row(_("Tools"), open_tools), onward]

    def copy(self) -> None:
        copy_with_notice(self._context, to_sdk(self._play.game.board.puzzle))

    def _toggle_check(self) -> None:
        board_input = self._play.board_input
        if not self._play.game.practice:
            self.offer_practice(_("That is for practice."), self._toggle_check)
        else:
            board_input.cursor = board_input.cursor._replace(
                checking=not board_input.cursor.checking
            )

    def _ask_to_restart(self) -> None:
        text = _("The board is cleared.")
        if not self._play.game.practice:
            text = _("The board is cleared. Your time and your spent hints stay as they are.")
        confirm(
            self._context, _("Restart?"), text, _("Restart"), partial(self._play.attempt, Restart())
        )
