"""One deduction, as data: what it changes, and what shows it."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from game.logic.sudoku.grid import Cell, House
from game.logic.sudoku.rules import AnyRule
from game.logic.sudoku.rules.rule import Cells
from game.logic.sudoku.techniques.technique import Technique


class Candidate(NamedTuple):
    """A digit in a cell."""

    cell: Cell
    digit: int


class Link(NamedTuple):
    """A link between two candidates, or two groups of which any member may be the true one.

    Strong: if the start is false, the end is true. Weak: if the start is true, the end is false.
    """

    start: tuple[Candidate, ...]
    end: tuple[Candidate, ...]
    strong: bool


class Step(NamedTuple):
    """One use of a technique: what it places or removes, and the pattern that shows it."""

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
    """Filled cells whose digits show the step."""
    links: tuple[Link, ...] = ()
    variant: int = 0
    """Which argument is made, for a technique that has several."""
    rules: tuple[AnyRule, ...] = ()
    """The rules that it rests on, such as a cage, or the cages that an innie is left over from."""
    cells: Cells = ()
    """The cells that it takes together: a sum's empty cells, innies, outies, a dot's two sides."""
    counterparts: Cells = ()
    """The cells that hold the same digits as `cells`, by the law of leftovers."""
    total: int | None = None
    """What `cells` add up to, where that is known."""
    combinations: tuple[tuple[int, ...], ...] = ()
    """The choices of digits that are left for `cells`, or for those on an arrow's shaft.

    For a run of dots, each is in the order of the cells.
    """


def alternating(*ends: Iterable[Candidate]) -> tuple[Link, ...]:
    """The links through these ends: strong, weak, strong and so on."""
    return tuple(
        Link(start, end, strong=index % 2 == 0)
        for index, (start, end) in enumerate(pairwise(map(tuple, ends)))
    )
