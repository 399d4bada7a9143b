"""Gathering what the readers find, and telling a new puzzle from more about the one before it."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeAlias, overload

from game.logic.sudoku.formats.cells import Cells, continues
from game.logic.sudoku.formats.errors import CandidateGrid, UnreadablePuzzle
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.layout import CLASSIC, Credits, Layout, Puzzle
from game.logic.sudoku.progress import NO_PROGRESS, Progress

_NO_CREDITS = Credits()


class Found(NamedTuple):
    """A grid that was read, with the progress that its own format holds."""

    givens: Cells
    progress: Progress = NO_PROGRESS
    layout: Layout = CLASSIC
    credits: Credits | None = None
    """None in every format but f-puzzles."""
    may_be_progress: bool = False
    """Whether it stands where a game so far would, which it is if it continues the last puzzle."""

    def continues(self, puzzle: "Found") -> bool:
        """Whether this is a bare grid that adds digits to the puzzle, or solves one with none."""
        is_bare = self.credits is None and not self.layout.rules and self.layout.regions is None
        if puzzle.layout.rules and not any(puzzle.givens):
            is_same_size = len(self.givens) == len(puzzle.givens)
            return is_bare and is_same_size and puzzle.layout.is_solved(tuple(self.givens))
        return is_bare and continues(self.givens, puzzle.givens)


class Candidates(NamedTuple):
    """A grid of pencil marks: the digits written in each cell."""

    line: int
    digits: Sequence[Cells]


class UnreadLink(NamedTuple):
    """A link whose puzzle cannot be had. It may only say where the text's puzzles are from."""

    refusal: UnreadablePuzzle
    is_alone: bool
    """Whether its line has nothing else."""


Finding: TypeAlias = Found | Candidates | Progress | UnreadLink
"""Candidates and progress belong to the puzzle before them."""


class PuzzleCollection(Sequence[Puzzle]):
    """The puzzles of a text with the progress on each, in about a byte a cell."""

    def __init__(self) -> None:
        self._cells = bytearray()
        self._starts = array("I")
        self.layouts: list[Layout] = []
        self._progress: dict[int, Progress] = {}
        self._credits: dict[int, Credits] = {}

    def add(self, found: Found) -> None:
        if found.progress != NO_PROGRESS:
            self._progress[len(self)] = found.progress
        if found.credits and any(found.credits):
            self._credits[len(self)] = found.credits
        self._starts.append(len(self._cells))
        self.layouts.append(found.layout)
        self._cells += found.givens

    @property
    def cells(self) -> memoryview:
        """The givens of every puzzle, end to end."""
        return memoryview(self._cells).toreadonly()

    def progress(self, index: int) -> Progress:
        return self._progress.get(index, NO_PROGRESS)

    def __len__(self) -> int:
        return len(self._starts)

    @overload
    def __getitem__(self, index: int) -> Puzzle: ...

    @overload
    def __getitem__(self, index: slice) -> tuple[Puzzle, ...]: ...

    def __getitem__(self, index: int | slice) -> Puzzle | tuple[Puzzle, ...]:
        indices = range(len(self))
        if isinstance(index, slice):
            return tuple(map(self._puzzle_at, indices[index]))
        return self._puzzle_at(indices[index])

    def __iter__(self) -> Iterator[Puzzle]:
        return map(self._puzzle_at, range(len(self)))

    def _puzzle_at(self, index: int) -> Puzzle:
        layout, start = self.layouts[index], self._starts[index]
        if layout.rules or layout.regions is not None:
            # A copy, so that the tables which solving builds on it are not kept for a whole file.
            layout = replace(layout)
        givens = tuple(self._cells[start : start + len(layout.cells)])
        return Puzzle(layout, givens, credits=self._credits.get(index, _NO_CREDITS))


def collect(findings: Iterable[Finding]) -> PuzzleCollection:
    """The puzzles. Raises for an unread link, unless it can be a note on their source.

    It can be that among words, and alone on its line where the puzzles are plain classics.
    """
    puzzles = PuzzleCollection()
    links: dict[bool, UnreadLink] = {}
    only_classics = True
    for found in whole_puzzles(findings):
        if isinstance(found, UnreadLink):
            links.setdefault(found.is_alone, found)
        else:
            only_classics &= found.layout is CLASSIC and found.credits is None
            puzzles.add(found)
    for link in links.values():
        if not puzzles or (link.is_alone and not only_classics):
            raise link.refusal
    return puzzles


def whole_puzzles(findings: Iterable[Finding]) -> Iterator[Found | UnreadLink]:
    """Each puzzle with the progress that follows it, and without the solution that does."""
    last: Found | None = None
    for finding in findings:
        if isinstance(finding, UnreadLink):
            yield finding
        elif not isinstance(finding, Found):
            more = finding if isinstance(finding, Progress) else _notes_for(last, finding)
            last = last and last._replace(progress=last.progress.then(more))
        elif last and EMPTY not in finding.givens and finding.continues(last):
            continue
        elif last and finding.may_be_progress and finding.continues(last):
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
