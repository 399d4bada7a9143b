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
from game.logic.trail.progress import StopProgress
from game.storage.saves import Saves
from game.storage.trail_progress import TrailFile
from game.wording.games import summary
from scenes.screens import Screens
from scenes.sounds import Sound
from scenes.widgets import icons
from scenes.widgets.backdrop import cave
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.backdrop.dragon import Mood
from scenes.widgets.dialog import confirm
from scenes.widgets.gems import gems_on_hoard
from scenes.widgets.menu import Menu, Row, RowLook, focused_look

_TAGLINE = Style(Face.REGULAR, LABEL.size)


class LairScene(Scene):
    def __init__(
        self,
        context: SceneContext,
        backdrop: Backdrop,
        screens: Screens,
        saves: Saves,
        trail: TrailFile,
    ) -> None:
        self._context = context
        self._backdrop = backdrop
        self._screens = screens
        self._saves = saves
        self._trail = trail
        self._visits: tuple[StopProgress, ...] = ()
        self._arrange = lru_cache(maxsize=1)(self._arranged)
        self._checked = False
        self._last: SavedGame | None = None
        self._menu = _CaveMenu(context, self._rows)

    def on_top(self) -> None:
        self._visits = tuple(self._trail.visits().values())
        last = next(self._saves.unfinished(), None)
        if last != self._last:
            self._last, self._menu = last, _CaveMenu(self._context, self._rows)
        if last and not self._checked:
            self._checked = True
            self._context.schedule(0.5, partial(self._saves.check_soon, last))

    def handle(self, action: Action) -> None:
        match action:
            case Click(secondary=False):
                self._backdrop.dragon.react(Mood.PLEASED)
            case Command.BACK:
                self._context.play_sound(Sound.MENU_BACK)
                text = _("Your games are saved, and will be here when you return.")
                confirm(self._context, _("Leave the lair?"), text, _("Quit"), self._context.quit)
            case Command.HELP:
                self._screens.open_about()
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
        lair = self._arrange(canvas.view, self._visits)
        share = (self._menu.focus + 0.5) / len(self._rows())
        self._backdrop.dragon.watching = (
            lair.menu.centerx,
            lair.menu.top + lair.menu.height * share,
        )
        self._backdrop.draw(canvas, lair.scenery)
        _draw_title(canvas, lair.title)
        self._menu.draw(canvas, lair.menu)

    def _arranged(self, view: View, visits: tuple[StopProgress, ...]) -> cave.LairAreas:
        lair = self._backdrop.cave.lair(view)
        props = (*lair.scenery.props, *gems_on_hoard(lair.hoard, visits))
        return lair._replace(scenery=lair.scenery._replace(props=props))

    def _rows(self) -> list[Row]:
        screens, last = self._screens, self._last
        resume = partial(screens.resume, last) if last else None
        detail = summary(last) if last else _("No game in progress")
        return [
            Row(_("Continue"), resume, detail, major=True),
            Row(_("Words"), screens.words.choose, major=True),
            Row(_("Sudoku"), screens.sudoku.choose, major=True),
            Row(_("Dragon's Trail"), screens.trail.open, major=True),
            Row(_("Codex"), screens.trail.open_codex),
            Row(_("Load"), screens.open_load),
            Row(_("High scores"), screens.sudoku.open_high_scores),
            Row(_("Settings"), screens.open_settings),
            Row(_("About"), screens.open_about),
            Row(_("Quit"), self._context.quit),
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
