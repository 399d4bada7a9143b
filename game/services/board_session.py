"""What every service with a board that the player writes on has in common."""

from abc import ABC, abstractmethod

from game.logic.sudoku.board import Board, Erase, Move, Place
from game.logic.sudoku.cursor import CursorState, Pen
from game.logic.sudoku.grid import EMPTY


class BoardSession(ABC):
    """A board and its cursor, which turns digits into moves. A subclass says what a move does.

    A method that the rules refuse raises `IllegalMove`, and leaves everything as it was.
    """

    cursor: CursorState

    @property
    @abstractmethod
    def board(self) -> Board: ...

    @abstractmethod
    def make_move(self, move: Move) -> Move:
        """Make the move, and return it."""

    @property
    def placing(self) -> type[Place]:
        """The move that writes an entry."""
        return Place

    def write(self, digit: int, pen: Pen | None = None) -> Move:
        """Write in the selected cells, with this pen or the one in use. Returns the move."""
        cursor = self.cursor._replace(pen=pen or self.cursor.pen)
        return self.make_move(cursor.digit_move(self.board, digit, self.placing))

    def write_loaded(self, pen: Pen) -> Move:
        """Write the loaded digit, or erase it if it is the cell's entry already."""
        cursor = self.cursor
        is_there = not cursor.others and self.board.digits[cursor.cell] == cursor.loaded
        if pen is Pen.ENTRY and is_there and not self.board.is_given(cursor.cell):
            return self.make_move(Erase(cursor.cell))
        return self.write(cursor.loaded, pen)

    def erase(self) -> Move:
        return self.make_move(self.cursor.erase_move(self.board))

    def take_pen(self, pen: Pen) -> None:
        loaded = (
            self.cursor.loaded if self.cursor.loaded in pen.choices(self.board.layout) else EMPTY
        )
        self.cursor = self.cursor._replace(pen=pen, loaded=loaded)
