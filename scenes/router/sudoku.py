"""From a route of Sudoku to its scene."""

from functools import partial
from typing import TYPE_CHECKING

from game.language import _
from game.logic.sudoku.layout import CLASSIC
from scenes import routes
from scenes.router.family import FamilyRouter
from scenes.widgets.backdrop.backdrop import Backdrop

if TYPE_CHECKING:
    from game.logic.sudoku.game import Game
    from game.services.sudoku import SudokuService
    from game.services.sudoku_session import SudokuSession
    from scenes.sudoku.origin import GameOrigin
    from scenes.trail.trial import TrialStage


class SudokuRouter(FamilyRouter):
    """Opens the screens of Sudoku."""

    def open(self, route: routes.SudokuRoute) -> None:
        from game.services.sudoku import SudokuService

        context, service = self._context, SudokuService(self._services)
        match route:
            case routes.SudokuErrand():
                self._run_errand(route)
            case routes.OpenSudokuMenu():
                from scenes.sudoku.kinds import KindsScene

                context.push(KindsScene(*self._screens.basics(), service))
            case routes.PlaySudoku(level, kind, length):
                self.play(service.new_game(level, kind, length))
            case routes.PractiseSudoku():
                from scenes.sudoku.editor import ask_before_closing_editor

                practise = partial(self.practise, service, route)
                ask_before_closing_editor(context, route.puzzle, practise)
            case routes.PlayDailySudoku(level):
                context.return_to_root()  # It may be this very game that is on the screen.
                if session := service.daily(level):
                    self.play(session)
            case routes.ImportPuzzles() | routes.OpenCollection() | routes.PlayNextInCollection():
                self._open_own_puzzles(route)
            case routes.OpenEditor():
                from game.services.own_puzzles import PuzzleEditor
                from scenes.sudoku.editor import EditorScene

                context.push(EditorScene(*self._screens.basics(), PuzzleEditor(CLASSIC)))
            case routes.PrintPuzzles():
                from game.services.printing import PrintService
                from scenes.sudoku.printing import ask_to_print

                printer = PrintService(self._services, self._sudoku_on_screen())
                ask_to_print(context, self._go, printer, route)
            case routes.OpenBooklet(kind):
                from game.services.printing import PrintService
                from scenes.sudoku.booklet import BookletScene

                printer = PrintService(self._services, self._sudoku_on_screen())
                context.push(BookletScene(*self._screens.basics(), printer, kind))
            case routes.ReviewSolution(puzzle):
                from scenes.sudoku.review import ReviewScene

                context.push(ReviewScene(*self._screens.basics(), puzzle))
            case routes.OpenReport():
                from game.services.report import ReportService
                from scenes.sudoku.report import ReportScene

                if win := ReportService(self._services).last_win():
                    context.push(ReportScene(*self._screens.basics(), *win))
                else:
                    context.notify(_("Win a Sudoku, and I will show you where your time went."))
            case routes.OpenHighScores(won):
                from scenes.sudoku.high_scores import HighScoresScene

                scene = HighScoresScene(*self._screens.basics(), service.scores(), won)
                (context.return_to_root if won else context.push)(scene)
            case routes.OpenSudokuStatistics(kind):
                from scenes.sudoku.statistics import SudokuStatisticsScene

                context.push(
                    SudokuStatisticsScene(*self._screens.basics(), service.attempts(), kind)
                )

    def practise(
        self,
        service: "SudokuService",
        route: routes.PractiseSudoku,
        origin: "GameOrigin | None" = None,
    ) -> None:
        from scenes.sudoku.new_game import ask_before_practice

        def play() -> None:
            self.play(
                service.practice(
                    route.level, puzzle, route.moves, typed_in=route.typed_in, place=route.place
                ),
                origin=origin,
            )

        puzzle = route.puzzle or service.new_puzzle(route.level, route.kind, route.length)
        scored = service.scored_game_on(puzzle, self._sudoku_on_screen())
        ask_before_practice(self._context, service, scored, play)

    def play(
        self,
        session: "SudokuSession",
        origin: "GameOrigin | None" = None,
        backdrop: Backdrop | None = None,
        stage: "TrialStage | None" = None,
    ) -> None:
        """Put a game on the screen, by default in the cave."""
        from scenes.sudoku.scene import SudokuScene

        # Zmej may have been closed before the last win was counted, and the next will replace it.
        if won := session.reports.uncounted_game():
            self._go(routes.CountSightings(won))
        context, origin = self._context, origin or self._origin_of(session)
        backdrop = backdrop or self._screens.backdrop()
        context.return_to_root(
            scene := SudokuScene(context, backdrop, self._go, session, origin, stage)
        )
        if session.needs_grading:
            from scenes.sudoku.background_work import grade_during_play

            grade_during_play(context, scene, session)

    def _origin_of(self, session: "SudokuSession") -> "GameOrigin":
        from scenes.sudoku.origin import SudokuMenuOrigin

        if session.place:
            from game.services.collections import CollectionService
            from scenes.sudoku.collection import CollectionOrigin

            collections = CollectionService(self._services)
            if entry := collections.entries().get(session.place.collection):
                return CollectionOrigin(self._go, collections, session.place, entry)
        return SudokuMenuOrigin(self._go)

    def _run_errand(self, route: routes.SudokuErrand) -> None:
        from game.logic.sudoku import writers
        from game.services.report import ReportService
        from scenes.sudoku.background_work import count_sightings
        from scenes.widgets.shared_actions import copy_with_notice

        match route:
            case routes.CopyPuzzle(puzzle, as_link):
                as_grid = puzzle.layout == CLASSIC and not as_link
                write = writers.to_sdk if as_grid else writers.to_link
                copy_with_notice(self._context, write(puzzle))
            case routes.CopyPosition(board):
                copy_with_notice(self._context, writers.position_link(board))
            case routes.CountSightings(won):
                count_sightings(self._context, ReportService(self._services), won)

    def _open_own_puzzles(self, route: routes.SudokuRoute) -> None:
        from game.services.collections import CollectionService
        from scenes.sudoku.collection import CollectionScene, open_collection, play_next
        from scenes.sudoku.opening import import_puzzles

        context, service = self._context, CollectionService(self._services)
        match route:
            case routes.ImportPuzzles(source):
                import_puzzles(context, self._go, service, source)
            case routes.OpenCollection(collection_id):
                page = partial(CollectionScene, *self._screens.basics(), service, route)
                open_collection(
                    context, service, collection_id, lambda read: context.push(page(read))
                )
            case routes.PlayNextInCollection(after):
                play_next(context, self._go, service, after)

    def _sudoku_on_screen(self) -> "Game | None":
        from scenes.sudoku.scene import SudokuScene

        playing = (scene for scene in self._context.scenes if isinstance(scene, SudokuScene))
        return next((scene.session.game for scene in playing), None)
