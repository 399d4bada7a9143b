"""The base of the screens that show a Sudoku board outside a game: lessons, reviews, the editor."""

from abc import abstractmethod

from game.engine.actions import Action
from game.engine.context import SceneContext
from game.engine.scene import Prompt, Scene
from game.wording.board_reading import ShownBoard
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.sudoku.reader import BoardReader


class BoardScene(Scene):
    """A screen with a board, which answers the keys that read that board aloud."""

    def __init__(self, context: SceneContext, backdrop: Backdrop) -> None:
        self._context = context
        self._backdrop = backdrop
        self._reader = BoardReader(context, self.shown_board)

    @abstractmethod
    def shown_board(self) -> ShownBoard:
        """The board as it is on the screen now."""

    @abstractmethod
    def act(self, action: Action) -> None:
        """Handle whatever is not a key that reads the board."""

    def handle(self, action: Action) -> None:
        if not self._reader.take(action):
            self.act(action)

    def more_keys(self) -> list[Prompt]:
        return self._reader.keys()
