"""What the parts of the Sudoku scene may ask of it."""

from typing import Protocol

from game.engine.actions import Action
from game.logic.sudoku.board import Move
from game.logic.sudoku.game import Game
from scenes.widgets.bubble import DragonLine
from scenes.widgets.sudoku.board_input import BoardInput


class InPlay(Protocol):
    """The game in play, as its menus and its tutor act on it."""

    game: Game
    board_input: BoardInput
    said: DragonLine | None

    @property
    def covered(self) -> bool: ...

    def handle(self, action: Action) -> None: ...

    def attempt(self, move: Move) -> None: ...

    def become(self, game: Game) -> None: ...
