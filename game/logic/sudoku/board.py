"""What is written on a Sudoku board, the moves that a player can make, and what each changes."""

from dataclasses import dataclass, replace
from functools import cache, reduce
from typing import Self, TypeAlias, TypeVar

from game.logic.sudoku.grid import EMPTY, Cell, Grid
from game.logic.sudoku.layout import Layout, Puzzle


@dataclass(frozen=True, slots=True)
class DigitMove:
    """A move that concerns one digit in one cell."""

    cell: Cell
    digit: int


class Place(DigitMove):
    """Write a digit and, unless it clashes, clear the notes that it rules out."""


class PlaceAndClear(Place):
    """Write a digit, and clear notes although it clashes. Only version 1 saves made this move."""


class Note(DigitMove):
    """Write a pencil note, or strike it out if it is there."""


class Corner(DigitMove):
    """Write a corner note, or rub it out if it is there."""


class Paint(DigitMove):
    """Give the cell the colour with this number, or take that colour off."""


class RuleOut(DigitMove):
    """Remove a candidate, as an explanation has shown that it can be."""


@dataclass(frozen=True, slots=True)
class Erase:
    """Take away the cell's digit, or else its notes, or else its colour."""

    cell: Cell


@dataclass(frozen=True, slots=True)
class FillNotes:
    """Note the candidates in each empty cell, but none struck out, and none among own notes."""


class ResetNotes(FillNotes):
    """Note every candidate, whatever the player wrote. Only version 1 saves made this move."""


@dataclass(frozen=True, slots=True)
class Restart:
    """Clear the board down to its givens."""


@dataclass(frozen=True, slots=True)
class Together:
    """Moves in several cells, which are undone as one."""

    moves: tuple[DigitMove | Erase, ...]


Move: TypeAlias = DigitMove | Erase | FillNotes | Restart | Together


def cell_of(move: Move) -> Cell | None:
    """The cell in which a move was made, or None for a move on the whole board."""
    if isinstance(move, Together):
        return move.moves[0].cell
    return move.cell if isinstance(move, DigitMove | Erase) else None


T = TypeVar("T")

Marks: TypeAlias = tuple[frozenset[int], ...]
"""Some digits for each cell."""

NONE: frozenset[int] = frozenset()

UNPAINTED = 0


class IllegalMove(Exception):
    """Raised for a move that cannot be made. The game stays as it was."""


class GivenCell(IllegalMove):
    """Raised for a move that would change a given."""


class NoChange(IllegalMove):
    """Raised for a move that would change nothing."""


@dataclass(frozen=True, slots=True)
class Board:
    """A puzzle with everything that the player has written on it."""

    puzzle: Puzzle
    digits: Grid
    notes: Marks
    """Notes stay under a digit, unseen, and return when it is erased."""
    corners: Marks
    colours: tuple[int, ...]
    struck: Marks
    """Notes that the player wrote and then took out, while others stayed in the cell."""
    ruled_out: Marks
    """Candidates that explanations have removed."""
    filled: frozenset[Cell] = frozenset()
    """The cells whose notes the game wrote. Any others' notes are the player's own."""

    @classmethod
    def start(cls, puzzle: Puzzle) -> Self:
        blank, unpainted = (NONE,) * len(puzzle.givens), (UNPAINTED,) * len(puzzle.givens)
        return cls(puzzle, puzzle.givens, blank, blank, unpainted, blank, blank)

    @property
    def layout(self) -> Layout:
        return self.puzzle.layout

    @property
    def givens(self) -> Grid:
        return self.puzzle.givens

    def with_digits(self, digits: Grid) -> Self:
        return replace(self, digits=digits)

    def is_given(self, cell: Cell) -> bool:
        return self.givens[cell] != EMPTY

    def remaining(self, digit: int) -> int:
        return max(0, self.layout.side - self.digits.count(digit))

    def legal(self, cell: Cell) -> frozenset[int]:
        """The digits that neither a peer nor an explanation has ruled out."""
        seen = {self.digits[peer] for peer in self.layout.peers[cell]}
        return frozenset(self.layout.digits) - seen - self.ruled_out[cell]


def apply(board: Board, move: Move) -> Board:
    """The board after the move. Raises a kind of IllegalMove."""
    cells, digits = board.layout.cells, board.layout.digits
    match move:
        case Together(moves) if moves:
            return reduce(apply, moves, board)
        case DigitMove(cell, digit) if cell in cells and digit in digits:
            changed = _write(board, move)
        case Erase(cell) if cell in cells:
            changed = _erase(board, cell)
        case ResetNotes():
            changed = _fill_notes(
                replace(board, notes=(NONE,) * len(cells), struck=(NONE,) * len(cells))
            )
        case FillNotes():
            changed = _fill_notes(board)
        case Restart():
            changed = Board.start(board.puzzle)
        case _:
            raise IllegalMove
    if changed == board:
        raise NoChange
    return changed


def _write(board: Board, move: DigitMove) -> Board:
    cell, digit = move.cell, move.digit
    if isinstance(move, Paint):
        colour = UNPAINTED if board.colours[cell] == digit else digit
        return replace(board, colours=_with(board.colours, cell, colour))
    if board.is_given(cell):
        raise GivenCell
    match move:
        case Place() if digit != board.digits[cell]:
            return _place(board, move)
        case _ if board.digits[cell] != EMPTY:
            return board
        case Note():
            notes = board.notes[cell] ^ {digit}
            struck = (board.struck[cell] | {digit}) - notes if notes else NONE
            return replace(
                board,
                notes=_marked(board.notes, cell, notes),
                struck=_marked(board.struck, cell, struck),
                filled=board.filled if board.notes[cell] else board.filled - {cell},
            )
        case Corner():
            return replace(
                board, corners=_marked(board.corners, cell, board.corners[cell] ^ {digit})
            )
        case RuleOut():
            return _rule_out(board, cell, digit)
    return board


def _place(board: Board, move: Place) -> Board:
    layout, digits = board.layout, _with(board.digits, move.cell, move.digit)
    if layout.is_clashing(digits, move.cell) and not isinstance(move, PlaceAndClear):
        return board.with_digits(digits)
    notes, corners = (_cleared_by(move, layout, marks) for marks in (board.notes, board.corners))
    return replace(board, digits=digits, notes=notes, corners=corners)


def _fill_notes(board: Board) -> Board:
    """Notes under a digit stay too, so that erasing it brings them back."""
    empty = (cell for cell in board.layout.cells if board.digits[cell] == EMPTY)
    cells = {cell for cell in empty if cell in board.filled or not board.notes[cell]}
    notes = tuple(
        _shared(board.legal(cell) - board.struck[cell]) if cell in cells else notes
        for cell, notes in enumerate(board.notes)
    )
    return replace(board, notes=notes, filled=board.filled | cells)


def _rule_out(board: Board, cell: Cell, digit: int) -> Board:
    """Remove a candidate. A cell without notes gets the others, so that the removal shows."""
    notes = (board.notes[cell] - {digit}) or (board.legal(cell) - board.struck[cell] - {digit})
    return replace(
        board,
        notes=_marked(board.notes, cell, notes),
        corners=_marked(board.corners, cell, board.corners[cell] - {digit}),
        ruled_out=_marked(board.ruled_out, cell, board.ruled_out[cell] | {digit}),
        filled=board.filled if board.notes[cell] - {digit} else board.filled | {cell},
    )


def _erase(board: Board, cell: Cell) -> Board:
    if board.digits[cell] != board.givens[cell]:
        return replace(board, digits=_with(board.digits, cell, EMPTY))
    if board.notes[cell] or board.corners[cell]:
        notes, corners, struck = (
            _marked(marks, cell, NONE) for marks in (board.notes, board.corners, board.struck)
        )
        return replace(board, notes=notes, corners=corners, struck=struck)
    if board.is_given(cell) and board.colours[cell] == UNPAINTED:
        raise GivenCell
    return replace(board, colours=_with(board.colours, cell, UNPAINTED))


def _cleared_by(placed: Place, layout: Layout, marks: Marks) -> Marks:
    for peer in layout.peers[placed.cell]:
        if placed.digit in marks[peer]:
            marks = _marked(marks, peer, marks[peer] - {placed.digit})
    return marks


def _marked(marks: Marks, cell: Cell, digits: frozenset[int]) -> Marks:
    return _with(marks, cell, _shared(digits))


@cache
def _shared(digits: frozenset[int]) -> frozenset[int]:
    """One object for equal sets: there are few different ones, and each takes much memory."""
    return digits


def _with(values: tuple[T, ...], cell: Cell, value: T) -> tuple[T, ...]:
    return (*values[:cell], value, *values[cell + 1 :])
