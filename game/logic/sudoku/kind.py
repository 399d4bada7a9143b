"""The twelve kinds of Sudoku that Zmej makes."""

from enum import Enum

from game.logic.sudoku.layout import CLASSIC, Layout
from game.logic.sudoku.level import Level
from game.logic.sudoku.rules.arrow import Arrow
from game.logic.sudoku.rules.cage import Cage
from game.logic.sudoku.rules.chess_moves import KnightMove
from game.logic.sudoku.rules.dots import Dots
from game.logic.sudoku.rules.extra_houses import Diagonal, Window
from game.logic.sudoku.rules.rule import Rule
from game.logic.sudoku.rules.thermometer import Thermometer


class Kind(Enum):
    """A size of grid, or a 9x9 with one special rule."""

    TINY = "tiny"
    MINI = "mini"
    CLASSIC = "classic"
    GIANT = "giant"
    DIAGONAL = "diagonal"
    WINDOKU = "windoku"
    JIGSAW = "jigsaw"
    KNIGHT = "knight"
    KILLER = "killer"
    THERMO = "thermo"
    KROPKI = "kropki"
    ARROW = "arrow"

    @property
    def levels(self) -> tuple[Level, ...]:
        count = {Kind.TINY: 1, Kind.MINI: 2, Kind.CLASSIC: 4}.get(self, 3)
        return tuple(Level)[:count]

    @property
    def side(self) -> int:
        return {Kind.TINY: 4, Kind.MINI: 6, Kind.GIANT: 16}.get(self, CLASSIC.side)


_BY_RULE: dict[type[Rule], Kind] = {
    Diagonal: Kind.DIAGONAL,
    Window: Kind.WINDOKU,
    KnightMove: Kind.KNIGHT,
    Cage: Kind.KILLER,
    Thermometer: Kind.THERMO,
    Dots: Kind.KROPKI,
    Arrow: Kind.ARROW,
}


def kinds_of_rules(layout: Layout) -> set[Kind | None]:
    """The kind of each special rule, whatever the size. None stands for a rule that has none."""
    kinds = {_BY_RULE.get(type(rule)) for rule in layout.rules}
    return kinds if layout.regions is None else kinds | {Kind.JIGSAW}


def kind_of(layout: Layout) -> Kind | None:
    """The kind that has this size and this sort of rule. None for any other size or mix."""
    kinds = kinds_of_rules(layout)
    if not kinds:
        # The plain kinds come first.
        return next((kind for kind in Kind if kind.side == layout.side), None)
    return kinds.pop() if len(kinds) == 1 and layout.side == CLASSIC.side else None
