"""The map of the Trail, with the hatchling on it."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect, Rect, Surface

from game.assets import ASSETS
from game.engine import svg
from game.engine.actions import Action, Command, Direction, Point, Scroll
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.scene import Prompt, Scene
from game.engine.theme import GOLD, INK
from game.engine.tween import wave
from game.engine.view import centred
from game.language import _
from game.logic.trail.progress import TrailProgress
from game.logic.trail.trail import Place, Stop
from game.storage.trail_progress import TrailFile
from scenes.keymap import GameCommand
from scenes.sounds import Sound
from scenes.trail import signs
from scenes.trail.landscape import Landscape
from scenes.trail.map_file import TrailMap
from scenes.trail.walk import Walk, midpoint
from scenes.widgets.gems import draw_gems
from scenes.widgets.shared_actions import go_back, is_back

_MARKER, _GATE, _HATCHLING = 76, 84, 104


class TrailScene(Scene):
    def __init__(
        self,
        context: SceneContext,
        source: TrailMap,
        progress: TrailFile,
        enter: Callable[[Stop], None],
        open_codex: Callable[[], None],
    ) -> None:
        self._context = context
        self._source = source
        self._trail = source.trail
        self._progress = progress
        self._enter = enter
        self._open_codex = open_codex
        self._standing = TrailProgress(source.trail, progress.visits())
        self._landscape: Landscape | None = None
        self.stop = self._standing.resumed_at(context.settings.trail_stop)
        self._walk = Walk(context.clock, self.stop.place)
        self._at_shut_gate = False

    def on_top(self) -> None:
        self._standing = TrailProgress(self._trail, self._progress.visits())
        self._landscape = None  # What it had traced ahead may have been forgotten since.
        self._at_shut_gate = False

    def go_along(self, places: int) -> None:
        self._go_to(self._trail.along(self.stop, places))

    def handle(self, action: Action) -> None:
        match action:
            case _ if is_back(action):
                go_back(self._context)
            case Direction():
                if path := self._trail.toward(self.stop.name, action.dx, action.dy):
                    self._go_to(self._trail.stops[path.end])
            case Command.NEXT_PAGE | Command.NEXT:
                self.go_along(1)
            case Command.PREVIOUS_PAGE | Command.PREVIOUS:
                self.go_along(-1)
            case Scroll(rows):
                self.go_along(-1 if rows > 0 else 1)
            case Command.CONFIRM:
                self._context.play_sound(Sound.MENU_CHOOSE)
                self._enter(self.stop)
            case GameCommand.CODEX | Command.HELP:
                self._open_codex()

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Command.CONFIRM, signs.invitation(self._standing.at(self.stop))),
            Prompt(Command.BACK, _("Back to the lair")),
            Prompt(Command.NEXT_PAGE, _("Next stop")),
            Prompt(Command.PREVIOUS_PAGE, _("Previous")),
            Prompt(GameCommand.CODEX, _("Codex")),
        ]

    def draw(self, canvas: Canvas) -> None:
        if self._landscape is None or self._landscape.view != canvas.view:
            self._landscape = Landscape(self._source, canvas.view, self._context.worker)
        view, ahead = canvas.view, self._walk.ahead
        camera = self._landscape.camera(ahead[0])
        self._landscape.draw(canvas, camera, walking=len(ahead) > 1)

        def locate(place: Place, side: float) -> Rect:
            square = centred((view.line(side),) * 2, (place[0] * view.unit, place[1] * view.unit))
            return square.move(-camera.x, -camera.y)

        seen = FRect([side / view.unit for side in camera]).inflate(2 * _GATE, 2 * _GATE)
        for path in self._standing.shut_paths:
            if seen.collidepoint(gate := midpoint(path.points)):
                canvas.art("trail/gate", locate(gate, _GATE))
        for stop in self._trail.stops.values():
            if seen.collidepoint(stop.place):
                self._draw_stop(canvas, stop, locate(stop.place, _MARKER))
        self._draw_hatchling(canvas, locate(ahead[0], _HATCHLING), walking=len(ahead) > 1)
        if self._context.top is self:
            standing, stop = self._standing, self.stop
            canvas.part(signs.draw_region, stop, standing.gems, standing.most_gems)
            canvas.part(signs.draw_card, stop, standing.at(stop), self._at_shut_gate, self.handle)

    def _go_to(self, stop: Stop) -> None:
        route = self._standing.route(self.stop, stop)
        self._at_shut_gate = route is None
        if route is None:
            self._context.play_sound(Sound.REFUSAL)
        elif route:
            self.stop = stop
            self._walk.go_on([point for path in route for point in path.points])
            self._context.preferences.change(trail_stop=stop.name)
            self._context.play_sound(Sound.MENU_MOVE)

    def _click(self, stop: Stop) -> None:
        if stop == self.stop:
            self.handle(Command.CONFIRM)
        else:
            self._go_to(stop)

    def _draw_stop(self, canvas: Canvas, stop: Stop, marker: Rect) -> None:
        view = canvas.view
        if stop == self.stop:
            canvas.box(view.inset(marker, -6, -6), GOLD, radius=_MARKER, edge=INK, line=2)
        canvas.art(f"trail/stop-{stop.kind.value}", marker)
        if gems := self._standing.at(stop).gems:
            row = centred((view.px(84), view.px(28)), marker.midbottom)
            draw_gems(canvas, row.move(0, view.px(6)), stop.gem, gems)
        canvas.hotspot(view.inset(marker, -14, -14), partial(self._click, stop))

    def _draw_hatchling(self, canvas: Canvas, area: Rect, walking: bool) -> None:
        clock = self._context.clock
        hop = (
            abs(wave(clock.now, 0.36)) * 12
            if walking
            else (wave(clock.now, 2.2) + 1) * 1.5 * clock.idle_motion
        )
        growth = self._standing.growth
        picture = canvas.picture(_paint_hatchling, growth, area.size, self._walk.faces_left)
        canvas.put(picture, area.move(0, -canvas.view.px(62 + hop)).topleft)


def _paint_hatchling(growth: int, size: Point, faces_left: bool) -> Surface:
    picture = svg.load(ASSETS / "art" / "trail" / f"hatchling-{growth}.svg", size)
    return pygame.transform.flip(picture, faces_left, False)
