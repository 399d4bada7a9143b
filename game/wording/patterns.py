"""Why a classic pattern holds, from locked candidates to almost locked sets.

Each function gives the set-up and the argument as paragraphs, and leaves the conclusion out.
"""

from collections.abc import Collection, Sequence
from itertools import groupby

from game.language import _, ngettext, pgettext
from game.logic.sudoku.grid import Cell, House, symbol
from game.logic.sudoku.layout import Layout
from game.logic.sudoku.step_cells import cells_of
from game.logic.sudoku.techniques.position import Position, candidates_in, places
from game.logic.sudoku.techniques.step import Candidate, Step
from game.logic.sudoku.techniques.technique import Technique
from game.logic.sudoku.techniques.uniqueness import RectangleType
from game.wording.parts import floor_and_roof, set_letters
from game.wording.places import (
    all_of_lists,
    cell_choice,
    cell_name,
    cell_names,
    digit_choice,
    digit_list,
    house_name,
    house_names,
    one_of,
)
from game.wording.relations import clash_lines, clashes, contents, places_in_house, way_between
from game.wording.rule_names import house_sorts


def locked_candidates(step: Step, position: Position) -> list[str]:
    (digit,), (house,) = step.digits, step.houses
    taken = _("Those cells lie in {cover} too, so {cover} gets its only {digit} in one of them.")
    return [
        places_in_house(digit, house, position),
        taken.format(cover=house_names(step.covers), digit=symbol(digit)),
    ]


def naked_subset(step: Step, position: Position) -> list[str]:
    return [contents(cells_of(step.pattern), position), _used_up(step.digits, step.houses[0])]


def hidden_subset(step: Step, position: Position) -> list[str]:
    return [
        _("In {house}, the digits {digits} fit only in {cells}.").format(
            house=house_names(step.houses),
            digits=digit_list(step.digits),
            cells=cell_names(cells_of(step.pattern), position.layout),
        ),
        _("These {count} digits fill those {count} cells, and leave no room for another.").format(
            count=len(step.digits)
        ),
    ]


def fish(step: Step, position: Position) -> list[str]:
    layout, fins = position.layout, cells_of(step.accents)
    counts = {
        2: pgettext("bases", "two"),
        3: pgettext("bases", "three"),
        4: pgettext("bases", "four"),
    }
    facts = {
        "digit": symbol(step.digits[0]),
        "covers": house_names(step.covers),
        "count": counts[len(step.houses)],
    }
    bases = _("The bases are {bases}.").format(bases=house_names(step.houses))
    set_up = [bases, *_places_in_houses(step, position)]
    if not fins:
        held = _("All those cells lie in the covers, {covers}.")
        counted = _(
            "The {count} bases need {count} {digit}s, no two in one cover. So they use up the "
            "{digit}s of the {count} covers, and leave none for the covers' other cells."
        )
        return [*set_up, held.format_map(facts), counted.format_map(facts)]
    stray = ngettext(
        "All those cells lie in the covers, {covers}, except the fin, {fins}.",
        "All those cells lie in the covers, {covers}, except the fins, {fins}.",
        len(fins),
    )
    without = _(
        "If no fin is {digit}, the {count} bases put {count} {digit}s in the {count} covers, "
        "one in each. That leaves none for {cells}."
    )
    with_fin = _("If a fin is {digit}, no cell that sees it can be.")
    return [
        *set_up,
        stray.format(fins=cell_names(fins, layout), **facts),
        without.format(cells=cell_names(cells_of(step.remove), layout), **facts),
        f"{with_fin.format_map(facts)} {clashes(step.remove, step.accents, layout)}",
    ]


def skyscraper_or_kite(step: Step, position: Position) -> list[str]:
    layout = position.layout
    if step.technique is Technique.SKYSCRAPER:
        joined = _("Each has a foot in {joint}: {inner} cannot both be {digit}.")
    else:
        joined = _("They meet in a knot in {joint}: {inner} cannot both be {digit}.")
    other = _("So {lines} must use its other cell: at least one end, {outer}, is {digit}.")
    return [
        *_places_in_houses(step, position),
        f"{joined} {other}".format(
            inner=cell_names(cells_of(step.pattern), layout),
            outer=cell_choice(cells_of(step.accents), layout),
            joint=house_names(step.covers),
            lines=one_of([house_name(house) for house in step.houses]),
            digit=symbol(step.digits[0]),
        ),
        *clash_lines(step.remove, step.accents, layout),
    ]


def empty_rectangle(step: Step, position: Position) -> list[str]:
    layout, (along_line, _joint, in_box) = position.layout, step.links
    facts = {
        "near": cell_names(cells_of(along_line.end), layout),
        "far": cell_names(cells_of(along_line.start), layout),
        "first": cell_names(cells_of(in_box.start), layout),
        "second": cell_names(cells_of(in_box.end), layout),
        "joint": house_names(step.covers),
        "box": house_name(step.houses[1]),
        "digit": symbol(step.digits[0]),
    }
    arms = _("Of those, arm 1 lies in {joint}: {first}. Arm 2 is the rest: {second}.")
    cases = _(
        "If the near end, {near}, is {digit}, it rules out arm 1 ({joint}), so {box} has its "
        "{digit} in arm 2. If the near end is not {digit}, the far end, {far}, is."
    )
    in_line, in_arms = _places_in_houses(step, position)
    return [
        in_line,
        f"{in_arms} {arms.format_map(facts)}",
        cases.format_map(facts),
        *_one_of_them(step, step.accents, layout),
    ]


def pivoted_wing(step: Step, position: Position) -> list[str]:
    layout, pivot, z = position.layout, step.accents[0].cell, step.digits[-1]
    wings = [link.end[0].cell for link in step.links]
    named = _("The pivot is {pivot}, and its wings are {wings}.").format(
        pivot=cell_name(pivot, layout), wings=cell_names(wings, layout)
    )
    cases = [_forcing(link.start[0], link.end[0], z, layout) for link in step.links]
    holders = [Candidate(wing, z) for wing in wings]
    if step.technique is Technique.XYZ_WING:
        cases.append(_("Otherwise the pivot is {digit} itself.").format(digit=symbol(z)))
        holders.append(Candidate(pivot, z))
    return [
        f"{named} {contents([pivot, *wings], position)}",
        " ".join(cases),
        *_one_of_them(step, holders, layout),
    ]


def w_wing(step: Step, position: Position) -> list[str]:
    layout, (x, z) = position.layout, step.digits
    (first,), (near,), _strong = step.links[1]
    (far,), (second,), _strong = step.links[3]
    wings = _("The wings, {wings}, are each {digits}.").format(
        wings=cell_names(cells_of(step.pattern), layout), digits=digit_choice(step.digits)
    )
    bridge = _("Those two cells are the bridge.")
    return [
        f"{wings} {places_in_house(x, step.houses[0], position)} {bridge}",
        f"{_forcing(near, first, z, layout)} {_forcing(far, second, z, layout)}",
        *_one_of_them(step, [each for each in step.pattern if each.digit == z], layout),
    ]


def unique_rectangle(step: Step, position: Position) -> list[str]:
    layout, (floor, roof) = position.layout, floor_and_roof(step, position)
    houses = [house for house in layout.houses if not set(floor + roof).isdisjoint(house.cells)]
    danger = _(
        "The corners {corners} lie in just {houses}, two in each. If they held only {digits}, "
        "swapping the digits would break no rule, and give a second solution. "
        "The puzzle has only one."
    ).format(
        corners=cell_names(floor + roof, layout),
        houses=all_of_lists(
            [house_names([*of]) for _kind, of in groupby(houses, lambda h: h.kind)]
        ),
        digits=digit_list(step.digits),
    )
    fixed = _("The floor cells, {floor}, are each {digits}.").format(
        floor=cell_names(floor, layout), digits=digit_choice(step.digits)
    )
    escape, *outcome = _escape_from_rectangle(step, position, roof)
    return [_rectangle_type(step), danger, f"{fixed} {escape}", *outcome]


def bug_plus_one(step: Step, position: Position) -> list[str]:
    layout, ((cell, digit),), row = position.layout, step.place, step.houses[0]
    facts = {
        "cell": cell_name(cell, layout),
        "digit": symbol(digit),
        "digits": digit_choice(position.candidates(cell)),
        "house": house_name(row),
        "places": cell_names(places(position, digit, row.cells), layout),
        "houses": house_sorts(layout),
    }
    return [
        _(
            "Every empty cell has two candidates, except {cell}, which is {digits}. "
            "Its {digit} is the odd one, with three places in {house}: {places}."
        ).format_map(facts),
        _(
            "Without that {digit}, each digit missing from a {houses} would have just two places "
            "there. Taking the other candidate in every cell would then turn one solution into a "
            "second. The puzzle has only one."
        ).format_map(facts),
    ]


def almost_locked_sets(step: Step, position: Position) -> list[str]:
    layout, (x, z) = position.layout, step.digits
    sets, letters = (step.pattern, step.accents), set_letters(layout)
    houses = step.houses[0], step.houses[-1]
    members = [_locked_set(*each, layout) for each in zip(letters, sets, houses, strict=True)]
    first, second = ([each for each in own if each.digit == x] for own in sets)
    held = _("Set {first} has {digit} only in {here}, and set {second} only in {there}.").format(
        digit=symbol(x),
        first=letters[0],
        second=letters[1],
        here=cell_names(cells_of(first), layout),
        there=cell_names(cells_of(second), layout),
    )
    restricted = _("So the sets cannot both hold {digit}, which is called the restricted digit.")
    locked = _(
        "At least one set has no {restricted}. That set has as many digits left as cells, "
        "so it needs them all, including {common}."
    ).format(restricted=symbol(x), common=symbol(z))
    holders = [each for own in sets for each in own if each.digit == z]
    return [
        *members,
        f"{held} {clashes(first, second, layout)} {restricted.format(digit=symbol(x))}",
        locked,
        *_one_of_them(step, holders, layout),
    ]


def _places_in_houses(step: Step, position: Position) -> list[str]:
    return [places_in_house(step.digits[0], house, position) for house in step.houses]


def _used_up(digits: Collection[int], house: House) -> str:
    return _(
        "These {count} cells of {house} have only {count} digits between them: {digits}. "
        "They use those up, and leave none for the rest of {house}."
    ).format(count=len(digits), house=house_name(house), digits=digit_list(digits))


def _forcing(cause: Candidate, lost: Candidate, forced: int, layout: Layout) -> str:
    return _("If {cell} is {digit}, then {other} is not {lost} ({way}), so it is {forced}.").format(
        cell=cell_name(cause.cell, layout),
        digit=symbol(cause.digit),
        other=cell_name(lost.cell, layout),
        lost=symbol(lost.digit),
        way=way_between(cause, lost, layout),
        forced=symbol(forced),
    )


def _one_of_them(step: Step, holders: Sequence[Candidate], layout: Layout) -> list[str]:
    """That one of the holders is true, and how the removed candidates clash with them all."""
    certain = _("In every case, {cells} is {digit}.").format(
        cells=cell_choice(cells_of(holders), layout), digit=symbol(holders[0].digit)
    )
    return [certain, *clash_lines(step.remove, holders, layout)]


def _rectangle_type(step: Step) -> str:
    return {
        RectangleType.ONE_CORNER: _("Type 1: only one corner has extra candidates."),
        RectangleType.ONE_EXTRA_DIGIT: _("Type 2: the only extra candidate is one digit."),
        RectangleType.SUBSET: _("Type 3: the extra candidates form a subset with other cells."),
        RectangleType.LOCKED_DIGIT: _("Type 4: one digit is locked into two corners."),
    }[RectangleType(step.variant)]


def _escape_from_rectangle(step: Step, position: Position, roof: Sequence[Cell]) -> list[str]:
    layout, either = position.layout, cell_choice(roof, position.layout)
    extras = candidates_in(position, set(layout.digits).difference(step.digits), roof)
    other = _("So a cell of the roof, {roof}, must be something else, which can only be {digits}.")
    other = other.format(roof=either, digits=digit_choice(each.digit for each in extras))
    match RectangleType(step.variant):
        case RectangleType.ONE_CORNER:
            return [_("The fourth corner, the roof, must be something else.")]
        case RectangleType.ONE_EXTRA_DIGIT:
            return [other, clashes(step.remove, extras, layout)]
        case RectangleType.SUBSET:
            partners = [cell for cell in cells_of(step.accents) if cell not in roof]
            joined = ngettext(
                "Take that cell together with its partner, {cells}.",
                "Take that cell together with its partners, {cells}.",
                len(partners),
            ).format(cells=cell_names(partners, layout))
            used = _used_up({each.digit for each in step.accents}, step.houses[0])
            return [other, f"{joined} {contents(partners, position)} {used}"]
        case RectangleType.LOCKED_DIGIT:
            locked, lost = step.digits
            deadly = _(
                "Those two are the roof. One of them is {locked}, so if the other were {lost}, "
                "the four corners would hold only {digits}."
            ).format(locked=symbol(locked), lost=symbol(lost), digits=digit_list(step.digits))
            return [f"{places_in_house(locked, step.houses[0], position)} {deadly}"]


def _locked_set(letter: str, own: Sequence[Candidate], house: House, layout: Layout) -> str:
    cells = cells_of(own)
    if len(cells) == 1:
        text = _("Set {letter} is {cells} alone. It has two digits: {digits}.")
    else:
        text = _(
            "Set {letter} is {cells} ({house}). Its {count} cells have {more} digits: {digits}."
        )
    return text.format(
        letter=letter,
        count=len(cells),
        more=len(cells) + 1,
        cells=cell_names(cells, layout),
        house=house_name(house),
        digits=digit_list(each.digit for each in own),
    )
