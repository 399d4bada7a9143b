"""Locked candidates: a digit that one house confines to where it crosses another."""

from collections.abc import Iterator

from game.logic.sudoku.grid import House
from game.logic.sudoku.layout import CLASSIC
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.sight import places, present, shared_houses
from game.logic.sudoku.techniques.step import Step
from game.logic.sudoku.techniques.technique import Technique


def pointing(position: Position) -> Iterator[Step]:
    return _locked(position, Technique.POINTING, CLASSIC.boxes)


def claiming(position: Position) -> Iterator[Step]:
    return _locked(position, Technique.CLAIMING, CLASSIC.rows + CLASSIC.columns)


def _locked(position: Position, technique: Technique, houses: tuple[House, ...]) -> Iterator[Step]:
    for house in houses:
        for digit in CLASSIC.digits:
            cells = places(position, digit, house.cells)
            if len(cells) not in (2, 3):
                continue
            for cover in shared_houses(*cells):
                outside = set(places(position, digit, cover.cells)) - set(cells)
                if outside:
                    yield Step(
                        technique,
                        remove=present(position, [digit], outside),
                        digits=(digit,),
                        houses=(house,),
                        covers=(cover,),
                        pattern=present(position, [digit], cells),
                    )
