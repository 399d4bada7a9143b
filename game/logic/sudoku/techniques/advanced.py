"""The finder of each technique that follows links, from colouring on."""

from collections.abc import Callable, Iterator

from game.logic.sudoku.techniques import als, chains, colouring, forcing
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Step
from game.logic.sudoku.techniques.technique import Technique

FINDERS: dict[Technique, Callable[[Position], Iterator[Step]]] = {
    Technique.COLOURING: colouring.colourings,
    Technique.X_CHAIN: chains.x_chains,
    Technique.XY_CHAIN: chains.xy_chains,
    Technique.AIC: chains.alternating_inference_chains,
    Technique.ALS_XZ: als.als_xz,
    Technique.CELL_FORCING_CHAIN: forcing.cell_forcing_chains,
    Technique.HOUSE_FORCING_CHAIN: forcing.house_forcing_chains,
}
