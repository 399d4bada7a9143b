"""Why a step holds, for the techniques that come before colouring and chains."""

from game.language import _
from game.logic.sudoku.layout import Layout
from game.logic.sudoku.techniques.singles import AFTER_REMOVALS
from game.logic.sudoku.techniques.step import Step
from game.logic.sudoku.techniques.technique import Technique
from game.logic.sudoku.techniques.uniqueness import RectangleType
from game.wording.places import (
    box_name,
    cell_name,
    digit_choice,
    digit_list,
    house_name,
    house_names,
    removal_sentence,
)


def why(step: Step, layout: Layout) -> str:
    argument = _argument(step, layout)
    if not step.place:
        return f"{argument} {removal_sentence(step.remove, layout)}"
    cell, digit = step.place[0]
    placement = _("So {cell} is {digit}.").format(cell=cell_name(cell, layout), digit=digit)
    return f"{argument} {placement}"


def _argument(step: Step, layout: Layout) -> str:
    match step.technique:
        case Technique.FULL_HOUSE:
            return _full_house(step)
        case Technique.HIDDEN_SINGLE:
            return _hidden_single(step)
        case Technique.NAKED_SINGLE:
            return _naked_single(step)
        case Technique.POINTING | Technique.CLAIMING:
            return _locked(step)
        case Technique.NAKED_PAIR | Technique.NAKED_TRIPLE | Technique.NAKED_QUAD:
            return _naked_subset(step)
        case Technique.HIDDEN_PAIR | Technique.HIDDEN_TRIPLE | Technique.HIDDEN_QUAD:
            return _hidden_subset(step)
        case Technique.X_WING | Technique.SWORDFISH | Technique.JELLYFISH:
            return _fish(step)
        case Technique.FINNED_X_WING | Technique.FINNED_SWORDFISH | Technique.FINNED_JELLYFISH:
            return _finned_fish(step, layout)
        case Technique.SKYSCRAPER | Technique.TWO_STRING_KITE | Technique.EMPTY_RECTANGLE:
            return _single_digit(step)
        case Technique.XY_WING:
            return _xy_wing(step, layout)
        case Technique.XYZ_WING:
            return _xyz_wing(step, layout)
        case Technique.W_WING:
            return _w_wing(step)
        case Technique.UNIQUE_RECTANGLE:
            return _unique_rectangle(step)
        case Technique.BUG_PLUS_ONE:
            return _bug_plus_one(step)
        case _:
            raise ValueError(f"no wording for {step.technique}")


def _full_house(step: Step) -> str:
    return _("Only one cell is empty in {house}, and only {digit} is missing.").format(
        house=house_names(step.houses), digit=step.digits[0]
    )


def _hidden_single(step: Step) -> str:
    if step.variant == AFTER_REMOVALS:
        sentence = _(
            "There must be one {digit} in {house}. After the earlier removals, "
            "only one cell there can still take it."
        )
    else:
        sentence = _(
            "There must be one {digit} in {house}. Every other empty cell there "
            "already has that digit in its row, column or box."
        )
    return sentence.format(digit=step.digits[0], house=house_names(step.houses))


def _naked_single(step: Step) -> str:
    if step.variant == AFTER_REMOVALS:
        sentence = _("After the earlier removals, {digit} is the ringed cell's last candidate.")
    else:
        sentence = _("Every digit but {digit} is already in the ringed cell's row, column or box.")
    return sentence.format(digit=step.digits[0])


def _locked(step: Step) -> str:
    return _(
        "The {digit} of {house} fits only in the ringed cells, which all lie in {cover}. "
        "Whichever it is, {cover} gets its {digit} there."
    ).format(house=house_names(step.houses), digit=step.digits[0], cover=house_names(step.covers))


def _naked_subset(step: Step) -> str:
    return _(
        "The {count} ringed cells in {house} can hold only {digits}. "
        "They use those digits up, and leave none for the rest of {house}."
    ).format(count=len(step.digits), house=house_names(step.houses), digits=digit_list(step.digits))


def _hidden_subset(step: Step) -> str:
    return _(
        "The digits {digits} fit only in the {count} ringed cells of {house}. "
        "They fill those cells, and leave no room for another digit."
    ).format(count=len(step.digits), house=house_names(step.houses), digits=digit_list(step.digits))


def _fish(step: Step) -> str:
    return _(
        "The digit {digit} fits only in the ringed cells of {bases}. "
        "However they fall, they give {covers} one {digit} each."
    ).format(bases=house_names(step.houses), digit=step.digits[0], covers=house_names(step.covers))


def _finned_fish(step: Step, layout: Layout) -> str:
    return _(
        "Either a boxed cell is the {digit} of {box}, or the ringed cells in {bases} "
        "give {covers} one {digit} each."
    ).format(
        digit=step.digits[0],
        box=box_name(step.accents[0].cell, layout),
        bases=house_names(step.houses),
        covers=house_names(step.covers),
    )


def _single_digit(step: Step) -> str:
    first, second = map(house_name, step.houses)
    return _(
        "In {first} and in {second}, the {digit} is in a ringed or a boxed cell. The ringed cells "
        "share {joint}, which takes one {digit} only, so a boxed cell is {digit}."
    ).format(first=first, second=second, digit=step.digits[0], joint=house_names(step.covers))


def _xy_wing(step: Step, layout: Layout) -> str:
    x, y, z = step.digits
    return _(
        "If {pivot} is {x}, one ringed cell must be {z}. If it is {y}, the other must. "
        "Either way, a ringed cell is {z}."
    ).format(pivot=cell_name(step.accents[0].cell, layout), x=x, y=y, z=z)


def _xyz_wing(step: Step, layout: Layout) -> str:
    x, y, z = step.digits
    return _(
        "If {pivot} is {x}, one ringed cell must be {z}. If it is {y}, the other must. "
        "Otherwise it is {z} itself: one of the three always is."
    ).format(pivot=cell_name(step.accents[0].cell, layout), x=x, y=y, z=z)


def _w_wing(step: Step) -> str:
    x, z = step.digits
    return _(
        "Each ringed cell is {x} or {z}. If both were {x}, neither boxed cell could be, "
        "and {house} would have no {x}. One ringed cell must be {z}."
    ).format(x=x, z=z, house=house_names(step.houses))


def _unique_rectangle(step: Step) -> str:
    danger = _("Four corners of only {digits} could swap, giving two solutions.")
    return f"{danger.format(digits=digit_list(step.digits))} {_escape_from_rectangle(step)}"


def _escape_from_rectangle(step: Step) -> str:
    extras = [candidate.digit for candidate in step.accents]
    match RectangleType(step.variant):
        case RectangleType.ONE_CORNER:
            return _("The puzzle has one, and only one corner can be anything else.")
        case RectangleType.ONE_EXTRA_DIGIT:
            return _("The puzzle has one, so a boxed corner is {digit}.").format(digit=extras[0])
        case RectangleType.SUBSET:
            return _("To avoid that, the boxed cells must use up {digits} in {house}.").format(
                digits=digit_list(extras), house=house_names(step.houses)
            )
        case RectangleType.LOCKED_DIGIT:
            locked, other = step.digits
            return _(
                "One corner in {house} must be {locked}, and {other} in the other would cause that."
            ).format(house=house_names(step.houses), locked=locked, other=other)


def _bug_plus_one(step: Step) -> str:
    return _(
        "If this cell were just {digits}, each empty cell would have two candidates and each "
        "digit two places in a row, column or box. That never gives just one solution."
    ).format(digits=digit_choice(candidate.digit for candidate in step.pattern))
