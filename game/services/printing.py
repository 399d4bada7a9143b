"""Printing puzzles to a PDF file in the player's folder."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple, TypeAlias, TypeVar

from game.content import bank
from game.language import _
from game.logic.sudoku.booklet import Booklet
from game.logic.sudoku.game import Game
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.solver import SearchStopped, ShouldStop
from game.services.context import ServiceContext
from game.services.own_puzzles import Rejection, prove, rate_further
from game.services.scored_puzzles import ScoredPuzzles
from game.settings import Paper
from game.storage import pdf
from game.wording.sudoku import numbered, printed_rules

T = TypeVar("T")

_SECONDS_FOR_A_SOLUTION = 5
_SECONDS_FOR_A_RATING = 1


class Printed(NamedTuple):
    """A PDF that has been written."""

    path: Path
    unproved: int
    """How many of its puzzles lack their solution because that took too long to find."""


PrintJob: TypeAlias = Callable[[ShouldStop], Printed | None]
"""The work of printing, for another thread. It gives None if the file cannot be written."""


class PrintService:
    """Makes PDFs, with the solutions at the end, except those of unfinished scored games."""

    PER_PAGE = pdf.PER_PAGE
    MOST_PUZZLES = 100
    """In one PDF. A collection may hold thousands."""

    def __init__(self, context: ServiceContext, on_screen: Game | None = None) -> None:
        self._context = context
        self._scored = ScoredPuzzles(context, on_screen)

    def new_puzzles(self, level: Level, kind: Kind, count: int) -> list[Puzzle]:
        return list(islice(bank.different_puzzles(level, self._context.rng, kind), count))

    def count_in(self, booklet: Booklet) -> int:
        """How many puzzles the booklet gets, which is fewer than asked if the bank runs out."""
        return sum(booklet.shares(bank.size).values())

    def withholds(self, puzzle: Puzzle) -> bool:
        """Whether the puzzle is printed without its solution, to keep a score honest."""
        return self._scored.game_on(puzzle) is not None

    def job(self, puzzles: Sequence[Puzzle], per_page: int, first_number: int = 1) -> PrintJob:
        return self._job(puzzles[: self.MOST_PUZZLES], per_page, first_number)

    def booklet_job(self, booklet: Booklet, per_page: int) -> PrintJob:
        # The puzzles are dealt as the job runs, so they cannot share the game's own generator.
        rng = Random(self._context.rng.getrandbits(64))
        puzzles = (
            puzzle
            for (level, kind), count in booklet.shares(bank.size).items()
            for puzzle in islice(bank.different_puzzles(level, rng, kind), count)
        )
        return self._job(puzzles, per_page, first_number=1)

    def _job(self, puzzles: Iterable[Puzzle], per_page: int, first_number: int) -> PrintJob:
        name = f"printed/sudoku-{self._context.now():%Y-%m-%d-%H%M%S}.pdf"
        paper = self._context.preferences.settings.paper
        return partial(self._write, name, puzzles, first_number, per_page, paper)

    def _write(
        self,
        name: str,
        source: Iterable[Puzzle],
        first_number: int,
        per_page: int,
        paper: Paper,
        should_stop: ShouldStop,
    ) -> Printed | None:
        watch, files = partial(_until_stopped, should_stop), self._context.files
        puzzles = list(watch(source))
        proofs = (_proved_and_rated(each, should_stop) for each in watch(puzzles))
        sound = {proof: proof for proof in proofs if isinstance(proof, Puzzle)}
        solved = {each for each in sound if each.solution and not self.withholds(each)}
        data = pdf.puzzles_to_pdf(
            # A puzzle equals its proved self, which spares the PDF another search.
            numbered((sound.get(each, each) for each in puzzles), first_number),
            per_page,
            paper=paper,
            rules_of=printed_rules,
            solutions_heading=_("Solutions"),
            without_solution=set(puzzles) - solved,
            watch=watch,
        )
        if not files.folder.write(name, data, will_retry=False, copy=False):
            return None
        # One of these could be dealt again, as a scored game.
        for puzzle in solved:
            files.played_puzzles.record_printed(puzzle)
        return Printed(files.folder.path / name, sum(not each.solution for each in sound))


def _proved_and_rated(puzzle: Puzzle, should_stop: ShouldStop) -> Puzzle | Rejection:
    proved = prove(puzzle, should_stop, _SECONDS_FOR_A_SOLUTION)
    if isinstance(proved, Puzzle) and proved.solution and not proved.rating:
        return rate_further(proved, should_stop, _SECONDS_FOR_A_RATING)
    return proved


def _until_stopped(should_stop: ShouldStop, items: Iterable[T]) -> Iterator[T]:
    for item in items:
        yield item
        if should_stop():
            raise SearchStopped
