"""A step of the technique engine in words: its name, where to look for it, and why it holds."""

from collections.abc import Callable

from game.language import _
from game.logic.sudoku.grid import symbol
from game.logic.sudoku.layout import Layout
from game.logic.sudoku.level import Level
from game.logic.sudoku.step_cells import cells_of
from game.logic.sudoku.techniques.engine import level_of
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Candidate, Step
from game.logic.sudoku.techniques.technique import Technique
from game.wording import chains, links, neighbours, patterns, singles, sums
from game.wording.places import (
    box_name,
    cell_in_full,
    cell_name,
    digit_span,
    house_names,
    removal_sentence,
)

_ARGUMENTS: dict[Technique, Callable[[Step, Position], list[str]]] = {
    Technique.FULL_HOUSE: singles.full_house,
    Technique.HIDDEN_SINGLE: singles.hidden_single,
    Technique.NAKED_SINGLE: singles.naked_single,
    Technique.POINTING: patterns.locked_candidates,
    Technique.CLAIMING: patterns.locked_candidates,
    Technique.NAKED_PAIR: patterns.naked_subset,
    Technique.NAKED_TRIPLE: patterns.naked_subset,
    Technique.NAKED_QUAD: patterns.naked_subset,
    Technique.HIDDEN_PAIR: patterns.hidden_subset,
    Technique.HIDDEN_TRIPLE: patterns.hidden_subset,
    Technique.HIDDEN_QUAD: patterns.hidden_subset,
    Technique.X_WING: patterns.fish,
    Technique.SWORDFISH: patterns.fish,
    Technique.JELLYFISH: patterns.fish,
    Technique.FINNED_X_WING: patterns.fish,
    Technique.FINNED_SWORDFISH: patterns.fish,
    Technique.FINNED_JELLYFISH: patterns.fish,
    Technique.SKYSCRAPER: patterns.skyscraper_or_kite,
    Technique.TWO_STRING_KITE: patterns.skyscraper_or_kite,
    Technique.EMPTY_RECTANGLE: patterns.empty_rectangle,
    Technique.XY_WING: patterns.pivoted_wing,
    Technique.XYZ_WING: patterns.pivoted_wing,
    Technique.W_WING: patterns.w_wing,
    Technique.UNIQUE_RECTANGLE: patterns.unique_rectangle,
    Technique.BUG_PLUS_ONE: patterns.bug_plus_one,
    Technique.ALS_XZ: patterns.almost_locked_sets,
    Technique.LAST_CELL: sums.last_cell,
    Technique.CAGE_SUM: sums.cage_sum,
    Technique.SUM_BOUNDS: sums.sum_bounds,
    Technique.COMBINATIONS: sums.combinations,
    Technique.REQUIRED_DIGIT: sums.required_digit,
    Technique.INNIE_OR_OUTIE: sums.innies_or_outies,
    Technique.WIDE_INNIE_OR_OUTIE: sums.innies_or_outies,
    Technique.HIDDEN_CAGE: sums.innies_or_outies,
    Technique.WIDE_HIDDEN_CAGE: sums.innies_or_outies,
    Technique.THERMOMETER_BOUNDS: neighbours.thermometer_bounds,
    Technique.NO_PARTNER: neighbours.no_partner,
    Technique.MISSING_DOT: neighbours.missing_dot,
    Technique.DOT_RUN: neighbours.dot_run,
    Technique.COMMON_PEER: neighbours.common_peer,
    Technique.PEER_SET: neighbours.peer_set,
    Technique.LEFTOVERS: neighbours.leftovers,
}
"""For every technique but the chains and colouring."""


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
        Technique.LAST_CELL: _("Last Cell"),
        Technique.THERMOMETER_BOUNDS: _("Thermometer Bounds"),
        Technique.NO_PARTNER: _("No Partner"),
        Technique.CAGE_SUM: _("Cage Sum"),
        Technique.SUM_BOUNDS: _("Sum Bounds"),
        Technique.INNIE_OR_OUTIE: _("Innie or Outie"),
        Technique.COMBINATIONS: _("Combinations"),
        Technique.HIDDEN_CAGE: _("Hidden Cage"),
        Technique.MISSING_DOT: _("Missing Dot"),
        Technique.WIDE_INNIE_OR_OUTIE: _("Wide Innie or Outie"),
        Technique.COMMON_PEER: _("Common Peer"),
        Technique.REQUIRED_DIGIT: _("Required Digit"),
        Technique.DOT_RUN: _("Run of Dots"),
        Technique.PEER_SET: _("Peer Set"),
        Technique.LEFTOVERS: _("Law of Leftovers"),
        Technique.WIDE_HIDDEN_CAGE: _("Wide Hidden Cage"),
    }[technique]


def where_to_look(step: Step, layout: Layout) -> str:
    """A sentence that says where the step is, and leaves it for the player to find."""
    if step.technique in sums.TECHNIQUES:
        return sums.where_to_look(step, layout)
    if step.technique in neighbours.TECHNIQUES:
        return neighbours.where_to_look(step, layout)
    if level_of(step.technique) is Level.MASTER:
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
        digit=symbol(step.digits[0]),
        house=houses,
        houses=houses,
        box=box_name(step.pattern[0].cell, layout),
    )


def why(step: Step, position: Position) -> str:
    """The `paragraphs` of a step, as one text."""
    return " ".join(paragraphs(step, position))


def paragraphs(step: Step, position: Position) -> tuple[str, ...]:
    """The set-up, the argument and the conclusion of a step in this position, each a few lines."""
    if argue := _ARGUMENTS.get(step.technique):
        return *argue(step, position), _conclusion(step, position)
    return tuple(links.paragraphs(step, position))


def _conclusion(step: Step, position: Position) -> str:
    layout = position.layout
    if step.place:
        # A beginner meets placements first, and learns from them how a cell is named.
        ((cell, digit),) = step.place
        return _("So {cell} ({in_full}) is {digit}.").format(
            cell=cell_name(cell, layout), in_full=cell_in_full(cell, layout), digit=symbol(digit)
        )
    if sums.is_about_all_cells(step):
        digits = {gone.digit for gone in step.remove}
        alike = [Candidate(cell, digit) for cell in cells_of(step.remove) for digit in digits]
        return removal_sentence(alike, layout)
    sentence, (cell, *others) = removal_sentence(step.remove, layout), cells_of(step.remove)
    kept = set(position.candidates(cell)).difference(gone.digit for gone in step.remove)
    if others or not 0 < len(kept) < len(step.remove):
        return sentence
    return sentence + " " + _("It can only be {kept}.").format(kept=digit_span(kept))
