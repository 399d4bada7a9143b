"""Why the steps of cages, arrows and other sums hold.

Each function gives the set-up and the argument as paragraphs, and leaves the conclusion out.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import product
from math import ceil, floor

from game.language import _, ngettext
from game.logic.sudoku.grid import EMPTY, Cell, symbol
from game.logic.sudoku.layout import Layout
from game.logic.sudoku.rules.arrow import Arrow
from game.logic.sudoku.rules.rule import Sum
from game.logic.sudoku.step_cells import cells_of, cells_of_houses
from game.logic.sudoku.techniques.fillings import fillings_with_repeats
from game.logic.sudoku.techniques.innies import house_total
from game.logic.sudoku.techniques.position import Position, digits_in
from game.logic.sudoku.techniques.step import Candidate, Step
from game.logic.sudoku.techniques.sums import Bound, Misfit, open_sums
from game.logic.sudoku.techniques.technique import Technique
from game.wording.parts import has_innies
from game.wording.places import (
    all_of,
    cell_choice,
    cell_name,
    cell_names,
    digit_choice,
    house_names,
    number_span,
    one_of,
    removed_digits,
)
from game.wording.relations import clash_lines, contents
from game.wording.rule_names import rule_name

_INNIES = (Technique.INNIE_OR_OUTIE, Technique.WIDE_INNIE_OR_OUTIE)
_HIDDEN_CAGES = (Technique.HIDDEN_CAGE, Technique.WIDE_HIDDEN_CAGE)
TECHNIQUES = (
    Technique.LAST_CELL,
    Technique.CAGE_SUM,
    Technique.SUM_BOUNDS,
    Technique.COMBINATIONS,
    Technique.REQUIRED_DIGIT,
    *_INNIES,
    *_HIDDEN_CAGES,
)

_MINUS = "\N{MINUS SIGN}"
MOST_DIGITS_LISTED = 30
"""In all the combinations of a sentence."""


def where_to_look(step: Step, layout: Layout) -> str:
    if step.houses:
        return _("Add up the cages in {houses}.").format(houses=house_names(step.houses))
    text = {
        Technique.LAST_CELL: _("Look at what is missing from {rule}."),
        Technique.CAGE_SUM: _("Ask which digits can make up {rule}."),
        Technique.SUM_BOUNDS: _("Ask how low and how high the digits can be on {rule}."),
        Technique.COMBINATIONS: _("Try the candidates of {rule} against its sum."),
        Technique.REQUIRED_DIGIT: _("Look for a digit that {rule} cannot do without."),
    }[step.technique]
    return text.format(rule=rule_name(step.rules[0], layout))


def is_about_all_cells(step: Step) -> bool:
    """Whether the digits that the step removes are ruled out for every cell of its sum."""
    by_candidates = step.technique in (Technique.COMBINATIONS, *_HIDDEN_CAGES)
    return step.technique is Technique.CAGE_SUM or (
        by_candidates and step.variant == Misfit.IN_NO_COMBINATION
    )


def last_cell(step: Step, position: Position) -> list[str]:
    if step.total is not None or not step.witnesses:
        return [_left_to_make(step, position)]
    (cell,), digits = step.cells, {each: position.grid[each] for each in step.witnesses}
    worked = _("That makes {cell} equal to {sum}.").format(
        cell=cell_name(cell, position.layout),
        sum=_solved_for(cell, digits, _whole_sum(step, position.layout)),
    )
    return [_left_to_make(step, position), f"{contents(step.witnesses, position)} {worked}"]


def cage_sum(step: Step, position: Position) -> list[str]:
    if listed := _combinations(step):
        text = _("Without a repeat in the cage, that takes {combinations}.")
    else:
        text = _("With {digits} in one of them, the others cannot make the rest without a repeat.")
    choices = text.format(combinations=listed, digits=removed_digits(step))
    return [_left_to_make(step, position), choices]


def sum_bounds(step: Step, position: Position) -> list[str]:
    layout, whole = position.layout, _whole_sum(step, position.layout)
    (cell, *alike), at_most = cells_of(step.remove), step.variant == Bound.AT_MOST
    weights = dict(zip(whole.cells, whole.weights, strict=True))
    limits, clauses = {}, []
    for other in (other for other in whole.cells if other != cell):
        # The cell is greatest when those on its own side of the sum are least.
        is_least = (weights[other] * weights[cell] > 0) == at_most
        options = digits_in(position.options(other))
        limits[other] = options[0 if is_least else -1]
        clauses.append(limit_clause(other, position, least=is_least))
    text = (
        _("That makes {cell} at most {sum}.") if at_most else _("That makes {cell} at least {sum}.")
    )
    worked = _solved_for(cell, limits, whole, at_most=at_most)
    argument = f"{'; '.join(clauses)}. {text.format(cell=cell_name(cell, layout), sum=worked)}"
    if alike:
        argument += " " + _("The same goes for {cells}.").format(cells=cell_names(alike, layout))
    return [_left_to_make(step, position), argument]


def combinations(step: Step, position: Position) -> list[str]:
    return [_left_to_make(step, position), _misfit(step, position)]


def required_digit(step: Step, position: Position) -> list[str]:
    layout = position.layout
    needed = _("Every way uses {digit}, which can go only in {cells}.").format(
        digit=symbol(step.digits[0]), cells=cell_choice(cells_of(step.pattern), layout)
    )
    return [
        _left_to_make(step, position),
        " ".join([_cells_in_play(step, position), *_allowed(step, position), needed]),
        *clash_lines(step.remove, step.pattern, layout),
    ]


def innies_or_outies(step: Step, position: Position) -> list[str]:
    layout, whole = position.layout, house_total(position.layout) * len(step.houses)
    counted, terms = _counted(step, position)
    if has_innies(step):
        terms = [whole, *(-term for term in terms)]
        text = ngettext(
            "The innie, {cells}, is left over inside and makes {sum}.",
            "The innies, {cells}, are left over inside and make {sum}.",
            len(step.cells),
        )
    else:
        terms = [*terms, -whole]
        text = ngettext(
            "No cell inside is left over. The outie, {cells}, sticks out and makes {sum}.",
            "No cell inside is left over. The outies, {cells}, stick out and make {sum}.",
            len(step.cells),
        )
    total = _("The digits of {houses} add up to {whole}.")
    return [
        f"{total.format(houses=house_names(step.houses), whole=whole)} {counted}",
        text.format(cells=cell_names(step.cells, layout), sum=_added(terms)),
        *([_misfit(step, position)] if step.remove else []),
    ]


def limit_clause(cell: Cell, position: Position, *, least: bool) -> str:
    """For example: r1c2 is at least 3. Of a cell that can hold only 3: r1c2 is 3."""
    options = digits_in(position.options(cell))
    if len(options) == 1:
        text = _("{cells} is {digits}")
    else:
        text = _("{cells} is at least {digits}") if least else _("{cells} is at most {digits}")
    limit = symbol(options[0 if least else -1])
    return text.format(cells=cell_name(cell, position.layout), digits=limit)


def _whole_sum(step: Step, layout: Layout) -> Sum:
    return next(each for rule, each in layout.sums if rule == step.rules[0])


def _left_to_make(step: Step, position: Position) -> str:
    """What the step's cage or arrow asks of its cells."""
    layout, (rule,) = position.layout, step.rules
    name, cells = rule_name(rule, layout), cell_names(step.cells, layout)
    if isinstance(rule, Arrow):
        if len(rule.circle) > 1:
            text = _("On {rule}, the shaft ({shaft}) adds up to the number that {circle} spell.")
        else:
            text = _("On {rule}, the shaft ({shaft}) adds up to the circle ({circle}).")
        return text.format(
            rule=name,
            shaft=" + ".join(cell_name(cell, layout) for cell in rule.shaft),
            circle=all_of([cell_name(cell, layout) for cell in rule.circle]),
        )
    if step.witnesses:
        text = _("In {rule}, the filled cells leave {sum} for {cells}.")
    elif len(step.cells) > 1:
        text = _("In {rule}, the cells {cells} must make {sum}.")
    else:
        text = _("There is only one cell in {rule}.")
    terms = [_whole_sum(step, layout).total, *(-position.grid[cell] for cell in step.witnesses)]
    return text.format(rule=name, sum=_added(terms), cells=cells)


def _counted(step: Step, position: Position) -> tuple[str, list[int]]:
    """The cages and digits that are set against some houses, and what each sort of them adds."""
    layout, grid = position.layout, position.grid
    cages = sorted((each for rule, each in layout.sums if rule in step.rules), key=_first_cell)
    surplus = Counter(cells_of_houses(step.houses))
    surplus.subtract(cell for cage in cages for cell in cage.cells)
    loose = [cell for cell in sorted((+surplus).elements()) if grid[cell] != EMPTY]
    outside = [cell for cell in sorted((-surplus).elements()) if grid[cell] != EMPTY]
    sentences = [
        ngettext(
            "The cage at {cells} makes {sum}.", "The cages at {cells} make {sum}.", len(cages)
        ),
        _("The other digits already there make {sum}."),
        _("Take away the digits that those cages have outside, in {cells}: {sum}."),
    ]
    groups = [map(_first_cell, cages), loose, outside]
    numbers = [
        [cage.total for cage in cages],
        *([grid[c] for c in own] for own in (loose, outside)),
    ]
    text = " ".join(
        sentence.format(cells=cell_names(cells, layout), sum=_added(terms))
        for sentence, cells, terms in zip(sentences, groups, numbers, strict=True)
        if terms
    )
    caged, added, taken = map(sum, numbers)
    return text, [term for term in (caged, added, -taken) if term]


def _first_cell(cage: Sum) -> Cell:
    return min(cage.cells)


def _misfit(step: Step, position: Position) -> str:
    """Why the candidates of a sum's cells leave no way with the removed ones."""
    layout, digits = position.layout, removed_digits(step)
    if step.variant == Misfit.IN_NO_COMBINATION:
        unused = _("No way uses {digits}.").format(digits=digits)
        return " ".join([contents(step.cells, position), *_allowed(step, position), unused])
    cell = step.remove[0].cell
    if step.total is not None:
        others = [other for other in step.cells if other != cell]
        return f"{contents(others, position)} {_rests_out_of_reach(step, position, others)}"
    in_play = _cells_in_play(step, position)
    if arrow := _plain_arrow(step, position):
        return f"{in_play} {_misfit_on_arrow(step, position, arrow)}"
    stuck = _("With {digits} in {cell}, no choice of the others makes the sum come out.")
    stuck = stuck.format(digits=digits, cell=cell_name(cell, layout))
    return " ".join([in_play, *_allowed(step, position), stuck])


def _plain_arrow(step: Step, position: Position) -> Arrow | None:
    """The step's arrow, if it has no cell twice and what its shaft lacks is a short list."""
    arrow = step.rules[0]
    if step.total is not None or not isinstance(arrow, Arrow):
        return None
    cells = arrow.circle + arrow.shaft
    is_plain = len(set(cells)) == len(cells) and len(set(arrow.circle) & set(step.cells)) <= 1
    return arrow if is_plain and not set(arrow.shaft).isdisjoint(step.cells) else None


def _shaft_lacks(arrow: Arrow, position: Position, supposed: Candidate | None = None) -> set[int]:
    """What the shaft's empty cells must make, for each number that the circle can hold."""
    options = {cell: digits_in(position.options(cell)) for cell in arrow.circle}
    made = sum(position.grid[cell] for cell in arrow.shaft)
    if supposed and supposed.cell in options:
        options[supposed.cell] = (supposed.digit,)
    elif supposed:
        made += supposed.digit
    return {
        sum(digit * 10**place for place, digit in enumerate(reversed(digits))) - made
        for digits in product(*options.values())
    }


def _cells_in_play(step: Step, position: Position) -> str:
    """The candidates of a sum's empty cells, and on an arrow what its filled ones leave to them."""
    layout, arrow = position.layout, _plain_arrow(step, position)
    if arrow is None:
        # A cage's filled cells are already taken from its total, but an arrow's are not.
        held = step.cells if step.total is not None else sorted(step.cells + step.witnesses)
        return contents(held, position)
    filled = sorted(set(arrow.shaft).intersection(step.witnesses))
    empty = sorted(set(arrow.shaft).difference(filled))
    sentences = [contents(arrow.circle, position)]
    if filled:
        sentences.append(
            _("The shaft already has {sum} in {filled}, so {empty} must make {rests}.").format(
                sum=_added(position.grid[cell] for cell in filled),
                filled=cell_names(filled, layout),
                empty=cell_names(empty, layout),
                rests=number_span(rest for rest in _shaft_lacks(arrow, position) if rest > 0),
            )
        )
    return " ".join([*sentences, contents(empty, position)])


def _misfit_on_arrow(step: Step, position: Position, arrow: Arrow) -> str:
    """What the shaft would lack with each removed digit, and why it cannot make that."""
    cell = step.remove[0].cell
    others = [other for other in step.cells if other != cell and other in arrow.shaft]
    reachable, by_reason = _totals_of(others, position), defaultdict(list)
    for gone in step.remove:
        rests = _shaft_lacks(arrow, position, gone)
        repeats = not rests.isdisjoint(reachable)
        if not others and repeats:
            reason = _("With {digits} in {cell}, the circle would have to repeat a digit.")
        elif not others:
            reason = _("With {digits} in {cell}, the shaft would not match the circle.")
        elif repeats:
            reason = _("With {digits} in {cell}, making {rests} in {others} would take a repeat.")
        elif max(rests) < min(reachable):
            reason = _("With {digits} in {cell}, the shaft is too great even at its lowest.")
        else:
            reason = _("With {digits} in {cell}, there is no way to make {rests} in {others}.")
        by_reason[reason].append((gone.digit, {rest for rest in rests if rest > 0}))
    sentences = []
    for reason, cases in by_reason.items():
        left = {rest for _digit, rests in cases for rest in rests}
        sentences.append(
            reason.format(
                digits=digit_choice(digit for digit, _rests in cases),
                cell=cell_name(cell, position.layout),
                others=cell_names(others, position.layout) if others else "",
                rests=number_span(left) if left else "",
            )
        )
    return " ".join(sentences)


def _totals_of(cells: Iterable[Cell], position: Position) -> set[int]:
    """What the candidates of these cells can add up to, if digits may repeat."""
    totals = {0}
    for cell in cells:
        totals = {so_far + digit for so_far in totals for digit in position.candidates(cell)}
    return totals


def _rests_out_of_reach(step: Step, position: Position, others: Sequence[Cell]) -> str:
    """What the other cells would have to make with each removed digit, and why they cannot."""
    layout, total, reachable = position.layout, step.total or 0, _totals_of(others, position)
    by_reason = defaultdict(list)
    for digit in step.digits:
        if total - digit < min(reachable):
            reason = _("With {digits} in {cell}, even the lowest of those go over {total}.")
        elif total - digit in reachable:
            reason = _("With {digits} in {cell}, the rest could make {rests} only by a repeat.")
        else:
            reason = _("With {digits} in {cell}, the rest would have to make {rests}, and cannot.")
        by_reason[reason].append(digit)
    return " ".join(
        reason.format(
            digits=digit_choice(digits),
            cell=cell_name(step.remove[0].cell, layout),
            total=total,
            rests=one_of([str(total - digit) for digit in digits]),
        )
        for reason, digits in by_reason.items()
    )


def _allowed(step: Step, position: Position) -> list[str]:
    """A sentence that lists the combinations left, or none if there are too many to read."""
    if not (listed := _combinations(step)):
        return []
    if step.total is None:
        rest = next(each.rest for each in open_sums(position) if each.rule == step.rules[0])
        text = _("The shaft's empty cells can only be {ways}.")
    else:
        rest = Sum(step.cells, (1,) * len(step.cells), step.total)
        text = _("That allows only {ways}.")
    loose = fillings_with_repeats(position, rest)
    if loose and loose.combinations == step.combinations:
        return [text.format(ways=listed)]
    return [
        text.format(ways=listed),
        _("Any other way repeats a digit in cells that see each other."),
    ]


def _combinations(step: Step) -> str:
    """For example: 1+6 or 2+5. Nothing if there are too many to read."""
    if not 0 < sum(map(len, step.combinations)) <= MOST_DIGITS_LISTED:
        return ""
    return one_of(["+".join(map(symbol, digits)) for digits in step.combinations])


def _solved_for(cell: Cell, others: dict[Cell, int], whole: Sum, *, at_most: bool = True) -> str:
    """The cell's digit, or its bound, as it follows from these digits in a sum's other cells."""
    weights = dict(zip(whole.cells, whole.weights, strict=True))
    terms = [whole.total, *(-weights[other] * digit for other, digit in others.items())]
    if abs(weights[cell]) == 1:
        signed = [term * weights[cell] for term in terms if term]
        return _added(sorted(signed, key=lambda term: term < 0))
    # The tens of a long circle, or a cell that a shaft crosses twice.
    share = Fraction(sum(terms), weights[cell])
    return str(floor(share) if at_most else ceil(share))


def _added(terms: Iterable[int]) -> str:
    """For example: 45 - 38 + 2 = 9. A single term stands alone."""
    first, *others = list(terms) or [0]
    if not others:
        return str(first)
    rest = " ".join(f"{_MINUS if term < 0 else '+'} {abs(term)}" for term in others)
    return f"{first} {rest} = {first + sum(others)}"
