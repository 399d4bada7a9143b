"""The card that a daily ends on: how it went, the gems, the streak, and what comes next."""

from functools import partial

from pygame import Rect

from game.engine.actions import Action, Command
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import BODY, HEADING, LARGE, SMALL, Face, Font
from game.engine.narration import Role
from game.engine.scene import Prompt
from game.engine.tween import arc, ease_out
from game.engine.view import centred, columns, cut_left, cut_top, square_in, tiles
from game.language import _, ngettext
from game.logic.days.plays import GEM_FOR_ALL_THREE, Daily, State
from game.logic.days.streak import Flame
from game.logic.sudoku.board import Board
from game.logic.sudoku.layout import Puzzle
from game.logic.words.challenge import Challenge
from game.logic.words.mode import WordsMode
from game.logic.words.round import Round
from game.services.past_days import PastDaysService, Result
from game.services.today import wins_to_ruby
from game.wording import dailies
from game.wording.spoken_words import clue_sentences
from game.wording.sudoku import level_name
from game.wording.words import day_name, how_played, invitation, letter_count, share_text
from scenes import routes
from scenes.keymap import GameCommand
from scenes.menu.day_signs import ask_for_level, draw_flame, outcome_of
from scenes.routes import Go
from scenes.widgets import icons
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.backdrop.dragon import Mood
from scenes.widgets.bubble import DragonLine
from scenes.widgets.menu import PairedMenu, Row, RowLook
from scenes.widgets.page import PageScene
from scenes.widgets.shared_actions import copy_with_notice
from scenes.widgets.sudoku.lines import draw_thumbnail
from scenes.widgets.words.mark_looks import marked_look, paint_tile

_STREAK_HEIGHT, _LARGEST_PICTURE, _GEM = 88, 290, 54
_GEM_DELAY, _GEM_SECONDS = 0.35, 0.5


class DailyResultScene(PageScene):
    """The screen after a daily. Its focus is on the next of today's, so one press plays on."""

    def __init__(
        self,
        context: SceneContext,
        backdrop: Backdrop,
        go: Go,
        service: PastDaysService,
        result: Result,
    ) -> None:
        super().__init__(context, backdrop, go)
        self._service = service
        self._result = result
        self._card = card = result.card
        self._cards = service.cards(card.day)
        self._today, self._streak = service.today(), service.streak()
        self._has_cup = card.day.replace(day=1) in service.full_months()
        self._countdown = ""
        self._since = context.clock.now
        self._picture: Round | Board | None = result.played
        if self._picture is None:
            context.worker.submit(service.picture_job(card), self._keep_picture)
        self._menu = _Buttons(context, self._rows, focus=len(self._rows()) - 1)
        if card.state is State.WON:
            backdrop.dragon.react(Mood.PLEASED)

    def update(self, seconds: float) -> None:
        if self._service.day() != self._today.day:
            self._today, self._streak = self._service.today(), self._service.streak()
        countdown = dailies.time_to_tomorrow(self._service.until_tomorrow())
        if countdown != self._countdown:
            self._countdown, self._context.wants_frame = countdown, True

    def on_top(self) -> None:
        self._today = self._service.today()  # Its classic may have another level now.
        self.update(0)

    def title(self) -> str:
        return f"{dailies.daily_name(self._card.kind)}, {day_name(self._card.day)}"

    def dragon_line(self) -> DragonLine:
        line = self._line_on_the_game()
        news = ""
        if self._has_cup:
            news = _("Every day of this month is won. The cup is yours!")
        elif self._streak.flame(self._card.day) is Flame.TODAY and self._today.next_card:
            news = _("A Sudoku can still light today's flame.")
        return line._replace(detail=f"{line.detail}\n{news}".strip())

    def _line_on_the_game(self) -> DragonLine:
        played, meaning, place = self._picture, self._result.meaning, self._result.place
        if isinstance(played, Round):
            headline = _("Yes, {word}!") if played.won else _("The word was {word}.")
            detail = f"{played.answer.capitalize()}: {meaning}" if meaning else ""
            return DragonLine(headline.format(word=played.answer.upper()), detail)
        if self._card.practice:
            return DragonLine(_("Well practised."), _("A gem needs a game without free help."))
        if place:
            detail = _("That is number {number} in the high scores.").format(number=place)
            return DragonLine(_("The best of them all!") if place == 1 else _("Well done!"), detail)
        return DragonLine(_("Well done!"), _("This one goes on top of the hoard."))

    def act(self, action: Action) -> None:
        if action is Command.COPY:
            self._share()
        elif action is GameCommand.ANOTHER and (look_back := self._look_back_row().choose):
            look_back()
        else:
            self._menu.handle(action)

    def prompts(self) -> list[Prompt]:
        row = self._look_back_row()
        look_back = [Prompt(GameCommand.ANOTHER, row.label)] if row.choose else []
        return [*super().prompts(), *look_back, Prompt(Command.COPY, _("Share"))]

    def draw_body(self, canvas: Canvas, area: Rect) -> None:
        view, gap = canvas.view, canvas.view.px(12)
        area, menu = cut_top(area, area.height - self._menu.height(canvas))
        area, onward = cut_top(area, area.height - view.text_px(40))
        area, streak = cut_top(area, area.height - view.px(_STREAK_HEIGHT) - gap, gap)
        side = min(area.height, view.px(_LARGEST_PICTURE))
        picture, words = cut_left(centred((area.width, side), area.center), side, 2 * gap)
        if isinstance(self._picture, Round):
            _draw_round(canvas, picture, self._picture)
        elif self._picture:
            draw_thumbnail(canvas, picture, Puzzle(self._picture.layout, self._picture.digits))
        self._draw_outcome(canvas, words)
        self._draw_streak(canvas, streak)
        with canvas.spoken_as(Role.TEXT if self._today.next_card else Role.EXTRA):
            canvas.text(self._what_is_left(), onward, BODY, canvas.theme.quiet, Align.CENTRE)
        self._menu.draw(canvas, menu)

    def _draw_outcome(self, canvas: Canvas, area: Rect) -> None:
        view, theme, card = canvas.view, canvas.theme, self._card
        area = centred((area.width, min(area.height, view.text_px(190))), area.center)
        headline, area = cut_top(area, view.text_px(42))
        canvas.text(outcome_of(card), headline, HEADING, theme.text)
        detail, area = cut_top(area, view.text_px(28))
        canvas.text(self._how_it_was_played(), detail, BODY, theme.quiet)
        gems, caption = cut_top(area, area.height - view.text_px(28))
        self._draw_gems(canvas, gems)
        canvas.text(self._gems_caption(), caption, SMALL, theme.quiet)

    def _draw_gems(self, canvas: Canvas, area: Rect) -> None:
        """Draw the day's three gems, and the ruby that they lead to. The new ones spring in."""
        side = min(area.height, canvas.view.px(_GEM))
        row = centred((side * 11 // 2, side), area.center).move_to(left=area.left)
        *places, sign, last = columns(row, len(Daily) + 2)
        for card, place in zip(self._cards, places, strict=True):
            self._draw_gem(canvas, place, card.gem, 1 if card.daily is self._card.daily else None)
        canvas.figure(icons.stroke(icons.RIGHT, canvas.theme.quiet), square_in(sign, 0.4))
        ruby = GEM_FOR_ALL_THREE if wins_to_ruby(self._cards) == 0 else None
        self._draw_gem(canvas, last, ruby, 2)

    def _draw_gem(self, canvas: Canvas, place: Rect, gem: str | None, turn: int | None) -> None:
        start = self._since + (turn or 0) * _GEM_DELAY
        shown = self._context.clock.progress(start, _GEM_SECONDS) if turn else 1.0
        if gem is None or shown < 1:
            canvas.art("trail/gem-empty", square_in(place))
        if gem:
            lifted = square_in(place).move(0, -round(arc(shown) * place.height / 3))
            canvas.art(f"trail/{gem}", lifted, ease_out(shown))

    def _draw_streak(self, canvas: Canvas, area: Rect) -> None:
        view, theme, streak = canvas.view, canvas.theme, self._streak
        canvas.box(area, theme.raised, radius=14)
        inside = view.inset(area, 16, 9)
        words, week = cut_left(inside, inside.width - view.px(280), view.px(4))
        length, rest = cut_top(words, words.height * 3 // 5)
        text = dailies.streak_length(streak.days) if streak.days else _("No streak yet")
        canvas.text(text, length, LARGE, theme.text)
        canvas.text(self._rest_days(), rest, SMALL, theme.quiet)
        days = self._today.week
        for (day, flame), place in zip(days, columns(week, len(days)), strict=True):
            name, sign = cut_top(place, view.px(28), view.px(3))
            ink = theme.heading if day == self._today.day else theme.quiet
            with canvas.spoken_as(None):
                canvas.text(dailies.weekday_names()[day.weekday()], name, SMALL, ink, Align.CENTRE)
            draw_flame(canvas, sign, flame)

    def _how_it_was_played(self) -> str:
        card, played = self._card, self._picture
        if card.level:
            helped = dailies.help_taken(card.hints, practice=card.practice)
            return f"{level_name(card.level)}, {helped}"
        if isinstance(played, Round):
            return ", ".join((letter_count(played.length), *how_played(played)))
        return ""

    def _gems_caption(self) -> str:
        left = wins_to_ruby(self._cards)
        if left is None:
            return _("Each win is a gem.")
        if left == 0:
            return _("All three! The ruby is yours.")
        more = ngettext(
            "Win {count} more for a bonus ruby.", "Win {count} more for a bonus ruby.", left
        )
        return more.format(count=left)

    def _rest_days(self) -> str:
        streak = self._streak
        if not streak.days and streak.flame(streak.today) is Flame.TODAY:
            return _("Win one of today's to begin.")
        if count := streak.rest_days:
            held = ngettext(
                "{count} rest day, for a day you miss",
                "{count} rest days, for days you miss",
                count,
            )
            return held.format(count=count)
        count = streak.days_to_next_rest or 0
        more = ngettext(
            "{count} more day earns a rest day", "{count} more days earn a rest day", count
        )
        return more.format(count=count)

    def _what_is_left(self) -> str:
        count = sum(not card.state.over for card in self._today.cards)
        left = ngettext("{count} puzzle is left today", "{count} puzzles are left today", count)
        return left.format(count=count) if count else self._countdown

    def _rows(self) -> list[Row]:
        """The two columns, and under them the way on."""
        card = self._card
        statistics: routes.Route = routes.OpenWordsStatistics(WordsMode.DAILY, card.language)
        again: routes.Route = routes.PlayWords(language=card.language)
        another = _("Another Sudoku") if card.kind else _("Another word")
        if card.kind and card.level:
            statistics = routes.OpenSudokuStatistics(card.kind)
            again = routes.PlaySudoku(card.level, card.kind)
        return [
            self._look_back_row(),
            self._special_row(),
            Row(_("Statistics"), partial(self._go, statistics), icon=icons.CHART),
            Row(_("Share"), self._share, icon=icons.COPY),
            Row(_("Calendar"), self._open_calendar, icon=icons.CALENDAR),
            Row(another, partial(self._go, again), icon=icons.RESTART),
            self._onward_row(),
        ]

    def _look_back_row(self) -> Row:
        played = self._picture
        if self._card.daily is not Daily.WORD:
            report = partial(self._go, routes.OpenReport()) if self._result.has_report else None
            return Row(_("Your solve"), report, icon=icons.LENS)
        if isinstance(played, Round) and played.guesses:
            return Row(_("Coach"), partial(self._go, routes.OpenCoach(played)), icon=icons.LENS)
        return Row(_("Coach"), None, icon=icons.LENS)

    def _special_row(self) -> Row:
        """The choice that only this one of the three dailies offers."""
        if self._card.daily is Daily.WORD:
            return Row(_("Challenge a friend"), self._challenge, icon=icons.LINK)
        if self._card.daily is Daily.SUDOKU:
            ask = partial(ask_for_level, self._context, self._service)
            return Row(_("Change the level"), ask, icon=icons.SLIDERS)
        return Row(_("Review the solution"), self._review, icon=icons.BOOK)

    def _onward_row(self) -> Row:
        if self._streak.flame(self._card.day) in (Flame.REST, Flame.MISSED):
            return Row(_("Back to the calendar"), self._open_calendar)
        if card := self._today.next_card:
            label = _("Next: {name}").format(name=dailies.daily_name(card.kind))
            return Row(label, partial(self._go, routes.PlayDaily(card.daily, card.day)))
        return Row(_("Back to the lair"), partial(self._go, routes.OpenLair()))

    def _challenge(self) -> None:
        if isinstance(played := self._picture, Round):
            text = invitation(Challenge(played.language, played.answer), played.guesses_to_beat)
            copy_with_notice(self._context, text)

    def _review(self) -> None:
        if isinstance(self._picture, Board):
            self._go(routes.ReviewSolution(self._picture.puzzle))

    def _open_calendar(self) -> None:
        self._go(routes.OpenLair())  # This card may itself lie over the calendar.
        self._go(routes.OpenCalendar(self._card.day))

    def _share(self) -> None:
        card = self._card
        if isinstance(self._picture, Round):
            colours = self._context.settings.mark_colours
            copy_with_notice(self._context, share_text(self._picture, colours))
        elif card.kind and card.level:
            helped = dailies.help_taken(card.hints, practice=card.practice)
            streak = self._streak.days if card.day == self._today.day else 0
            text = dailies.sudoku_share_text(
                card.kind, card.level, card.day, card.seconds, helped, streak
            )
            copy_with_notice(self._context, text)

    def _keep_picture(self, picture: Round | Board) -> None:
        self._picture = picture


class _Buttons(PairedMenu):
    """A paired menu whose rows stand out as buttons."""

    def _draw_row(self, canvas: Canvas, area: Rect, index: int, row: Row, look: RowLook) -> None:
        align = Align.LEFT if row.icon else Align.CENTRE
        look = look._replace(fill=look.fill or canvas.theme.raised, align=align)
        super()._draw_row(canvas, canvas.view.inset(area, 0, 2), index, row, look)


def _draw_round(canvas: Canvas, area: Rect, played: Round) -> None:
    """Draw the whole board of a round in small, with its letters."""
    theme, rows, gap = canvas.theme, played.limit or len(played.guesses), canvas.view.px(4)
    side = (area.height + gap) // rows - gap
    if side <= 0:
        return
    size = ((side + gap) * played.length - gap, (side + gap) * rows - gap)
    places = iter(tiles(centred(size, area.center), played.length, rows, gap))
    font = Font(Face.BOLD, max(1, side * 3 // 5))
    for clue in played.clues():
        if canvas.speaks:
            canvas.say(Role.EXTRA, clue_sentences(clue))
        for letter, mark in zip(clue.guess, clue.marks, strict=True):
            place, look = next(places), marked_look(theme, mark)
            canvas.put(canvas.picture(paint_tile, place.size, look), place.topleft)
            with canvas.spoken_as(None):
                canvas.text(letter.upper(), place, font, look.ink, Align.CENTRE)
    for place in places:
        canvas.box(place, None, 6, theme.edge)
