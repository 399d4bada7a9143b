"""The main menu: the dragon's lair, laid out by `assets/maps/lair.tmx`."""

from functools import lru_cache, partial

from pygame import Rect

from game.engine.actions import Action, Click, Command
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import LABEL, Face, Font, Style
from game.engine.scene import Prompt, Scene
from game.engine.theme import CAVE_FAINT, CAVE_QUIET, CAVE_TEXT, GOLD, TITLE_SHADOW
from game.engine.view import View, centred, cut_top
from game.language import _
from game.logic.saved_game import SavedGame
from game.services.lair import LairService
from game.wording.games import summary
from scenes import routes
from scenes.routes import Go
from scenes.sounds import Sound
from scenes.widgets import icons
from scenes.widgets.backdrop import cave
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.backdrop.dragon import Mood
from scenes.widgets.gems import gems_on_hoard
from scenes.widgets.menu import Menu, Row, RowLook, focused_look

_TAGLINE = Style(Face.REGULAR, LABEL.size)


class LairScene(Scene):
    """The main menu. It stays at the bottom of the stack of scenes."""

    def __init__(
        self, context: SceneContext, backdrop: Backdrop, go: Go, service: LairService
    ) -> None:
        self._context = context
        self._backdrop = backdrop
        self._go = go
        self._service = service
        self._gems: tuple[str, ...] = ()
        self._areas = lru_cache(maxsize=1)(self._find_areas)
        self._checked = False
        self._last: SavedGame | None = None
        self._menu = _CaveMenu(context, self._rows)

    def on_top(self) -> None:
        self._gems = self._service.gems()
        last = self._service.last_game()
        if last != self._last:
            self._last, self._menu = last, _CaveMenu(self._context, self._rows)
        if last and not self._checked:
            self._checked = True
            self._context.schedule(0.5, partial(self._service.check_soon, last))

    def handle(self, action: Action) -> None:
        match action:
            case Click(secondary=False):
                self._backdrop.dragon.react(Mood.PLEASED)
            case Command.BACK:
                self._context.play_sound(Sound.MENU_BACK)
                self._go(routes.Quit(ask=True))
            case Command.HELP:
                self._go(routes.OpenAbout())
            case _:
                self._menu.handle(action)

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Command.CONFIRM, _("Choose")),
            Prompt(Command.BACK, _("Quit")),
            Prompt(Command.HELP, _("Help")),
            Prompt(Command.FULLSCREEN, _("Fullscreen")),
        ]

    def draw(self, canvas: Canvas) -> None:
        lair = self._areas(canvas.view, self._gems)
        share = (self._menu.focus + 0.5) / len(self._rows())
        self._backdrop.dragon.watching = (
            lair.menu.centerx,
            lair.menu.top + lair.menu.height * share,
        )
        self._backdrop.draw(canvas, lair.scenery)
        _draw_title(canvas, lair.title)
        self._menu.draw(canvas, lair.menu)

    def _find_areas(self, view: View, gems: tuple[str, ...]) -> cave.LairAreas:
        lair = self._backdrop.cave.lair(view)
        props = (*lair.scenery.props, *gems_on_hoard(lair.hoard, gems))
        return lair._replace(scenery=lair.scenery._replace(props=props))

    def _rows(self) -> list[Row]:
        go, last = self._go, self._last
        resume = partial(go, routes.ResumeGame(last)) if last else None
        detail = summary(last) if last else _("No game in progress")
        return [
            Row(_("Continue"), resume, detail, major=True),
            Row(_("Words"), partial(go, routes.OpenWordsMenu()), major=True),
            Row(_("Sudoku"), partial(go, routes.OpenSudokuMenu()), major=True),
            Row(_("Dragon's Trail"), partial(go, routes.OpenTrail()), major=True),
            Row(_("Codex"), partial(go, routes.OpenCodex())),
            Row(_("Load"), partial(go, routes.OpenLoad())),
            Row(_("High scores"), partial(go, routes.OpenHighScores())),
            Row(_("Settings"), partial(go, routes.OpenSettings())),
            Row(_("About"), partial(go, routes.OpenAbout())),
            Row(_("Quit"), partial(go, routes.Quit())),
        ]


def _draw_title(canvas: Canvas, area: Rect) -> None:
    view = canvas.view
    area, align = view.inset(area, 16, 0), Align.CENTRE if view.tall else Align.LEFT
    name, tagline = cut_top(area, area.height - canvas.line_height(_TAGLINE))
    font = Font(Face.TITLE, round(name.height * 0.84))
    name.y -= name.height // 14
    canvas.text(_("Zmej"), name, font, GOLD, align, shadow=TITLE_SHADOW)
    canvas.text(_("Puzzles from the dragon's hoard"), tagline, _TAGLINE, CAVE_QUIET, align)


_MINOR_HEIGHT = 36


class _CaveMenu(Menu):
    """A menu written straight onto the cave, with its major rows larger."""

    def draw(self, canvas: Canvas, area: Rect) -> None:
        rows, focus, view = self.rows(), self.focus, canvas.view
        heights = [row.height + 4 if row.major else _MINOR_HEIGHT for row in rows]
        stretch = min(area.height / sum(heights), view.unit * view.text_scale * 1.2)
        align = Align.CENTRE if view.tall else Align.LEFT
        for index, row in enumerate(rows):
            place, area = cut_top(area, int(heights[index] * stretch))
            ink = (CAVE_TEXT if row.major else CAVE_QUIET) if row.choose else CAVE_FAINT
            look = focused_look(canvas.theme) if index == focus else RowLook(ink, ink)
            self._draw_row(canvas, place, index, row, look._replace(align=align))
            if index == focus:
                pointer = centred((view.px(16), view.px(22)), place.midleft).move(-view.px(22), 0)
                canvas.figure(icons.filled(icons.POINTER, GOLD), pointer)
