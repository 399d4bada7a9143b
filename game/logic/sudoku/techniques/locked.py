"""Locked candidates: a digit that one house confines to where it overlaps another."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.logic.sudoku.grid import House, HouseKind
from game.logic.sudoku.layout import Layout
from game.logic.sudoku.techniques.position import (
    Position,
    bits_of,
    boards,
    candidates_in,
    cells_in,
)
from game.logic.sudoku.techniques.step import Step
from game.logic.sudoku.techniques.technique import Technique

_LINES = (HouseKind.ROW, HouseKind.COLUMN, HouseKind.DIAGONAL)


class _Overlaps(NamedTuple):
    """A house and the others that share several cells with it, each with the bits of its cells."""

    house: House
    bits: int
    covers: list[tuple[House, int]]
    widest: int
    """The most cells that one of them shares."""


def pointing(position: Position) -> Iterator[Step]:
    """The locked candidates that start from a box, a region or a window."""
    return _locked(position, Technique.POINTING)


def claiming(position: Position) -> Iterator[Step]:
    """The locked candidates that start from a line."""
    return _locked(position, Technique.CLAIMING)


def _locked(position: Position, technique: Technique) -> Iterator[Step]:
    of_digit = boards(position)
    for house, house_bits, covers, widest in _overlaps(position.layout, technique):
        for digit, board in enumerate(of_digit):
            inside = board & house_bits
            if not 1 < inside.bit_count() <= widest:
                continue
            for cover, cover_bits in covers:
                if inside & cover_bits == inside and (outside := board & cover_bits & ~inside):
                    yield Step(
                        technique,
                        remove=candidates_in(position, [digit], cells_in(outside)),
                        digits=(digit,),
                        houses=(house,),
                        covers=(cover,),
                        pattern=candidates_in(position, [digit], cells_in(inside)),
                    )


@lru_cache(maxsize=8)
def _overlaps(layout: Layout, technique: Technique) -> list[_Overlaps]:
    """Those of each house that the technique starts from."""
    houses = [(house, bits_of(house.cells)) for house in layout.houses]
    found = []
    for house, bits in houses:
        if (house.kind in _LINES) == (technique is Technique.CLAIMING):
            covers = [
                (cover, theirs)
                for cover, theirs in houses
                if theirs != bits and (theirs & bits).bit_count() > 1
            ]
            widest = max(((theirs & bits).bit_count() for _cover, theirs in covers), default=0)
            found.append(_Overlaps(house, bits, covers, widest))
    return found
