"""The special rules that a Sudoku may have, a module for each. `rule` says what they share."""

from typing import TypeAlias

from game.logic.sudoku.rules.arrow import Arrow
from game.logic.sudoku.rules.cage import Cage
from game.logic.sudoku.rules.chess_moves import KingMove, KnightMove
from game.logic.sudoku.rules.dots import Dots
from game.logic.sudoku.rules.extra_houses import Diagonal, Window
from game.logic.sudoku.rules.thermometer import Thermometer

AnyRule: TypeAlias = Diagonal | Window | KnightMove | KingMove | Cage | Thermometer | Dots | Arrow
