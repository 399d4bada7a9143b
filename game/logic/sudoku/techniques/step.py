"""One deduction, as data: what it changes, and what shows it."""

from typing import NamedTuple

from game.logic.sudoku.grid import Cell, House
from game.logic.sudoku.layout import CLASSIC
from game.logic.sudoku.techniques.technique import Technique


class Candidate(NamedTuple):
    cell: Cell
    digit: int

    @classmethod
    def from_figures(cls, figures: str) -> "Candidate":
        row, column, digit = map(int, figures)
        return cls(CLASSIC.cell_at(row - 1, column - 1), digit)

    @property
    def figures(self) -> str:
        """`479` is the 9 in row 4, column 7."""
        return f"{CLASSIC.row_of(self.cell) + 1}{CLASSIC.column_of(self.cell) + 1}{self.digit}"


class Link(NamedTuple):
    """Strong: if the start is false, the end is true. Weak: if it is true, the end is false.

    An end is one candidate, or a group of them of which any may be the true one.
    """

    start: tuple[Candidate, ...]
    end: tuple[Candidate, ...]
    strong: bool


class Step(NamedTuple):
    technique: Technique
    place: tuple[Candidate, ...] = ()
    remove: tuple[Candidate, ...] = ()
    digits: tuple[int, ...] = ()
    """The digits that the argument is about."""
    houses: tuple[House, ...] = ()
    """Where the pattern lies."""
    covers: tuple[House, ...] = ()
    """The houses that it acts on, where those are others."""
    pattern: tuple[Candidate, ...] = ()
    """The candidates that make the pattern."""
    accents: tuple[Candidate, ...] = ()
    """Those with a part of their own: fins, a pivot, the second colour, the second set."""
    witnesses: tuple[Cell, ...] = ()
    """Filled cells whose digits show a single."""
    links: tuple[Link, ...] = ()
    variant: int = 0
    """Which argument is made, for a technique that has several."""
