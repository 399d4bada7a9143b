"""A puzzle of any layout as plain data, which is how saves and the bank hold it."""

from typing import Self

from msgspec import Struct

from game.logic.sudoku.grid import EMPTY, from_line, to_line
from game.logic.sudoku.layout import Credits, Layout, Puzzle
from game.logic.sudoku.level import Rating
from game.logic.sudoku.rules import AnyRule
from game.logic.sudoku.rules.rule import Cells


class PuzzleRecord(Struct, frozen=True, omit_defaults=True):
    """A puzzle's fields as msgspec reads and writes them. The grids are lines of characters."""

    side: int
    givens: str
    solution: str | None = None
    regions: tuple[Cells, ...] | None = None
    """None for the usual boxes."""
    rules: tuple[AnyRule, ...] = ()
    title: str = ""
    setter: str = ""
    rules_text: str = ""
    rating: Rating | None = None

    @classmethod
    def of(cls, puzzle: Puzzle) -> Self:
        layout = puzzle.layout
        usual_boxes = layout.boxes == Layout.of(layout.side).boxes
        return cls(
            layout.side,
            to_line(puzzle.givens),
            to_line(puzzle.solution) if puzzle.solution else None,
            None if usual_boxes else tuple(box.cells for box in layout.boxes),
            layout.rules,
            *puzzle.credits,
            puzzle.rating,
        )

    def puzzle(self) -> Puzzle:
        """Raises ValueError if the parts do not fit together."""
        layout, givens = Layout.of(self.side, self.regions, self.rules), from_line(self.givens)
        solution = Puzzle.from_line(layout, self.solution).givens if self.solution else None
        if solution and not (
            layout.is_solved(solution)
            and all(given in (EMPTY, digit) for given, digit in zip(givens, solution, strict=True))
        ):
            raise ValueError("the solution does not fit the puzzle")
        words = Credits(self.title, self.setter, self.rules_text)
        return Puzzle(layout, givens, solution, words, self.rating)
