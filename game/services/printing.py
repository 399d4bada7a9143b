"""Printing puzzles to a PDF file in the player's folder."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.content import bank
from game.language import _
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.level import Level
from game.services.context import ServiceContext
from game.storage import pdf
from game.wording.sudoku import numbered


class PrintService:
    """Makes PDFs, with the solutions at the end."""

    PER_PAGE = pdf.PER_PAGE
    MOST_PUZZLES = 60
    """Of a collection, which may hold thousands."""

    def __init__(self, context: ServiceContext) -> None:
        self._context = context

    def job(self, what: Sequence[Puzzle] | Level, per_page: int) -> Callable[[], Path | None]:
        """The work of printing these puzzles, or a page of new ones, for another thread.

        It returns the file, or None if that could not be written.
        """
        if isinstance(what, Level):
            what = [bank.new_puzzle(what, self._context.rng) for _n in range(per_page)]
        name = f"printed/sudoku-{self._context.now():%Y-%m-%d-%H%M%S}.pdf"
        return partial(self._write, name, what[: self.MOST_PUZZLES], per_page)

    def _write(self, name: str, puzzles: Sequence[Puzzle], per_page: int) -> Path | None:
        folder = self._context.files.folder
        data = pdf.puzzles_to_pdf(numbered(puzzles), per_page, solutions_heading=_("Solutions"))
        written = folder.write(name, data, will_retry=False, copy=False)
        return folder.path / name if written else None
