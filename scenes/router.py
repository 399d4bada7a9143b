"""From a route to its scene: the one place that builds screens and hands them their services.

Screens are imported late, which keeps them out of the start-up: by `preload` while the player
looks at the first one, or else as they are opened.
"""

from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

import scenes
from game.engine.context import SceneContext
from game.engine.disk_cache import DiskCache
from game.engine.tiled import MapError
from game.language import _
from game.logic.saved_game import SavedGame
from game.logic.sudoku.layout import CLASSIC
from game.logic.words.round import UnknownWord
from game.services.context import ServiceContext
from game.services.lair import LairService
from scenes import routes
from scenes.menu.lair import LairScene
from scenes.routes import Go, Route
from scenes.widgets.backdrop.backdrop import Backdrop, BackdropArt

if TYPE_CHECKING:
    from game.logic.sudoku.game import Game
    from game.logic.trail.trail import Stop
    from game.services.sudoku import SudokuService
    from game.services.sudoku_session import SudokuSession
    from game.services.trail import StopFlow
    from game.services.words_session import WordsSession
    from scenes.trail.map_file import TrailMap


class Router:
    """Opens the scene that a route names. A game replaces all but the lair; a page is pushed."""

    def __init__(self, context: SceneContext, cache: DiskCache, services: ServiceContext) -> None:
        self._context = context
        self._cache = cache
        self._art = BackdropArt.load(cache)
        self._services = services
        self._trail_map: TrailMap | None = None
        context.push(LairScene(*self._screen(), LairService(services)))

    def go(self, route: Route) -> None:
        match route:
            case routes.MenuRoute():
                self._go_in_menu(route)
            case routes.SudokuRoute():
                self._go_in_sudoku(route)
            case routes.WordsRoute():
                self._go_in_words(route)
            case routes.TrailRoute():
                self._go_on_trail(route)

    def preload(self) -> None:
        """Import every screen, and do the slow part of a first Sudoku, lesson and Trail."""
        from pkgutil import walk_packages

        from game.services import lessons, sudoku
        from scenes.trail import map_file

        for module in walk_packages(scenes.__path__, "scenes."):
            import_module(module.name)
        sudoku.preload()
        lessons.preload()
        with suppress(MapError):  # The player is told on opening the Trail.
            self._trail_map = map_file.read(cache=self._cache)

    def _screen(self) -> tuple[SceneContext, Backdrop, Go]:
        """What every scene in the cave is handed first."""
        return self._context, self._backdrop(), self.go

    def _backdrop(self) -> Backdrop:
        return Backdrop(self._art, self._context.clock)

    def _go_in_menu(self, route: routes.MenuRoute) -> None:
        context = self._context
        match route:
            case routes.OpenLair():
                context.return_to_root()
            case routes.Quit(ask):
                from game.services.quitting import QuitService
                from scenes.menu.quit import QuitMenu

                QuitMenu(context, QuitService(self._services)).open(ask=ask)
            case routes.OpenLoad():
                from scenes.menu.load import LoadScene

                context.push(LoadScene(*self._screen(), LairService(self._services)))
            case routes.OpenSettings():
                from scenes.menu.settings import SettingsScene

                context.push(SettingsScene(*self._screen()))
            case routes.OpenControls():
                from scenes.menu.controls import ControlsScene

                context.push(ControlsScene(*self._screen()))
            case routes.OpenAbout():
                from scenes.menu.about import AboutScene

                context.push(AboutScene(*self._screen(), route))
            case routes.ResumeGame(save):
                self._resume(save)
            case routes.OpenPasted(text, hard):
                from game.logic.words.challenge import find_code

                found = find_code(text)
                self.go(routes.PlayChallenge(found, hard) if found else routes.ImportPuzzles(text))

    def _resume(self, preview: SavedGame | None) -> None:
        from game.services.continuing import continue_game
        from game.services.words_session import WordsSession

        # The game on the screen is saved as it is left, and what it has spent must be counted.
        self._context.return_to_root()
        if not (preview := preview or LairService(self._services).last_game()):
            self._context.notify(_("There is no unfinished game to continue."))
        elif not (continued := continue_game(self._services, preview, self._find_stop)):
            self._context.return_to_root()  # The lair looks again for a game to continue.
        elif isinstance(continued.session, WordsSession):
            self._play_words(continued.session)
        elif continued.session:
            self._play_sudoku(continued.session, continued.flow)
        elif continued.flow:
            self.go(routes.OpenTrail())
            self._open_next_activity(continued.flow)

    def _go_in_sudoku(self, route: routes.SudokuRoute) -> None:
        from game.services.sudoku import SudokuService

        context, service = self._context, SudokuService(self._services)
        match route:
            case routes.OpenSudokuMenu():
                from scenes.sudoku.new_game import NewGameMenu

                NewGameMenu(context, self.go, service).open()
            case routes.PlaySudoku(level):
                self._play_sudoku(service.new_game(level))
            case routes.PractiseSudoku():
                from scenes.sudoku.editor import ask_before_closing_editor

                practise = partial(self._practise, service, route)
                ask_before_closing_editor(context, route.puzzle, practise)
            case routes.PlayDailySudoku(level):
                context.return_to_root()  # It may be this very game that is on the screen.
                if session := service.daily(level):
                    self._play_sudoku(session)
            case routes.ImportPuzzles(source):
                from scenes.sudoku.collection import import_puzzles

                import_puzzles(context, self.go, source)
            case routes.OpenCollection(puzzles):
                from scenes.sudoku.collection import CollectionScene

                context.push(CollectionScene(*self._screen(), puzzles))
            case routes.OpenEditor():
                from game.services.own_puzzles import PuzzleEditor
                from scenes.sudoku.editor import EditorScene

                context.push(EditorScene(*self._screen(), PuzzleEditor(CLASSIC)))
            case routes.PrintPuzzles(what):
                from game.services.printing import PrintService
                from scenes.sudoku.new_game import ask_to_print

                ask_to_print(context, PrintService(self._services, self._sudoku_on_screen()), what)
            case routes.ReviewSolution(puzzle):
                from scenes.sudoku.review import ReviewScene

                context.push(ReviewScene(*self._screen(), puzzle))
            case routes.OpenHighScores(won):
                from scenes.sudoku.high_scores import HighScoresScene

                scene = HighScoresScene(*self._screen(), service.scores(), won)
                (context.return_to_root if won else context.push)(scene)
            case routes.OpenSudokuStatistics():
                from scenes.sudoku.statistics import SudokuStatisticsScene

                context.push(SudokuStatisticsScene(*self._screen(), service.attempts()))

    def _practise(self, service: "SudokuService", route: routes.PractiseSudoku) -> None:
        from scenes.sudoku.new_game import ask_before_practice

        def play() -> None:
            self._play_sudoku(
                service.practice(route.level, puzzle, route.moves, typed_in=route.typed_in)
            )

        puzzle = route.puzzle or service.new_puzzle(route.level)
        scored = service.scored_game_on(puzzle, self._sudoku_on_screen())
        ask_before_practice(self._context, service, scored, play)

    def _sudoku_on_screen(self) -> "Game | None":
        from scenes.sudoku.scene import SudokuScene

        playing = (scene for scene in self._context.scenes if isinstance(scene, SudokuScene))
        return next((scene.session.game for scene in playing), None)

    def _play_sudoku(self, session: "SudokuSession", flow: "StopFlow | None" = None) -> None:
        from scenes.sudoku.menus import GameOrigin, SudokuMenuOrigin
        from scenes.sudoku.scene import SudokuScene

        origin: GameOrigin = SudokuMenuOrigin(self.go)
        if flow:
            from scenes.trail.puzzle import TrailOrigin

            origin = TrailOrigin(self.go, flow)
        self._context.return_to_root(SudokuScene(*self._screen(), session, origin))

    def _go_in_words(self, route: routes.WordsRoute) -> None:
        from game.services.words import WordsService

        context, service = self._context, WordsService(self._services)
        match route:
            case routes.OpenWordsMenu():
                from scenes.words.menus import open_modes

                open_modes(context, self.go, service)
            case routes.PlayWords(mode, hard):
                self._play_words(service.new_round(mode, hard=hard))
            case routes.ContinueWords(mode):
                self._play_words(service.resume_or_new(mode))
            case routes.PlayDailyWord(day):
                self._play_words(service.daily(day))
            case routes.PlayChallenge(challenge, hard):
                from scenes.sudoku.editor import ask_before_closing_editor

                try:
                    session = service.challenge(challenge, hard=hard)
                except UnknownWord:
                    context.notify(_("That code holds a word that is not in my list."))
                else:
                    ask_before_closing_editor(context, None, partial(self._play_words, session))
            case routes.MakeChallenge():
                from scenes.words.challenge import ask_for_word

                ask_for_word(context, service)
            case routes.EnterChallengeCode():
                from scenes.words.challenge import ask_for_code

                ask_for_code(context, self.go)
            case routes.OpenCalendar():
                from scenes.words.calendar import CalendarScene

                context.push(CalendarScene(*self._screen(), service))
            case routes.OpenCoach(played, board):
                from scenes.words.coach import CoachScene

                context.push(CoachScene(*self._screen(), played, board))
            case routes.OpenWordsStatistics(mode, language):
                from scenes.words.statistics import WordsStatisticsScene

                context.push(WordsStatisticsScene(*self._screen(), service, mode, language))

    def _play_words(self, session: "WordsSession") -> None:
        from scenes.words.scene import WordsScene

        self._context.return_to_root(WordsScene(*self._screen(), session))

    def _go_on_trail(self, route: routes.TrailRoute) -> None:
        context = self._context
        match route:
            case routes.OpenTrail() | routes.ShowReward() if source := self._read_trail_map():
                from game.services.trail import TrailService
                from scenes.trail.scene import TrailScene

                service = TrailService(self._services, source.trail)
                context.return_to_root(scene := TrailScene(context, self.go, service, source))
                if isinstance(route, routes.ShowReward):
                    scene.show_reward(route.stop, route.result)
            case routes.EnterStop(name) if stop := self._find_stop(name):
                from game.services.trail import StopFlow

                self._open_next_activity(StopFlow(self._services, stop))
            case routes.OpenCodex():
                from scenes.trail.codex import CodexScene

                context.push(CodexScene(*self._screen()))
            case routes.OpenTechnique(technique):
                from game.services.lessons import LessonSession
                from game.wording.steps import technique_name
                from scenes.trail.exercise import ExerciseScene
                from scenes.trail.lesson import LessonScene

                def practise() -> None:
                    endless = lesson.endless_practice()
                    context.replace(ExerciseScene(*self._screen(), endless, title, context.pop))

                lesson, title = (
                    LessonSession(technique, self._services.rng),
                    technique_name(technique),
                )
                context.push(LessonScene(self._context, self._backdrop(), lesson, title, practise))

    def _open_next_activity(self, flow: "StopFlow") -> None:
        from game.services.lessons import ExerciseSession, LessonSession, RiddleSession
        from game.services.sudoku_session import SudokuSession
        from game.wording.trail import stop_title
        from scenes.trail.exercise import ExerciseScene
        from scenes.trail.lesson import LessonScene
        from scenes.trail.riddle import RiddleScene

        def onward() -> None:
            self._context.pop()
            self._open_next_activity(flow)

        title = stop_title(flow.stop)
        match activity := flow.next_activity():
            case LessonSession():
                self._context.push(
                    LessonScene(self._context, self._backdrop(), activity, title, onward)
                )
            case ExerciseSession():
                self._context.push(ExerciseScene(*self._screen(), activity, title, onward))
            case RiddleSession():
                self._context.push(RiddleScene(self._context, self._backdrop(), activity, onward))
            case SudokuSession():
                self._play_sudoku(activity, flow)
            case None if flow.result:
                self.go(routes.ShowReward(flow.stop, flow.result))

    def _find_stop(self, name: str) -> "Stop | None":
        source = self._read_trail_map()
        return source.trail.stops.get(name) if source else None

    def _read_trail_map(self) -> "TrailMap | None":
        """None if the map has a mistake, which the player is told."""
        from scenes.trail import map_file

        try:
            self._trail_map = self._trail_map or map_file.read(cache=self._cache)
        except MapError as error:
            reason = str(error).splitlines()[0]
            self._context.notify(_("The Trail's map has a mistake: {reason}").format(reason=reason))
        return self._trail_map
