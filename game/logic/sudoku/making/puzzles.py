"""Puzzles made to a recipe, of which those are kept in which the special rule does real work."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from game.logic.sudoku.generator import sparse_puzzles
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.layout import Layout, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.making.deduction import deduced, is_filled
from game.logic.sudoku.making.designs import random_design
from game.logic.sudoku.making.givens import GivensChooser
from game.logic.sudoku.making.recipes import RECIPES, Recipe
from game.logic.sudoku.solver import solutions, solve
from game.logic.sudoku.techniques.engine import LAST_TECHNIQUE, solve_path
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.technique import Technique

_MOST_FILLED_WITHOUT_RULE = 1 / 4
"""The share of the empty cells that Medium's techniques may fill if the rule is left out."""

_TRIES_PER_DESIGN = 3


def puzzles_of(kind: Kind, level: Level, rng: Random) -> Iterator[Puzzle]:
    """Puzzles without end that this level's techniques finish, and no easier level's."""
    recipe = RECIPES[kind, level]
    is_rare = (kind, level) == (Kind.MINI, Level.MEDIUM)
    for puzzle in _medium_minis(recipe, rng) if is_rare else _designed(kind, level, rng):
        if _needs_rule(puzzle) and _has_good_steps(puzzle, level, recipe):
            yield puzzle


def _designed(kind: Kind, level: Level, rng: Random) -> Iterator[Puzzle]:
    recipe = RECIPES[kind, level]
    while True:
        chooser = GivensChooser(*random_design(kind, level, rng), level, recipe, rng)
        for _try in range(_TRIES_PER_DESIGN if recipe.most_givens else 1):
            if puzzle := chooser.puzzle():
                yield puzzle


def _medium_minis(recipe: Recipe, rng: Random) -> Iterator[Puzzle]:
    """One sparse 6x6 in some hundreds is Medium, and swapping givens is the quickest search."""
    for puzzle in sparse_puzzles(Layout.of(Kind.MINI.side), rng):
        if recipe.fewest_givens <= sum(map(bool, puzzle.givens)) <= recipe.most_givens:
            stuck = deduced(Position.of(puzzle), Level.EASY)
            if not is_filled(stuck) and is_filled(deduced(stuck, Level.MEDIUM)):
                yield replace(puzzle, solution=solve(puzzle))


def _needs_rule(puzzle: Puzzle) -> bool:
    """Whether each of its shapes has an empty cell, and without them little can be filled in."""
    layout, givens = puzzle.layout, puzzle.givens
    # A jigsaw without its regions has only rows and columns.
    plain = Puzzle(Layout.of(layout.side, None if layout.regions is None else ()), givens)
    if plain == puzzle:
        return True
    if any(all(givens[cell] for cell in rule.cells_on(layout.side)) for rule in layout.rules):
        return False
    empty = givens.count(EMPTY)
    filled = empty - deduced(Position.of(plain), Level.MEDIUM).grid.count(EMPTY)
    return filled <= _MOST_FILLED_WITHOUT_RULE * empty and len(solutions(plain)) > 1


def _has_good_steps(puzzle: Puzzle, level: Level, recipe: Recipe) -> bool:
    """Whether enough steps rest on its shapes. An Easy one without shapes must need no notes."""
    if recipe.rule_steps:
        steps = solve_path(puzzle, LAST_TECHNIQUE[level]).steps
        return sum(bool(step.rules) for step in steps) >= recipe.rule_steps
    return level is not Level.EASY or solve_path(puzzle, Technique.HIDDEN_SINGLE).solved
