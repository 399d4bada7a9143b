"""The calendar from which past days' words are played."""

from datetime import date, timedelta
from functools import partial

from pygame import Rect

from game.engine.actions import Action, Command, Direction, Scroll
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import LABEL, LARGE, SMALL
from game.engine.scene import Prompt
from game.engine.view import columns, cut_top
from game.language import _
from game.logic.words.marks import Mark
from game.services.words import WordsService
from game.wording.games import progress_of
from game.wording.words import day_name, month_name
from scenes import routes
from scenes.routes import Go
from scenes.sounds import Sound
from scenes.widgets import icons
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.bubble import DragonLine
from scenes.widgets.button import draw_icon_button
from scenes.widgets.page import PageScene
from scenes.widgets.words.mark_looks import TileLook, marked_look, paint_tile

_WEEK, _WEEKS_SHOWN = 7, 6


class CalendarScene(PageScene):
    """The screen that shows a month of daily words, and opens any past one."""

    def __init__(
        self, context: SceneContext, backdrop: Backdrop, go: Go, service: WordsService
    ) -> None:
        super().__init__(context, backdrop, go)
        self._nearest_playable = service.nearest_playable_day
        self._today = service.today
        self._day = service.today()
        self._rounds = service.dailies()

    def title(self) -> str:
        return _("Past days")

    def dragon_line(self) -> DragonLine:
        if played := self._rounds.get(self._day):
            return DragonLine(day_name(self._day), progress_of(played))
        if self._day == self._today():
            return DragonLine(day_name(self._day), _("One word a day, the same for everyone."))
        return DragonLine(
            day_name(self._day), _("A day played late does not count for your streak.")
        )

    def act(self, action: Action) -> None:
        match action:
            case Direction():
                self._move_to(self._day + timedelta(action.dx + _WEEK * action.dy))
            case Command.NEXT_PAGE | Command.PREVIOUS_PAGE:
                self._turn_month(1 if action is Command.NEXT_PAGE else -1)
            case Scroll(rows):
                self._turn_month(1 if rows > 0 else -1)
            case Command.CONFIRM:
                self._go(routes.PlayDailyWord(self._day))

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Command.CONFIRM, _("Play")),
            Prompt(Command.BACK, _("Back")),
            Prompt(Command.PREVIOUS_PAGE, _("Month before")),
            Prompt(Command.NEXT_PAGE, _("Month after")),
        ]

    def draw_body(self, canvas: Canvas, area: Rect) -> None:
        view, theme, first = canvas.view, canvas.theme, self._day.replace(day=1)
        heading, area = cut_top(area, view.px(48), view.px(6))
        month = f"{month_name(first.month).capitalize()} {first.year}"
        canvas.text(month, heading, LARGE, theme.text, Align.CENTRE)
        arrows = columns(heading, _WEEK)
        draw_icon_button(canvas, arrows[0], icons.LEFT, theme.text, partial(self._turn_month, -1))
        draw_icon_button(canvas, arrows[-1], icons.RIGHT, theme.text, partial(self._turn_month, 1))
        names, area = cut_top(area, view.px(32), view.px(4))
        gap = view.px(8)
        for name, place in zip(
            _("Mo Tu We Th Fr Sa Su").split(), columns(names, _WEEK, gap), strict=True
        ):
            canvas.text(name, place, SMALL, theme.quiet, Align.CENTRE)
        height = (area.height + gap) // _WEEKS_SHOWN - gap
        for week in range(_WEEKS_SHOWN):
            row, area = cut_top(area, height, gap)
            for weekday, place in enumerate(columns(row, _WEEK, gap)):
                day = first + timedelta(week * _WEEK + weekday - first.weekday())
                if day.month == first.month and min(place.size) > 0:
                    self._draw_day(canvas, place, day)

    def _draw_day(self, canvas: Canvas, place: Rect, day: date) -> None:
        """Draw a day as a tile. Won, begun and lost have the looks of the three marks."""
        theme, played = canvas.theme, self._rounds.get(day)
        look = TileLook(theme.panel, theme.quiet)
        if played and (played.begun or played.over):
            ended = Mark.POSITIONED if played.won else Mark.INCORRECT
            look = marked_look(theme, ended if played.over else Mark.GUESSED)
        elif self._nearest_playable(day) == day:
            look = TileLook(theme.raised, theme.text, theme.edge)
        if self._nearest_playable(day) == day:
            canvas.put(canvas.picture(paint_tile, place.size, look), place.topleft)
            canvas.hotspot(
                place, partial(self._go, routes.PlayDailyWord(day)), partial(self._move_to, day)
            )
        canvas.text(str(day.day), place, LABEL, look.ink, Align.CENTRE)
        if day == self._day:
            canvas.box(canvas.view.inset(place, -5, -5), None, 15, theme.text, line=3)

    def _move_to(self, day: date) -> None:
        if self._nearest_playable(day) != self._day:
            self._day = self._nearest_playable(day)
            self._context.play_sound(Sound.MENU_MOVE)

    def _turn_month(self, by: int) -> None:
        middle = self._day.replace(day=15) + timedelta(30 * by)
        self._move_to(middle.replace(day=min(self._day.day, 28)))
