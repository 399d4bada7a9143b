"""How hard a step is, on the scale customary for Sukaku Explainer.

Each technique has a base rating. A step with links gains 0.1 for each of the lengths 4, 6, 8, 12,
16, 24 and so on that its count of links exceeds.
"""

from bisect import bisect_left

from game.logic.sudoku.techniques.step import Step
from game.logic.sudoku.techniques.technique import Technique

_PATTERNS = {
    Technique.FULL_HOUSE: 1.0,
    Technique.HIDDEN_SINGLE: 1.5,
    Technique.NAKED_SINGLE: 2.3,
    Technique.POINTING: 2.6,
    Technique.CLAIMING: 2.8,
    Technique.NAKED_PAIR: 3.0,
    Technique.X_WING: 3.2,
    Technique.HIDDEN_PAIR: 3.4,
    Technique.NAKED_TRIPLE: 3.6,
    Technique.SWORDFISH: 3.8,
    Technique.HIDDEN_TRIPLE: 4.0,
    Technique.SKYSCRAPER: 4.0,
    Technique.TWO_STRING_KITE: 4.1,
    Technique.XY_WING: 4.2,
    Technique.EMPTY_RECTANGLE: 4.3,
    Technique.XYZ_WING: 4.4,
    Technique.W_WING: 4.4,
    Technique.UNIQUE_RECTANGLE: 4.5,
    Technique.FINNED_X_WING: 4.6,
    Technique.NAKED_QUAD: 5.0,
    Technique.JELLYFISH: 5.2,
    Technique.HIDDEN_QUAD: 5.4,
    Technique.FINNED_SWORDFISH: 5.5,
    Technique.FINNED_JELLYFISH: 5.6,
    Technique.BUG_PLUS_ONE: 5.6,
}
_CHAINS = {
    Technique.COLOURING: 6.5,
    Technique.X_CHAIN: 6.5,
    Technique.XY_CHAIN: 6.6,
    Technique.AIC: 7.0,
    Technique.ALS_XZ: 7.5,
    Technique.CELL_FORCING_CHAIN: 8.0,
    Technique.HOUSE_FORCING_CHAIN: 8.0,
}
_LENGTHS = (4, 6, 8, 12, 16, 24, 32, 48, 64)


def rating(step: Step) -> float:
    if step.technique in _PATTERNS:
        return _PATTERNS[step.technique]
    lengths_exceeded = bisect_left(_LENGTHS, len(step.links))
    return round(_CHAINS[step.technique] + lengths_exceeded / 10, 1)
