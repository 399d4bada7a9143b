"""Why the steps of thermometers, dots, common peers and leftovers hold.

Each function gives the set-up and the argument as paragraphs, and leaves the conclusion out.
"""

from collections import defaultdict
from collections.abc import Iterator

from game.language import _, ngettext
from game.logic.sudoku.grid import EMPTY, symbol
from game.logic.sudoku.layout import Layout
from game.logic.sudoku.rules.dots import USUAL_DIFFERENCE, USUAL_RATIO, Dot, Dots
from game.logic.sudoku.step_cells import cells_of
from game.logic.sudoku.techniques.leftovers import Leftover
from game.logic.sudoku.techniques.pairs import Run
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Candidate, Step
from game.logic.sudoku.techniques.sums import Bound
from game.logic.sudoku.techniques.technique import Technique
from game.wording.dot_cases import DotCases
from game.wording.places import (
    box_name,
    cell_choice,
    cell_name,
    cell_names,
    digit_choice,
    digit_list,
    digit_span,
    house_names,
    one_of,
    one_of_lists,
    removed_digits,
)
from game.wording.relations import as_lines, clash_lines, contents, mutual_sight, places_in_house
from game.wording.rule_names import broken_dot, rule_name
from game.wording.sums import MOST_DIGITS_LISTED, limit_clause

TECHNIQUES = (
    Technique.THERMOMETER_BOUNDS,
    Technique.NO_PARTNER,
    Technique.MISSING_DOT,
    Technique.DOT_RUN,
    Technique.COMMON_PEER,
    Technique.PEER_SET,
    Technique.LEFTOVERS,
)
_MOST_CASES = 6
"""Of a run of dots. With more, its fillings are quicker to read."""


def where_to_look(step: Step, layout: Layout) -> str:
    text = {
        Technique.THERMOMETER_BOUNDS: _("Ask how low and how high the digits can be on {rule}."),
        Technique.NO_PARTNER: _("Look at {rule} around {cell}."),
        Technique.MISSING_DOT: _("Look at the sides of {cell} that have no dot."),
        Technique.DOT_RUN: _("Follow the dots in {houses}."),
        Technique.COMMON_PEER: _("Look at where {digit} can go in {houses}."),
        Technique.PEER_SET: _("Look for like cells that see each other, starting in {box}."),
        Technique.LEFTOVERS: _("Compare {houses} with {regions}."),
    }[step.technique]
    cell = (step.cells or step.houses[0].cells)[0]
    return text.format(
        rule=rule_name(step.rules[0], layout) if step.rules else "",
        cell=cell_name(cell, layout),
        box=box_name(cell, layout),
        digit=symbol(step.digits[0]),
        houses=house_names(step.houses) if step.houses else "",
        regions=house_names(step.covers) if step.covers else "",
    )


def thermometer_bounds(step: Step, position: Position) -> list[str]:
    layout, rising = position.layout, step.variant == Bound.AT_LEAST
    line = step.rules[0].cells_on(layout.side)[:: 1 if rising else -1]
    source, losing = step.cells[0], cells_of(step.remove)
    last = max(map(line.index, losing))
    clauses, bound = [limit_clause(source, position, least=rising)], step.digits[0]
    for cell in line[line.index(source) + 1 : last + 1]:
        bound += 1 if rising else -1
        if (digit := position.grid[cell]) != EMPTY:
            # A digit on the way is a plainer reason for the cells beyond it.
            bound = digit if rising == (digit > bound) else bound
            clauses.append(limit_clause(cell, position, least=rising))
        else:
            text = (
                _("so {cell} is at least {digit}") if rising else _("so {cell} is at most {digit}")
            )
            shown = symbol(min(max(bound, 1), layout.side))
            clauses[-1] += ", " + text.format(cell=cell_name(cell, layout), digit=shown)
    if rising:
        rule = _("Digits rise along {rule}.")
    else:
        rule = _("On {rule}, digits fall towards the bulb.")
    return [rule.format(rule=rule_name(step.rules[0], layout)), "; ".join(clauses) + "."]


def no_partner(step: Step, position: Position) -> list[str]:
    layout, (rule,), (source, target) = position.layout, step.rules, step.cells
    if isinstance(rule, Dots):
        pairs = ((Candidate(source, d), gone) for gone in step.remove for d in step.digits)
        dots = dict.fromkeys(filter(None, (broken_dot(rule, *two) for two in pairs)))
        relation = " ".join(_dot(dot, layout, is_white=is_white) for dot, is_white in dots)
    else:
        relation = _("{cells} must go together on {rule}.").format(
            cells=cell_names(step.cells, layout), rule=rule_name(rule, layout)
        )
    lacking = _("With {digits} in {cell}, nothing would fit in {other}.").format(
        digits=removed_digits(step), cell=cell_name(target, layout), other=cell_name(source, layout)
    )
    if step.witnesses:
        lacking = _("That does not go with {digits}.").format(digits=removed_digits(step))
    return [relation, f"{contents([source], position)} {lacking}"]


def missing_dot(step: Step, position: Position) -> list[str]:
    layout, (source, *targets) = position.layout, step.cells
    (dots,) = (rule for rule in step.rules if isinstance(rule, Dots))
    bans = [_("differ by 1")] if dots.all_white_shown else []
    if dots.all_black_shown:
        ratios = one_of([f"1:{ratio}" for ratio in sorted(dots.ratios)])
        bans.append(_("be in the ratio {ratios}").format(ratios=ratios))
    rule = _("{cell} has no dot towards {cells}. Neighbours without a dot cannot {bans}.").format(
        cell=cell_name(source, layout), cells=cell_choice(targets, layout), bans=one_of(bans)
    )
    lost = sorted({gone.digit for gone in step.remove})
    reasons = [_beside_without_dot(digit, step, dots, layout) for digit in lost]
    return [rule, contents([source], position), *as_lines(reasons)]


def dot_run(step: Step, position: Position) -> list[str]:
    layout, is_required = position.layout, step.variant == Run.REQUIRED_DIGIT
    different = _("All these cells lie in {house}, so no digit repeats.")
    run = [*_dots_among(step, layout), different.format(house=house_names(step.houses))]
    if is_required:
        opening, cases = _run_without_digit(step, position)
        text = _("Every way uses {digit}, which can go only in {cells}.")
        cells, outcome = cells_of(step.pattern), clash_lines(step.remove, step.pattern, layout)
    else:
        follow = DotCases(step, position)
        opening, cases = [], [case for gone in step.remove for case in follow.against(gone)]
        text = _("No way to fill the run has {digit} in {cells}.")
        cells, outcome = cells_of(step.remove), []
    verdict = text.format(digit=removed_digits(step), cells=cell_choice(cells, layout))
    if len(cases) <= _MOST_CASES:
        argument = [*opening, *as_lines(cases), *([verdict] if is_required else [])]
    else:
        argument = [" ".join([*_fillings_of_run(step, layout), verdict])]
    return [" ".join(run), contents(step.cells, position), *argument, *outcome]


def common_peer(step: Step, position: Position) -> list[str]:
    (digit,), (house,) = step.digits, step.houses
    threat = _("With {digits} there, {house} would have no place for {digit}.").format(
        digits=removed_digits(step), house=house_names(step.houses), digit=symbol(digit)
    )
    return [
        places_in_house(digit, house, position),
        *clash_lines(step.remove, step.pattern, position.layout),
        threat,
    ]


def peer_set(step: Step, position: Position) -> list[str]:
    layout = position.layout
    used = _("So these cells all differ, and use up {digits}.")
    sight = mutual_sight(step.cells, step.digits[0], layout)
    paragraphs = [
        f"{contents(step.cells, position)} {sight} {used.format(digits=digit_list(step.digits))}"
    ]
    alike = defaultdict(list)
    for digit in sorted({gone.digit for gone in step.remove}):
        held = [each for each in step.pattern if each.digit == digit]
        losing = (gone for gone in step.remove if gone.digit == digit)
        alike[cells_of(held), tuple(clash_lines(losing, held, layout))].append(digit)
    for (cells, seen), digits in alike.items():
        place = ngettext(
            "Their {digits} is in {cells}.", "Their {digits} are each in {cells}.", len(digits)
        ).format(digits=digit_list(digits), cells=cell_choice(cells, layout))
        paragraphs += [place, *seen] if len(alike) == 1 else [" ".join([place, *seen])]
    return paragraphs


def leftovers(step: Step, position: Position) -> list[str]:
    layout = position.layout
    law = _(
        "Every line and region has each digit once, so {lines} must match {regions}. Take away "
        "the cells that they share, and the leftovers, {others}, hold the same digits as {cells}."
    ).format(
        lines=house_names(step.houses),
        regions=house_names(step.covers),
        others=cell_names(step.counterparts, layout),
        cells=cell_names(step.cells, layout),
    )
    if step.variant == Leftover.ABSENT:
        absent = _("That side has no {digits}, so the other has none either.")
        absent = absent.format(digits=digit_span(step.digits))
        return [law, f"{contents(step.counterparts, position)} {absent}"]
    present = _("The {digit} in {cell} must come again on the other side, in {cells}.").format(
        digit=symbol(step.digits[0]),
        cell=cell_name(step.witnesses[0], layout),
        cells=cell_choice(cells_of(step.pattern), layout),
    )
    return [law, present, *clash_lines(step.remove, step.pattern, layout)]


def _beside_without_dot(digit: int, step: Step, dots: Dots, layout: Layout) -> str:
    """Why a digit goes with none of those that its neighbour can hold."""
    by_reason = defaultdict(list)
    for other in step.digits:
        if other == digit:
            reason = _("repeat {digits}")
        elif dots.all_white_shown and abs(other - digit) == USUAL_DIFFERENCE:
            reason = _("need a white dot beside {digits}")
        else:
            reason = _("need a black dot beside {digits}")
        by_reason[reason].append(other)
    reasons = [reason.format(digits=digit_choice(own)) for reason, own in by_reason.items()]
    return _("In {cells}, {digit} would {reasons}.").format(
        cells=cell_choice((gone.cell for gone in step.remove if gone.digit == digit), layout),
        digit=symbol(digit),
        reasons=one_of_lists(reasons),
    )


def _run_without_digit(step: Step, position: Position) -> tuple[list[str], list[str]]:
    """The supposition that a run lacks its required digit, and the fewest cases that refute it."""
    (absent,) = step.digits
    follow = DotCases(step, position, absent)
    left = {cell: [d for d in position.candidates(cell) if d != absent] for cell in step.cells}
    cases = {
        cell: [case for digit in digits for case in follow.against(Candidate(cell, digit))]
        for cell, digits in left.items()
    }
    first = min(cases, key=lambda cell: len("".join(cases[cell])))
    if not left[first]:
        return [], []
    opening = _("Suppose that the run has no {digit}. Then {cell} is {digits}.").format(
        digit=symbol(absent),
        cell=cell_name(first, position.layout),
        digits=digit_choice(left[first]),
    )
    return [opening], cases[first]


def _fillings_of_run(step: Step, layout: Layout) -> list[str]:
    """A sentence that lists them by the first cell's digit, or none if there are too many."""
    if sum(map(len, step.combinations)) > MOST_DIGITS_LISTED:
        return []
    text = _("Try each digit of {first} and follow the dots: {cells} can only be {ways}.")
    return [
        text.format(
            first=cell_name(step.cells[0], layout),
            cells="-".join(cell_name(cell, layout) for cell in step.cells),
            ways=one_of(["-".join(map(symbol, way)) for way in step.combinations]),
        )
    ]


def _dots_among(step: Step, layout: Layout) -> Iterator[str]:
    for dots in (rule for rule in step.rules if isinstance(rule, Dots)):
        for dot in sorted({*dots.white, *dots.black}):
            if dot.first in step.cells and dot.second in step.cells:
                if dot in dots.white:
                    yield _dot(dot, layout, is_white=True)
                if dot in dots.black:
                    yield _dot(dot, layout, is_white=False)


def _dot(dot: Dot, layout: Layout, *, is_white: bool) -> str:
    if is_white:
        text = _("{cells} differ by {value} (a white dot).")
    elif dot.value == USUAL_RATIO:
        text = _("One of {cells} is double the other (a black dot).")
    else:
        text = _("One of {cells} is {value} times the other (a black dot).")
    return text.format(cells=cell_names([dot.first, dot.second], layout), value=dot.value)
