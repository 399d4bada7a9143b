"""A game of Sudoku: a puzzle, the moves made on it, and what the player has spent."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import lru_cache, reduce
from itertools import accumulate, count, islice
from random import Random
from typing import NamedTuple, Self

from game.logic.sudoku.board import Board, IllegalMove, Move, NoChange, Place, Restart, apply
from game.logic.sudoku.grid import EMPTY, Cell, Grid
from game.logic.sudoku.history import Act, Gap, History, Jump, Marker
from game.logic.sudoku.kind import Kind, kind_of
from game.logic.sudoku.layout import Clash, Puzzle
from game.logic.sudoku.level import Level, Rating
from game.logic.sudoku.solver import NoSolution, SearchStopped, SeveralSolutions, solve

HINTS = 3

# A board for every move would take megabytes in a long game, and keep the garbage collector busy.
_MOVES_PER_CHECKPOINT = 32
_QUICK_KINDS = (Kind.TINY, Kind.MINI, Kind.CLASSIC)
# Far more than the hardest known classics need, so that only a hostile save runs into it.
_MOST_QUICK_GUESSES = 5000


class AlreadyWon(IllegalMove):
    """Raised for a move or a hint after the game is won."""


class NoHintsLeft(IllegalMove):
    """Raised when help is asked for and every hint is used."""


class CellIsFilled(IllegalMove):
    """Raised when help is asked for a cell that has its digit."""


class Unproved(IllegalMove):
    """Raised when help needs the solution of a puzzle that has been too hard to prove."""


class Spent(NamedTuple):
    """The time, hints and slips of a game. Neither undo nor an earlier save gives them back."""

    seconds: float = 0.0
    hints: int = 0
    practice: bool = False
    """Whether help is unlimited, and the game unscored."""
    slips: int = 0
    """Wrong digits entered, and help taken."""

    def at_least(self, other: "Spent") -> "Spent":
        seconds, hints = max(self.seconds, other.seconds), max(self.hints, other.hints)
        return Spent(seconds, hints, self.practice or other.practice, max(self.slips, other.slips))


@dataclass(frozen=True, slots=True)
class Game:
    """A Sudoku in play: its moves, the board that they lead to, and what has been spent."""

    id: str
    level: Level
    moves: tuple[Move, ...]
    done: int
    """How many of the moves are in effect. The others were undone, and can be redone."""
    spent: Spent
    board: Board = field(repr=False)
    """The board after the first `done` moves."""
    checkpoints: tuple[Board, ...] = field(repr=False)
    """The board before any move and at even intervals after, so that undo replays only a few."""
    explaining: bool = False
    """Once a hint is spent on an explanation, more are free while the player only follows it."""
    explained: frozenset[tuple[Cell, int]] = field(default=frozenset(), compare=False)
    """The candidates that this explanation has shown can go, which may be struck out by hand."""
    day: date | None = None
    """The date, if this is a daily puzzle."""
    ranked: bool = True
    """An unranked game is never scored, and so has no score to give up for practice."""
    history: History = field(default_factory=History, compare=False, repr=False)
    """All that was done and when, whether it stands or was undone."""

    @classmethod
    def start(cls, game_id: str, level: Level, puzzle: Puzzle, moves: Sequence[Move] = ()) -> Self:
        """A new game. Any moves were made elsewhere, and so have no times."""
        game = cls.from_board(game_id, level, Board.start(puzzle), moves)
        return replace(game, history=History.untimed(moves))

    @classmethod
    def from_board(cls, game_id: str, level: Level, board: Board, moves: Sequence[Move]) -> Self:
        """The game after these moves. Undo goes back as far as this board."""
        boards = accumulate(moves, apply, initial=board)
        checkpoints = tuple(islice(boards, None, None, _MOVES_PER_CHECKPOINT))
        unplayed = cls(game_id, level, tuple(moves), 0, Spent(), board, checkpoints)
        return unplayed.with_moves_done(len(moves))

    @property
    def kind(self) -> Kind | None:
        """None for a player's own puzzle of another size or mix."""
        return kind_of(self.board.layout)

    @property
    def proved(self) -> bool:
        """Whether the puzzle is known to have one solution. Winning needs only the rules."""
        return known_solution(self.board.puzzle) is not None

    @property
    def won(self) -> bool:
        return self.board.layout.is_solved(self.board.digits)

    @property
    def begun(self) -> bool:
        return bool(self.moves or self.spent.hints)

    @property
    def scored(self) -> bool:
        return self.ranked and not self.practice

    @property
    def practice(self) -> bool:
        return self.spent.practice

    @property
    def may_become_practice(self) -> bool:
        return self.scored

    @property
    def may_hint(self) -> bool:
        return self.practice or self.hints_left > 0

    @property
    def may_explain(self) -> bool:
        return self.may_hint or self.explaining

    @property
    def seconds(self) -> int:
        return int(self.spent.seconds)

    @property
    def hints_left(self) -> int:
        return HINTS - self.spent.hints

    def make_move(self, move: Move) -> Self:
        self._require_unwon()
        after = apply(self.board, move)
        moves = (*self.moves[: self.done], move)
        checkpoints = self.checkpoints[: self.done // _MOVES_PER_CHECKPOINT + 1]
        if len(moves) % _MOVES_PER_CHECKPOINT == 0:
            checkpoints += (after,)
        played = self._ending_explanation_in(
            replace(self, moves=moves, done=len(moves), board=after, checkpoints=checkpoints)
        )._recording(move)
        wrong = after.digits != self.board.digits and any(
            after.digits[cell] != self.board.digits[cell] for cell in wrong_entries(after)
        )
        return played._with_slip() if wrong else played

    def restart(self) -> Self:
        """The game with its board cleared. In practice the clock starts again too."""
        if not self.practice:
            return self.make_move(Restart())
        cleared = (
            self if self.board == Board.start(self.board.puzzle) else self.make_move(Restart())
        )
        return replace(cleared, spent=self.spent._replace(seconds=0.0))._recording(Marker.START)

    def undo(self) -> Self:
        return self._step_to(self.done - 1)

    def redo(self) -> Self:
        return self._step_to(self.done + 1)

    def go_back(self, done: int) -> Self:
        """The game with all but this many of its moves undone. They can be redone."""
        return self._step_to(done)

    def with_moves_done(self, done: int) -> Self:
        """The same game with only this many of its moves in effect."""
        passed, further = divmod(done, _MOVES_PER_CHECKPOINT)
        board = reduce(apply, self.moves[done - further : done], self.checkpoints[passed])
        return replace(self, done=done, board=board)

    def hint(
        self, rng: Random, place: type[Place] = Place, cell: Cell | None = None
    ) -> tuple[Self, Place]:
        """Spend a hint on this cell, or else on a wrong entry, or else on any empty cell."""
        helped, solution = self._with_help_taken(), solution_of(self.board.puzzle)
        empty = [cell for cell in self.board.layout.cells if self.board.digits[cell] == EMPTY]
        if cell is None:
            cell = rng.choice(wrong_entries(self.board) or empty)
        elif self.board.digits[cell] == solution[cell]:
            raise CellIsFilled
        move = place(cell, solution[cell])
        return helped._recording(Marker.HINT).make_move(move), move

    def begin_explanation(self, removals: Iterable[tuple[Cell, int]] = ()) -> Self:
        """Pay for advice that removes these candidates, unless an explanation is still running."""
        asked = self._recording(Marker.EXPLANATION)
        if self.explaining:
            return replace(asked, explained=self.explained.union(removals))
        return replace(asked._with_help_taken(), explaining=True, explained=frozenset(removals))

    def with_solution(self, solution: Grid) -> Self:
        """The same game, once its puzzle is proved to have this one solution."""
        return self._on(replace(self.board.puzzle, solution=solution))

    def with_rating(self, rating: Rating) -> Self:
        """The same game, once its puzzle is rated. A scored game keeps its level."""
        rated = self._on(replace(self.board.puzzle, rating=rating))
        return replace(rated, level=rating.level) if self.practice else rated

    def as_practice(self) -> Self:
        return self.with_spent_at_least(Spent(practice=True))

    def with_time_added(self, seconds: float) -> Self:
        if self.won:
            return self
        return replace(self, spent=self.spent._replace(seconds=self.spent.seconds + seconds))

    def with_spent_at_least(self, spent: Spent) -> Self:
        """The game, charged this much. Practice keeps its own clock, which can be restarted."""
        charged = spent._replace(seconds=0.0) if self.practice else spent
        later = replace(self, spent=self.spent.at_least(charged))
        gap = round((later.spent.seconds - self.spent.seconds) * 1000)
        return later._recording(Gap(gap)) if gap else later

    def _recording(self, act: Act) -> Self:
        return replace(self, history=self.history.then(self.spent.seconds, act))

    def _on(self, puzzle: Puzzle) -> Self:
        checkpoints = tuple(replace(board, puzzle=puzzle) for board in self.checkpoints)
        return replace(self, board=replace(self.board, puzzle=puzzle), checkpoints=checkpoints)

    def _with_help_taken(self) -> Self:
        self._require_unwon()
        if not self.may_hint:
            raise NoHintsLeft
        helped = (
            self if self.practice else self.with_spent_at_least(Spent(hints=self.spent.hints + 1))
        )
        return helped._with_slip()

    def _with_slip(self) -> Self:
        return self.with_spent_at_least(Spent(slips=self.spent.slips + 1))

    def _step_to(self, done: int) -> Self:
        self._require_unwon()
        if not 0 <= done <= len(self.moves):
            raise NoChange
        return self._ending_explanation_in(self.with_moves_done(done))._recording(
            Jump(done - self.done)
        )

    def _ending_explanation_in(self, later: Self) -> Self:
        """The later game, with its explanation ended unless it has only followed that.

        Advice says whether a digit or a struck note is a mistake. Were it free after those have
        changed, one hint would check every guess, and so give the whole solution.
        """
        if not self.explaining:
            return later
        # A wrong digit can hide a wrong strike, so one that is taken back counts, legal or not.
        taken_back = {
            (cell, digit)
            for cell, struck in enumerate(self.board.struck)
            for digit in struck - later.board.struck[cell]
        }
        changed = taken_back | _struck_candidates(self.board) ^ _struck_candidates(later.board)
        followed = self.board.digits == later.board.digits and changed <= self.explained
        return later if followed else replace(later, explaining=False)

    def _require_unwon(self) -> None:
        if self.won:
            raise AlreadyWon


def _struck_candidates(board: Board) -> set[tuple[Cell, int]]:
    empty = (cell for cell in board.layout.cells if board.digits[cell] == EMPTY)
    return {(cell, digit) for cell in empty for digit in board.struck[cell] & board.legal(cell)}


def known_solution(puzzle: Puzzle) -> Grid | None:
    """The one solution that a puzzle carries, or that is quick to find. None if it is unproved."""
    if puzzle.solution or kind_of(puzzle.layout) not in _QUICK_KINDS:
        return puzzle.solution
    return _search(puzzle)


def with_known_solution(puzzle: Puzzle) -> Puzzle:
    return replace(puzzle, solution=known_solution(puzzle))


def solution_of(puzzle: Puzzle) -> Grid:
    """The solution of a puzzle in play. Raises Unproved."""
    if solution := known_solution(puzzle):
        return solution
    raise Unproved


@lru_cache(maxsize=8)
def _search(puzzle: Puzzle) -> Grid | None:
    """Cached, so that a puzzle is solved once and not again at every move."""
    guesses = count()
    try:
        return solve(puzzle, lambda: next(guesses) >= _MOST_QUICK_GUESSES)
    except (NoSolution, SeveralSolutions, SearchStopped):
        return None


def fits(givens: Grid, digits: Grid) -> bool:
    """Whether each of the givens is among the digits, in its own cell."""
    return all(given in (EMPTY, digit) for given, digit in zip(givens, digits, strict=True))


def wrong_entries(board: Board) -> list[Cell]:
    """The cells whose digits differ from the solution. An unproved puzzle has none to show."""
    solution = known_solution(board.puzzle) or board.digits
    return [
        cell for cell in board.layout.cells if board.digits[cell] not in (EMPTY, solution[cell])
    ]


class Outcome(NamedTuple):
    """The clash that a new digit made, or the cells that it completed."""

    clash: Clash | None
    """One that the digit is part of or, on a full board, any that remains."""
    finished: frozenset[Cell]
    """The cells of the houses that it completed, and those of its digit if it was the last."""


def outcome(board: Board, cell: Cell) -> Outcome:
    found = sorted(board.layout.clashes(board.digits), key=lambda clash: cell not in clash.cells)
    if found and (cell in found[0].cells or EMPTY not in board.digits):
        return Outcome(found[0], frozenset())
    digit = board.digits[cell]
    houses = (
        house
        for house in board.layout.houses_of[cell]
        if board.layout.is_complete(board.digits, house)
    )
    finished = {other for house in houses for other in house.cells}
    if not board.remaining(digit) and all(digit not in clash.digits for clash in found):
        finished.update(other for other in board.layout.cells if board.digits[other] == digit)
    return Outcome(None, frozenset(finished))
