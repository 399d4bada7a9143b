"""Finding the simplest next step, rating it, and following such steps through a puzzle."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.techniques import (
    als,
    chains,
    colouring,
    fish,
    forcing,
    innies,
    leftovers,
    locked,
    pairs,
    peers,
    single_digit,
    singles,
    subsets,
    sums,
    uniqueness,
    wings,
)
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Step
from game.logic.sudoku.techniques.technique import Technique

LAST_TECHNIQUE = {
    Level.EASY: Technique.SUM_BOUNDS,
    Level.MEDIUM: Technique.HIDDEN_PAIR,
    Level.HARD: Technique.BUG_PLUS_ONE,
    Level.MASTER: Technique.HOUSE_FORCING_CHAIN,
}
"""Each level takes in the techniques after those of the level before, up to this one."""

_RANK = {technique: rank for rank, technique in enumerate(Technique)}

_FINDERS: dict[Technique, Callable[[Position], Iterator[Step]]] = {
    Technique.FULL_HOUSE: singles.full_houses,
    Technique.HIDDEN_SINGLE: singles.hidden_singles,
    Technique.NAKED_SINGLE: singles.naked_singles,
    Technique.LAST_CELL: sums.last_cells,
    Technique.CAGE_SUM: sums.cage_sums,
    Technique.SUM_BOUNDS: sums.sum_bounds,
    Technique.COMBINATIONS: sums.combinations_against_candidates,
    Technique.REQUIRED_DIGIT: sums.required_digits,
    Technique.INNIE_OR_OUTIE: partial(innies.single_cells, wide=False),
    Technique.WIDE_INNIE_OR_OUTIE: partial(innies.single_cells, wide=True),
    Technique.HIDDEN_CAGE: partial(innies.hidden_cages, wide=False),
    Technique.WIDE_HIDDEN_CAGE: partial(innies.hidden_cages, wide=True),
    Technique.THERMOMETER_BOUNDS: pairs.thermometer_bounds,
    Technique.NO_PARTNER: pairs.no_partners,
    Technique.MISSING_DOT: pairs.missing_dots,
    Technique.DOT_RUN: pairs.dot_runs,
    Technique.COMMON_PEER: peers.common_peers,
    Technique.PEER_SET: peers.peer_sets,
    Technique.LEFTOVERS: leftovers.leftovers,
    Technique.POINTING: locked.pointing,
    Technique.CLAIMING: locked.claiming,
    Technique.NAKED_PAIR: partial(subsets.naked, 2),
    Technique.NAKED_TRIPLE: partial(subsets.naked, 3),
    Technique.NAKED_QUAD: partial(subsets.naked, 4),
    Technique.HIDDEN_PAIR: partial(subsets.hidden, 2),
    Technique.HIDDEN_TRIPLE: partial(subsets.hidden, 3),
    Technique.HIDDEN_QUAD: partial(subsets.hidden, 4),
    Technique.X_WING: partial(fish.plain, 2),
    Technique.SWORDFISH: partial(fish.plain, 3),
    Technique.JELLYFISH: partial(fish.plain, 4),
    Technique.FINNED_X_WING: partial(fish.finned, 2),
    Technique.FINNED_SWORDFISH: partial(fish.finned, 3),
    Technique.FINNED_JELLYFISH: partial(fish.finned, 4),
    Technique.SKYSCRAPER: single_digit.skyscrapers,
    Technique.TWO_STRING_KITE: single_digit.two_string_kites,
    Technique.EMPTY_RECTANGLE: single_digit.empty_rectangles,
    Technique.XY_WING: wings.xy_wings,
    Technique.XYZ_WING: wings.xyz_wings,
    Technique.W_WING: wings.w_wings,
    Technique.UNIQUE_RECTANGLE: uniqueness.unique_rectangles,
    Technique.BUG_PLUS_ONE: uniqueness.bug_plus_one,
    Technique.COLOURING: colouring.colourings,
    Technique.X_CHAIN: chains.x_chains,
    Technique.XY_CHAIN: chains.xy_chains,
    Technique.AIC: chains.alternating_inference_chains,
    Technique.ALS_XZ: als.als_xz,
    Technique.CELL_FORCING_CHAIN: forcing.cell_forcing_chains,
    Technique.HOUSE_FORCING_CHAIN: forcing.house_forcing_chains,
}

_PATTERN_RATINGS = {
    Technique.FULL_HOUSE: 1.0,
    Technique.LAST_CELL: 1.2,
    Technique.HIDDEN_SINGLE: 1.5,
    Technique.NAKED_SINGLE: 2.3,
    Technique.THERMOMETER_BOUNDS: 2.4,
    Technique.NO_PARTNER: 2.4,
    Technique.CAGE_SUM: 2.4,
    Technique.SUM_BOUNDS: 2.5,
    Technique.POINTING: 2.6,
    Technique.INNIE_OR_OUTIE: 2.6,
    Technique.CLAIMING: 2.8,
    Technique.COMBINATIONS: 2.9,
    Technique.NAKED_PAIR: 3.0,
    Technique.X_WING: 3.2,
    Technique.HIDDEN_CAGE: 3.3,
    Technique.HIDDEN_PAIR: 3.4,
    Technique.MISSING_DOT: 3.5,
    Technique.WIDE_INNIE_OR_OUTIE: 3.5,
    Technique.COMMON_PEER: 3.5,
    Technique.NAKED_TRIPLE: 3.6,
    Technique.REQUIRED_DIGIT: 3.6,
    Technique.DOT_RUN: 3.7,
    Technique.SWORDFISH: 3.8,
    Technique.PEER_SET: 3.8,
    Technique.LEFTOVERS: 3.9,
    Technique.HIDDEN_TRIPLE: 4.0,
    Technique.SKYSCRAPER: 4.0,
    Technique.TWO_STRING_KITE: 4.1,
    Technique.WIDE_HIDDEN_CAGE: 4.1,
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
_CHAIN_RATINGS = {
    Technique.COLOURING: 6.5,
    Technique.X_CHAIN: 6.5,
    Technique.XY_CHAIN: 6.6,
    Technique.AIC: 7.0,
    Technique.ALS_XZ: 7.5,
    Technique.CELL_FORCING_CHAIN: 8.0,
    Technique.HOUSE_FORCING_CHAIN: 8.0,
}
_CHAIN_LENGTHS = (4, 6, 8, 12, 16, 24, 32, 48, 64)


class SolvePath(NamedTuple):
    """The steps that solve a puzzle, or that lead to where the techniques end."""

    steps: tuple[Step, ...]
    solved: bool

    @classmethod
    def of(cls, puzzle: Puzzle, steps: Iterable[Step]) -> "SolvePath":
        taken = tuple(steps)
        placed = sum(len(step.place) for step in taken)
        return cls(taken, solved=placed == puzzle.givens.count(EMPTY))

    @property
    def hardest(self) -> Step | None:
        """The step that sets the level: of its steps, the first with the highest rating."""
        return max(self.steps, key=_difficulty, default=None)

    @property
    def rating(self) -> float:
        """The highest rating of a step. If the path is not solved, the puzzle's is higher."""
        return max(map(rating, self.steps), default=0.0)

    @property
    def level(self) -> Level:
        if not self.solved:
            return Level.MASTER
        hardest = self.hardest
        return level_of(hardest.technique) if hardest else Level.EASY


def steps_of(technique: Technique, position: Position) -> Iterator[Step]:
    """Every use of the technique that changes something, the simplest first."""
    return _FINDERS[technique](position)


def next_step(
    position: Position,
    up_to: Technique | None = None,
    among: Iterable[Technique] = Technique,
) -> Step | None:
    """The simplest step, or None if the grid is full or the techniques end here."""
    if EMPTY not in position.grid:
        return None
    for technique in among:
        step = next(steps_of(technique, position), None)
        if step or technique is up_to:
            return step
    return None


def follow_steps(
    position: Position, up_to: Technique | None = None
) -> Iterator[tuple[Position, Step]]:
    """Each position on the way with its simplest step, for as long as there is one."""
    while step := next_step(position, up_to):
        yield position, step
        position = position.after(step)


def solve_path(puzzle: Puzzle, up_to: Technique | None = None) -> SolvePath:
    """The simplest steps through a puzzle, which must have one solution."""
    walk = follow_steps(Position.of(puzzle), up_to)
    return SolvePath.of(puzzle, (step for _position, step in walk))


def rating(step: Step) -> float:
    """How hard a step is, on the scale customary for Sukaku Explainer.

    A step with links gains 0.1 for each of the `_CHAIN_LENGTHS` that its count of links exceeds.
    """
    if step.technique in _PATTERN_RATINGS:
        return _PATTERN_RATINGS[step.technique]
    lengths_exceeded = bisect_left(_CHAIN_LENGTHS, len(step.links))
    return round(_CHAIN_RATINGS[step.technique] + lengths_exceeded / 10, 1)


def level_of(technique: Technique) -> Level:
    return next(level for level in Level if _RANK[technique] <= _RANK[LAST_TECHNIQUE[level]])


def _difficulty(step: Step) -> tuple[int, float]:
    return level_of(step.technique).difficulty, rating(step)
