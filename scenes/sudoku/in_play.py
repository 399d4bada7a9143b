"""What the parts of the Sudoku scene may ask of it."""

from typing import Protocol

from game.engine.actions import Action
from game.logic.sudoku.moves import Move
from game.logic.sudoku.play import Game
from scenes.sudoku.hand import Hand
from scenes.widgets.bubble import Speech


class InPlay(Protocol):
    """The game in play, as its menus and its tutor act on it."""

    game: Game
    hand: Hand
    said: Speech | None

    @property
    def covered(self) -> bool: ...

    def handle(self, action: Action) -> None: ...

    def attempt(self, move: Move) -> None: ...

    def become(self, game: Game) -> None: ...
