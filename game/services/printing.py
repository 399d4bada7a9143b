"""Printing puzzles to a PDF file in the player's folder."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.content import bank
from game.language import _
from game.logic.sudoku.game import Game
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.solver import solutions
from game.services.context import ServiceContext
from game.services.scored_puzzles import ScoredPuzzles
from game.storage import pdf
from game.wording.sudoku import numbered


class PrintService:
    """Makes PDFs, with the solutions at the end, except those of unfinished scored games."""

    PER_PAGE = pdf.PER_PAGE
    MOST_PUZZLES = 60
    """Of a collection, which may hold thousands."""

    def __init__(self, context: ServiceContext, on_screen: Game | None = None) -> None:
        self._context = context
        self._scored = ScoredPuzzles(context, on_screen)

    def withheld(self, puzzles: Sequence[Puzzle]) -> set[Puzzle]:
        """Those of the puzzles that are printed without their solution."""
        return {each for each in puzzles[: self.MOST_PUZZLES] if self._scored.game_on(each)}

    def job(self, what: Sequence[Puzzle] | Level, per_page: int) -> Callable[[], Path | None]:
        """The work of printing these puzzles, or a page of new ones, for another thread.

        It returns the file, or None if that could not be written.
        """
        if isinstance(what, Level):
            what = [bank.new_puzzle(what, self._context.rng) for _n in range(per_page)]
        name = f"printed/sudoku-{self._context.now():%Y-%m-%d-%H%M%S}.pdf"
        return partial(self._write, name, what[: self.MOST_PUZZLES], self.withheld(what), per_page)

    def _write(
        self, name: str, puzzles: Sequence[Puzzle], withheld: set[Puzzle], per_page: int
    ) -> Path | None:
        folder = self._context.files.folder
        data = pdf.puzzles_to_pdf(
            numbered(puzzles), per_page, solutions_heading=_("Solutions"), without_solution=withheld
        )
        if not folder.write(name, data, will_retry=False, copy=False):
            return None
        # A seed could deal one of these again, as a scored game.
        for found in map(solutions, set(puzzles) - withheld):
            if len(found) == 1:
                self._context.files.played_puzzles.record_printed(found[0])
        return folder.path / name
