"""Subsets: some cells of a house and as many digits, which are left with only each other."""

from collections.abc import Iterator, Mapping

from game.logic.sudoku.techniques.position import (
    Position,
    bits_of,
    boards,
    candidates_in,
    cells_in,
    digits_in,
)
from game.logic.sudoku.techniques.step import Step
from game.logic.sudoku.techniques.technique import Technique

_NAKED = {2: Technique.NAKED_PAIR, 3: Technique.NAKED_TRIPLE, 4: Technique.NAKED_QUAD}
_HIDDEN = {2: Technique.HIDDEN_PAIR, 3: Technique.HIDDEN_TRIPLE, 4: Technique.HIDDEN_QUAD}


def naked(size: int, position: Position) -> Iterator[Step]:
    """Cells that have only `size` digits between them keep those from the rest of the house."""
    masks = position.masks
    for house in position.layout.boxes_first:
        for cells, mask in closed_sets({cell: masks[cell] for cell in house.cells}, size):
            others = [cell for cell in house.cells if masks[cell] & mask and cell not in cells]
            if others:
                digits = digits_in(mask)
                yield Step(
                    _NAKED[size],
                    remove=candidates_in(position, digits, others),
                    digits=digits,
                    houses=(house,),
                    pattern=candidates_in(position, digits, cells),
                )


def hidden(size: int, position: Position) -> Iterator[Step]:
    """Digits that have only `size` cells in a house leave no room there for others."""
    layout, of_digit = position.layout, boards(position)
    for house in layout.boxes_first:
        house_bits = bits_of(house.cells)
        options = {digit: of_digit[digit] & house_bits for digit in layout.digits}
        for digits, bits in closed_sets(options, size):
            cells = cells_in(bits)
            if remove := candidates_in(position, set(layout.digits) - set(digits), cells):
                yield Step(
                    _HIDDEN[size],
                    remove=remove,
                    digits=digits,
                    houses=(house,),
                    pattern=candidates_in(position, digits, cells),
                )


def closed_sets(options: Mapping[int, int], size: int) -> list[tuple[tuple[int, ...], int]]:
    """Each choice of `size` keys that have just `size` bits between them, with those bits."""
    return [each for each in small_unions(options, size, size) if each[1].bit_count() == size]


def small_unions(
    options: Mapping[int, int], size: int, most: int
) -> list[tuple[tuple[int, ...], int]]:
    """Each choice of `size` keys that have at most `most` bits between them, with those bits.

    The keys rise. A choice grows a key at a time, and is dropped as soon as it has too many bits.
    """
    small = [(key, bits) for key, bits in options.items() if 0 < bits.bit_count() <= most]
    if len(small) < size:
        return []
    chosen: list[tuple[tuple[int, ...], int]] = [((key,), bits) for key, bits in small]
    for _more in range(size - 1):
        chosen = [
            ((*keys, key), union | bits)
            for keys, union in chosen
            for key, bits in small
            if key > keys[-1] and (union | bits).bit_count() <= most
        ]
    return chosen
