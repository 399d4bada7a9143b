"""One deduction, as data: what it changes, and what shows it."""

from typing import NamedTuple

from game.logic.sudoku.grid import Cell, House
from game.logic.sudoku.techniques.technique import Technique


class Candidate(NamedTuple):
    cell: Cell
    digit: int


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
