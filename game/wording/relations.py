"""How cells bear on each other, in words: what they hold, and by which house or rule they clash."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from game.language import _, ngettext
from game.logic.sudoku.grid import Cell, House, symbol
from game.logic.sudoku.layout import Layout
from game.logic.sudoku.rules.dots import Dots
from game.logic.sudoku.techniques.position import Position, digits_in, places
from game.logic.sudoku.techniques.relations import rules_between
from game.logic.sudoku.techniques.step import Candidate
from game.wording.places import (
    all_of,
    all_of_lists,
    cell_choice,
    cell_name,
    cell_names,
    digit_span,
    house_name,
)
from game.wording.rule_names import dot_name, rule_name

_MOST_LINES = 4


def contents(cells: Iterable[Cell], position: Position) -> str:
    """For example: r1c1 and r1c4 are each 2 or 5; r1c9 is 7."""
    alike = defaultdict(list)
    for cell in cells:
        alike[position.options(cell)].append(cell)
    clauses = (
        (_("{cells} is {digits}") if len(group) == 1 else _("{cells} are each {digits}")).format(
            cells=cell_names(group, position.layout), digits=digit_span(digits_in(mask))
        )
        for mask, group in alike.items()
    )
    return "; ".join(clauses) + "."


def places_in_house(digit: int, house: House, position: Position) -> str:
    """For example: The 5 of row 1 must be in r1c1 or r1c4."""
    return _("The {digit} of {house} must be in {cells}.").format(
        digit=symbol(digit),
        house=house_name(house),
        cells=cell_choice(places(position, digit, house.cells), position.layout),
    )


def clashes(losing: Iterable[Candidate], held: Sequence[Candidate], layout: Layout) -> str:
    """How each losing candidate clashes with all the held ones, which are of one digit.

    For example: r4c7 and r4c8 see r4c1 (row 4) and r6c9 (box 6).
    """
    return " ".join(_clash_sentences(losing, held, layout))


def clash_lines(
    losing: Iterable[Candidate], held: Sequence[Candidate], layout: Layout
) -> list[str]:
    """The same with a paragraph for each sentence, unless that would take too much room."""
    return as_lines(_clash_sentences(losing, held, layout))


def as_lines(sentences: list[str]) -> list[str]:
    """A paragraph for each of a few sentences, or one for many."""
    return sentences if len(sentences) <= _MOST_LINES else [" ".join(sentences)]


def _clash_sentences(
    losing: Iterable[Candidate], held: Sequence[Candidate], layout: Layout
) -> list[str]:
    alike: dict[tuple[int, str, bool], list[Cell]] = defaultdict(list)
    for each in losing:
        ways = by_ways(each, held, layout)
        seen = with_ways({way: [cell_name(c.cell, layout) for c in ways[way]] for way in ways})
        sees = each.digit == held[0].digit and each.cell in layout.seen_by_all(c for c, _d in held)
        alike[each.digit, seen, sees].append(each.cell)
    return [
        (
            ngettext("{cells} sees {seen}.", "{cells} see {seen}.", len(cells))
            if sees
            else _("The {digit} in {cells} clashes with {held} in {seen}.")
        ).format(
            cells=cell_names(cells, layout),
            seen=seen,
            digit=symbol(digit),
            held=symbol(held[0].digit),
        )
        for (digit, seen, sees), cells in alike.items()
    ]


def by_ways(
    own: Candidate, others: Iterable[Candidate], layout: Layout
) -> dict[str, list[Candidate]]:
    """The others under the names of as few houses and rules as make them clash with `own`."""
    left = {other: list(_ways(own, other, layout)) for other in sorted(others)}
    found = {}
    while left:
        ((way, _count),) = Counter(way for ways in left.values() for way in ways).most_common(1)
        found[way] = [other for other, ways in left.items() if way in ways]
        left = {other: ways for other, ways in left.items() if way not in ways}
    return found


def way_between(own: Candidate, other: Candidate, layout: Layout) -> str:
    """What makes two candidates clash. For example: row 4, or a knight's move."""
    return next(_ways(own, other, layout))


def with_ways(names_by_way: dict[str, list[str]]) -> str:
    """For example: r4c1 and r4c2 (row 4), and r6c9 (box 6)."""
    groups = [f"{all_of(names)} ({way})" for way, names in names_by_way.items()]
    has_lists = any(len(names) > 1 for names in names_by_way.values())
    return all_of_lists(groups) if has_lists else all_of(groups)


def mutual_sight(cells: Sequence[Cell], digit: int, layout: Layout) -> str:
    """How each of the cells sees the later ones."""
    alike = [Candidate(cell, digit) for cell in cells]
    return " ".join(clashes([alike[at - 1]], alike[at:], layout) for at in range(1, len(alike)))


def _ways(own: Candidate, other: Candidate, layout: Layout) -> Iterator[str]:
    if own.cell == other.cell:
        yield _("the same cell")
    elif own.digit == other.digit and (houses := layout.shared_houses(own.cell, other.cell)):
        yield from map(house_name, houses)
    else:
        for rule in rules_between(layout, [(own, other)]):
            yield dot_name(rule, own, other) if isinstance(rule, Dots) else rule_name(rule, layout)
