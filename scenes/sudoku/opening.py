"""Opening a player's own puzzle: reading, proving and grading it, all outside the frame."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.engine.context import SceneContext
from game.engine.worker import ShouldStop
from game.language import _
from game.logic.sudoku.collection_entry import CollectionPlace
from game.logic.sudoku.formats import PuzzleCollection
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.progress import NO_PROGRESS, Progress
from game.services import own_puzzles
from game.services.collections import MOST_COLLECTIONS, CollectionService, NewCollection, prepare
from game.services.own_puzzles import (
    OPENING_SECONDS,
    RATING_SECONDS,
    Graded,
    Rejection,
)
from game.wording.sudoku import only_first_kept
from scenes import routes
from scenes.routes import Go
from scenes.sounds import Sound
from scenes.widgets.waiting import WaitScene


def import_puzzles(
    context: SceneContext, go: Go, service: CollectionService, source: str | Path
) -> None:
    """Play the puzzle in a text or a file, or offer its several. If it has none, only say why."""

    def read(_should_stop: ShouldStop) -> PuzzleCollection | NewCollection | Rejection:
        puzzles = own_puzzles.read(source)
        return (
            prepare(puzzles, source)
            if isinstance(puzzles, PuzzleCollection) and len(puzzles) > 1
            else puzzles
        )

    def on_read(found: PuzzleCollection | NewCollection | Rejection) -> None:
        if isinstance(found, Rejection):
            _refuse(context, found)
        elif isinstance(found, PuzzleCollection):
            play_own_puzzle(context, go, found[0], found.progress(0))
        else:
            if not service.remember(found):
                full = _("I keep {count} collections. For this one to stay, forget another first.")
                context.notify(full.format(count=MOST_COLLECTIONS))
            elif found.kept < len(found.puzzles):
                context.notify(only_first_kept(found.kept))
            go(routes.OpenCollection(found.id))

    context.withdraw_refusal()
    context.push(WaitScene(context, _("Reading…"), read, on_read))


def play_own_puzzle(
    context: SceneContext,
    go: Go,
    puzzle: Puzzle,
    progress: Progress = NO_PROGRESS,
    *,
    typed_in: bool = False,
    place: CollectionPlace | None = None,
    if_refused: Callable[[], None] = lambda: None,
) -> None:
    """Open a puzzle as practice once it is graded, or say why it cannot be played."""

    def on_graded(graded: Graded | Rejection) -> None:
        seconds = min(RATING_SECONDS, deadline - context.clock.now)
        if isinstance(graded, Rejection):
            _refuse(context, graded)
            if_refused()
        elif graded.puzzle.solution and graded.puzzle.needs_rating and seconds > 0:
            rate = partial(own_puzzles.rate_further, graded.puzzle, seconds=seconds)
            context.push(WaitScene(context, title, rate, play, (seconds, graded.puzzle)))
        else:
            play(graded.puzzle)

    def play(graded: Puzzle) -> None:
        level = graded.rating.level if graded.rating else Level.MASTER
        go(routes.PractiseSudoku(level, graded, progress.moves(puzzle), typed_in, place=place))

    title, deadline = _("Checking the puzzle…"), context.clock.now + OPENING_SECONDS
    grade = partial(own_puzzles.grade, puzzle)
    # With hundreds of long sums, the solver can take seconds before it first looks at the time.
    at_most: tuple[float, Graded | Rejection] = (OPENING_SECONDS, Graded(puzzle, Level.MASTER))
    context.withdraw_refusal()
    context.push(WaitScene(context, title, grade, on_graded, at_most))


def _refuse(context: SceneContext, rejection: Rejection) -> None:
    context.play_sound(Sound.REFUSAL)
    # By itself, "It has no solution" would seem to be said of the game on the screen.
    context.refuse(_("I cannot open that.") + " " + rejection.reason)
