"""A kind's rule, taught on a small board: what is shown, what is asked, and how a try is judged."""

from msgspec import Struct

from game.logic.sudoku.grid import EMPTY, Cell, Grid, House
from game.logic.sudoku.layout import Clash, Layout
from game.logic.sudoku.record import PuzzleRecord
from game.logic.sudoku.rules.rule import Cells
from game.logic.sudoku.techniques.step import Candidate


class Beat(Struct, frozen=True, forbid_unknown_fields=True):
    """Something that the dragon says about the rule, while the board shows it."""

    text: str
    lit: Cells = ()
    written: tuple[Candidate, ...] = ()
    """Digits that stand on the board for this beat only, and may break the rule."""


class Question(Struct, frozen=True, forbid_unknown_fields=True):
    """A cell for the learner to fill, which the rule decides."""

    cell: Cell
    lit: Cells
    """The cells whose rule decides it."""
    text: str
    reason: str
    """Why the answer is the only one."""
    also: Cells = ()
    """Any other cells that the reason needs."""


class Tutorial(Struct, frozen=True, forbid_unknown_fields=True):
    """The script that teaches one kind. Its texts are in English."""

    board: PuzzleRecord
    beats: tuple[Beat, ...]
    questions: tuple[Question, ...]

    @property
    def texts(self) -> list[str]:
        asked = (text for each in self.questions for text in (each.text, each.reason))
        return [*(beat.text for beat in self.beats), *asked]


def with_written(grid: Grid, *written: Candidate) -> Grid:
    digits = dict(written)
    return tuple(digits.get(cell, digit) for cell, digit in enumerate(grid))


def clash_to_tell(layout: Layout, grid: Grid, lit: Cells) -> Clash | None:
    """The clash that is most to the point: of the lit cells, and by a special rule if any."""

    def is_lit(clash: Clash) -> bool:
        cells = clash.source.cells if isinstance(clash.source, House) else clash.cells
        return set(cells).issubset(lit)

    return max(reversed(list(layout.clashes(grid))), key=is_lit, default=None)


def sure_cell(layout: Layout, grid: Grid) -> Cell | None:
    """The first empty cell in which all digits but one would break a rule."""

    def fits(cell: Cell, digit: int) -> bool:
        return not layout.is_clashing(with_written(grid, Candidate(cell, digit)), cell)

    empty = (cell for cell in layout.cells if grid[cell] == EMPTY)
    return next((cell for cell in empty if sum(fits(cell, d) for d in layout.digits) == 1), None)
