"""A puzzle as other programs' files hold it. Like `to_line`, none ends in a line break."""

import json

from game.logic.sudoku.board import Board
from game.logic.sudoku.formats import lz_string
from game.logic.sudoku.formats.fpuzzles import (
    COLOURS_KEY,
    CORNERS_KEY,
    CREDIT_KEYS,
    NOTE_COLOURS_KEY,
    NOTES_KEY,
)
from game.logic.sudoku.grid import EMPTY, Cell, to_line
from game.logic.sudoku.layout import Layout, Puzzle

_SUDOKUPAD = "https://sudokupad.app/fpuzzles"


def to_sdk(puzzle: Puzzle) -> str:
    """SadMan Sudoku's format: a line for each row."""
    return "\n".join(_pieces(to_line(puzzle.givens), puzzle.layout.side))


def to_ss(puzzle: Puzzle) -> str:
    """Simple Sudoku's format: the same, with lines between the boxes."""
    height, width = puzzle.layout.box_height, puzzle.layout.box_width
    rows = ["|".join(_pieces(row, width)) for row in to_sdk(puzzle).split()]
    bands = ("\n".join(rows[top : top + height]) for top in range(0, len(rows), height))
    return f"\n{'-' * len(rows[0])}\n".join(bands)


def to_link(puzzle: Puzzle) -> str:
    """A link that SudokuPad opens. It holds the rules, the givens and the credits: no solution."""
    return position_link(Board.start(puzzle))


def position_link(board: Board) -> str:
    """The puzzle's link, with the entries, notes and colours that the board shows."""
    text = json.dumps(_to_fpuzzles(board), ensure_ascii=False, separators=(",", ":"))
    return _SUDOKUPAD + lz_string.compress(text)


def _to_fpuzzles(board: Board) -> dict[str, object]:
    puzzle, layout = board.puzzle, board.layout
    credit_keys = dict(zip(CREDIT_KEYS, puzzle.credits, strict=True))
    grid = [[_fpuzzles_cell(board, cell) for cell in row.cells] for row in layout.rows]
    flags: dict[str, bool] = {}
    lists: dict[str, list[object]] = {}
    for rule in layout.rules:
        for key, value in rule.to_fpuzzles(layout.side).items():
            if isinstance(value, bool):
                flags[key] = value
            else:
                lists.setdefault(key, []).extend(value)
    document = {"size": layout.side, **credit_keys, "grid": grid, **flags, **lists}
    return {key: value for key, value in document.items() if value}


def _fpuzzles_cell(board: Board, cell: Cell) -> dict[str, object]:
    layout, digit = board.layout, board.digits[cell]
    painted = sorted(each for each in board.note_colours if each.cell == cell)
    notes = {
        NOTES_KEY: sorted(board.notes[cell]),
        CORNERS_KEY: sorted(board.corners[cell]),
        NOTE_COLOURS_KEY: {each.digit: each.colour for each in painted},
    }
    shown = notes if digit == EMPTY else {"value": digit, "given": board.is_given(cell)}
    written = {**shown, COLOURS_KEY: sorted(board.colours[cell])}
    fields: dict[str, object] = {key: value for key, value in written.items() if value}
    if layout.boxes != Layout.of(layout.side).boxes:
        box = layout.box_of(cell)
        fields["region"] = box.number - 1 if box else None
    return fields


def _pieces(text: str, length: int) -> list[str]:
    return [text[start : start + length] for start in range(0, len(text), length)]
