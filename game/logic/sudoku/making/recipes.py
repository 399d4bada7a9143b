"""The counts to which each kind is made at each of its levels."""

from typing import NamedTuple

from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Level


class Recipe(NamedTuple):
    """The counts to which one kind is made at one level."""

    fewest_givens: int
    most_givens: int
    symmetric: bool = False
    """Whether the givens look the same upside down, which takes a few more of them."""
    lines: int = 0
    """How many thermometers or arrows it has at most."""
    largest_shape: int = 0
    """How many cells a cage, a thermometer or an arrow with its circle has at most."""
    rule_steps: int = 0
    """How many of the steps that solve it rest on its cages, lines or dots, at least."""


RECIPES = {
    (Kind.TINY, Level.EASY): Recipe(8, 8),
    (Kind.MINI, Level.EASY): Recipe(18, 18),
    (Kind.MINI, Level.MEDIUM): Recipe(9, 12),
    (Kind.GIANT, Level.EASY): Recipe(140, 140),
    (Kind.GIANT, Level.MEDIUM): Recipe(96, 116),
    (Kind.GIANT, Level.HARD): Recipe(90, 108),
    (Kind.DIAGONAL, Level.EASY): Recipe(30, 31, symmetric=True),
    (Kind.DIAGONAL, Level.MEDIUM): Recipe(20, 26, symmetric=True),
    (Kind.DIAGONAL, Level.HARD): Recipe(16, 22, symmetric=True),
    (Kind.WINDOKU, Level.EASY): Recipe(28, 29, symmetric=True),
    (Kind.WINDOKU, Level.MEDIUM): Recipe(18, 24, symmetric=True),
    (Kind.WINDOKU, Level.HARD): Recipe(14, 20, symmetric=True),
    (Kind.JIGSAW, Level.EASY): Recipe(32, 33, symmetric=True),
    (Kind.JIGSAW, Level.MEDIUM): Recipe(20, 26, symmetric=True),
    (Kind.JIGSAW, Level.HARD): Recipe(16, 22, symmetric=True),
    (Kind.KNIGHT, Level.EASY): Recipe(28, 29, symmetric=True),
    (Kind.KNIGHT, Level.MEDIUM): Recipe(18, 22, symmetric=True),
    (Kind.KNIGHT, Level.HARD): Recipe(14, 18, symmetric=True),
    (Kind.KILLER, Level.EASY): Recipe(12, 13, symmetric=True, largest_shape=3, rule_steps=15),
    (Kind.KILLER, Level.MEDIUM): Recipe(0, 0, largest_shape=4, rule_steps=30),
    (Kind.KILLER, Level.HARD): Recipe(0, 0, largest_shape=5, rule_steps=40),
    (Kind.THERMO, Level.EASY): Recipe(18, 19, True, lines=9, largest_shape=6, rule_steps=15),
    (Kind.THERMO, Level.MEDIUM): Recipe(9, 13, lines=10, largest_shape=7, rule_steps=30),
    (Kind.THERMO, Level.HARD): Recipe(0, 8, lines=11, largest_shape=7, rule_steps=40),
    (Kind.KROPKI, Level.EASY): Recipe(14, 15, symmetric=True, rule_steps=15),
    (Kind.KROPKI, Level.MEDIUM): Recipe(4, 6, rule_steps=30),
    (Kind.KROPKI, Level.HARD): Recipe(0, 0, rule_steps=40),
    (Kind.ARROW, Level.EASY): Recipe(20, 21, True, lines=10, largest_shape=4, rule_steps=15),
    (Kind.ARROW, Level.MEDIUM): Recipe(10, 14, lines=11, largest_shape=5, rule_steps=30),
    (Kind.ARROW, Level.HARD): Recipe(0, 9, lines=13, largest_shape=5, rule_steps=40),
}
