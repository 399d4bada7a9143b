"""A step of the technique engine in words: its name, where to look for it, and why it holds."""

from game.language import _
from game.logic.sudoku.layout import Layout
from game.logic.sudoku.level import Level
from game.logic.sudoku.techniques.engine import level_of
from game.logic.sudoku.techniques.step import Step
from game.logic.sudoku.techniques.technique import Technique
from game.wording import chains, patterns
from game.wording.places import box_name, house_names


def technique_name(technique: Technique) -> str:
    return {
        Technique.FULL_HOUSE: _("Full House"),
        Technique.HIDDEN_SINGLE: _("Hidden Single"),
        Technique.NAKED_SINGLE: _("Naked Single"),
        Technique.POINTING: _("Pointing"),
        Technique.CLAIMING: _("Claiming"),
        Technique.NAKED_PAIR: _("Naked Pair"),
        Technique.HIDDEN_PAIR: _("Hidden Pair"),
        Technique.X_WING: _("X-Wing"),
        Technique.NAKED_TRIPLE: _("Naked Triple"),
        Technique.SWORDFISH: _("Swordfish"),
        Technique.HIDDEN_TRIPLE: _("Hidden Triple"),
        Technique.SKYSCRAPER: _("Skyscraper"),
        Technique.TWO_STRING_KITE: _("Two-String Kite"),
        Technique.XY_WING: _("XY-Wing"),
        Technique.EMPTY_RECTANGLE: _("Empty Rectangle"),
        Technique.XYZ_WING: _("XYZ-Wing"),
        Technique.W_WING: _("W-Wing"),
        Technique.UNIQUE_RECTANGLE: _("Unique Rectangle"),
        Technique.FINNED_X_WING: _("Finned X-Wing"),
        Technique.NAKED_QUAD: _("Naked Quad"),
        Technique.JELLYFISH: _("Jellyfish"),
        Technique.HIDDEN_QUAD: _("Hidden Quad"),
        Technique.FINNED_SWORDFISH: _("Finned Swordfish"),
        Technique.FINNED_JELLYFISH: _("Finned Jellyfish"),
        Technique.BUG_PLUS_ONE: _("BUG+1"),
        Technique.COLOURING: _("Colouring"),
        Technique.X_CHAIN: _("X-Chain"),
        Technique.XY_CHAIN: _("XY-Chain"),
        Technique.AIC: _("Alternating Inference Chain"),
        Technique.ALS_XZ: _("Almost Locked Sets"),
        Technique.CELL_FORCING_CHAIN: _("Cell Forcing Chain"),
        Technique.HOUSE_FORCING_CHAIN: _("House Forcing Chain"),
    }[technique]


def where_to_look(step: Step, layout: Layout) -> str:
    """A sentence that says where the step is, and leaves it for the player to find."""
    if _follows_links(step):
        return chains.where_to_look(step, layout)
    match step.technique:
        case Technique.FULL_HOUSE:
            text = _("Look for the last empty cell of {house}.")
        case Technique.HIDDEN_SINGLE:
            text = _("Look for a digit with only one place left in {house}.")
        case Technique.NAKED_SINGLE:
            text = _("Look in {box} for a cell where only one digit fits.")
        case Technique.XY_WING | Technique.XYZ_WING | Technique.W_WING:
            text = _("Look at cells with two candidates, starting in {box}.")
        case Technique.UNIQUE_RECTANGLE:
            text = _("Look for a rectangle of like candidates with a corner in {box}.")
        case Technique.BUG_PLUS_ONE:
            text = _("Count the candidates in each empty cell.")
        case _ if len(step.digits) == 1:
            text = _("Look at where {digit} can go in {houses}.")
        case _:
            text = _("Compare the candidates in {house}.")
    houses = house_names(step.houses) if step.houses else ""
    return text.format(
        digit=step.digits[0],
        house=houses,
        houses=houses,
        box=box_name(step.pattern[0].cell, layout),
    )


def why(step: Step, layout: Layout) -> str:
    """The argument about these very cells, ending with what is placed or removed."""
    return chains.why(step, layout) if _follows_links(step) else patterns.why(step, layout)


def _follows_links(step: Step) -> bool:
    return level_of(step.technique) is Level.MASTER
