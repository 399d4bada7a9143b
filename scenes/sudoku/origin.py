"""Where a game of Sudoku was started from, which decides its greeting and its ways out."""

from dataclasses import dataclass
from functools import partial
from typing import Protocol

from game.language import _
from game.logic.sudoku.game import Game
from game.wording.games import level_of_game
from game.wording.sudoku import level_name
from game.wording.words import day_name
from scenes import routes
from scenes.routes import Go
from scenes.sudoku import dragon_lines
from scenes.widgets import icons
from scenes.widgets.bubble import DragonLine
from scenes.widgets.menu import Row
from scenes.widgets.shared_actions import report_row


class GameOrigin(Protocol):
    """The screen that a game was started from, which introduces it and leads away from it."""

    def subtitle(self, game: Game) -> str: ...

    def greeting(self, game: Game) -> DragonLine: ...

    def row_in_pause(self) -> Row: ...

    def rows_after_win(self, review: Row) -> list[Row]:
        """The choices after a game is won without a score."""

    def leave_after_win(self) -> None: ...


@dataclass(frozen=True)
class SudokuMenuOrigin:
    """The `GameOrigin` of a game that was started from the menus."""

    go: Go

    def subtitle(self, game: Game) -> str:
        if game.day and game.scored:
            return f"{level_name(game.level)}, {day_name(game.day)}"
        return level_of_game(game)

    def greeting(self, game: Game) -> DragonLine:
        if not game.proved:
            return dragon_lines.on_opening_unproved()
        return dragon_lines.on_opening(game.board.puzzle)

    def row_in_pause(self) -> Row:
        return Row(_("New game"), partial(self.go, routes.OpenSudokuMenu()), icon=icons.PLUS)

    def rows_after_win(self, review: Row) -> list[Row]:
        return [
            report_row(self.go),
            review,
            self.row_in_pause(),
            Row(_("Back to the lair"), self.leave_after_win, icon=icons.HOME),
        ]

    def leave_after_win(self) -> None:
        self.go(routes.OpenLair())
