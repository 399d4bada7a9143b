"""Where to look for a colouring, a chain or almost locked sets."""

from game.language import _
from game.logic.sudoku.grid import symbol
from game.logic.sudoku.layout import Layout
from game.logic.sudoku.techniques.step import Step
from game.logic.sudoku.techniques.technique import Technique
from game.wording.places import cell_name, house_name
from game.wording.rule_names import house_sorts


def where_to_look(step: Step, layout: Layout) -> str:
    """A sentence that says where the chain starts, without giving it away."""
    match step.technique:
        case Technique.COLOURING:
            text = _("Look for each {houses} where {digit} has only two places.")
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
        digit=symbol(step.digits[0]),
        cell=cell_name(step.links[0].start[0].cell, layout),
        house=house_name(step.houses[0]) if step.houses else "",
        houses=house_sorts(layout),
    )
