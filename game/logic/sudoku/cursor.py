"""The selected cells and the pen, and the move that a digit makes with them."""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from game.logic.sudoku.board import (
    UNPAINTED,
    Board,
    Corner,
    DigitMove,
    Erase,
    GivenCell,
    IllegalMove,
    Move,
    NoChange,
    Note,
    Paint,
    Place,
    Together,
    apply,
)
from game.logic.sudoku.grid import Cell
from game.logic.sudoku.layout import Layout


class Pen(Enum):
    """What a digit key writes: an entry, a note, a corner note or a colour."""

    ENTRY = "entry"
    NOTE = "note"
    CORNER = "corner"
    COLOUR = "colour"

    @property
    def next(self) -> "Pen":
        pens = list(Pen)
        return pens[(pens.index(self) + 1) % len(pens)]


class CursorState(NamedTuple):
    """The selected cells, the pen in use, and whether wrong digits are marked."""

    cell: Cell = 0
    others: frozenset[Cell] = frozenset()
    """The cells that are selected besides the cursor's."""
    pen: Pen = Pen.ENTRY
    checking: bool = False
    """Whether entries that differ from the solution are marked."""

    @property
    def selection(self) -> list[Cell]:
        return [self.cell, *sorted(self.others)]

    def at(self, cell: Cell, *, adding: bool = False) -> "CursorState":
        others = frozenset(self.selection) - {cell} if adding else frozenset()
        return self._replace(cell=cell, others=others)

    def moved_to_unless_selected(self, cell: Cell | None) -> "CursorState":
        """The cursor on this cell, unless there is none or it is selected already."""
        return self if cell is None or cell in self.selection else self.at(cell)

    def stepped(
        self, layout: Layout, rows: int, columns: int, *, adding: bool = False
    ) -> "CursorState":
        row, column = layout.row_of(self.cell) + rows, layout.column_of(self.cell) + columns
        return self.at(layout.cell_at(row % layout.side, column % layout.side), adding=adding)

    def require_writable(self, board: Board) -> None:
        """Raise GivenCell if the pen can write in no selected cell. A given takes only a colour."""
        if self.pen is not Pen.COLOUR and all(map(board.is_given, self.selection)):
            raise GivenCell

    def digit_move(self, board: Board, digit: int) -> Move:
        """The move that a digit makes. A mark is removed only if every selected cell has it."""
        kind = {Pen.ENTRY: Place, Pen.NOTE: Note, Pen.CORNER: Corner, Pen.COLOUR: Paint}[self.pen]
        moves = self._possible(board, (kind(cell, digit) for cell in self.selection))
        return _as_one([move for move in moves if not _has(board, move)] or moves)

    def erase_move(self, board: Board) -> Move:
        if self.pen is Pen.COLOUR and any(board.colours[cell] for cell in self.selection):
            painted = (cell for cell in self.selection if board.colours[cell] != UNPAINTED)
            return _as_one([Paint(cell, board.colours[cell]) for cell in painted])
        return _as_one(self._possible(board, map(Erase, self.selection)))

    def _possible(
        self, board: Board, moves: Iterable[DigitMove | Erase]
    ) -> list[DigitMove | Erase]:
        possible = []
        for move in moves:
            try:
                apply(board, move)
            except IllegalMove:
                continue
            possible.append(move)
        if not possible:
            raise GivenCell if all(map(board.is_given, self.selection)) else NoChange
        return possible


def _has(board: Board, move: DigitMove | Erase) -> bool:
    match move:
        case Note(cell, digit):
            return digit in board.notes[cell]
        case Corner(cell, digit):
            return digit in board.corners[cell]
        case Paint(cell, digit):
            return digit == board.colours[cell]
    return False


def _as_one(moves: list[DigitMove | Erase]) -> Move:
    return moves[0] if len(moves) == 1 else Together(tuple(moves))
