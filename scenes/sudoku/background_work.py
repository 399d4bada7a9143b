"""Work that goes on behind a game of Sudoku: its proof, its rating, and what a win showed.

Most games start with none of it, so the router imports this only when there is some.
"""

from functools import partial

from game.engine.context import SceneContext
from game.engine.scene import Scene
from game.language import _
from game.logic.sudoku.game import Game
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.level import Certainty
from game.logic.sudoku.report import report_of
from game.logic.sudoku.ways_on import sightings_of
from game.services import own_puzzles
from game.services.own_puzzles import BACKGROUND_PROOF_SECONDS, Rejection
from game.services.report import ReportService
from game.services.sudoku_session import SudokuSession
from game.wording.sudoku import rating_sentence, rating_warning


def grade_during_play(context: SceneContext, scene: Scene, session: SudokuSession) -> None:
    """Go on with a puzzle's proof and then its rating, for as long as its scene is open."""
    puzzle = session.board.puzzle
    if not session.needs_grading:
        return

    def on_proof(proof: Puzzle | Rejection) -> None:
        if session.game.won:
            return
        if isinstance(proof, Rejection):
            session.flaw = proof.reason
            context.notify(_("I have checked this puzzle now.") + " " + proof.reason)
        elif proof.solution:
            session.take_proof(proof.solution)
            context.notify(_("Checked: it has one solution. Hints and checking work now."))
            grade_during_play(context, scene, session)

    def on_rated(rated: Puzzle) -> None:
        if rated.rating and not session.game.won:
            session.take_rating(rated.rating)
            if rated.rating.certainty is Certainty.BEYOND:
                context.notify(f"{rating_sentence(rated.rating)} {rating_warning(rated.rating)}")

    if not session.game.proved:
        prove = partial(own_puzzles.prove, puzzle, seconds=BACKGROUND_PROOF_SECONDS)
        context.cancel_with(scene, context.worker.search(prove, on_proof, background=True))
    else:
        rate = partial(own_puzzles.rate_further, puzzle, seconds=BACKGROUND_PROOF_SECONDS)
        context.cancel_with(scene, context.worker.search(rate, on_rated, background=True))


def count_sightings(context: SceneContext, service: ReportService, game: Game) -> None:
    """Work out a won game's sightings between frames, and add them to the player's mastery."""
    context.worker.search(
        lambda should_stop: sightings_of(report_of(game), should_stop),
        partial(service.count, game),
        background=True,
    )
