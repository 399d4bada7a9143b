"""The whole Trail at a glance, a row for each region, from which any open stop is chosen."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.engine.actions import Action, Command, Direction, Scroll
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import BODY, LABEL, SMALL, STRONG
from game.engine.narration import Role
from game.engine.scene import Prompt, Scene
from game.engine.theme import GOLD, INK
from game.engine.view import FrozenRect, centred, columns, cut_left, cut_top, frozen, tiles
from game.language import _
from game.logic.trail.progress import MOST_GEMS
from game.logic.trail.trail import Stop
from game.services.trail import TrailService
from game.wording.games import gems_out_of
from game.wording.trail import region_name, stop_description, stop_title
from scenes.keymap import GameCommand
from scenes.sounds import Sound
from scenes.trail.landscape import Miniature
from scenes.trail.rewards import secrets_found
from scenes.trail.signs import say_stop
from scenes.widgets.gems import draw_gems
from scenes.widgets.panel import DIMMING, draw_titled_panel
from scenes.widgets.shared_actions import go_back, is_back
from scenes.widgets.text_block import draw_text_block

_WIDE, _TALL = (1160, 610), (700, 1060)
_SHUT_OPACITY = 0.3


class OverviewScene(Scene):
    """The panel over the map that lists every stop. `fly_to` is told the one that is chosen."""

    overlay = True

    def __init__(
        self,
        context: SceneContext,
        service: TrailService,
        miniature: Miniature,
        fly_to: Callable[[Stop], None],
    ) -> None:
        self.focus = service.stop
        self._context = context
        self._progress = service.progress
        self._miniature = miniature
        self._fly_to = fly_to
        self._regions = service.trail.regions
        self._open = service.progress.open_stops
        rows = ([s for s in stops if s.name in self._open] for stops in self._regions.values())
        self._rows = [row for row in rows if row]

    def handle(self, action: Action) -> None:
        match action:
            case _ if is_back(action) or action is GameCommand.ANOTHER:
                go_back(self._context)
            case Direction():
                self._move(action.dy, action.dx)
            case Command.NEXT_PAGE | Command.PREVIOUS_PAGE:
                self._move(1 if action is Command.NEXT_PAGE else -1, 0)
            case Command.NEXT | Command.PREVIOUS:
                self._move(0, 1 if action is Command.NEXT else -1)
            case Scroll(rows):
                self._move(1 if rows > 0 else -1, 0)
            case Command.CONFIRM:
                self._choose(self.focus)

    def prompts(self) -> list[Prompt]:
        return [Prompt(Command.CONFIRM, _("Go there")), Prompt(Command.BACK, _("Back"))]

    def draw(self, canvas: Canvas) -> None:
        canvas.dim(DIMMING)
        canvas.part(self._draw_panel, self.focus)

    def _move(self, down: int, right: int) -> None:
        """Rows and columns both go round, so that no stop is more than half of each away."""
        number = next(n for n, row in enumerate(self._rows) if self.focus in row)
        column = self._rows[number].index(self.focus)
        row = self._rows[(number + down) % len(self._rows)]
        self.focus = row[(min(column, len(row) - 1) + right) % len(row)]
        self._context.play_sound(Sound.MENU_MOVE)

    def _point_at(self, stop: Stop) -> None:
        self.focus = stop

    def _choose(self, stop: Stop) -> None:
        self._context.play_sound(Sound.MENU_CHOOSE)
        self._fly_to(stop)
        self._context.pop()

    def _draw_panel(self, canvas: Canvas, focus: Stop) -> None:
        view = canvas.view
        width, height = map(view.px, _TALL if view.tall else _WIDE)
        inside = draw_titled_panel(canvas, _("Overview"), (width, height), view.content.center)
        if view.tall:
            rows, side = cut_top(inside, inside.height * 52 // 100, view.px(14))
        else:
            rows, side = cut_left(inside, inside.width * 55 // 100, view.px(22))
        for region, row in zip(
            self._regions, tiles(rows, 1, len(self._regions), view.px(6)), strict=True
        ):
            self._draw_region(canvas, row, region, focus)
        room, words = cut_top(side, side.height * (62 if view.tall else 52) // 100, view.px(12))
        self._draw_miniature(canvas, frozen(Rect((0, 0), self._miniature.size).fit(room)), focus)
        hint = [(secrets_found(self._progress), STRONG)]
        if len(self._progress.found) < len(self._progress.trail.secrets):
            hint.append((_("If something glints near a stop, step towards it."), SMALL))
        about = [(stop_title(focus), STRONG), (stop_description(focus), BODY)]
        with canvas.spoken_as(None):
            draw_text_block(canvas, words, about + (hint if self._progress.trail.secrets else []))
        for text, _style in hint if self._progress.trail.secrets else ():
            canvas.say(Role.TEXT, text)
        canvas.say(Role.FOCUS, region_name(focus.region))
        say_stop(canvas, focus, self._progress.at(focus), stop_description(focus))

    def _draw_region(self, canvas: Canvas, area: Rect, region: str, focus: Stop) -> None:
        view, theme, stops = canvas.view, canvas.theme, self._regions[region]
        canvas.box(area, theme.raised, radius=12)
        heading, row = cut_top(view.inset(area, 12, 4), canvas.line_height(LABEL), view.px(3))
        name, tally = cut_left(heading, heading.width * 3 // 4)
        with canvas.spoken_as(Role.EXTRA):
            canvas.text(region_name(region), name, LABEL, theme.text)
        if any(stop.name in self._open for stop in stops):
            gems = sum(self._progress.at(stop).gems for stop in stops)
            with canvas.spoken_as(None):
                canvas.text(
                    f"{gems} / {MOST_GEMS * len(stops)}", tally, SMALL, theme.text, Align.RIGHT
                )
            canvas.say(Role.EXTRA, gems_out_of(gems, MOST_GEMS * len(stops)))
        else:
            canvas.art("trail/gate", tally.move_to(width=tally.height).move_to(right=tally.right))
            canvas.say(Role.EXTRA, _("a shut gate"))
        places = columns(row, max(map(len, self._regions.values())))
        for stop, place in zip(stops, places, strict=False):
            self._draw_stop(canvas, place, stop, has_focus=stop == focus)

    def _draw_stop(self, canvas: Canvas, place: Rect, stop: Stop, *, has_focus: bool) -> None:
        view, is_open = canvas.view, stop.name in self._open
        above, below = cut_top(place, place.height - view.px(17))
        marker = centred((min(above.size) - view.px(8),) * 2, above.center)
        if has_focus:
            canvas.box(place, canvas.theme.accent, radius=10, edge=canvas.theme.text, line=2)
        canvas.art(f"trail/stop-{stop.kind.value}", marker, 1 if is_open else _SHUT_OPACITY)
        if is_open:
            gems = centred((view.px(45), view.px(15)), below.center).move(0, -view.px(4))
            draw_gems(canvas, gems, stop.gem, self._progress.at(stop).gems)
            canvas.hotspot(place, partial(self._choose, stop), partial(self._point_at, stop))

    def _draw_miniature(self, canvas: Canvas, box: FrozenRect, focus: Stop) -> None:
        view, area = canvas.view, Rect(box)
        canvas.put(canvas.stored_picture(Miniature.paint, self._miniature, area.size), area.topleft)
        canvas.box(view.inset(area, -2, -2), None, radius=4, edge=canvas.theme.edge, line=3)
        scale = area.width / self._miniature.size[0]

        def around(stop: Stop, side: int) -> Rect:
            x, y = stop.place
            return centred((view.px(side),) * 2, (area.left + x * scale, area.top + y * scale))

        for stop in (stop for row in self._rows for stop in row):
            fill = GOLD if self._progress.at(stop).gems else canvas.theme.paper
            canvas.box(around(stop, 12), fill, radius=6, edge=INK, line=2)
            choose, point_at = partial(self._choose, stop), partial(self._point_at, stop)
            canvas.hotspot(around(stop, 24), choose, point_at)
        canvas.box(around(focus, 40), GOLD, radius=20, edge=INK, line=2)
        canvas.art(f"trail/stop-{focus.kind.value}", around(focus, 32))
