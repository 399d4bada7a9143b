"""The ways to fill some cells so that their digits make a total.

There can be thousands, so they are not listed. The search fills the cells in order and remembers
each outcome by what is still open: the rest of the total, and the candidates of the later cells.
Those lie side by side in one integer, a lane of bits for each cell, so that one AND takes a digit
from all the peers of a cell. A combination is an integer too, with a count for each digit.
"""

from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from game.logic.sudoku.layout import SIDES
from game.logic.sudoku.rules.rule import Cells, Sum
from game.logic.sudoku.techniques.position import Position, digits_in

# Past these limits no person could check the step. Every cage of a 9x9 is within them.
_MOST_CELLS = 9
_MOST_COMBINATIONS = 40
_MOST_STATES = 1000

_LANE = max(SIDES) + 1
_ONE_LANE = (1 << _LANE) - 1
_COUNT_BITS = _MOST_CELLS.bit_length()


class Fillings(NamedTuple):
    """What all the ways to fill a sum come to."""

    masks: tuple[int, ...]
    """For each cell, the candidates that some filling uses."""
    combinations: tuple[tuple[int, ...], ...]
    """The digits that the cells of positive weight can hold together, the lowest first."""


class _TooManyWays(Exception):
    """Raised when the search passes one of its limits."""


def fillings(position: Position, open_sum: Sum) -> Fillings | None:
    """The fillings of these empty cells in which no peers are equal. None if none or too many."""
    cells, weights, total = open_sum
    if len(cells) > _MOST_CELLS:
        return None
    masks = tuple([position.masks[cell] for cell in cells])
    if not all(masks):
        return None
    return _fillings(masks, weights, total, _later_peers(position, cells))


def fillings_with_repeats(position: Position, open_sum: Sum) -> Fillings | None:
    """The same if peers could be equal, which shows whether an argument rests on a repeat."""
    cells, weights, total = open_sum
    masks = tuple([position.masks[cell] for cell in cells])
    return _fillings(masks, weights, total, (0,) * len(cells))


def extremes(mask: int, weight: int) -> tuple[int, int]:
    """The least and the most that a cell with these candidates adds to a sum."""
    digits = digits_in(mask)
    ends = digits[0] * weight, digits[-1] * weight
    return ends if weight > 0 else ends[::-1]


def _later_peers(position: Position, cells: Cells) -> tuple[int, ...]:
    """For each cell, the lowest bit of the lane of each later cell that it sees."""
    peers = position.layout.peers
    return tuple(
        [
            _lanes(tuple([other in peers[cell] for other in cells[index:]]))
            for index, cell in enumerate(cells, start=1)
        ]
    )


@lru_cache(maxsize=512)
def _lanes(values: tuple[int, ...]) -> int:
    return sum(value << index * _LANE for index, value in enumerate(values))


@lru_cache(maxsize=4096)
def _fillings(
    masks: tuple[int, ...], weights: tuple[int, ...], total: int, later_peers: tuple[int, ...]
) -> Fillings | None:
    lows, highs = zip(*map(extremes, masks, weights), strict=True)
    least_after = [sum(lows) - so_far for so_far in accumulate(lows)]
    most_after = [sum(highs) - so_far for so_far in accumulate(highs)]
    outcomes: dict[tuple[int, int, int], tuple[int, set[int]]] = {}

    def fill(index: int, lanes: int, rest: int) -> tuple[int, set[int]]:
        """The lanes of the digits used from this cell on, and the combinations that they make."""
        if index == len(masks):
            return 0, {0}
        if known := outcomes.get((index, lanes, rest)):
            return known
        used, weight = 0, weights[index]
        combinations: set[int] = set()
        for digit in digits_in(lanes & _ONE_LANE):
            left = rest - digit * weight
            if least_after[index] <= left <= most_after[index]:
                later = lanes >> _LANE & ~(later_peers[index] << digit)
                used_later, endings = fill(index + 1, later, left)
                if endings:
                    used |= used_later << _LANE | 1 << digit
                    counted = 1 << digit * _COUNT_BITS if weight > 0 else 0
                    combinations.update([ending + counted for ending in endings])
        if len(outcomes) > _MOST_STATES or len(combinations) > _MOST_COMBINATIONS:
            raise _TooManyWays
        outcomes[index, lanes, rest] = used, combinations
        return used, combinations

    try:
        used, combinations = fill(0, _lanes(masks), total)
    except _TooManyWays:
        return None
    if not combinations:
        return None
    return Fillings(
        tuple(used >> index * _LANE & _ONE_LANE for index in range(len(masks))),
        tuple(sorted(map(_digits_counted, combinations))),
    )


@lru_cache(maxsize=4096)
def _digits_counted(counts: int) -> tuple[int, ...]:
    return tuple(
        digit
        for digit in range(_LANE)
        for _time in range(counts >> digit * _COUNT_BITS & (1 << _COUNT_BITS) - 1)
    )
