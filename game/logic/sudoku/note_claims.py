"""What a player's notes say about the candidates.

A note that was struck out is a firm word, and a mistake if it was the cell's digit. Other notes
may be incomplete, so what they leave out is only a claim, and never a mistake:

- Two or more centre notes list a cell's candidates. A lone one is a jotting, and claims nothing,
  unless it is all that is left of such a list.
- A digit in the corners of two or more cells of a box lists its places in that box.
"""

from collections.abc import Iterator
from typing import TypeAlias

from game.logic.sudoku.board import Board
from game.logic.sudoku.game import known_solution
from game.logic.sudoku.grid import EMPTY, Cell
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.techniques.position import Position

Removals: TypeAlias = set[tuple[Cell, int]]


def position_of(board: Board) -> Position:
    """The board as a position. Only notes that were struck out or ruled out count as removed."""
    return Position.of(Puzzle(board.layout, board.digits), _taken_out(board))


def position_by_notes(board: Board) -> Position:
    """The position with every claim that agrees with the solution taken as true.

    It shows which claims those are, so it is no help to give in a scored game.
    """
    removed = _taken_out(board)
    if solution := known_solution(board.puzzle):
        right = set(enumerate(solution))
        removed = removed.union(*filter(right.isdisjoint, _claims(board))) - right
    return Position.of(Puzzle(board.layout, board.digits), removed)


def left_out(board: Board) -> Removals:
    """The candidates that the notes show as gone, rightly or not."""
    return _taken_out(board).union(*_claims(board))


def is_jotting(board: Board, cell: Cell) -> bool:
    """Whether the cell has a lone note that was never one of a list."""
    was_list = cell in board.filled or board.struck[cell] or board.ruled_out[cell]
    return len(board.notes[cell]) == 1 and not was_list


def _taken_out(board: Board) -> Removals:
    cells = board.layout.cells
    return {(cell, digit) for cell in cells for digit in board.struck[cell] | board.ruled_out[cell]}


def _claims(board: Board) -> Iterator[Removals]:
    """The candidates that each list of candidates, or of places, leaves out."""
    layout = board.layout
    empty = [cell for cell in layout.cells if board.digits[cell] == EMPTY]
    noted = {cell: board.notes[cell] | board.corners[cell] for cell in empty}
    for cell in empty:
        if board.notes[cell] and not is_jotting(board, cell):
            yield {(cell, digit) for digit in layout.digits if digit not in noted[cell]}
    for box in layout.boxes:
        cells = [cell for cell in box.cells if cell in noted]
        for digit in layout.digits:
            if sum(digit in board.corners[cell] for cell in cells) > 1:
                yield {(cell, digit) for cell in cells if digit not in noted[cell]}
