"""What to tell a player who asks for an explanation.

In a scored game the solution is read only to find a mistake. The steps start from the digits and
the struck notes, and those that the other notes already show are passed over. Were those notes
believed just where they are right, the candidates that a step draws would tell which they are.
"""

from collections.abc import Iterable, Iterator
from itertools import islice, takewhile
from typing import NamedTuple, TypeAlias

from game.logic.sudoku.board import Board, Erase, Move, Note, Place, RuleOut, Together, apply
from game.logic.sudoku.first_mistake import (
    Mistake,
    Trace,
    WrongEntry,
    WrongStrike,
    first_mistake,
    mistakes_on,
)
from game.logic.sudoku.game import Game, known_solution
from game.logic.sudoku.grid import EMPTY, Cell
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.note_claims import (
    Removals,
    is_jotting,
    left_out,
    position_by_notes,
    position_of,
)
from game.logic.sudoku.solver import ShouldStop
from game.logic.sudoku.techniques.engine import steps_of
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.shortcuts import Plan, PlannedStep, simplest_steps, steps_to_digit
from game.logic.sudoku.techniques.step import Step
from game.logic.sudoku.techniques.technique import ON_UNIQUENESS, Technique

MOST_LISTED = 50
"""Steps of one technique. A position can have hundreds of chains."""

Advice: TypeAlias = Mistake | Step


class Explanation(NamedTuple):
    """The advice that is open on a board, and how much of it the player has seen."""

    board: Board
    advice: Advice
    position: Position
    """The candidates from which a step is checked."""
    plan: Plan = ()
    """All the steps to the digit that this one leads to."""
    trace: Trace | None = None
    """Where a mistake was made, if the advice is about one."""
    shown: bool = False
    """False while the player has only been told where to look."""

    @property
    def shows_step(self) -> bool:
        return self.shown and isinstance(self.advice, Step)

    @property
    def steps_after(self) -> int:
        """How many more the player has to make for the digit, the one that places it included."""
        return max(0, len(_still_to_make(self.board, self.plan)) - 1)

    @property
    def move(self) -> Move:
        """The move that follows the advice. It always changes what the board shows."""
        board, advice = self.board, self.advice
        if isinstance(advice, WrongStrike) and board.digits[advice.cell] != EMPTY:
            return Together((Erase(advice.cell), Note(*advice)))
        if isinstance(advice, Step) and advice.remove:
            return _visible_removal(board, self.position, advice)
        return move_for(advice)


def explain(
    game: Game, cell: Cell | None, plan: Plan, should_stop: ShouldStop = lambda: False
) -> Explanation | None:
    """The game's first mistake, or else a step towards the cell's digit or towards the nearest.

    `plan` is that of the last explanation, which goes on if it can. None where the techniques end,
    or `should_stop` ends them. In an unproved puzzle mistakes cannot be told, so a step takes the
    player's digits on trust, and none may assume that there is one solution.
    """
    if mistake := explain_mistake(game, should_stop):
        return mistake
    board = game.board
    if cell is None and (going_on := _first_to_make(board, plan)):
        return going_on
    if game.practice:
        return _next_step(board, position_by_notes(board), cell, left_out(board), should_stop)
    # Once the hint is paid, new notes must not steer it from one digit to another for free.
    known = set() if game.explaining else left_out(board)
    return _next_step(board, position_of(board), cell, known, should_stop)


def explain_mistake(game: Game, should_stop: ShouldStop) -> Explanation | None:
    """The first of the mistakes that stand, traced to its move. None if there is none."""
    if not (mistakes := mistakes_on(game.board)):
        return None
    moves = game.moves[: game.done]
    mistake, trace = first_mistake(mistakes, game.checkpoints[0], moves, should_stop)
    return Explanation(game.board, mistake, position_of(game.board), trace=trace)


def techniques_for(puzzle: Puzzle) -> list[Technique]:
    """All of them or, in an unproved puzzle, those that do not assume one solution."""
    is_proved = known_solution(puzzle) is not None
    return [each for each in Technique if is_proved or each not in ON_UNIQUENESS]


def steps_on(
    board: Board, techniques: Iterable[Technique], should_stop: ShouldStop
) -> tuple[PlannedStep, ...]:
    """The steps of the first of these techniques that has any which the notes do not show yet.

    There is one for each result. They start from `position_by_notes`, and so are for practice.
    """
    position, gone = position_by_notes(board), left_out(board)
    for technique in takewhile(lambda _each: not should_stop(), techniques):
        steps = takewhile(lambda _step: not should_stop(), steps_of(technique, position))
        new = (step for step in _distinct(steps) if not _is_made(step, board, gone))
        if listed := [PlannedStep(position, step) for step in islice(new, MOST_LISTED)]:
            return tuple(listed)
    return ()


def move_for(advice: Advice) -> Move:
    match advice:
        case WrongEntry(cell, _):
            return Erase(cell)
        case WrongStrike(cell, digit):
            return Note(cell, digit)
    if advice.place:
        return Place(*advice.place[0])
    return Together(tuple(RuleOut(*candidate) for candidate in advice.remove))


def _visible_removal(board: Board, position: Position, step: Step) -> Move:
    """The step's removals. A cell with a lone jotting gets its other candidates, so that they show.

    Where the jotting is all that the step leaves, and no note would change, it is entered instead.
    """
    after = position.after(step)
    jotted = sorted({cell for cell, _digit in step.remove if is_jotting(board, cell)})
    listed = (Note(c, d) for c in jotted for d in after.candidates(c) if d not in board.notes[c])
    removals = (RuleOut(c, d) for c, d in step.remove if d not in board.ruled_out[c])
    move = Together((*listed, *removals))
    changed = apply(board, move)
    if (changed.notes, changed.corners) != (board.notes, board.corners):
        return move
    return next((Place(c, digit) for c in jotted for digit in after.candidates(c)), move)


def _next_step(
    board: Board, position: Position, cell: Cell | None, known: Removals, should_stop: ShouldStop
) -> Explanation | None:
    if board.layout.clashing_cells(board.digits):
        return None
    allowed = techniques_for(board.puzzle)
    if plan := steps_to_digit(position, cell, allowed, should_stop, known):
        return _first_to_make(board, plan)
    # No digit follows, but a removal may still help a player who knows more than the engine.
    gone, steps = left_out(board), simplest_steps(position, allowed, should_stop)
    found = next((each for each in steps if not _is_made(each.step, board, gone)), None)
    return Explanation(board, found.step, found.position) if found and cell is None else None


def _first_to_make(board: Board, plan: Plan) -> Explanation | None:
    for position, step in _still_to_make(board, plan)[:1]:
        if position.grid == board.digits:
            return Explanation(board, step, position, plan)
    return None


def _still_to_make(board: Board, plan: Plan) -> Plan:
    gone = left_out(board)
    return tuple(each for each in plan if not _is_made(each.step, board, gone))


def _is_made(step: Step, board: Board, gone: Removals) -> bool:
    """Whether the board already shows all that the step changes."""
    if step.place:
        return all(board.digits[cell] == digit for cell, digit in step.place)
    return all(each in gone or board.digits[each.cell] != EMPTY for each in step.remove)


def _distinct(steps: Iterable[Step]) -> Iterator[Step]:
    results = set()
    for step in steps:
        if (step.place, step.remove) not in results:
            results.add((step.place, step.remove))
            yield step
