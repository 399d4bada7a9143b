"""Why a try at a technique is wrong, in a sentence or two."""

from game.language import _
from game.logic.sudoku.layout import Layout
from game.logic.trail.judging import (
    AlreadyInHouse,
    BreaksRule,
    Filled,
    NotCandidate,
    NotShown,
    OtherDigits,
    OtherGaps,
    OtherPlace,
    OtherTechnique,
    PartOfPattern,
    Slip,
    places_a_digit,
)
from game.wording.clashes import clash_sentence
from game.wording.places import cell_in_full, digit_choice, house_name
from game.wording.steps import technique_name


def slip_sentence(slip: Slip, layout: Layout) -> str:
    match slip:
        case Filled(_cell, digit):
            return _("That cell already holds {digit}. Pick an empty one.").format(digit=digit)
        case AlreadyInHouse(digit, house, holder):
            return _(
                "The digit {digit} is already in {house}, at {cell}, so it cannot be here too."
            ).format(digit=digit, house=house_name(house), cell=cell_in_full(holder, layout))
        case BreaksRule(clash):
            return _("It cannot be there. {clash}").format(clash=clash_sentence(clash))
        case NotCandidate(tried):
            return _("That cell has no candidate {digit}: it was ruled out earlier.").format(
                digit=tried.digit
            )
        case OtherGaps(house, gaps):
            return _(
                "Even {house}, that cell's fullest house, has {count} empty cells. "
                "Look for a row, column or box with just one."
            ).format(house=house_name(house), count=len(gaps))
        case OtherPlace(digit, house, other):
            return _(
                "The {digit} of {house} could also go in {cell}. "
                "Look for a digit with only one place in a house."
            ).format(digit=digit, house=house_name(house), cell=cell_in_full(other, layout))
        case OtherDigits(_cell, digits):
            return _(
                "That cell could also be {digits}. Look for a cell where only one digit fits."
            ).format(digits=digit_choice(digits))
        case PartOfPattern(technique, tried):
            return _(
                "Close! That {digit} is part of the {technique} pattern itself. "
                "Strike out a candidate that the pattern rules out."
            ).format(digit=tried.digit, technique=technique_name(technique))
        case NotShown():
            return _not_shown(slip, layout)
        case OtherTechnique(wanted, step):
            return _(
                "That is true, but it is the {other} technique that shows it. "
                "Here we are practising the {wanted} technique."
            ).format(other=technique_name(step.technique), wanted=technique_name(wanted))


def _not_shown(slip: NotShown, layout: Layout) -> str:
    if places_a_digit(slip.technique):
        sentence = _("No {technique} pattern here puts {digit} in {cell}.")
    else:
        sentence = _("No {technique} pattern here rules out the {digit} in {cell}.")
    cell, digit = slip.tried
    return sentence.format(
        technique=technique_name(slip.technique), digit=digit, cell=cell_in_full(cell, layout)
    )
