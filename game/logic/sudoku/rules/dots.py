"""Kropki dots: white ones for a difference, and black ones for a ratio."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, Self

from msgspec.structs import replace

from game.logic.sudoku.grid import Cell
from game.logic.sudoku.rules.fpuzzles_keys import DamagedKey, RuleKeys, Written, cell_names
from game.logic.sudoku.rules.rule import (
    Cells,
    Pair,
    Partners,
    Rule,
    cells_a_step_apart,
    partners_where,
)

USUAL_DIFFERENCE = 1
USUAL_RATIO = 2


class Dot(NamedTuple):
    """A dot between two cells, which are in reading order."""

    first: Cell
    second: Cell
    value: int
    """The difference of a white dot, or the ratio of a black one."""


class Dots(Rule, frozen=True, tag="dots"):
    """All the dots of a grid, in order. They are one rule, since a missing dot can matter too."""

    white: tuple[Dot, ...] = ()
    """The two digits differ by the dot's value."""
    black: tuple[Dot, ...] = ()
    """One digit is the other times the dot's value."""
    all_white_shown: bool = False
    """Whether neighbours with no dot of either colour never differ by one."""
    all_black_shown: bool = False
    """Whether neighbours with no dot of either colour are in no ratio that a black dot has."""

    @property
    def ratios(self) -> frozenset[int]:
        return frozenset(dot.value for dot in self.black) or frozenset([USUAL_RATIO])

    def cells_on(self, side: int) -> Cells:
        dotted = {cell for dot in self.white + self.black for cell in (dot.first, dot.second)}
        everywhere = self.all_white_shown or self.all_black_shown
        return tuple(sorted(dotted.union(range(side * side)) if everywhere else dotted))

    def pairs(self, side: int) -> Iterable[Pair]:
        return [*self.white_pairs(side), *self.black_pairs(side), *self.undotted_pairs(side)]

    def white_pairs(self, side: int) -> Iterator[Pair]:
        return (Pair(dot.first, dot.second, _differing_by(side, dot.value)) for dot in self.white)

    def black_pairs(self, side: int) -> Iterator[Pair]:
        return (Pair(dot.first, dot.second, _in_ratio(side, dot.value)) for dot in self.black)

    def undotted_pairs(self, side: int) -> Iterator[Pair]:
        """The neighbours between which a missing dot says something."""
        forbidden = [_differing_by(side, USUAL_DIFFERENCE)] if self.all_white_shown else []
        forbidden += [_in_ratio(side, ratio) for ratio in self.ratios if self.all_black_shown]
        if not forbidden:
            return
        partners = partners_where(
            side, lambda own, other: not any(each[own] >> other & 1 for each in forbidden)
        )
        dotted = {(dot.first, dot.second) for dot in self.white + self.black}
        for first, second in cells_a_step_apart(side, [(0, 1), (1, 0)]):
            if (first, second) not in dotted:
                yield Pair(first, second, partners)

    def moved(self, side: int, to: Callable[[Cell], Cell]) -> Self:
        def move(dots: tuple[Dot, ...]) -> tuple[Dot, ...]:
            ends = ((to(dot.first), to(dot.second), dot.value) for dot in dots)
            return tuple(sorted(Dot(min(a, b), max(a, b), value) for a, b, value in ends))

        return replace(self, white=move(self.white), black=move(self.black))

    @classmethod
    def from_fpuzzles(cls, keys: RuleKeys) -> Iterable[Self]:
        dots = cls(
            white=_read_dots(keys, "difference", USUAL_DIFFERENCE),
            black=_read_dots(keys, "ratio", USUAL_RATIO),
            all_white_shown=keys.take_flag("nonconsecutive"),
            all_black_shown=keys.take_name("negative", "ratio"),
        )
        return [] if dots == cls() else [dots]

    def to_fpuzzles(self, side: int) -> Written:
        return {
            "difference": [_written(dot, side, USUAL_DIFFERENCE) for dot in self.white],
            "ratio": [_written(dot, side, USUAL_RATIO) for dot in self.black],
            "nonconsecutive": self.all_white_shown,
            "negative": ["ratio"] if self.all_black_shown else [],
        }


def _read_dots(keys: RuleKeys, key: str, usual_value: int) -> tuple[Dot, ...]:
    shapes = keys.take_shapes(key)
    neighbours = set(cells_a_step_apart(keys.side, [(0, 1), (1, 0)])) if shapes else set()
    if not all(tuple(sorted(dot.cells)) in neighbours for dot in shapes):
        raise DamagedKey(key)
    dots = {Dot(min(dot.cells), max(dot.cells), dot.value or usual_value) for dot in shapes}
    return tuple(sorted(dots))


def _written(dot: Dot, side: int, usual_value: int) -> dict[str, object]:
    """The dot as f-puzzles has it, which prints any value inside the dot."""
    value = {} if dot.value == usual_value else {"value": str(dot.value)}
    return {"cells": cell_names(side, (dot.first, dot.second)), **value}


@lru_cache(maxsize=64)
def _differing_by(side: int, difference: int) -> Partners:
    return partners_where(side, lambda own, other: abs(own - other) == difference)


@lru_cache(maxsize=64)
def _in_ratio(side: int, ratio: int) -> Partners:
    return partners_where(side, lambda own, other: max(own, other) == ratio * min(own, other))
