"""The bases of the screens that teach on a Sudoku board."""

from abc import abstractmethod

from game.engine.actions import Command, InputMode
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.scene import Prompt
from game.language import _
from game.logic.sudoku.board import Move
from game.services.board_session import BoardSession
from game.wording.board_reading import ShownBoard
from scenes.keymap import GameCommand, Mode
from scenes.sounds import Music
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.bubble import DragonLine
from scenes.widgets.button import Button, draw_buttons
from scenes.widgets.sudoku.areas import SudokuAreas
from scenes.widgets.sudoku.board import SudokuBoard
from scenes.widgets.sudoku.board_scene import BoardScene
from scenes.widgets.sudoku.board_tools import BoardTools


class TeachingScene(BoardScene):
    """A lesson, a tutorial or an exercise, with the music of the region that it stands in."""

    @property
    def music(self) -> Music:
        return Music.of_region(self._backdrop.region)

    def _help_prompt(self, label: str) -> Prompt:
        """A pad has one button for all help, where the keyboard has a key for Explain."""
        on_pad = self._context.device.is_pad
        return Prompt(GameCommand.ASSIST if on_pad else GameCommand.EXPLAIN, label)


class WritingScene(TeachingScene):
    """A task in which the learner writes on the board, with the tools of a real game."""

    def __init__(self, context: SceneContext, backdrop: Backdrop, session: BoardSession) -> None:
        super().__init__(context, backdrop)
        self._input = BoardTools(context, session, self.handle, self._on_move, self._show_line)
        self._board = SudokuBoard(context.clock)

    @abstractmethod
    def _on_move(self, move: Move) -> None:
        """Answer a move that the learner has made."""

    def _show_line(self, line: DragonLine | None) -> None:
        """Take what the tools have to say about a pen or a filter. By default it is not shown."""

    @property
    def mode(self) -> InputMode:
        return Mode.PICKER if self._input.picker else Mode.EXPLANATION

    def on_leave(self) -> None:
        self._input.close_picker()

    def shown_board(self) -> ShownBoard:
        return self._input.shown()

    def _draw_next_button(self, canvas: Canvas, areas: SudokuAreas) -> None:
        row = (Button(_("Next"), Command.CONFIRM, lit=True),)
        draw_buttons(canvas, areas.step_buttons, (row,), self.handle)
