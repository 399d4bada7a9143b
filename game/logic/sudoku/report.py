"""Where the time of a won Sudoku went: its finds, stalls and mistakes, from its history alone.

Nothing here searches. `ways_on.py` says which steps were there to be seen.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import median
from typing import NamedTuple, TypeAlias

from game.logic.sudoku.board import Board, Restart
from game.logic.sudoku.game import Game
from game.logic.sudoku.grid import EMPTY, Cell, Grid
from game.logic.sudoku.history import Act, Gap, Jump, Marker

MOST_STALLS = 5
_SHORTEST_STALL = 15
_TIMES_TYPICAL = 2.5
"""A stall takes this many times as long as the game's typical digit."""
_TYPO_SECONDS = 3
"""A wrong digit that is gone sooner was a slip of the finger, and not of the reasoning."""


class Frame(NamedTuple):
    """The board after something was done, and the clock then."""

    seconds: float
    act: Act
    board: Board
    filled: int
    """How many cells hold a right digit that is not a given."""


class Find(NamedTuple):
    """A right digit in a cell that had not had it before, and the wait since the last such."""

    cell: Cell
    digit: int
    start: float
    end: float
    seconds: float
    frame: int
    """The frame at which the player sat longest during that wait."""
    helped: bool
    erred: bool
    """Whether a wrong digit was written during the wait, other than by a typo."""


class Mistake(NamedTuple):
    """A wrong digit, and how long it stood in all."""

    cell: Cell
    digit: int
    start: float
    end: float
    seconds: float
    frame: int
    """The first frame that shows it."""
    moves: int
    """How many moves were made while it stood."""


Moment: TypeAlias = Find | Mistake
"""A stall or a mistake."""


@dataclass(frozen=True, eq=False)
class Report:
    """What is known of how a game was won."""

    game: Game
    frames: tuple[Frame, ...]
    """From where the times begin. There is always one."""
    finds: tuple[Find, ...]
    stalls: tuple[Find, ...]
    """The longest first."""
    mistakes: tuple[Mistake, ...]
    """The one that stood longest first."""

    @property
    def moments(self) -> list[Moment]:
        """The stalls and the mistakes, the longest first."""
        both: list[Moment] = [*self.stalls, *self.mistakes]
        return sorted(both, key=lambda moment: -moment.seconds)

    @property
    def typical_seconds(self) -> float:
        return _typical(self.finds)

    @property
    def begins_late(self) -> bool:
        """Whether some of the game was played before its times were kept."""
        return bool(self.frames[0].seconds or self.frames[0].filled)

    @property
    def ends_early(self) -> bool:
        """Whether the history ran out of room before the win."""
        return self.frames[-1].board.digits != self.game.board.digits

    def seconds_by_cell(self) -> dict[Cell, float]:
        spent: dict[Cell, float] = {}
        for find in self.finds:
            spent[find.cell] = spent.get(find.cell, 0) + find.seconds
        return spent


def report_of(game: Game) -> Report:
    """The report of a won game. Its own last grid is the solution, also if it is unproved."""
    solution = game.board.digits
    frames = _frames(game)
    mistakes = sorted(_mistakes(frames, solution), key=lambda mistake: -mistake.seconds)
    typos = {(each.cell, each.digit) for each in mistakes if each.seconds < _TYPO_SECONDS}
    finds = tuple(_finds(frames, solution, typos))
    least = max(_SHORTEST_STALL, _TIMES_TYPICAL * _typical(finds))
    stalls = sorted((find for find in finds if find.seconds >= least), key=lambda f: -f.seconds)
    return Report(game, frames, finds, tuple(stalls[:MOST_STALLS]), tuple(mistakes))


def _typical(finds: Sequence[Find]) -> float:
    return median(find.seconds for find in finds) if finds else 0.0


def _frames(game: Game) -> tuple[Frame, ...]:
    solution = game.board.digits
    start = Board.start(replace(game.board.puzzle, solution=solution))
    givens = len(solution) - start.givens.count(EMPTY)
    frames = [Frame(0.0, Marker.START, start, 0)]
    for (milliseconds, act), board in game.history.boards(start):
        last, seconds = frames[-1], milliseconds / 1000
        filled = last.filled
        if board.digits is not last.board.digits:
            filled = sum(map(int.__eq__, board.digits, solution)) - givens
        if act is Marker.START:
            frames = [Frame(seconds, act, board, filled)]
        else:
            frames.append(Frame(max(seconds, last.seconds), act, board, filled))
    return tuple(frames)


def _waited(before: Frame, after: Frame) -> float:
    """The time between two frames that the player spent on this board."""
    elsewhere = after.act.milliseconds / 1000 if isinstance(after.act, Gap) else 0
    return max(0.0, round(after.seconds - before.seconds - elsewhere, 3))


def _entries(board: Board, solution: Grid, *, right: bool) -> set[tuple[Cell, int]]:
    written = ((cell, digit) for cell, digit in enumerate(board.digits) if digit != EMPTY)
    return {(cell, digit) for cell, digit in written if (digit == solution[cell]) is right}


def _finds(frames: Sequence[Frame], solution: Grid, typos: set[tuple[Cell, int]]) -> Iterator[Find]:
    """A digit that is undone and written again is no new find, unless the board was restarted."""
    known = _entries(frames[0].board, solution, right=True)
    first, erred = 0, False
    for index, (before, after) in enumerate(pairwise(frames), start=1):
        if after.board.digits == before.board.digits:
            continue
        right = _entries(after.board, solution, right=True)
        new = [] if isinstance(after.act, Jump) else sorted(right - known)
        known = right if isinstance(after.act, Restart) else known | right
        wrong, was_wrong = (_entries(f.board, solution, right=False) for f in (after, before))
        erred |= not wrong <= was_wrong | typos
        for cell, digit in new:
            waits = {at: _waited(frames[at], frames[at + 1]) for at in range(first, index)}
            longest = max(waits, key=waits.__getitem__, default=index - 1)
            acts = (frame.act for frame in frames[first + 1 : index])
            helped = any(act in (Marker.HINT, Marker.EXPLANATION) for act in acts)
            span = (frames[first].seconds, after.seconds, round(sum(waits.values()), 3))
            yield Find(cell, digit, *span, longest, helped, erred)
            first, erred = index, False


def _mistakes(frames: Sequence[Frame], solution: Grid) -> list[Mistake]:
    """A wrong digit that comes back, as undo can make it, is the same mistake."""
    found: dict[tuple[Cell, int], Mistake] = {}
    standing: set[tuple[Cell, int]] = set()
    for index, frame in enumerate(frames):
        before, earlier = frames[max(0, index - 1)], standing
        if not index or frame.board.digits != before.board.digits:
            standing = _entries(frame.board, solution, right=False)
        is_move = not isinstance(frame.act, Jump | Gap | Marker)
        for entry in earlier:
            so_far = found[entry]
            found[entry] = so_far._replace(
                end=frame.seconds,
                seconds=round(so_far.seconds + _waited(before, frame), 3),
                moves=so_far.moves + (is_move and entry in standing),
            )
        for entry in sorted(standing - found.keys()):
            found[entry] = Mistake(*entry, frame.seconds, frame.seconds, 0.0, index, 0)
    return list(found.values())
