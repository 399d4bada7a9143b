"""The calendar of the three dailies, from which any past one is played."""

from datetime import date, timedelta
from functools import partial

from pygame import Rect

from game.engine.actions import Action, Command, Direction, Scroll
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import LABEL, LARGE, SMALL, STRONG
from game.engine.narration import Role
from game.engine.scene import Prompt
from game.engine.view import centred, columns, cut_left, cut_top, square_in, tiles
from game.language import _, ngettext
from game.logic.days.plays import Daily, State
from game.logic.days.streak import Flame
from game.services.past_days import CalendarDay, PastDaysService
from game.services.today import Card
from game.wording.dailies import daily_name, streak_length, weekday_names
from game.wording.games import duration
from game.wording.sudoku import level_name
from game.wording.words import day_name, month_name, weekday_name
from scenes import routes
from scenes.keymap import GameCommand
from scenes.menu.day_signs import ask_for_level, draw_flame, draw_state
from scenes.routes import Go
from scenes.sounds import Sound
from scenes.widgets import icons
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.bubble import DragonLine
from scenes.widgets.button import draw_icon_button
from scenes.widgets.page import PageScene
from scenes.widgets.shared_actions import is_back

_WEEK = 7
_GAP = 7
_HEADING_HEIGHT, _DAILIES_HEIGHT = 52, 68
_UNEARNED = 0.3
"""The opacity of the cup of a month that is not full."""


class CalendarScene(PageScene):
    """A month of days, over the three dailies of the chosen one."""

    def __init__(
        self,
        context: SceneContext,
        backdrop: Backdrop,
        go: Go,
        service: PastDaysService,
        day: date | None,
    ) -> None:
        super().__init__(context, backdrop, go)
        self._service = service
        self._day = service.nearest_playable_day(day or service.day())
        self._focus: int | None = None
        """Which of the day's dailies has the focus. None while it is among the days."""
        self._month: tuple[CalendarDay, ...] = ()
        self._cards: tuple[Card, ...] = ()
        self._streak = service.streak()

    def on_top(self) -> None:
        self._streak = self._service.streak()
        self._day = self._service.nearest_playable_day(self._day)
        self._month = self._service.month(self._day)
        self._cards = self._service.cards(self._day)

    def update(self, seconds: float) -> None:
        if self._service.day() != self._streak.today:
            self.on_top()

    def title(self) -> str:
        return _("Calendar")

    def dragon_line(self) -> DragonLine:
        day, left = self._month[self._day.day - 1], sum(not each.won for each in self._month)
        cup = _("Every day of this month is won. The cup is yours!")
        if left:
            cup = ngettext(
                "{count} more day with a win earns this month's cup.",
                "{count} more days with a win earn this month's cup.",
                left,
            ).format(count=left)
        if any(each.day < self._streak.today and not each.won for each in self._month):
            cup += " " + _("Past days count too.")
        streak = {
            Flame.LIT: _("You kept the flame alight."),
            Flame.REST: _("A rest day kept your streak."),
            Flame.TODAY: _("Any of the three lights today's flame."),
            Flame.MISSED: _("A day played late earns its gems, but no flame."),
        }[day.flame]
        if day.day == self._streak.today and day.flame is Flame.LIT:
            best = _("Your best is {count}.").format(count=self._streak.best)
            streak = f"{streak_length(self._streak.days)}. {best}"
        return DragonLine(day_name(self._day), f"{streak}\n{cup}")

    def handle(self, action: Action) -> None:
        if self._focus is not None and (is_back(action) or action is Direction.UP):
            self._focus_on(None)
        else:
            super().handle(action)

    def act(self, action: Action) -> None:
        match action:
            case Direction() if self._focus is None:
                self._move_to(self._day + timedelta(action.dx + _WEEK * action.dy))
            case Direction() if self._focus is not None:
                self._focus_on((self._focus + action.dx) % len(Daily))
            case Command.NEXT_PAGE | Command.PREVIOUS_PAGE:
                self._turn_month(1 if action is Command.NEXT_PAGE else -1)
            case Scroll(rows):
                self._turn_month(1 if rows > 0 else -1)
            case Command.CONFIRM if self._focus is not None:
                self._play(self._cards[self._focus])
            case Command.CONFIRM:
                waiting = (n for n, card in enumerate(self._cards) if not card.state.over)
                self._focus_on(next(waiting, 0))
            case GameCommand.ANOTHER:
                ask_for_level(self._context, self._service)

    def prompts(self) -> list[Prompt]:
        confirm = _("Choose")
        if self._focus is not None:
            confirm = _("See the result") if self._cards[self._focus].state.over else _("Play")
        return [
            Prompt(Command.CONFIRM, confirm),
            Prompt(Command.BACK, _("Back")),
            Prompt(GameCommand.ANOTHER, _("Change the level")),
            Prompt(Command.PREVIOUS_PAGE, _("Month before")),
            Prompt(Command.NEXT_PAGE, _("Month after")),
        ]

    def draw_body(self, canvas: Canvas, area: Rect) -> None:
        view, gap = canvas.view, canvas.view.px(_GAP)
        heading, area = cut_top(area, view.px(_HEADING_HEIGHT), view.px(2))
        month, cup = cut_left(heading, heading.width * 4 // _WEEK, view.px(24))
        self._draw_month_name(canvas, month)
        self._draw_cup(canvas, cup)
        names, area = cut_top(area, view.px(32), view.px(2))
        for name, place in zip(weekday_names(), columns(names, _WEEK, gap), strict=True):
            with canvas.spoken_as(None):
                canvas.text(name, place, SMALL, canvas.theme.quiet, Align.CENTRE)
        below = view.text_px(_DAILIES_HEIGHT) + 2 * gap
        grid, dailies = cut_top(area, area.height - below, 2 * gap)
        blank = self._month[0].day.weekday()
        weeks = -(-(blank + len(self._month)) // _WEEK)
        for day, place in zip(self._month, tiles(grid, _WEEK, weeks, gap)[blank:], strict=False):
            with canvas.spoken_as(None):
                self._draw_day(canvas, place, day)
            if canvas.speaks and day.playable:
                focused = day.day == self._day and self._focus is None
                canvas.say(Role.FOCUS if focused else Role.EXTRA, *self._words_for(day))
        for index, place in enumerate(columns(dailies, len(Daily), gap)):
            self._draw_daily(canvas, place, index)

    def _words_for(self, day: CalendarDay) -> list[str]:
        names = {Daily.WORD: _("Word"), Daily.SUDOKU: _("Sudoku"), Daily.TWIST: _("The twist")}
        states = {State.WON: _("won"), State.LOST: _("Lost"), State.BEGUN: _("In progress")}
        played = [
            f"{names[daily]}: {states[state]}"
            for daily, state in day.states.items()
            if state in states
        ]
        weekday = _("Today") if day.day == self._streak.today else weekday_name(day.day)
        return [day_name(day.day), weekday, *(played or [_("Not played")])]

    def _draw_month_name(self, canvas: Canvas, area: Rect) -> None:
        theme = canvas.theme
        before = area.move_to(width=area.height)
        name = f"{month_name(self._day.month).capitalize()} {self._day.year}"
        canvas.text(name, area.inflate(-2 * before.width, 0), LARGE, theme.text, Align.CENTRE)
        for by, icon, place in (
            (-1, icons.LEFT, before),
            (1, icons.RIGHT, before.move_to(right=area.right)),
        ):
            ink = theme.edge if self._service.months_from(self._day, by) is None else theme.text
            draw_icon_button(canvas, place, icon, ink, partial(self._turn_month, by))

    def _draw_cup(self, canvas: Canvas, area: Rect) -> None:
        """Draw the month's cup, at the end of a bar that each day won fills."""
        view, theme = canvas.view, canvas.theme
        won, days = sum(day.won for day in self._month), len(self._month)
        progress, cup = cut_left(area, area.width - area.height, 0)
        canvas.art("month-cup", square_in(cup), 1.0 if won == days else _UNEARNED)
        words, below = cut_top(view.inset(progress, 8, 4), view.px(30))
        count = _("{won} of {days} days").format(won=won, days=days)
        text, ink = (_("A full month!"), theme.heading) if won == days else (count, theme.quiet)
        canvas.text(text, words, SMALL, ink, Align.RIGHT)
        bar = below.move_to(height=view.px(8))
        canvas.box(bar, theme.raised, 4, theme.edge, line=1)
        canvas.box(bar.move_to(width=bar.width * won // days), theme.cursor, 4)

    def _draw_day(self, canvas: Canvas, place: Rect, day: CalendarDay) -> None:
        view, theme = canvas.view, canvas.theme
        inside = view.inset(place, 8, 5)
        top, signs = cut_top(inside, inside.height * 11 // 20)
        number, flame = cut_left(top, top.width * 3 // 5)
        if not day.playable:
            canvas.text(str(day.day.day), number, SMALL, theme.quiet)
            return
        all_won = set(day.states.values()) == {State.WON}
        edge = theme.cursor if all_won else theme.edge if day.won else None
        canvas.box(place, theme.raised, 11, edge)
        ink = theme.heading if day.day == self._streak.today else theme.text
        canvas.text(str(day.day.day), number, STRONG, ink)
        if day.flame is not Flame.MISSED:
            height = min(flame.height, view.px(27))
            draw_flame(canvas, centred((height, height), flame.center), day.flame)
        for daily, sign in zip(Daily, columns(signs, len(Daily)), strict=True):
            draw_state(canvas, sign, daily, day.states[daily], theme.quiet)
        canvas.hotspot(place, partial(self._click_day, day.day))
        if day.day == self._day:
            ring = theme.text if self._focus is None else theme.quiet
            canvas.box(view.inset(place, -4, -4), None, 14, ring, line=3)

    def _draw_daily(self, canvas: Canvas, place: Rect, index: int) -> None:
        view, theme, card = canvas.view, canvas.theme, self._cards[index]
        ink, quiet = theme.text, theme.quiet
        if index == self._focus:
            ink = quiet = theme.on_accent
            canvas.box(place, theme.accent, 12)
        else:
            canvas.box(place, theme.panel, 12, theme.edge)
        sign, words = cut_left(view.inset(place, 12, 7), view.px(34), view.px(10))
        if card.state is State.NEW:
            canvas.figure(icons.filled(icons.PLAY, quiet), square_in(sign, 0.6))
        else:
            draw_state(canvas, sign, card.daily, card.state, quiet)
        name, state = cut_top(words, words.height * 11 // 20)
        with canvas.choice(focused=index == self._focus):
            canvas.text(daily_name(card.kind), name, LABEL, ink)
            canvas.text(_standing(card), state, SMALL, quiet)
            canvas.say(Role.TEXT, _("won") if card.state is State.WON else "")
        canvas.hotspot(place, partial(self._play, card), partial(self._focus_on, index))

    def _play(self, card: Card) -> None:
        self._context.play_sound(Sound.MENU_CHOOSE)
        self._go(routes.PlayDaily(card.daily, card.day))

    def _focus_on(self, index: int | None) -> None:
        if index != self._focus:
            self._focus = index
            self._context.play_sound(Sound.MENU_MOVE)

    def _click_day(self, day: date) -> None:
        self._focus = None
        self._move_to(day)

    def _move_to(self, day: date) -> None:
        day = self._service.nearest_playable_day(day)
        if day != self._day:
            if day.replace(day=1) != self._day.replace(day=1):
                self._month = self._service.month(day)
            self._day, self._cards = day, self._service.cards(day)
            self._context.play_sound(Sound.MENU_MOVE)

    def _turn_month(self, by: int) -> None:
        if day := self._service.months_from(self._day, by):
            self._click_day(day)


def _standing(card: Card) -> str:
    """How a daily stands, in two or three words."""
    if card.state is State.BEGUN:
        return _("In progress")
    if card.state is State.LOST:
        return _("Lost")
    if card.level:
        level = level_name(card.level)
        return f"{level}, {duration(card.seconds)}" if card.state is State.WON else level
    if card.state is State.WON:
        return ngettext("{count} guess", "{count} guesses", card.guesses).format(count=card.guesses)
    return _("Not played")
