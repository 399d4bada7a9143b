"""The twists by which a trial's opponent changes the play.

A twist is a function of the game as it stands, and stores nothing. So it survives undo and a
restart, and holds for a save from before there were twists. None takes away a clue or forbids
every right digit, so each leaves the puzzle solvable from any board.
"""

from collections.abc import Iterator
from enum import Enum
from functools import lru_cache

from game.logic.sudoku.board import Board, FillNotes, IllegalMove, Move, Place, Together, apply
from game.logic.sudoku.game import Game, wrong_entries
from game.logic.sudoku.grid import EMPTY, Cell
from game.logic.sudoku.layout import Layout, Puzzle

STOLEN_DIGIT = 7
MOST_NOTES = 3
_MOST_DRIFTS = 10
_LEAST_STOLEN = 4


class Twist(Enum):
    """A change to the rules of play. The puzzle and its solution stay as they are."""

    PECKING = "pecking"
    """A wrong digit is refused, and is a slip all the same."""
    THEFT = "theft"
    """One digit cannot be entered until the others are all in."""
    THREE_NOTES = "three-notes"
    """A cell holds only a few notes, and they cannot be filled in."""
    DRIFTS = "drifts"
    """Some cells are closed until the player has a digit beside them."""
    POUNCE = "pounce"
    """The box of the latest digit is closed, while another has an empty cell."""

    @property
    def closes_cells(self) -> bool:
        return self in (Twist.DRIFTS, Twist.POUNCE)


class Thwarted(IllegalMove):
    """Raised for a move that the twist forbids."""


class Pecked(Thwarted):
    """Raised for a wrong digit that the twist has refused, which costs a slip."""


def suits(twist: Twist, puzzle: Puzzle) -> bool:
    """Whether the twist would be felt in the puzzle. A digit that is all given cannot be stolen."""
    return twist is not Twist.THEFT or Board.start(puzzle).remaining(STOLEN_DIGIT) >= _LEAST_STOLEN


def share_filled(board: Board, shares: int) -> int:
    """How many of this many equal shares of the puzzle are filled in, rightly or wrongly."""
    to_fill = board.givens.count(EMPTY)
    return shares * (to_fill - board.digits.count(EMPTY)) // max(1, to_fill)


def check_move(twist: Twist, game: Game, move: Move) -> None:
    """Raises Thwarted if the twist forbids the move, or IllegalMove if the board does."""
    before, after = game.board, apply(game.board, move)
    entered = {part.cell: part.digit for part in _placings(move)}
    match twist:
        case Twist.PECKING if entered.keys() & wrong_entries(after):
            raise Pecked
        case Twist.THEFT if STOLEN_DIGIT in entered.values() and is_digit_stolen(before):
            raise Thwarted
        case Twist.THREE_NOTES if isinstance(move, FillNotes) or _overfills_a_cell(before, after):
            raise Thwarted
        case _ if entered.keys() & closed_cells(twist, game):
            raise Thwarted


def is_digit_stolen(board: Board) -> bool:
    """Whether more cells are empty than the stolen digit could fill."""
    return board.digits.count(EMPTY) > board.remaining(STOLEN_DIGIT)


def closed_cells(twist: Twist, game: Game) -> frozenset[Cell]:
    """The empty cells that take notes, but no digit just now."""
    match twist:
        case Twist.DRIFTS:
            return _unmelted_drifts(game.board)
        case Twist.POUNCE:
            return _cells_pounced_on(game)
    return frozenset()


def _placings(move: Move) -> list[Place]:
    parts = move.moves if isinstance(move, Together) else (move,)
    return [part for part in parts if isinstance(part, Place)]


def _overfills_a_cell(before: Board, after: Board) -> bool:
    """A cell that has too many already, from an explanation or an old save, may still lose some."""
    return any(
        len(after.noted(cell)) > max(MOST_NOTES, len(before.noted(cell)))
        for cell in after.layout.cells
    )


def _unmelted_drifts(board: Board) -> frozenset[Cell]:
    return frozenset(
        cell
        for cell in _drifts(board.puzzle)
        if all(board.digits[c] == board.givens[c] for c in (cell, *_beside(board.layout, cell)))
    )


@lru_cache(maxsize=2)
def _drifts(puzzle: Puzzle) -> frozenset[Cell]:
    """Cells with many candidates, so seldom the way in, and each with a free cell beside it."""
    board = Board.start(puzzle)
    empty = {cell for cell in puzzle.layout.cells if not board.is_given(cell)}
    drifts: set[Cell] = set()
    for cell in sorted(empty, key=lambda each: (-len(board.legal(each)), each)):
        beside = set(_beside(puzzle.layout, cell))
        if len(drifts) < _MOST_DRIFTS and beside & empty and not beside & drifts:
            drifts.add(cell)
    return frozenset(drifts)


def _beside(layout: Layout, cell: Cell) -> Iterator[Cell]:
    row, column = layout.row_of(cell), layout.column_of(cell)
    for down, across in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        if 0 <= row + down < layout.side and 0 <= column + across < layout.side:
            yield layout.cell_at(row + down, column + across)


def _cells_pounced_on(game: Game) -> frozenset[Cell]:
    board = game.board
    placed = (part for move in reversed(game.moves[: game.done]) for part in _placings(move))
    latest = next((part for part in placed if board.digits[part.cell] == part.digit), None)
    if latest is None:
        return frozenset()
    empty = frozenset(cell for cell in board.layout.cells if board.digits[cell] == EMPTY)
    in_box = empty.intersection(board.layout.house_around(latest.cell).cells)
    return frozenset() if in_box == empty else in_box
