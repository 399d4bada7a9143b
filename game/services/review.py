"""The review of a puzzle: its logical path, and the step of it that is being looked at."""

from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from game.logic.sudoku.board import Board
from game.logic.sudoku.explain import techniques_for
from game.logic.sudoku.game import known_solution
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.solver import ShouldStop
from game.logic.sudoku.techniques.engine import SolvePath
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.shortcuts import direct_path
from game.logic.sudoku.techniques.step import Step
from game.logic.sudoku.techniques.technique import Technique

SINGLES = (
    Technique.FULL_HOUSE,
    Technique.HIDDEN_SINGLE,
    Technique.NAKED_SINGLE,
    Technique.LAST_CELL,
)


class Review(NamedTuple):
    """The steps through a puzzle. Page 0 is the summary, and each step has a page after it."""

    path: SolvePath
    positions: tuple[Position, ...]
    """Before each step, and after the last."""
    proved: bool
    """Whether the puzzle is known to have one solution."""

    @property
    def page_count(self) -> int:
        """If the techniques end early, one more page shows how far they came."""
        return 1 + len(self.path.steps) + bool(self.path.steps and not self.path.solved)

    @property
    def hardest_page(self) -> int:
        hardest = self.path.hardest
        return self.path.steps.index(hardest) + 1 if hardest else 0

    def step_on(self, page: int) -> Step | None:
        return self.path.steps[page - 1] if 0 < page <= len(self.path.steps) else None

    def board_at_end(self, puzzle: Puzzle) -> Board:
        """The digits that the steps found, with the candidates that they left."""
        last = self.positions[-1]
        return replace(Board.start(puzzle), digits=last.grid, notes=last.notes)

    def pages(self, *, singles: bool) -> list[int]:
        """The pages after the summary, with or without those of singles."""
        steps = ((page, self.step_on(page)) for page in range(1, self.page_count))
        return [page for page, step in steps if singles or not (step and step.technique in SINGLES)]

    @property
    def has_only_singles(self) -> bool:
        return all(step.technique in SINGLES for step in self.path.steps)


def review_of(puzzle: Puzzle, should_stop: ShouldStop) -> Review:
    """The steps through a puzzle, until they end or `should_stop` says so."""
    proved, start = known_solution(puzzle) is not None, Position.of(puzzle)
    path = direct_path(puzzle, techniques_for(puzzle), should_stop)
    positions = tuple(accumulate(path.steps, Position.after, initial=start))
    return Review(path, positions, proved or path.solved)
