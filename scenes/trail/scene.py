"""The map of the Trail, with the hatchling on it."""

from collections.abc import Callable, Iterable
from functools import partial

import pygame
from pygame import Rect, Surface

from game.engine import svg
from game.engine.actions import Action, Command, Direction, Point, Scroll
from game.engine.audio import Cue
from game.engine.canvas import Align, Canvas
from game.engine.fonts import BODY, HEADING, LABEL, STRONG
from game.engine.scene import Prompt, Scene
from game.engine.stage import Stage
from game.engine.theme import GOLD, INK
from game.engine.tween import wave
from game.engine.view import centred, cut_left
from game.language import _
from game.logic.trail.progress import MOST_GEMS, Visit, growth
from game.logic.trail.trail import Path, Place, Stop
from game.storage.assets import ASSETS
from game.storage.trail_progress import TrailProgress
from game.wording.trail import region_name, stop_description, stop_title
from scenes.trail.landscape import Landscape
from scenes.trail.map_file import TrailMap
from scenes.trail.walk import Walk, length, remaining
from scenes.widgets.button import draw_button
from scenes.widgets.gems import draw_gems
from scenes.widgets.leaving import go_back, is_back
from scenes.widgets.panel import draw_panel
from scenes.widgets.passage import draw_passage

_STAGES = 3
_MARKER, _GATE, _HATCHLING = 76, 84, 104


class TrailScene(Scene):
    def __init__(
        self,
        stage: Stage,
        source: TrailMap,
        progress: TrailProgress,
        enter: Callable[[Stop], None],
        open_codex: Callable[[], None],
    ) -> None:
        self._stage = stage
        self._source = source
        self._trail = trail = source.trail
        self._progress = progress
        self._enter = enter
        self._open_codex = open_codex
        self._visits = progress.visits()
        self._landscape: Landscape | None = None
        last = stage.settings.trail_stop
        self.stop = trail.stops[
            last if last in trail.routes(trail.first, self._finished) else trail.first
        ]
        self._walk = Walk(stage.clock, self.stop.place)

    @property
    def _finished(self) -> set[str]:
        return {name for name, visit in self._visits.items() if visit.gems}

    def on_top(self) -> None:
        self._visits = self._progress.visits()

    def handle(self, action: Action) -> None:
        match action:
            case _ if is_back(action):
                go_back(self._stage)
            case Direction():
                if path := self._trail.toward(self.stop.name, action.dx, action.dy):
                    self._go_to(path.end)
            case Command.NEXT_PAGE | Command.NEXT:
                self._go_along(1)
            case Command.PREVIOUS_PAGE | Command.PREVIOUS:
                self._go_along(-1)
            case Scroll(rows):
                self._go_along(-1 if rows > 0 else 1)
            case Command.CONFIRM:
                self._stage.play(Cue.MENU_CHOOSE)
                self._enter(self.stop)
            case Command.CODEX | Command.HELP:
                self._open_codex()

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Command.CONFIRM, self._invitation()),
            Prompt(Command.BACK, _("Back to the lair")),
            Prompt(Command.NEXT_PAGE, _("Next stop")),
            Prompt(Command.PREVIOUS_PAGE, _("Previous")),
            Prompt(Command.CODEX, _("Codex")),
        ]

    def draw(self, canvas: Canvas) -> None:
        if self._landscape is None or self._landscape.view != canvas.view:
            self._landscape = Landscape(self._source, canvas.view, self._stage.thinker)
        ahead = self._walk.ahead
        camera = self._landscape.camera(ahead[0])
        self._landscape.draw(canvas, camera)

        def locate(place: Place, side: float) -> Rect:
            unit, size = canvas.view.unit, max(1, canvas.view.px(side))
            return centred((size, size), (place[0] * unit, place[1] * unit)).move(
                -camera.x, -camera.y
            )

        self._draw_stops(canvas, locate)
        self._draw_hatchling(canvas, locate(ahead[0], _HATCHLING), walking=len(ahead) > 1)
        if self._stage.top is self:
            gems = sum(
                visit.gems for name, visit in self._visits.items() if name in self._trail.stops
            )
            canvas.part(
                self._draw_panels, self.stop, self._visit(self.stop), gems, self._invitation()
            )

    def _visit(self, stop: Stop) -> Visit:
        return self._visits.get(stop.name, Visit())

    def _invitation(self) -> str:
        visit = self._visit(self.stop)
        return _("Continue") if visit.under_way else _("Play again") if visit.gems else _("Begin")

    def _go_along(self, by: int) -> None:
        names = list(self._trail.stops)
        self._go_to(names[max(0, min(len(names) - 1, names.index(self.stop.name) + by))])

    def _go_to(self, name: str) -> None:
        route = self._trail.routes(self.stop.name, self._finished).get(name)
        if route is None:
            self._stage.play(Cue.REFUSAL)
            self._stage.notify(_("The gate is shut. Pass the trial before it, and it opens."))
        elif route:
            self.stop = self._trail.stops[name]
            self._walk.go_on([point for path in route for point in path.points])
            self._stage.preferences.change(trail_stop=name)
            self._stage.play(Cue.MENU_MOVE)

    def _click(self, stop: Stop) -> None:
        if stop == self.stop:
            self.handle(Command.CONFIRM)
        else:
            self._go_to(stop.name)

    def _draw_stops(self, canvas: Canvas, locate: Callable[[Place, float], Rect]) -> None:
        view, finished = canvas.view, self._finished
        seen = view.inset(view.rect, -_MARKER, -_MARKER)
        for gate in _gates(path for path in self._trail.paths if not path.is_open(finished)):
            canvas.art("trail/gate", locate(gate, _GATE))
        for stop in self._trail.stops.values():
            if not seen.contains(marker := locate(stop.place, _MARKER)):
                continue
            if stop == self.stop:
                canvas.box(view.inset(marker, -6, -6), GOLD, radius=_MARKER, edge=INK, line=2)
            canvas.art(f"trail/stop-{stop.kind.value}", marker)
            if gems := self._visit(stop).gems:
                row = centred((view.px(84), view.px(28)), marker.midbottom)
                draw_gems(canvas, row.move(0, view.px(6)), stop.gem, gems)
            canvas.hotspot(view.inset(marker, -14, -14), partial(self._click, stop))

    def _draw_hatchling(self, canvas: Canvas, area: Rect, walking: bool) -> None:
        clock = self._stage.clock
        stage = growth(
            len(self._finished & self._trail.stops.keys()), len(self._trail.stops), _STAGES
        )
        hop = (
            abs(wave(clock.now, 0.36)) * 12
            if walking
            else (wave(clock.now, 2.2) + 1) * 1.5 * clock.liveliness
        )
        picture = canvas.picture(_paint_hatchling, stage, area.size, self._walk.faces_left)
        canvas.put(picture, area.move(0, -canvas.view.px(62 + hop)).topleft)

    def _draw_panels(
        self, canvas: Canvas, stop: Stop, visit: Visit, gems: int, invitation: str
    ) -> None:
        view, theme = canvas.view, canvas.theme
        room = view.inset(view.content, 20, 18).move_to(top=view.px(18))
        room.height = view.content.bottom - view.px(18) - room.top
        sign = room.move_to(size=(view.px(520), view.px(62)))
        canvas.box(sign, theme.panel, radius=16, edge=theme.edge, line=2)
        name, tally = cut_left(view.inset(sign, 20, 0), sign.width - view.px(170))
        canvas.text(region_name(stop.region), name, HEADING, theme.heading)
        total = f"{gems} / {MOST_GEMS * len(self._trail.stops)}"
        written = canvas.text(total, tally, LABEL, theme.text, Align.RIGHT)
        canvas.art(
            f"trail/{stop.gem}", centred((view.px(28),) * 2, written.midleft).move(-view.px(20), 0)
        )

        card = room.move_to(size=(min(room.width, view.px(820)), view.text_px(140)))
        card.midbottom = room.midbottom
        canvas.hotspot(card, lambda: None)
        inside = view.inset(draw_panel(canvas, card), 0, -6)
        words, side = cut_left(inside, inside.width - view.px(170), view.px(20))
        draw_passage(
            canvas,
            words,
            [(stop_title(stop), STRONG._replace(size=24)), (stop_description(stop), BODY)],
        )
        draw_gems(canvas, side.move_to(height=view.px(44)), stop.gem, visit.gems)
        button = side.move_to(height=view.px(46)).move_to(bottom=side.bottom)
        draw_button(canvas, button, invitation, partial(self.handle, Command.CONFIRM), lit=True)


def _gates(paths: Iterable[Path]) -> list[Place]:
    return [remaining(path.points, length(path.points) / 2)[0] for path in paths]


def _paint_hatchling(stage: int, size: Point, faces_left: bool) -> Surface:
    picture = svg.load(ASSETS / "art" / "trail" / f"hatchling-{stage}.svg", size)
    return pygame.transform.flip(picture, faces_left, False)
