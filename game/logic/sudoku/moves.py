"""Everything that a player can do to a board. A game is its puzzle and a list of these."""

from dataclasses import dataclass
from typing import TypeAlias

from game.logic.sudoku.grid import Cell


@dataclass(frozen=True, slots=True)
class DigitMove:
    cell: Cell
    digit: int


class Place(DigitMove):
    """Write a digit, and clear the notes that it rules out."""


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
    """Note every legal candidate in every empty cell."""


@dataclass(frozen=True, slots=True)
class Restart:
    """Clear the board down to its givens."""


@dataclass(frozen=True, slots=True)
class Together:
    """Moves in several cells, which are undone as one."""

    moves: tuple[DigitMove | Erase, ...]


Move: TypeAlias = DigitMove | Erase | FillNotes | Restart | Together


def cell_of(move: Move) -> Cell | None:
    """Where a move was made, if it was made anywhere in particular."""
    if isinstance(move, Together):
        return move.moves[0].cell
    return move.cell if isinstance(move, DigitMove | Erase) else None
