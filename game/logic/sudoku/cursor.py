"""The selected cells, the pen and the filters, and the move that a digit makes with them."""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from game.logic.sudoku.board import (
    COLOURS,
    Board,
    Corner,
    DigitMove,
    Erase,
    GivenCell,
    IllegalMove,
    Move,
    NoChange,
    NoSuchColour,
    NoSuchDigit,
    Note,
    NoteColour,
    Paint,
    PaintNote,
    Place,
    Together,
    apply,
)
from game.logic.sudoku.grid import EMPTY, Cell
from game.logic.sudoku.layout import Layout
from game.logic.sudoku.rules.cage import Cage

_PAIR = 2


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

    def choices(self, layout: Layout) -> range:
        """The digits that it takes."""
        return COLOURS if self is Pen.COLOUR else layout.digits


class CursorState(NamedTuple):
    """The selected cells, the pen in use, the filters, and whether wrong digits are marked."""

    cell: Cell = 0
    others: frozenset[Cell] = frozenset()
    """The cells that are selected besides the cursor's."""
    pen: Pen = Pen.ENTRY
    checking: bool = False
    """Whether entries that differ from the solution are marked."""
    pinned: int = EMPTY
    """The digit whose places are lit wherever the cursor goes, and whose notes take colours."""
    pairs: bool = False
    """Whether the cells with two candidates are lit."""
    loaded: int = EMPTY
    """The digit that choosing a cell writes, for a player who takes the digit first."""

    @property
    def selection(self) -> list[Cell]:
        return [self.cell, *sorted(self.others)]

    def at(self, cell: Cell, *, adding: bool = False) -> "CursorState":
        others = frozenset(self.selection) - {cell} if adding else frozenset()
        return self._replace(cell=cell, others=others)

    def with_all(self, layout: Layout) -> "CursorState":
        return self._replace(others=frozenset(layout.cells) - {self.cell})

    def without(self, cell: Cell) -> "CursorState":
        """The selection less this cell, unless it is the only one."""
        if cell != self.cell or not self.others:
            return self._replace(others=self.others - {cell})
        nearest = min(sorted(self.others), key=lambda other: abs(other - cell))
        return self._replace(cell=nearest, others=self.others - {nearest})

    def filtered(self, board: Board) -> list[Cell]:
        """The cells that pass every filter that is on. With no filter on there are none."""

        def passes(candidates: frozenset[int]) -> bool:
            has_digit = not self.pinned or self.pinned in candidates
            return has_digit and (not self.pairs or len(candidates) == _PAIR)

        cells = board.layout.cells if self.pinned or self.pairs else ()
        return [cell for cell in cells if passes(board.candidates(cell))]

    def notes_to_paint(self, board: Board) -> list[Cell]:
        """The selected cells that show a note of the pinned digit, which takes their colour."""
        empty = (cell for cell in self.selection if board.digits[cell] == EMPTY)
        return [cell for cell in empty if self.pinned in board.noted(cell)]

    def moved_to_unless_selected(self, cell: Cell | None) -> "CursorState":
        """The cursor on this cell, unless there is none or it is selected already."""
        return self if cell is None or cell in self.selection else self.at(cell)

    def stepped(
        self, layout: Layout, rows: int, columns: int, *, adding: bool = False
    ) -> "CursorState":
        row, column = layout.row_of(self.cell) + rows, layout.column_of(self.cell) + columns
        return self.at(layout.cell_at(row % layout.side, column % layout.side), adding=adding)

    def at_next_empty(self, board: Board, step: int = 1) -> "CursorState":
        """The cursor on the next empty cell in reading order, or with -1 on the one before.

        It goes round from the last cell to the first. On a full board it stays.
        """
        count = len(board.digits)
        onward = ((self.cell + step * away) % count for away in range(1, count + 1))
        return self.at(next((cell for cell in onward if board.digits[cell] == EMPTY), self.cell))

    def cages(self, layout: Layout) -> list[Cage]:
        """The cages that the cursor is in, from the smallest."""
        around = (cage for cage in layout.rules_of(Cage) if self.cell in cage.cells)
        return sorted(around, key=lambda cage: len(cage.cells))

    def require_writable(self, board: Board) -> None:
        """Raise GivenCell if the pen can write in no selected cell. A given takes only a colour."""
        if self.pen is not Pen.COLOUR and all(map(board.is_given, self.selection)):
            raise GivenCell

    def digit_move(self, board: Board, digit: int, place: type[Place] = Place) -> Move:
        """The move that a digit makes. In several cells an entry is a note.

        A mark is removed only if every selected cell has it.
        """
        if digit not in self.pen.choices(board.layout):
            raise NoSuchColour if self.pen is Pen.COLOUR else NoSuchDigit
        if self.pen is Pen.COLOUR and (cells := self.notes_to_paint(board)):
            wanted: list[DigitMove] = [PaintNote(cell, self.pinned, digit) for cell in cells]
        else:
            entry = Note if self.others else place
            kinds = {Pen.ENTRY: entry, Pen.NOTE: Note, Pen.CORNER: Corner, Pen.COLOUR: Paint}
            wanted = [kinds[self.pen](cell, digit) for cell in self.selection]
        moves = self._possible(board, wanted)
        return _as_one([move for move in moves if not _has(board, move)] or moves)

    def erase_move(self, board: Board) -> Move:
        """The move that erasing makes. With the pen for colours, those go before anything else."""
        if self.pen is Pen.COLOUR:
            cells = self.selection
            painted = [each for each in sorted(board.note_colours) if each.cell in cells]
            moves: list[DigitMove | Erase] = [
                *(Paint(cell, colour) for cell in cells for colour in sorted(board.colours[cell])),
                *(PaintNote(*each) for each in painted if board.digits[each.cell] == EMPTY),
            ]
            if moves:
                return _as_one(moves)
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
            return digit in board.colours[cell]
        case PaintNote(cell, digit, colour):
            return NoteColour(cell, digit, colour) in board.note_colours
    return False


def _as_one(moves: list[DigitMove | Erase]) -> Move:
    return moves[0] if len(moves) == 1 else Together(tuple(moves))
