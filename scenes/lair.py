"""The main menu: the dragon's lair, laid out by `assets/maps/lair.tmx`."""

from functools import lru_cache, partial

from pygame import Rect

from game.engine.actions import Action, Click, Command
from game.engine.audio import Cue
from game.engine.canvas import Align, Canvas
from game.engine.fonts import LABEL, Face, Font, Style
from game.engine.scene import Prompt, Scene
from game.engine.stage import Stage
from game.engine.theme import CAVE_QUIET, GOLD, TITLE_SHADOW
from game.engine.view import View, cut_top
from game.language import _
from game.logic.trail.progress import Visit
from game.storage.save_format import Save
from game.storage.saves import Saves
from game.storage.trail_progress import TrailProgress
from game.wording.games import summary
from scenes.screens import Screens
from scenes.widgets import cave
from scenes.widgets.cave_menu import CaveMenu
from scenes.widgets.den import Den
from scenes.widgets.dialog import ask
from scenes.widgets.dragon import Mood
from scenes.widgets.gems import strewn
from scenes.widgets.menu_row import Row

_TAGLINE = Style(Face.REGULAR, LABEL.size)


class Lair(Scene):
    def __init__(
        self, stage: Stage, den: Den, screens: Screens, saves: Saves, trail: TrailProgress
    ) -> None:
        self._stage = stage
        self._den = den
        self._screens = screens
        self._saves = saves
        self._trail = trail
        self._visits: tuple[Visit, ...] = ()
        self._arrange = lru_cache(maxsize=1)(self._arranged)
        self._checked = False
        self._last: Save | None = None
        self._menu = CaveMenu(stage, self._rows)

    def on_top(self) -> None:
        self._visits = tuple(self._trail.visits().values())
        last = next(self._saves.unfinished(), None)
        if last != self._last:
            self._last, self._menu = last, CaveMenu(self._stage, self._rows)
        if last and not self._checked:
            self._checked = True
            self._stage.plan(0.5, partial(self._saves.check_soon, last))

    def handle(self, action: Action) -> None:
        match action:
            case Click(secondary=False):
                self._den.dragon.react(Mood.PLEASED)
            case Command.BACK:
                self._stage.play(Cue.MENU_BACK)
                text = _("Your games are saved, and will be here when you return.")
                ask(self._stage, _("Leave the lair?"), text, _("Quit"), self._stage.quit)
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
        self._den.dragon.watching = (lair.menu.centerx, lair.menu.top + lair.menu.height * share)
        self._den.draw(canvas, lair.scenery)
        _draw_title(canvas, lair.title)
        self._menu.draw(canvas, lair.menu)

    def _arranged(self, view: View, visits: tuple[Visit, ...]) -> cave.LairLayout:
        lair = self._den.cave.lair(view)
        props = (*lair.scenery.props, *strewn(lair.hoard, visits))
        return lair._replace(scenery=lair.scenery._replace(props=props))

    def _rows(self) -> list[Row]:
        screens, last = self._screens, self._last
        resume = partial(screens.resume, last) if last else None
        detail = summary(last.game) if last else _("No game in progress")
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
            Row(_("Quit"), self._stage.quit),
        ]


def _draw_title(canvas: Canvas, area: Rect) -> None:
    view = canvas.view
    area, align = view.inset(area, 16, 0), Align.CENTRE if view.tall else Align.LEFT
    name, tagline = cut_top(area, area.height - canvas.line_height(_TAGLINE))
    font = Font(Face.TITLE, round(name.height * 0.84))
    name.y -= name.height // 14
    canvas.text(_("Zmej"), name, font, GOLD, align, shadow=TITLE_SHADOW)
    canvas.text(_("Puzzles from the dragon's hoard"), tagline, _TAGLINE, CAVE_QUIET, align)
