"""What is written on a Sudoku board, and the moves that change it."""

from dataclasses import dataclass, replace
from typing import Self, TypeAlias, TypeVar

from game.logic.sudoku.grid import CELLS, DIGITS, EMPTY, PEERS, Cell, Grid

T = TypeVar("T")

NO_NOTES: frozenset[int] = frozenset()


class IllegalMove(Exception):
    """A move that leaves the game as it was."""


class GivenCell(IllegalMove):
    pass


class NoChange(IllegalMove):
    pass


@dataclass(frozen=True, slots=True)
class Place:
    cell: Cell
    digit: int


@dataclass(frozen=True, slots=True)
class Note:
    """Write a pencil note, or rub it out if it is there."""

    cell: Cell
    digit: int


@dataclass(frozen=True, slots=True)
class Erase:
    """Take away the cell's digit, or its notes if it has no digit."""

    cell: Cell


Move: TypeAlias = Place | Note | Erase


@dataclass(frozen=True, slots=True)
class Board:
    givens: Grid
    digits: Grid
    notes: tuple[frozenset[int], ...]
    """Notes stay under a digit, unseen, and return when it is erased."""

    @classmethod
    def start(cls, givens: Grid) -> Self:
        return cls(givens, givens, (NO_NOTES,) * len(CELLS))

    def is_given(self, cell: Cell) -> bool:
        return self.givens[cell] != EMPTY

    def remaining(self, digit: int) -> int:
        return max(0, len(DIGITS) - self.digits.count(digit))


def apply(board: Board, move: Move) -> Board:
    if move.cell not in CELLS or (not isinstance(move, Erase) and move.digit not in DIGITS):
        raise IllegalMove
    if board.is_given(move.cell):
        raise GivenCell
    written, notes = board.digits[move.cell], board.notes[move.cell]
    match move:
        case Place(cell, digit) if digit != written:
            return _place(board, cell, digit)
        case Note(cell, digit) if written == EMPTY:
            return replace(board, notes=_with(board.notes, cell, notes ^ {digit}))
        case Erase(cell) if written != EMPTY:
            return replace(board, digits=_with(board.digits, cell, EMPTY))
        case Erase(cell) if notes:
            return replace(board, notes=_with(board.notes, cell, NO_NOTES))
    raise NoChange


def _place(board: Board, cell: Cell, digit: int) -> Board:
    """Write the digit, and clear the notes that it rules out."""
    notes = tuple(
        noted - {digit} if digit in noted and other in PEERS[cell] else noted
        for other, noted in enumerate(board.notes)
    )
    return replace(board, digits=_with(board.digits, cell, digit), notes=notes)


def _with(values: tuple[T, ...], cell: Cell, value: T) -> tuple[T, ...]:
    return (*values[:cell], value, *values[cell + 1 :])
