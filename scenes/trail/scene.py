"""The map of the Trail, with the hatchling on it."""

from functools import partial

import pygame
from pygame import FRect, Rect, Surface

from game.assets import ASSETS
from game.engine import svg
from game.engine.actions import Action, Command, Direction, Point, Scroll
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.narration import Role
from game.engine.scene import Prompt, Scene
from game.engine.theme import GOLD, INK
from game.engine.tween import wave
from game.engine.view import centred
from game.language import _
from game.logic.trail.progress import StopProgress
from game.logic.trail.trail import Path, Place, Secret, Stop
from game.services.trail import TrailService
from scenes import routes
from scenes.keymap import GameCommand
from scenes.routes import Go
from scenes.sounds import Music, Sound
from scenes.trail import signs
from scenes.trail.landscape import Landscape, Miniature
from scenes.trail.map_file import TrailMap
from scenes.trail.overview import OverviewScene
from scenes.trail.rewards import RewardScene, SecretScene
from scenes.trail.storyteller import Storyteller
from scenes.trail.walk import Walk, midpoint
from scenes.widgets.gems import draw_gems
from scenes.widgets.hud import spoken_keys
from scenes.widgets.shared_actions import go_back, is_back

_MARKER, _GATE, _HATCHLING = 76, 84, 104
_STORY = GameCommand.DRILL_ONE
"""A pad has no button left in menus, so the story shares one that the map does not need."""
_SECRET, _GLINT, _GLINT_SECONDS = 84, 26, 2.4


class TrailScene(Scene):
    """The screen of the Trail's map, on which the player walks from stop to stop."""

    def __init__(
        self,
        context: SceneContext,
        go: Go,
        service: TrailService,
        source: TrailMap,
        storyteller: Storyteller,
    ) -> None:
        self.service = service
        self._context = context
        self._go = go
        self._source = source
        self._storyteller = storyteller
        self._trail = service.trail
        self._landscape: Landscape | None = None
        self._miniature: Miniature | None = None
        self._walk = Walk(context.clock, service.stop.place)
        self._at_shut_gate = False

    @property
    def music(self) -> Music:
        """The music of the hatchling's region."""
        return Music.of_region(self.service.stop.region)

    def on_top(self) -> None:
        self.service.refresh()
        self._landscape = None  # What it had traced ahead may have been forgotten since.
        self._at_shut_gate = False

    def update(self, seconds: float) -> None:
        if len(self._walk.ahead) == 1:
            self._storyteller.arrive_at(self.service.stop)

    def show_reward(self, stop: Stop, result: StopProgress) -> None:
        left, onward = self.service.progress.stops_left, partial(self._walk_along, 1)
        self._context.push(RewardScene(self._context, stop, result, left, onward))

    def handle(self, action: Action) -> None:
        match action:
            case _ if is_back(action):
                go_back(self._context)
            case Direction():
                match self._trail.toward(self.service.stop.name, action.dx, action.dy):
                    case Path(end=end):
                        self._walk_to(self._trail.stops[end])
                    case Secret() as secret:
                        self._look_at(secret)
            case GameCommand.ANOTHER:
                self._open_overview()
            case Command.NEXT_PAGE | Command.NEXT:
                self._walk_along(1)
            case Command.PREVIOUS_PAGE | Command.PREVIOUS:
                self._walk_along(-1)
            case Scroll(rows, by_finger=True, sideways=True):
                self.handle(Direction.RIGHT if rows > 0 else Direction.LEFT)
            case Scroll(rows, by_finger=True):
                self.handle(Direction.DOWN if rows > 0 else Direction.UP)
            case Scroll(rows):
                self._walk_along(-1 if rows > 0 else 1)
            case Command.CONFIRM:
                self._context.play_sound(Sound.MENU_CHOOSE)
                self._go(routes.EnterStop(self.service.stop.name))
            case _ if action is _STORY:
                self._storyteller.open_chapters()
            case GameCommand.CODEX | Command.HELP:
                self._go(routes.OpenCodex())

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Command.CONFIRM, signs.button_label(self.service.progress_here)),
            Prompt(Command.BACK, _("Back to the lair")),
            Prompt(GameCommand.ANOTHER, _("Overview")),
            Prompt(Command.NEXT_PAGE, _("Next stop")),
            Prompt(Command.PREVIOUS_PAGE, _("Previous")),
            Prompt(_STORY, _("Story")),
            Prompt(GameCommand.CODEX, _("Codex")),
        ]

    def draw(self, canvas: Canvas) -> None:
        if self._landscape is None or self._landscape.view != canvas.view:
            self._landscape = Landscape(self._source, canvas.view, self._context.worker)
        view, ahead = canvas.view, self._walk.ahead
        camera = self._landscape.camera(ahead[0])
        self._landscape.draw(canvas, camera)
        self._storyteller.draw_cast(canvas, camera)

        def locate(place: Place, side: float) -> Rect:
            square = centred((view.line(side),) * 2, (place[0] * view.unit, place[1] * view.unit))
            return square.move(-camera.x, -camera.y)

        seen = FRect([side / view.unit for side in camera]).inflate(2 * _GATE, 2 * _GATE)
        for path in self.service.progress.shut_paths:
            if seen.collidepoint(gate := midpoint(path.points)):
                canvas.art("trail/gate", locate(gate, _GATE))
        for secret in self._trail.secrets:
            if seen.collidepoint(secret.place):
                self._draw_secret(canvas, secret, locate(secret.place, _SECRET))
        for stop in self._trail.stops.values():
            if seen.collidepoint(stop.place):
                self._draw_stop(canvas, stop, locate(stop.place, _MARKER))
        self._draw_hatchling(canvas, locate(ahead[0], _HATCHLING), walking=len(ahead) > 1)
        if self._context.top is self:
            canvas.say(Role.NAME, _("Dragon's Trail"))
            progress, stop = self.service.progress, self.service.stop
            canvas.part(signs.draw_region, stop, progress.gems, progress.most_gems, self.handle)
            canvas.part(signs.draw_card, stop, progress.at(stop), self._at_shut_gate, self.handle)
            if canvas.speaks:
                canvas.say(Role.FOCUS, signs.ways_from(stop, progress))
                canvas.say(Role.FOCUS, spoken_keys(self._context, self.prompts()[:1]))

    def _walk_along(self, places: int) -> None:
        self._walk_to(self._trail.along(self.service.stop, places))

    def _walk_to(self, stop: Stop) -> None:
        paths = self.service.walk_to(stop)
        self._at_shut_gate = paths is None
        if paths is None:
            self._context.play_sound(Sound.REFUSAL)
        elif paths:
            self._walk.go_on([point for path in paths for point in path.points])
            self._context.play_sound(Sound.MENU_MOVE)

    def _open_overview(self) -> None:
        self._miniature = self._miniature or Miniature(self._source)
        self._context.push(
            OverviewScene(self._context, self.service, self._miniature, self._fly_to)
        )

    def _fly_to(self, stop: Stop) -> None:
        self.service.walk_to(stop)
        self._walk = Walk(self._context.clock, self.service.stop.place)

    def _look_at(self, secret: Secret) -> None:
        """Find a secret from its own stop, unless a shut gate is in the way."""
        self._walk_to(self._trail.stops[secret.near])
        if not self._at_shut_gate:
            is_new, image = self.service.find(secret), self._source.image_of(secret)
            self._context.play_sound(Sound.SUCCESS if is_new else Sound.MENU_CHOOSE)
            self._context.push(SecretScene(self._context, secret, image, self.service.progress))

    def _draw_secret(self, canvas: Canvas, secret: Secret, area: Rect) -> None:
        """Make a secret clickable, and have it glint until it is found. The landscape draws it."""
        canvas.hotspot(area, partial(self._look_at, secret))
        if not self.service.progress.at(secret).gems:
            clock, view = self._context.clock, canvas.view
            fading = (wave(clock.now, _GLINT_SECONDS) + 1) / 2 * clock.idle_motion
            glint = centred((view.px(_GLINT),) * 2, view.inset(area, 18, 18).topright)
            canvas.art("trail/glint", glint, 1 - round(fading * 6) / 6)

    def _click(self, stop: Stop) -> None:
        if stop == self.service.stop:
            self.handle(Command.CONFIRM)
        else:
            self._walk_to(stop)

    def _draw_stop(self, canvas: Canvas, stop: Stop, marker: Rect) -> None:
        view = canvas.view
        if stop == self.service.stop:
            canvas.box(view.inset(marker, -6, -6), GOLD, radius=_MARKER, edge=INK, line=2)
        canvas.art(f"trail/stop-{stop.kind.value}", marker)
        if gems := self.service.progress.at(stop).gems:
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
        hatchling_stage = self.service.progress.hatchling_stage
        picture = canvas.stored_picture(
            _paint_hatchling, hatchling_stage, area.size, self._walk.faces_left
        )
        canvas.put(picture, area.move(0, -canvas.view.px(62 + hop)).topleft)


def _paint_hatchling(hatchling_stage: int, size: Point, faces_left: bool) -> Surface:
    picture = svg.load(ASSETS / "art" / "trail" / f"hatchling-{hatchling_stage}.svg", size)
    return pygame.transform.flip(picture, faces_left, False)
