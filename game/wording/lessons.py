"""The slides of each technique's lesson."""

from collections.abc import Callable

from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Step
from game.logic.sudoku.techniques.technique import Technique
from game.wording.teaching import chains, one_digit, one_house, singles, wings
from game.wording.teaching.slide import Slide, any_technique

_OWN_SLIDES: dict[Technique, Callable[[Position, Step], list[Slide]]] = {
    Technique.FULL_HOUSE: singles.full_house,
    Technique.HIDDEN_SINGLE: singles.hidden_single,
    Technique.NAKED_SINGLE: singles.naked_single,
    Technique.POINTING: one_house.pointing,
    Technique.CLAIMING: one_house.claiming,
    Technique.NAKED_PAIR: one_house.naked_pair,
    Technique.HIDDEN_PAIR: one_house.hidden_pair,
    Technique.NAKED_TRIPLE: one_house.naked_triple,
    Technique.X_WING: one_digit.x_wing,
    Technique.SKYSCRAPER: one_digit.skyscraper,
    Technique.TWO_STRING_KITE: one_digit.two_string_kite,
    Technique.SWORDFISH: one_digit.swordfish,
    Technique.XY_WING: wings.xy_wing,
    Technique.W_WING: wings.w_wing,
    Technique.UNIQUE_RECTANGLE: wings.unique_rectangle,
    Technique.X_CHAIN: chains.x_chain,
    Technique.XY_CHAIN: chains.xy_chain,
    Technique.AIC: chains.alternating_inference_chain,
}
"""In the order of the Trail. A lesson uses only the words that it or an earlier one defines."""


def slides(position: Position, step: Step) -> list[Slide]:
    """The step shown on its own board, a sentence or two at a time."""
    return _OWN_SLIDES.get(step.technique, any_technique)(position, step)
