"""The first mistake that still stands on a board: which move made it, and what showed it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import accumulate, takewhile
from operator import and_
from typing import NamedTuple, TypeAlias

from game.logic.sudoku.board import Board, Move, apply
from game.logic.sudoku.game import known_solution
from game.logic.sudoku.grid import EMPTY, Cell
from game.logic.sudoku.layout import Clash, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.note_claims import position_of
from game.logic.sudoku.solver import ShouldStop
from game.logic.sudoku.techniques.engine import level_of, steps_of
from game.logic.sudoku.techniques.grounds import facts_from
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.shortcuts import PlannedStep
from game.logic.sudoku.techniques.step import Step
from game.logic.sudoku.techniques.technique import Technique

_SHORT_REASONS = tuple(takewhile(lambda each: level_of(each) is not Level.MASTER, Technique))


class WrongEntry(NamedTuple):
    """A digit that the player entered and that differs from the solution."""

    cell: Cell
    digit: int


class WrongStrike(NamedTuple):
    """A note that the player struck out although it is the cell's digit."""

    cell: Cell
    digit: int


Mistake: TypeAlias = WrongEntry | WrongStrike


class Trace(NamedTuple):
    """When a mistake was made, and how it could have been seen then."""

    moves_before: int
    moves_since: int
    """0 if it was the last move."""
    reason: Clash | PlannedStep | None
    """The rule that it broke, or one step that contradicts it. None if it takes more."""


def mistakes_on(board: Board) -> list[Mistake]:
    """The wrong digits and then the wrong strikes, in reading order. None in an unproved puzzle."""
    solution = known_solution(board.puzzle) or ()
    open_cells = [(c, right) for c, right in enumerate(solution) if board.digits[c] != right]
    return [
        *(WrongEntry(c, board.digits[c]) for c, _right in open_cells if board.digits[c] != EMPTY),
        *(WrongStrike(c, right) for c, right in open_cells if right in board.struck[c]),
    ]


def first_mistake(
    mistakes: Sequence[Mistake], start: Board, moves: Sequence[Move], should_stop: ShouldStop
) -> tuple[Mistake, Trace | None]:
    """Of the mistakes that these moves leave, the one that has stood for longest.

    It has no trace if it is older than the moves, as in a save that kept only the latest.
    """
    last_without: dict[Mistake, tuple[int, Board]] = {}
    board = start
    for done, move in enumerate(takewhile(lambda _move: not should_stop(), moves)):
        absent = (each for each in mistakes if not _stands(each, board))
        last_without.update(dict.fromkeys(absent, (done, board)))
        board = apply(board, move)
    first = min(mistakes, key=lambda each: last_without.get(each, (-1,))[0])
    if first not in last_without:
        return first, None
    done, before = last_without[first]
    later = takewhile(lambda _move: not should_stop(), moves[done:])
    reason = _reason(first, _what_stayed(before, later), should_stop)
    return first, Trace(done, len(moves) - done - 1, reason)


def _stands(mistake: Mistake, board: Board) -> bool:
    if isinstance(mistake, WrongEntry):
        return board.digits[mistake.cell] == mistake.digit
    return mistake.digit in board.struck[mistake.cell]


def _what_stayed(before: Board, moves: Iterable[Move]) -> Board:
    """The board with only the digits and strikes that stood all through these moves.

    Being older than the first mistake, they are right. To pick the right ones by the solution
    instead would tell the player which of the guesses that were erased since had been good.
    """
    digits, struck = before.digits, before.struck
    board = before
    for board in accumulate(moves, apply, initial=before):
        digits = tuple(
            old if old == new else EMPTY for old, new in zip(digits, board.digits, strict=True)
        )
        struck = tuple(map(and_, struck, board.struck))
    # A digit that was struck out, and then entered after all, was never counted as a mistake.
    struck = tuple(gone - {held} for gone, held in zip(struck, board.digits, strict=True))
    return replace(before, digits=digits, struck=struck)


def _reason(mistake: Mistake, before: Board, should_stop: ShouldStop) -> Clash | PlannedStep | None:
    """A step that the digits show by themselves is preferred to one that rests on notes."""
    layout, digits, (cell, digit) = before.layout, before.digits, mistake
    if isinstance(mistake, WrongEntry):
        clashes = layout.clashes((*digits[:cell], digit, *digits[cell + 1 :]))
        if clash := next((each for each in clashes if cell in each.cells), None):
            return clash
    for position in dict.fromkeys([Position.of(Puzzle(layout, digits)), position_of(before)]):
        in_time = (each for each in _SHORT_REASONS if not should_stop())
        if step := _contradicting(mistake, position, in_time):
            return PlannedStep(position, step)
    return None


def _contradicting(
    mistake: Mistake, position: Position, techniques: Iterable[Technique]
) -> Step | None:
    for technique in techniques:
        for step in steps_of(technique, position):
            is_entry = isinstance(mistake, WrongEntry)
            if mistake in (facts_from(position, step) if is_entry else step.place):
                return step
    return None
