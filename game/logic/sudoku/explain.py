"""What to tell a player who asks for an explanation."""

from typing import NamedTuple, TypeAlias

from game.logic.sudoku.board import Board, Erase, Move, Note, Place, RuleOut, Together
from game.logic.sudoku.game import solution_of, wrong_entries
from game.logic.sudoku.grid import EMPTY, Cell
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.techniques.engine import next_step
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Step


class WrongEntry(NamedTuple):
    """A digit that the player entered and that differs from the solution."""

    cell: Cell
    digit: int


class WrongStrike(NamedTuple):
    """A note that the player struck out although it is the cell's digit."""

    cell: Cell
    digit: int


Advice: TypeAlias = WrongEntry | WrongStrike | Step


def advise(board: Board) -> Advice | None:
    """A mistake if there is one, or else the simplest step. None where the techniques end."""
    return _mistake(board) or next_step(position_of(board))


def position_of(board: Board) -> Position:
    """The board as a position. Only notes that were struck out count as removed."""
    removed = (
        (c, digit) for c in board.layout.cells for digit in board.struck[c] | board.ruled_out[c]
    )
    return Position.of(Puzzle(board.layout, board.digits), removed)


def move_for(advice: Advice) -> Move:
    match advice:
        case WrongEntry(cell, _):
            return Erase(cell)
        case WrongStrike(cell, digit):
            return Note(cell, digit)
    if advice.place:
        return Place(*advice.place[0])
    return Together(tuple(RuleOut(*candidate) for candidate in advice.remove))


def _mistake(board: Board) -> WrongEntry | WrongStrike | None:
    """The first mistake on the board. Nothing else in an explanation reads the solution."""
    if wrong := wrong_entries(board):
        return WrongEntry(wrong[0], board.digits[wrong[0]])
    for cell, digit in enumerate(solution_of(board.puzzle)):
        if board.digits[cell] == EMPTY and digit in board.struck[cell]:
            return WrongStrike(cell, digit)
    return None
