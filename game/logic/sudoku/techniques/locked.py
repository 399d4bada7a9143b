"""Locked candidates: a digit that one house confines to where it crosses another."""

from collections.abc import Iterator

from game.logic.sudoku.grid import House
from game.logic.sudoku.techniques.position import Position, candidates_in, places
from game.logic.sudoku.techniques.step import Step
from game.logic.sudoku.techniques.technique import Technique


def pointing(position: Position) -> Iterator[Step]:
    return _locked(position, Technique.POINTING, position.layout.boxes)


def claiming(position: Position) -> Iterator[Step]:
    return _locked(position, Technique.CLAIMING, position.layout.rows + position.layout.columns)


def _locked(position: Position, technique: Technique, houses: tuple[House, ...]) -> Iterator[Step]:
    layout = position.layout
    most_shared = max(layout.box_height, layout.box_width)
    for house in houses:
        for digit in layout.digits:
            cells = places(position, digit, house.cells)
            if not 2 <= len(cells) <= most_shared:
                continue
            for cover in layout.shared_houses(*cells):
                outside = set(places(position, digit, cover.cells)) - set(cells)
                if outside:
                    yield Step(
                        technique,
                        remove=candidates_in(position, [digit], outside),
                        digits=(digit,),
                        houses=(house,),
                        covers=(cover,),
                        pattern=candidates_in(position, [digit], cells),
                    )
