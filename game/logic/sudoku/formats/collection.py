"""Gathering what the readers find, and telling a new puzzle from more about the one before it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias, overload

from game.logic.sudoku.formats.cells import CELL_COUNT, Cells, continues
from game.logic.sudoku.formats.errors import CandidateGrid
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.layout import CLASSIC, Puzzle
from game.logic.sudoku.progress import NO_PROGRESS, Progress


class Found(NamedTuple):
    """A grid that was read, with the progress that its own format holds."""

    givens: Cells
    progress: Progress = NO_PROGRESS
    may_be_progress: bool = False
    """Whether it stands where a game so far would, which it is if it continues the last puzzle."""


class Candidates(NamedTuple):
    """A grid of pencil marks: the digits written in each cell."""

    line: int
    digits: Sequence[Cells]


Finding: TypeAlias = Found | Candidates | Progress
"""Candidates and progress belong to the puzzle before them."""


class PuzzleCollection(Sequence[Puzzle]):
    """The puzzles of a text with the progress on each, in about a byte a cell."""

    def __init__(self) -> None:
        self._cells = bytearray()
        self._progress: dict[int, Progress] = {}

    def add(self, found: Found) -> None:
        if found.progress is not NO_PROGRESS:
            self._progress[len(self)] = found.progress
        self._cells += found.givens

    def progress(self, index: int) -> Progress:
        return self._progress.get(index, NO_PROGRESS)

    def __len__(self) -> int:
        return len(self._cells) // CELL_COUNT

    @overload
    def __getitem__(self, index: int) -> Puzzle: ...

    @overload
    def __getitem__(self, index: slice) -> tuple[Puzzle, ...]: ...

    def __getitem__(self, index: int | slice) -> Puzzle | tuple[Puzzle, ...]:
        starts = range(0, len(self._cells), CELL_COUNT)
        if isinstance(index, slice):
            return tuple(map(self._puzzle_at, starts[index]))
        return self._puzzle_at(starts[index])

    def __iter__(self) -> Iterator[Puzzle]:
        return map(self._puzzle_at, range(0, len(self._cells), CELL_COUNT))

    def _puzzle_at(self, start: int) -> Puzzle:
        return Puzzle(CLASSIC, tuple(self._cells[start : start + CELL_COUNT]))


def collect(findings: Iterable[Finding]) -> PuzzleCollection:
    puzzles = PuzzleCollection()
    for found in whole_puzzles(findings):
        puzzles.add(found)
    return puzzles


def whole_puzzles(findings: Iterable[Finding]) -> Iterator[Found]:
    """Each puzzle with the progress that follows it, and without the solution that does."""
    last: Found | None = None
    for finding in findings:
        if not isinstance(finding, Found):
            more = finding if isinstance(finding, Progress) else _notes_for(last, finding)
            last = last and last._replace(progress=last.progress.then(more))
        elif last and EMPTY not in finding.givens and continues(finding.givens, last.givens):
            continue
        elif last and finding.may_be_progress and continues(finding.givens, last.givens):
            last = last._replace(progress=last.progress.then(Progress.of_grid(finding.givens)))
        else:
            if last:
                yield last
            last = finding
    if last:
        yield last


def _notes_for(puzzle: Found | None, candidates: Candidates) -> Progress:
    """The candidates as notes. Raises unless they agree with the givens of this puzzle."""
    lone = bytes(digits[0] if len(digits) == 1 else EMPTY for digits in candidates.digits)
    if puzzle is None or not (lone == puzzle.givens or continues(lone, puzzle.givens)):
        raise CandidateGrid(candidates.line)
    cells = enumerate(candidates.digits)
    return Progress.of(notes=((cell, digit) for cell, digits in cells for digit in digits))
