"""The main menu: today's puzzles and the ways to all else, laid out by `assets/maps/lair.tmx`."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import count
from typing import TYPE_CHECKING, TypeAlias

from pygame import Rect

from game.engine.actions import Action, Click, Command
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.narration import Role
from game.engine.scene import Prompt, Scene
from game.engine.view import View
from game.language import _
from game.logic.saved_game import StopVisit
from game.logic.sudoku.board import Board
from game.logic.words.round import Round
from game.services.lair import Lair, LairService
from game.wording.games import gem_count, summary
from scenes import routes
from scenes.menu import lair_cards as cards
from scenes.menu.lair_lines import card_state, card_title, greeting, streak_sentence
from scenes.routes import Go, Route
from scenes.sounds import Music, Sound
from scenes.widgets import icons
from scenes.widgets.backdrop import cave
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.backdrop.dragon import Mood
from scenes.widgets.bubble import DragonLine, draw_bubble
from scenes.widgets.game_picture import draw_game_picture
from scenes.widgets.gems import gems_on_hoard, treasures_on_hoard
from scenes.widgets.grid_menu import GridMenu
from scenes.widgets.menu import Row

if TYPE_CHECKING:
    from game.services.trail import TrailSummary

TrailJob: TypeAlias = Callable[[], "TrailSummary | None"]

_FIRST_DAILY = 1
"""Among the menu's choices. The week comes before it, and Continue after the last daily."""
_AFTER_A_FRAME = 0.01


class LairScene(Scene):
    """The main menu. It stays at the bottom of the stack of scenes.

    Its first frame has every card's words. Their pictures take longer, and come from the worker.
    """

    music = Music.LAIR

    def __init__(
        self,
        context: SceneContext,
        backdrop: Backdrop,
        go: Go,
        service: LairService,
        trail_job: Callable[[], TrailJob],
    ) -> None:
        self._context = context
        self._backdrop = backdrop
        self._go = go
        self._service = service
        self._trail_job = trail_job
        self._areas = lru_cache(maxsize=1)(self._find_areas)
        self._last_read: Lair | None = None
        self._is_stale = True
        self._pictures: dict[str, Round | Board | None] = {}
        """By the game's id."""
        self._trail: TrailSummary | None = None
        self._menu = GridMenu(context, self._lines)

    @property
    def _lair(self) -> Lair:
        """What the menu shows. It is read late, so that a start into a game does not wait."""
        if (
            self._last_read is None
            or self._is_stale
            or self._last_read.today.day != self._service.day()
        ):
            before, self._last_read, self._is_stale = self._last_read, self._service.read(), False
            if before is None or before.first_choice != self._last_read.first_choice:
                self._menu.focus_on(_FIRST_DAILY + self._last_read.first_choice.place)
            self._context.schedule(_AFTER_A_FRAME, partial(self._fetch_pictures, self._last_read))
        return self._last_read

    def on_top(self) -> None:
        self._is_stale = True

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

    def more_keys(self) -> list[Prompt]:
        return [Prompt(Command.NEXT, _("Next choice"))]

    def draw(self, canvas: Canvas) -> None:
        lair = self._lair
        areas = self._areas(canvas.view, lair.gems, lair.treasures)
        self._backdrop.draw(canvas, areas.scenery)
        cards.draw_title(canvas, areas.title)
        canvas.say(Role.NAME, _("Main menu"))
        self._draw_cards(canvas, cards.card_areas(canvas.view, areas.menu))
        tip = self._menu.focused and self._menu.focused.tip
        line = DragonLine("", tip) if tip else greeting(lair.today)
        draw_bubble(canvas, line, areas.bubble, areas.scenery)

    def _fetch_pictures(self, lair: Lair) -> None:
        trail_job, pictures_job = self._trail_job(), self._service.pictures_job(lair)

        def show_pictures(pictures: dict[str, Round | Board | None]) -> None:
            if lair is self._last_read:
                self._pictures = pictures

        def show_trail(trail: "TrailSummary | None") -> None:
            self._trail = trail

        self._context.worker.submit(pictures_job, show_pictures)
        self._context.worker.submit(trail_job, show_trail)

    def _find_areas(
        self, view: View, gems: tuple[str, ...], treasures: tuple[str, ...]
    ) -> cave.LairAreas:
        lair = self._backdrop.cave.lair(view)
        props = (*lair.scenery.props, *gems_on_hoard(lair.hoard, gems))
        props += treasures_on_hoard(lair.hoard, treasures)
        return lair._replace(scenery=lair.scenery._replace(props=props))

    def _lines(self) -> list[list[Row]]:
        lair, today = self._lair, self._lair.today

        def row(label: str, route: Route, detail: str = "", icon: str = "") -> Row:
            return Row(label, partial(self._go, route), detail, icon=icon)

        week = row(_("Calendar"), routes.OpenCalendar())._replace(tip=streak_sentence(today))
        dailies = [
            row(card_title(card), routes.PlayDaily(card.daily, card.day), card_state(card))
            for card in today.cards
        ]
        onward = [row(_("Dragon's Trail"), routes.OpenTrail(), self._trail_detail())]
        if save := lair.other_game:
            detail = summary(save)
            onward.insert(0, row(_("Continue"), routes.ResumeGame(save), detail))
        games = [
            row(_("Words"), routes.OpenWordsMenu(), _("Six ways to play")),
            row(_("Sudoku"), routes.OpenSudokuMenu(), _("Twelve kinds")),
        ]
        hoard = row(_("Hoard"), routes.OpenHoard(), gem_count(lair.balance))
        others = [
            row(_("Load"), routes.OpenLoad(), icon=icons.FOLDER),
            row(_("High scores"), routes.OpenHighScores(), icon=icons.CHART),
            hoard._replace(value=str(lair.balance)),
            row(_("Codex"), routes.OpenCodex(), icon=icons.BOOK),
            row(_("Settings"), routes.OpenSettings(), icon=icons.SLIDERS),
            row(_("About"), routes.OpenAbout(), icon=icons.INFO),
            row(_("Quit"), routes.Quit(), icon=icons.EXIT),
        ]
        return [[week], dailies, onward, games, others]

    def _trail_detail(self) -> str:
        if self._trail is None:
            return ""
        if self._trail.next_stop is None:
            return _("Climbed to the top")
        return _("Next: {stop}").format(stop=self._trail.next_title)

    def _draw_cards(self, canvas: Canvas, areas: cards.CardAreas) -> None:
        lair, view = self._lair, canvas.view
        _week, dailies, onward, games, others = self._lines()
        indices, focus = count(), self._menu.focus

        def has_focus(area: Rect) -> bool:
            """Make this the area of the menu's next choice, and say whether that has the focus."""
            self._menu.place(canvas, area, index := next(indices))
            if index == focus:
                self._backdrop.dragon.watching = area.center
            return index == focus

        cards.draw_heading(canvas, areas.heading, lair.today.day)
        week = areas.week
        cards.draw_week(canvas, week, lair.today.week, lair.today.streak, has_focus(week))

        places = cards.side_by_side(view, areas.dailies, len(dailies))
        for card, row, area in zip(lair.today.cards, dailies, places, strict=True):
            room = cards.draw_daily_card(canvas, area, row, has_focus(area))
            draw_game_picture(canvas, room, self._pictures.get(card.game_id))
            if card.state.over:
                cards.draw_gem_badge(canvas, area, card.gem)

        *first, area = cards.side_by_side(view, areas.trail, len(onward))
        if save := lair.other_game:
            room = cards.draw_wide_card(canvas, first[0], onward[0], has_focus(first[0]))
            if isinstance(save.game, StopVisit):
                canvas.art("trail/stop-lesson", room)
            else:
                draw_game_picture(canvas, room, self._pictures.get(save.game.id))
        share = self._trail.done / self._trail.total if self._trail else 0
        room = cards.draw_wide_card(
            canvas, area, onward[-1], has_focus(area), aspect=1 if save else 1.9, share=share
        )
        cards.draw_trail_picture(canvas, room)

        left, right = cards.side_by_side(view, areas.games, len(games))
        room = cards.draw_wide_card(canvas, left, games[0], has_focus(left))
        cards.draw_words_picture(canvas, room)
        canvas.art("jigsaw", cards.draw_wide_card(canvas, right, games[1], has_focus(right)))

        for row, area in zip(others, cards.icon_places(canvas, areas.icons, others), strict=True):
            cards.draw_icon(canvas, area, row, has_focus(area))
