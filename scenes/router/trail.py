"""From a route of the Trail or the codex to its scene."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from game.engine.tiled import MapError
from scenes import routes
from scenes.router.family import FamilyRouter, Screens
from scenes.router.sudoku import SudokuRouter

if TYPE_CHECKING:
    from game.logic.trail.trail import Stop
    from game.services.sudoku_session import SudokuSession
    from game.services.trail import StopFlow, TrailSummary
    from scenes.trail.map_file import TrailMap
    from scenes.trail.storyteller import Storyteller


class TrailRouter(FamilyRouter):
    """Opens the Trail, its stops, the codex and the tutorials. It keeps the map once it is read."""

    def __init__(self, screens: Screens, sudoku: SudokuRouter) -> None:
        super().__init__(screens)
        self._sudoku = sudoku
        self._trail_map: TrailMap | None = None

    def open(self, route: routes.TrailRoute) -> None:
        context = self._context
        match route:
            case routes.OpenTrail() | routes.ShowReward() if source := self._read_trail_map():
                from game.services.trail import TrailService
                from scenes.trail.scene import TrailScene

                service = TrailService(self._services, source.trail)
                scene = TrailScene(context, self._go, service, source, self._storyteller())
                context.return_to_root(scene)
                if isinstance(route, routes.ShowReward):
                    reward = partial(scene.show_reward, route.stop, route.result)
                    self._storyteller().tell_after(route.stop, reward)
            case routes.EnterStop(name) if stop := self.find_stop(name):
                from game.services.trail import StopFlow

                enter = partial(self.open_next_activity, StopFlow(self._services, stop))
                self._storyteller().tell_before(stop, enter)
            case routes.TeachKind(kind, for_newcomer):
                from game.services.tutorial import TutorialSession
                from scenes.trail.tutorial import TutorialScene

                tutorial = TutorialSession(kind, for_newcomer=for_newcomer)
                onward = context.pop if for_newcomer else None
                context.push(TutorialScene(*self._screens.basics(), tutorial, onward))
            case routes.TrainingRoute():
                self._open_training(route)

    def open_next_activity(self, flow: "StopFlow") -> None:
        from game.services.exercises import ExerciseSession
        from game.services.lessons import LessonSession, RiddleSession
        from game.services.notes import NotesSession
        from game.services.sudoku_session import SudokuSession
        from game.services.tutorial import TutorialSession
        from game.wording.trail import lesson_title
        from scenes.trail.exercise import ExerciseScene
        from scenes.trail.lesson import LessonScene
        from scenes.trail.notes import NotesScene
        from scenes.trail.riddle import RiddleScene
        from scenes.trail.tutorial import TutorialScene

        def onward() -> None:
            self._context.pop()
            self.open_next_activity(flow)

        title = lesson_title(flow.stop)
        context, backdrop, go = self._screens.basics(flow.stop.region)
        match activity := flow.next_activity():
            case TutorialSession():
                context.push(TutorialScene(context, backdrop, go, activity, onward))
            case NotesSession():
                context.push(NotesScene(context, backdrop, activity, title, onward))
            case LessonSession():
                context.push(LessonScene(context, backdrop, activity, title, onward))
            case ExerciseSession():
                context.push(ExerciseScene(context, backdrop, go, activity, title, onward))
            case RiddleSession():
                context.push(RiddleScene(context, backdrop, activity, onward))
            case SudokuSession():
                self.play_puzzle(activity, flow)
            case None if flow.result:
                self._go(routes.ShowReward(flow.stop, flow.result))

    def play_puzzle(self, session: "SudokuSession", flow: "StopFlow") -> None:
        """Put a stop's whole puzzle on the screen, in its region and with any opponent."""
        from game.services.story import StoryService, TrialSession
        from scenes.trail.puzzle import TrailOrigin
        from scenes.trail.trial import TrialStage

        land, stage = self._screens.backdrop(flow.stop.region), None
        if isinstance(session, TrialSession) and self._trail_map:
            service = StoryService(self._services, self._trail_map.trail)
            art, grown = self._screens.art, service.progress.hatchling_stage
            stage = TrialStage(art, land, self._context, session, service.story, grown)
        self._sudoku.play(session, TrailOrigin(self._go, flow), stage or land, stage)

    def find_stop(self, name: str) -> "Stop | None":
        source = self._read_trail_map()
        return source.trail.stops.get(name) if source else None

    def summary_job(self) -> "Callable[[], TrailSummary | None]":
        """A job for the worker, which imports and reads the map. None if that has a mistake."""
        visits = dict(self._services.files.trail.visits())

        def job() -> "TrailSummary | None":
            from game.services.trail import summarise

            self.preload()
            return summarise(self._trail_map.trail, visits) if self._trail_map else None

        return job

    def preload(self) -> None:
        """Read the map, on any thread. The player is told of a mistake on opening the Trail."""
        from scenes.trail import map_file

        with suppress(MapError):
            self._trail_map = self._trail_map or map_file.read(cache=self._screens.cache)

    def _open_training(self, route: routes.TrainingRoute) -> None:
        from game.services.lessons import LessonSession
        from game.services.sudoku import SudokuService
        from game.services.training import Practice, TrainingService
        from game.wording.steps import technique_name
        from scenes.trail.codex import CodexScene
        from scenes.trail.drill import DrillSummary
        from scenes.trail.exercise import ExerciseScene
        from scenes.trail.lesson import LessonScene
        from scenes.trail.puzzle import PracticeOrigin

        context, service = self._context, TrainingService(self._services)
        match route:
            case routes.OpenCodex():
                context.push(CodexScene(*self._screens.basics(), service))
            case routes.OpenTechnique(technique):

                def practise() -> None:
                    endless = lesson.endless_practice(service.record)
                    context.replace(
                        ExerciseScene(*self._screens.basics(), endless, "", context.pop)
                    )

                lesson = LessonSession(technique, self._services.rng)
                title = technique_name(technique)
                context.push(
                    LessonScene(context, self._screens.backdrop(), lesson, title, practise)
                )
            case routes.StartDrill():

                def sum_up() -> None:
                    context.push(
                        DrillSummary(context, self._go, drill.summary(), drill.reward(), route)
                    )

                drill = service.drill(route.technique)
                context.push(ExerciseScene(*self._screens.basics(), drill.session, "", sum_up))
            case routes.PractiseTechnique(technique):

                def play(practice: Practice) -> None:
                    origin = PracticeOrigin(self._go, technique, whole=not practice.moves)
                    game = routes.PractiseSudoku(*practice)
                    self._sudoku.practise(SudokuService(self._services), game, origin)

                context.worker.submit(service.practice_job(technique), play)

    def _storyteller(self) -> "Storyteller":
        """A storyteller for the Trail's map, which must have been read."""
        from game.services.story import StoryService
        from scenes.trail.storyteller import Storyteller

        assert self._trail_map
        service = StoryService(self._services, self._trail_map.trail)
        return Storyteller(self._context, service, self._trail_map.picture)

    def _read_trail_map(self) -> "TrailMap | None":
        """The Trail's map, or None if it has a mistake, which the player is told."""
        from scenes.trail import map_file

        try:
            self._trail_map = self._trail_map or map_file.read(cache=self._screens.cache)
        except MapError as error:
            self._screens.tell_mistake(error)
        return self._trail_map
