"""The design of a puzzle: its layout, with any shapes, and the full grid that fits it."""

from collections.abc import Sequence
from random import Random

from game.logic.sudoku.grid import Grid
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.layout import CLASSIC, Layout
from game.logic.sudoku.level import Level
from game.logic.sudoku.making.cages import CageMaker
from game.logic.sudoku.making.filling import try_filling
from game.logic.sudoku.making.lines import random_arrows, random_thermometers
from game.logic.sudoku.making.recipes import RECIPES
from game.logic.sudoku.making.regions import bent_regions
from game.logic.sudoku.rules import AnyRule
from game.logic.sudoku.rules.chess_moves import KnightMove
from game.logic.sudoku.rules.dots import USUAL_DIFFERENCE, USUAL_RATIO, Dot, Dots
from game.logic.sudoku.rules.extra_houses import Diagonal, windoku_windows
from game.logic.sudoku.rules.rule import cells_a_step_apart

_FILLINGS_TRIED = 4
"""No grid fits some regions, so new ones are drawn after this many searches."""


def random_design(kind: Kind, level: Level, rng: Random) -> tuple[Layout, Grid]:
    """A layout of the kind, and a full grid that keeps its rules."""
    while True:
        empty = _layout_to_fill(kind, rng)
        tries = (try_filling(empty, rng) for _try in range(_FILLINGS_TRIED))
        solution = next(filter(None, tries), None)
        if solution and (drawn := _rules_drawn_on(solution, kind, level, rng)) is not None:
            return (Layout.of(kind.side, rules=drawn) if drawn else empty), solution


def _layout_to_fill(kind: Kind, rng: Random) -> Layout:
    """The layout with those rules that come before the digits."""
    match kind:
        case Kind.DIAGONAL:
            return Layout.of(kind.side, rules=[Diagonal(rising=False), Diagonal(rising=True)])
        case Kind.WINDOKU:
            return Layout.of(kind.side, rules=windoku_windows())
        case Kind.JIGSAW:
            return Layout.of(kind.side, bent_regions(rng))
        case Kind.KNIGHT:
            return Layout.of(kind.side, rules=[KnightMove()])
    return Layout.of(kind.side)


def _rules_drawn_on(
    solution: Grid, kind: Kind, level: Level, rng: Random
) -> Sequence[AnyRule] | None:
    """The rules that are read off the digits, or None if no good ones were found."""
    recipe = RECIPES[kind, level]
    match kind:
        case Kind.KILLER:
            maker = CageMaker(solution, recipe.largest_shape, rng)
            return maker.any_cages() if recipe.most_givens else maker.sufficient_cages(level)
        case Kind.THERMO:
            return random_thermometers(solution, recipe.lines, recipe.largest_shape, rng)
        case Kind.KROPKI:
            return [_all_dots(solution, rng)]
        case Kind.ARROW:
            return random_arrows(solution, recipe.lines, recipe.largest_shape, rng)
    return []


def _all_dots(solution: Grid, rng: Random) -> Dots:
    """Every dot that the digits allow. A 1 beside a 2 gets either colour."""
    white: list[Dot] = []
    black: list[Dot] = []
    for first, second in sorted(cells_a_step_apart(CLASSIC.side, [(0, 1), (1, 0)])):
        low, high = sorted((solution[first], solution[second]))
        is_white, is_black = high - low == USUAL_DIFFERENCE, high == USUAL_RATIO * low
        if is_black and not (is_white and rng.choice((False, True))):
            black.append(Dot(first, second, USUAL_RATIO))
        elif is_white:
            white.append(Dot(first, second, USUAL_DIFFERENCE))
    return Dots(tuple(white), tuple(black), all_white_shown=True, all_black_shown=True)
