"""Subsets: some cells of a house and as many digits, which are left with only each other."""

from collections.abc import Collection, Iterator, Mapping
from itertools import combinations

from game.logic.sudoku.techniques.position import Position, candidates_in, places
from game.logic.sudoku.techniques.step import Step
from game.logic.sudoku.techniques.technique import Technique

_NAKED = {2: Technique.NAKED_PAIR, 3: Technique.NAKED_TRIPLE, 4: Technique.NAKED_QUAD}
_HIDDEN = {2: Technique.HIDDEN_PAIR, 3: Technique.HIDDEN_TRIPLE, 4: Technique.HIDDEN_QUAD}


def naked(size: int, position: Position) -> Iterator[Step]:
    """Cells that have only `size` digits between them keep those from the rest of the house."""
    few = {
        cell: position.candidates(cell)
        for cell, mask in enumerate(position.masks)
        if 0 < mask.bit_count() <= size
    }
    for house in position.layout.boxes_first:
        options = {cell: few[cell] for cell in house.cells if cell in few}
        for cells, digits in closed_sets(options, size):
            if remove := candidates_in(position, digits, set(house.cells) - set(cells)):
                yield Step(
                    _NAKED[size],
                    remove=remove,
                    digits=digits,
                    houses=(house,),
                    pattern=candidates_in(position, digits, cells),
                )


def hidden(size: int, position: Position) -> Iterator[Step]:
    """Digits that have only `size` cells in a house leave no room there for others."""
    layout = position.layout
    for house in layout.boxes_first:
        options = {digit: places(position, digit, house.cells) for digit in layout.digits}
        for digits, cells in closed_sets(options, size):
            if remove := candidates_in(position, set(layout.digits) - set(digits), cells):
                yield Step(
                    _HIDDEN[size],
                    remove=remove,
                    digits=digits,
                    houses=(house,),
                    pattern=candidates_in(position, digits, cells),
                )


def closed_sets(
    options: Mapping[int, Collection[int]], size: int
) -> Iterator[tuple[tuple[int, ...], tuple[int, ...]]]:
    """Each choice of `size` keys that have just `size` options between them, with the options."""
    small = [key for key, own in options.items() if 0 < len(own) <= size]
    for keys in combinations(small, size):
        together = {option for key in keys for option in options[key]}
        if len(together) == size:
            yield keys, tuple(sorted(together))
