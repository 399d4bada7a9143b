"""The ways to the Trail and the codex."""

from functools import cached_property, partial
from random import Random
from typing import TYPE_CHECKING

from game.engine.context import SceneContext
from game.engine.scene import Scene
from game.engine.tiled import MapError
from game.language import _
from game.logic.sudoku.game import Game
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.progress import StopProgress
from game.storage.player import PlayerFiles

if TYPE_CHECKING:
    from game.logic.trail.trail import Stop
    from scenes.screens import Screens
    from scenes.trail.journey import Journey
    from scenes.trail.map_file import TrailMap


class TrailScreens:
    def __init__(
        self, context: SceneContext, screens: "Screens", files: PlayerFiles, rng: Random
    ) -> None:
        self._context = context
        self._screens = screens
        self._files = files
        self._rng = rng

    def open(self, *above: Scene) -> None:
        from scenes.trail.scene import TrailScene

        if source := self.map:
            scene = TrailScene(
                self._context, source, self._files.trail, self.enter, self.open_codex
            )
            self._context.return_to_root(scene, *above)

    def enter(self, stop: "Stop") -> None:
        self._journey(stop).resume()

    def walk_on(self) -> None:
        from scenes.trail.scene import TrailScene

        if isinstance(scene := self._context.top, TrailScene):
            scene.go_along(1)

    def stop_named(self, name: str) -> "Stop | None":
        """None for a game that is not the Trail's, or whose stop has left the map."""
        return self.map.trail.stops.get(name) if name and self.map else None

    def finish(self, stop: "Stop", game: Game) -> Scene:
        return self._journey(stop).finish(game.spent.slips)

    def open_codex(self) -> None:
        from scenes.trail.codex import CodexScene

        self._context.push(CodexScene(self._context, self._screens.backdrop(), self.open_technique))

    def open_technique(self, technique: Technique) -> None:
        from game.content.lessons import exercises
        from game.wording.steps import technique_name
        from scenes.trail.exercise import ExerciseScene
        from scenes.trail.lesson import LessonScene
        from scenes.trail.lesson_value import Lesson
        from scenes.trail.tally import Tally

        context, backdrop = self._context, self._screens.backdrop()
        lesson = Lesson(technique_name(technique), technique, exercises(technique, self._rng))
        again = partial(self.open_technique, technique)

        def practise() -> None:
            context.replace(
                ExerciseScene(context, backdrop, lesson, Tally(StopProgress(), None), again)
            )

        context.push(LessonScene(context, backdrop, lesson, practise))

    @cached_property
    def _map_or_mistake(self) -> "TrailMap | str":
        from scenes.trail import map_file

        try:
            return map_file.read()
        except MapError as error:
            return str(error).splitlines()[0]

    @property
    def map(self) -> "TrailMap | None":
        if isinstance(source := self._map_or_mistake, str):
            self._context.notify(_("The Trail's map has a mistake: {reason}").format(reason=source))
            return None
        return source

    def _journey(self, stop: "Stop") -> "Journey":
        from scenes.trail.journey import Journey

        return Journey(self._context, self._screens, self._files, self._rng, stop)
