"""The small menus of a Sudoku in play."""

from collections.abc import Callable
from functools import partial

from game.engine.actions import Command
from game.engine.stage import Stage
from game.language import _
from game.logic.sudoku.formats import to_sdk
from game.logic.sudoku.moves import FillNotes, Restart
from scenes.screens import Screens
from scenes.sudoku.in_play import InPlay
from scenes.widgets.copying import copy_and_tell
from scenes.widgets.dialog import Dialog, ask
from scenes.widgets.menu_row import Row


class GameMenus:
    def __init__(self, stage: Stage, screens: Screens, play: InPlay) -> None:
        self._stage = stage
        self._screens = screens
        self._play = play

    def offer_help(self) -> None:
        game, handle = self._play.game, self._play.handle
        cost = (
            _("Either costs one of your hints.") if not (game.practice or game.explaining) else ""
        )
        rows = [
            Row(_("Hint"), partial(handle, Command.HINT), _("Fill in one cell.")),
            Row(_("Explain"), partial(handle, Command.EXPLAIN), _("Show the next step, and why.")),
        ]
        self._stage.push(Dialog(self._stage, _("Need a hand?"), rows, cost))

    def offer_practice(self, title: str, then: Callable[[], object]) -> None:
        def convert() -> None:
            self._play.become(self._play.game.as_practice())
            then()

        if not self._play.game.may_become_practice:
            self._stage.notify(f"{title} " + _("A trial cannot become practice."))
            return
        text = _("A practice game has all the help you like, but no score. There is no way back.")
        ask(self._stage, title, text, _("Make it practice"), convert)

    def open_tools(self) -> None:
        play, givens = self._play, self._play.game.board.givens
        checking = _("On") if play.hand.desk.checking else _("Off")
        print_it = partial(self._screens.sudoku.print_puzzles, lambda _count: [givens])
        rows = [
            Row(_("Fill in the notes"), partial(play.attempt, FillNotes())),
            Row(_("Check my digits"), self._toggle_check, value=checking),
            Row(_("Restart"), self._ask_to_restart),
            Row(_("Copy the puzzle"), self.copy),
            Row(_("Print the puzzle"), print_it),
            Row(_("Save"), partial(play.handle, Command.SAVE)),
            Row(_("Load"), partial(play.handle, Command.LOAD)),
        ]
        self._stage.push(Dialog(self._stage, _("Tools"), rows))

    def rows_in_pause(self) -> list[Row]:
        def open_tools() -> None:
            self._stage.pop()
            self.open_tools()

        onward = Row(_("New game"), self._screens.sudoku.choose)
        if self._play.game.stop:
            onward = Row(_("Back to the Trail"), self._screens.trail.open)
        save = partial(self._play.handle, Command.SAVE)
        return [Row(_("Save"), save), Row(_("Tools"), open_tools), onward]

    def copy(self) -> None:
        copy_and_tell(self._stage, to_sdk(self._play.game.board.givens))

    def _toggle_check(self) -> None:
        hand = self._play.hand
        if not self._play.game.practice:
            self.offer_practice(_("That is for practice."), self._toggle_check)
        else:
            hand.desk = hand.desk._replace(checking=not hand.desk.checking)

    def _ask_to_restart(self) -> None:
        text = _("The board is cleared.")
        if not self._play.game.practice:
            text = _("The board is cleared. Your time and your spent hints stay as they are.")
        ask(self._stage, _("Restart?"), text, _("Restart"), partial(self._play.attempt, Restart()))
