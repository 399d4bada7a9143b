"""Which digits can still make a sum, and the sums that cages imply.

Cells that see each other hold a *set* of digits. Number each set by its bits, and many sets fit in
one integer, a bit for each. Adding a digit to all of them is then one AND and one shift. So the
sets that some cells can hold take a few operations for each candidate, however many sets there
are. A second pass, back from the sets that reach the total, shows which candidates lead to one.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple, TypeAlias

from game.logic.sudoku.grid import Cell, House
from game.logic.sudoku.layout import Layout
from game.logic.sudoku.rules.rule import Cells, Sum

Options: TypeAlias = tuple[int, ...]
"""The digits that each of some cells may hold. As in the solver's fields, 1 is the lowest bit."""

_REMEMBERED_TERMS = 1 << 14
_MOST_IMPLIED_CELLS = 5
"""A longer implied sum costs more time than it saves, unless it lies in one house."""
_SHARES_OF_A_CAGE = (1.0, 0.5, 0.0)
"""How much of a cage must lie in an area to be counted: for innies, for a mix, and for outies."""


class Term(NamedTuple):
    """Cells of a sum that have the same weight, and all see each other."""

    cells: Cells
    weight: int


class Support(NamedTuple):
    """What is left of a term."""

    options: Options
    """For each cell, the digits with which the total can be made."""
    needed: int
    """The digits that the term holds however the total is made."""


def terms_of(layout: Layout, each: Sum) -> list[Term]:
    """The sum in few terms: again and again, the largest that the remaining cells give."""
    left = {cell: weight for cell, weight in zip(each.cells, each.weights, strict=True) if weight}

    def grown_from(cell: Cell) -> Cells:
        cells = [cell]
        for other, weight in left.items():
            if weight == left[cell] and layout.peers[other].issuperset(cells):
                cells.append(other)
        return tuple(cells)

    terms = []
    while left:
        cells = max(map(grown_from, left), key=len)
        terms.append(Term(cells, left[cells[0]]))
        left = {cell: weight for cell, weight in left.items() if cell not in cells}
    return terms


def supports(
    side: int, terms: Sequence[Term], total: int, options: Sequence[Options]
) -> list[Support] | None:
    """What is left of each term, given its cells' options. None if the total cannot be made."""
    if len(terms) == 1 and terms[0].weight == 1:
        alone = _support(side, options[0], (total,))
        return [alone] if alone else None
    values = [_values(side, own) for own in options]
    fitting = _values_that_fit([term.weight for term in terms], values, total)
    found = [_support(side, own, fit) for own, fit in zip(options, fitting, strict=False)]
    return [each for each in found if each] or None


@lru_cache(maxsize=_REMEMBERED_TERMS)
def _values(side: int, options: Options) -> tuple[int, ...]:
    """What cells with these options can add up to, from the least."""
    lacking, adding_up_to = _set_tables(side)
    possible = _sets_after_each_cell(lacking, options)[-1]
    count = len(options)
    least = count * (count + 1) // 2
    return tuple(
        v for v in range(least, count * (side + 1) - least + 1) if adding_up_to[v] & possible
    )


def _values_that_fit(
    weights: list[int], values: list[tuple[int, ...]], total: int
) -> list[tuple[int, ...]]:
    """For each term, the values that leave the others a total that they can make."""
    if not all(values):
        return []
    # Each value is counted by how much more it gives than the term's least, so none is negative.
    extras, spare = [], total
    for weight, own in zip(weights, values, strict=True):
        least = min(weight * own[0], weight * own[-1])
        extras.append({value: weight * value - least for value in own})
        spare -= least
    if not 0 <= spare <= sum(max(own.values()) for own in extras):
        return []
    # Bit n is set if the terms so far can make n.
    made = [1]
    for own_extras in extras[:-1]:
        before, after = made[-1], 0
        for extra in own_extras.values():
            after |= before << extra
        made.append(after)
    fitting, wanted = [], 1 << spare
    for own_extras, before in zip(extras[::-1], made[::-1], strict=True):
        fit, earlier = [], 0
        for value, extra in own_extras.items():
            if sources := wanted >> extra & before:
                fit.append(value)
                earlier |= sources
        if not fit:
            return []
        fitting.append(tuple(fit))
        wanted = earlier
    return fitting[::-1]


@lru_cache(maxsize=_REMEMBERED_TERMS)
def _support(side: int, options: Options, values: tuple[int, ...]) -> Support | None:
    """What is left of cells with these options, if they add up to one of the values."""
    lacking, adding_up_to = _set_tables(side)
    *stages, possible = _sets_after_each_cell(lacking, options)
    sets = possible & sum([adding_up_to[v] for v in values if 0 <= v < len(adding_up_to)])
    if not sets:
        return None
    # A needed digit is in every set, and so in the last one, whose number is its digits.
    needed = sum([bit for bit in single_bits(sets.bit_length() - 1) if not sets & lacking[bit]])
    kept = []
    for digits, before in zip(options[::-1], stages[::-1], strict=True):
        left = earlier = 0
        for bit in single_bits(digits):
            if sources := (sets >> bit) & lacking[bit] & before:
                left |= bit
                earlier |= sources
        kept.append(left)
        sets = earlier
    return Support(tuple(kept[::-1]), needed)


def _sets_after_each_cell(lacking: dict[int, int], options: Options) -> list[int]:
    stages = [1]
    for digits in options:
        before, after = stages[-1], 0
        for bit in single_bits(digits):
            after |= (before & lacking[bit]) << bit
        stages.append(after)
    return stages


@cache
def _set_tables(side: int) -> tuple[dict[int, int], list[int]]:
    """The sets that lack each digit, by the digit's bit, and the sets that add up to each total."""
    lacking: dict[int, int] = {}
    adding_up_to = [1]
    for digit in range(1, side + 1):
        bit = 1 << (digit - 1)
        lacking = {other: sets | sets << bit for other, sets in lacking.items()}
        lacking[bit] = (1 << bit) - 1
        gap = [0] * digit
        pairs = zip(adding_up_to + gap, gap + adding_up_to, strict=True)
        adding_up_to = [without | holding << bit for without, holding in pairs]
    return lacking, adding_up_to


@cache
def single_bits(digits: int) -> tuple[int, ...]:
    return tuple(1 << at for at in range(digits.bit_length()) if digits >> at & 1)


def implied_sums(layout: Layout) -> list[Sum]:
    """Innies and outies: the total of some houses, less the cages that lie in them."""
    cages = [each for _rule, each in layout.sums if set(each.weights) == {1}]
    if not cages:
        return []
    shapes = [(_as_bits(cage.cells), len(cage.cells), cage.total) for cage in cages]
    found: dict[Sum, None] = {}
    for houses in _runs_of_houses(layout):
        area = _as_bits(cell for house in houses for cell in house.cells)
        touching = [shape for shape in shapes if shape[0] & area]
        for least_share in _SHARES_OF_A_CAGE:
            # The area less the cages: its cells that no cage has, less the cages' cells outside it.
            taken, total = 0, sum(layout.digits) * len(houses)
            for cells, count, cage_total in touching:
                if not cells & taken and (cells & area).bit_count() >= least_share * count:
                    taken, total = taken | cells, total - cage_total
            left = area ^ taken
            in_one_house = len(houses) == 1 and taken and not taken & ~area
            if left and (left.bit_count() <= _MOST_IMPLIED_CELLS or in_one_house):
                found[_signed_sum(layout, left, area, total)] = None
    return [each for each in found if each not in cages]


def _signed_sum(layout: Layout, cells: int, added: int, total: int) -> Sum:
    """The sum of these cells, in which those not `added` are subtracted. The first is positive."""
    weights = {cell: 1 if added >> cell & 1 else -1 for cell in layout.cells if cells >> cell & 1}
    sign = next(iter(weights.values()))
    return Sum(tuple(weights), tuple(sign * weight for weight in weights.values()), sign * total)


def _as_bits(cells: Iterable[Cell]) -> int:
    return sum([1 << cell for cell in cells])


def _runs_of_houses(layout: Layout) -> Iterator[Sequence[House]]:
    """Houses that do not overlap: rows or columns that lie side by side, and a few boxes."""
    for lines in (layout.rows, layout.columns):
        for start, end in combinations(range(layout.side + 1), 2):
            yield lines[start:end]
    for count in (1, 2, 3):
        yield from combinations(layout.boxes, count)
    yield from ([house] for house in layout.extra_houses)
