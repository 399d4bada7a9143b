"""Colouring, chains and almost locked sets, in words."""

from game.language import _
from game.logic.sudoku.layout import Layout
from game.logic.sudoku.techniques.colouring import Colouring
from game.logic.sudoku.techniques.step import Candidate, Step
from game.logic.sudoku.techniques.technique import Technique
from game.wording.places import cell_name, digit_choice, house_name, removal_sentence


def where_to_look(step: Step, layout: Layout) -> str:
    """A sentence that says where the chain starts, without giving it away."""
    match step.technique:
        case Technique.COLOURING:
            text = _("Look at the rows, columns and boxes where {digit} has only two places.")
        case Technique.X_CHAIN:
            text = _("Follow the places for {digit}: if one is wrong, which must be right?")
        case Technique.XY_CHAIN:
            text = _("Follow cells with only two candidates, starting at {cell}.")
        case Technique.AIC:
            text = _("Start at {cell}, and follow what each candidate forces.")
        case Technique.ALS_XZ:
            text = _("Look in {house} for cells with just one digit to spare between them.")
        case Technique.CELL_FORCING_CHAIN:
            text = _("Look for something that follows from every candidate of {cell}.")
        case Technique.HOUSE_FORCING_CHAIN:
            text = _("Look for something that follows from every place for {digit} in {house}.")
        case _:
            raise ValueError(f"not a technique of chains: {step.technique}")
    return text.format(
        digit=step.digits[0],
        cell=cell_name(step.links[0].start[0].cell, layout),
        house=house_name(step.houses[0]) if step.houses else "",
    )


def why(step: Step, layout: Layout) -> str:
    """The argument about these very cells, and what it removes."""
    return f"{_argument(step, layout)} {removal_sentence(step.remove, layout)}"


def _argument(step: Step, layout: Layout) -> str:
    match step.technique:
        case Technique.COLOURING:
            return _colouring(step)
        case Technique.X_CHAIN | Technique.XY_CHAIN | Technique.AIC:
            return _chain(step, layout)
        case Technique.ALS_XZ:
            return _almost_locked_sets(step)
        case Technique.CELL_FORCING_CHAIN:
            return _cell_forcing_chain(step, layout)
        case Technique.HOUSE_FORCING_CHAIN:
            return _house_forcing_chain(step)
        case _:
            raise ValueError(f"not a technique of chains: {step.technique}")


def _colouring(step: Step) -> str:
    if step.variant == Colouring.WRAP:
        return _(
            "Each arrow joins the only two places for {digit} in a row, column or box. Either "
            "every ringed {digit} is right, or every boxed one. But {house} has two boxed ones, "
            "and cannot hold both."
        ).format(digit=step.digits[0], house=house_name(step.covers[0]))
    return _(
        "Each arrow joins the only two places for {digit} in a row, column or box. Either every "
        "ringed {digit} is right, or every boxed one. A struck-out {digit} clashes with both kinds."
    ).format(digit=step.digits[0])


def _chain(step: Step, layout: Layout) -> str:
    return " ".join(
        [
            _supposition(step.links[0].start, layout),
            _("Each solid arrow then forces a digit, and each dashed one rules one out."),
            _outcome(step.links[-1].end, layout),
            _("One end or the other is right."),
        ]
    )


def _supposition(start: tuple[Candidate, ...], layout: Layout) -> str:
    cell, digit = start[0]
    if len(start) == 1:
        text = _("Suppose {cell} is not {digit}.")
    else:
        text = _("Suppose the boxed group at {cell} has no {digit}.")
    return text.format(cell=cell_name(cell, layout), digit=digit)


def _outcome(end: tuple[Candidate, ...], layout: Layout) -> str:
    cell, digit = end[0]
    if len(end) == 1:
        text = _("That makes {cell} hold {digit}.")
    else:
        text = _("That puts {digit} in the group at {cell}.")
    return text.format(cell=cell_name(cell, layout), digit=digit)


def _almost_locked_sets(step: Step) -> str:
    restricted, common = step.digits
    return _(
        "The ringed set has one more digit than cells, and so has the boxed set. Only one set can "
        "hold {restricted}, so the other needs all its other digits, {common} too. A struck-out "
        "{common} clashes with every {common} in both."
    ).format(restricted=restricted, common=common)


def _cell_forcing_chain(step: Step, layout: Layout) -> str:
    return _(
        "The cell at {cell} must be {digits}. Follow the arrows from each: a solid one forces a "
        "digit, and a dashed one rules one out. Every path ends by ruling out the same {removed}."
    ).format(
        cell=cell_name(step.accents[0].cell, layout),
        digits=digit_choice(step.digits),
        removed=step.remove[0].digit,
    )


def _house_forcing_chain(step: Step) -> str:
    return _(
        "In {house}, {digit} must go in one of the boxed places. Follow the arrows from each: a "
        "solid one forces a digit, and a dashed one rules one out. Every path ends by ruling out "
        "the same {removed}."
    ).format(house=house_name(step.houses[0]), digit=step.digits[0], removed=step.remove[0].digit)
