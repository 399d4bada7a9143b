"""What the Sudoku screen asks of someone whom its puzzle is played against."""

from typing import Protocol

from game.engine.canvas import Canvas
from game.logic.sudoku.board import IllegalMove, Move
from game.logic.sudoku.grid import Cell
from scenes.widgets.sudoku.areas import BoardGeometry, SudokuAreas


class Opponent(Protocol):
    """Someone who answers the player's moves, and has the bubble while no one else needs it."""

    @property
    def name(self) -> str:
        """The opponent's name, which is the screen's title."""

    @property
    def rules(self) -> list[str]:
        """How the play differs from the usual, in sentences."""

    @property
    def closed_cells(self) -> frozenset[Cell]:
        """The empty cells that take no digit just now."""

    def update(self) -> None:
        """Called each frame while the game is on top."""

    def on_move(self, move: Move) -> None: ...

    def on_refusal(self, refusal: IllegalMove) -> bool:
        """Answer a refused move, if the refusal was the opponent's doing, and say if it was."""

    def draw_under_digits(self, canvas: Canvas, place: BoardGeometry) -> None: ...

    def draw_speech(self, canvas: Canvas, areas: SudokuAreas) -> None: ...
