"""Your solve: where the time of the Sudoku won last went, and what was there to be seen."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple, TypeVar

from pygame import Rect

from game.engine.actions import Action, Command, Direction, Scroll
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import SMALL, STRONG
from game.engine.narration import Role, sentences
from game.engine.scene import Prompt, Scene
from game.engine.theme import CAVE_QUIET, CAVE_TEXT, GOLD, TITLE_SHADOW
from game.engine.view import View, centred, columns, cut_left, cut_top, frozen, tiles
from game.engine.worker import ShouldStop
from game.language import _
from game.logic.sudoku.game import Game
from game.logic.sudoku.layout import Layout
from game.logic.sudoku.mastery import Sighting
from game.logic.sudoku.report import Mistake, Moment, Report, report_of
from game.logic.sudoku.techniques.shortcuts import Plan
from game.logic.sudoku.ways_on import Speed, hardest_in, sightings_of, speeds_of, way_on, weakest_of
from game.wording import report as wording
from game.wording.games import short_time
from game.wording.places import cell_name
from game.wording.steps import technique_name
from scenes import routes
from scenes.keymap import GameCommand
from scenes.routes import Go
from scenes.sounds import Sound
from scenes.sudoku import report_charts as charts
from scenes.sudoku.moment import MomentScene
from scenes.sudoku.replay import ReplayScene
from scenes.widgets import icons
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.backdrop.cave import Scenery, dragon_on_hoard
from scenes.widgets.bubble import DragonLine, draw_bubble, thinking_line
from scenes.widgets.button import draw_button, draw_icon_button
from scenes.widgets.menu import Row
from scenes.widgets.panel import draw_numbers, heading_style
from scenes.widgets.shared_actions import go_back, is_back
from scenes.widgets.sudoku.areas import BoardGeometry
from scenes.widgets.sudoku.board import draw_still_board
from scenes.widgets.text_block import draw_text_block
from scenes.widgets.waiting import WaitScene

T = TypeVar("T")

_CARDS = 3
"""How many cards are in view at once."""
_TIGHTEST_LINE = 0.9
"""A line that would have to shrink to less than this share is wrapped."""


class ReportAreas(NamedTuple):
    """The rectangles of the report."""

    board: BoardGeometry
    chart: Rect
    header: Rect
    cards: Rect
    buttons: Rect
    speeds: Rect
    bubble: Rect
    scenery: Scenery


@lru_cache(maxsize=1)
def report_areas(view: View, layout: Layout, cards_high: int) -> ReportAreas:
    px, room = view.px, view.inset(view.content, 22, 12)
    if view.tall:
        header, rest = cut_top(room, px(64), px(8))
        board, rest = cut_top(rest, min(rest.width, rest.height - px(660)), px(12))
        chart, rest = cut_top(rest, px(100), px(8))
    else:
        width = min(room.height - px(140), room.width - px(560))
        left, side = cut_left(room, width, px(26))
        board, chart = cut_top(left, width, px(14))
        header, rest = cut_top(side, px(64), px(10))
    cards, rest = cut_top(rest, px(85 * cards_high - 6), px(10))
    buttons, rest = cut_top(rest, px(44), px(10))
    speeds, corner = cut_left(rest, rest.width * (42 if view.tall else 50) // 100, px(12))
    if view.tall:
        bubble, floor = cut_left(corner, corner.width - px(170))
    else:
        bubble, floor = cut_top(corner, corner.height * 2 // 5, -px(4))
    place, scenery = BoardGeometry.fitting(board, layout), dragon_on_hoard(floor)
    return ReportAreas(place, chart, header, cards, buttons, speeds, bubble, scenery)


class ReportScene(Scene):
    """The report of a won game. It opens at once, and fills in as each part is worked out."""

    def __init__(
        self, context: SceneContext, backdrop: Backdrop, go: Go, game: Game, usual: int | None
    ) -> None:
        self._context = context
        self._backdrop = backdrop
        self._go = go
        self._game = game
        self._usual = usual
        self._report: Report | None = None
        self._moments: list[Moment] = []
        self._plans: dict[Moment, Plan] = {}
        self._speeds: tuple[Speed, ...] | None = None
        self._row = self._column = self._first_card = 0
        """The focus is on a card or, after the last, in the row of buttons."""
        self._search(lambda _should_stop: report_of(game), self._take_report)

    def _search(self, work: Callable[[ShouldStop], T], then: Callable[[T], object]) -> None:
        self._context.cancel_with(self, self._context.worker.search(work, then))

    def _take_report(self, report: Report) -> None:
        def find_ways(should_stop: ShouldStop) -> dict[Moment, Plan]:
            return {stall: way_on(report, stall, should_stop) for stall in report.stalls}

        def take_ways(plans: dict[Moment, Plan]) -> None:
            self._plans |= plans
            self._search(partial(sightings_of, report), take_sightings)

        def take_sightings(sightings: list[Sighting]) -> None:
            self._speeds = tuple(speeds_of(sightings))

        self._report, self._moments = report, report.moments
        self._search(find_ways, take_ways)

    def handle(self, action: Action) -> None:
        if is_back(action):
            go_back(self._context)
        elif self._report:
            match action:
                case Direction():
                    self._focus(self._row + action.dy, 0 if action.dy else self._column + action.dx)
                case Command.NEXT | Command.PREVIOUS:
                    step = 1 if action is Command.NEXT else -1
                    self._focus((self._row + step) % (len(self._moments) + 1), 0)
                case Command.NEXT_PAGE:
                    self._focus(len(self._moments), 0)
                case Command.PREVIOUS_PAGE:
                    self._focus(0, 0)
                case Scroll(rows):
                    self._focus(self._row + rows, 0)
                case Command.CONFIRM:
                    self._choose(self._row, self._column)
                case GameCommand.ANOTHER:
                    self._choose(len(self._moments), 0)

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Command.CONFIRM, _("Choose")),
            Prompt(GameCommand.ANOTHER, _("Replay")),
            Prompt(Command.BACK, _("Back")),
        ]

    def _choices(self, row: int) -> list[Row]:
        """The buttons of a card or, after the last card, those of the whole report."""
        go, report = self._go, self._report
        assert report
        if row == len(self._moments):
            review = Row(_("Review"), partial(go, routes.ReviewSolution(self._game.board.puzzle)))
            return [
                Row(_("Replay"), partial(self._replay, report)),
                *([review] if self._game.proved else []),
                Row(_("New game"), partial(go, routes.OpenSudokuMenu())),
            ]
        moment = self._moments[row]
        choices = [Row(_("Show me"), partial(self._show, report, moment))]
        if plan := self._plans.get(moment):
            drill = routes.StartDrill(hardest_in(plan))
            choices.append(Row(_("Practise it"), partial(go, drill)))
        return choices

    def _focus(self, row: int, column: int) -> None:
        row = max(0, min(row, len(self._moments)))
        column = max(0, min(column, len(self._choices(row)) - 1))
        if (row, column) != (self._row, self._column):
            self._row, self._column = row, column
            self._context.play_sound(Sound.MENU_MOVE)
        if row < len(self._moments):
            self._first_card = max(row - _CARDS + 1, min(self._first_card, row))

    def _choose(self, row: int, column: int) -> None:
        if choose := self._choices(row)[column].choose:
            self._context.play_sound(Sound.MENU_CHOOSE)
            choose()

    def _replay(self, report: Report) -> None:
        self._context.push(ReplayScene(self._context, self._backdrop, report))

    def _show(self, report: Report, moment: Moment) -> None:
        context = self._context

        def show(plan: Plan) -> None:
            context.push(MomentScene(context, self._backdrop, self._go, report, moment, plan))

        if moment in self._plans:
            show(self._plans[moment])
        else:
            context.push(
                WaitScene(context, _("Let me think…"), partial(way_on, report, moment), show)
            )

    @property
    def _cards_high(self) -> int:
        """How many rows the cards take. Where they are few, the last row holds figures."""
        return 2 if self._report and len(self._moments) < 2 else _CARDS

    def draw(self, canvas: Canvas) -> None:
        report = self._report
        areas = report_areas(canvas.view, self._game.board.layout, self._cards_high)
        self._backdrop.dragon.watching = areas.board.rect.center
        self._backdrop.draw(canvas, areas.scenery)
        self._draw_header(canvas, areas.header)
        if report is None:
            canvas.part(draw_still_board, areas.board, self._game.board)
            draw_bubble(canvas, thinking_line(), areas.bubble, areas.scenery)
            return
        shown = range(len(self._moments))[self._first_card :][:_CARDS]
        weakest = weakest_of(self._speeds or ())
        canvas.part(charts.draw_time_map, areas.board, report, shown, self._row)
        canvas.part(charts.draw_progress, frozen(areas.chart), report, shown, self._row)
        canvas.part(charts.draw_speeds, frozen(areas.speeds), self._speeds, weakest)
        self._draw_cards(canvas, areas.cards, report, shown)
        last = len(self._moments)
        places = columns(areas.buttons, len(self._choices(last)), canvas.view.px(8))
        self._draw_choices(canvas, last, places)
        draw_bubble(canvas, _verdict(report, self._speeds, weakest), areas.bubble, areas.scenery)
        if canvas.speaks:
            self._describe(canvas, report)

    def _describe(self, canvas: Canvas, report: Report) -> None:
        """The charts in words, and each card with the choice on it that has the focus."""
        canvas.say(Role.TEXT, wording.slowest_cells(report))
        canvas.say(Role.TEXT, wording.pace_sentence(report))
        if self._speeds is not None:
            canvas.say(Role.TEXT, wording.speeds_sentence(self._speeds))
        choice = self._choices(self._row)[self._column].label
        for row, moment in enumerate(self._moments):
            place = _("{number} of {count}").format(number=row + 1, count=len(self._moments))
            cell = (
                ""
                if isinstance(moment, Mistake)
                else cell_name(moment.cell, report.game.board.layout)
            )
            card = sentences((wording.moment_title(moment), cell, self._detail(moment), place))
            canvas.say(Role.FOCUS if row == self._row else Role.EXTRA, card)
        # On a card it is a phrase of its own, so that left and right say no more than it.
        canvas.say(Role.FOCUS, choice)

    def _detail(self, moment: Moment) -> str:
        if isinstance(moment, Mistake):
            return wording.mistake_detail(moment, self._game.board.layout)
        if moment in self._plans:
            return wording.way_on_sentence(self._plans[moment])
        return _("Let me think…")

    def _draw_header(self, canvas: Canvas, area: Rect) -> None:
        room = area.move_to(width=area.width * 2 // 5)
        title = canvas.text(_("Your solve"), room, heading_style(canvas), GOLD, shadow=TITLE_SHADOW)
        above, below = tiles(cut_left(area, title.width, canvas.view.px(16))[1], 1, 2)
        canvas.text(wording.game_and_time(self._game), above, STRONG, CAVE_TEXT, Align.RIGHT)
        if self._report:
            comparison = wording.comparison(self._report, self._usual)
            canvas.text(comparison, below, SMALL, CAVE_QUIET, Align.RIGHT)

    def _draw_cards(self, canvas: Canvas, area: Rect, report: Report, shown: range) -> None:
        view, theme = canvas.view, canvas.theme
        if len(self._moments) > _CARDS:
            area, arrows = cut_left(area, area.width - view.px(30), view.px(2))
            ends = ((icons.UP, shown.start - 1), (icons.DOWN, shown.stop))
            for (icon, row), place in zip(ends, tiles(arrows, 1, 2), strict=True):
                if row in range(len(self._moments)):
                    draw_icon_button(canvas, place, icon, GOLD, partial(self._focus, row, 0))
        places = tiles(area, 1, self._cards_high, view.px(6))
        for row, place in zip(shown, places, strict=False):
            with canvas.spoken_as(None):
                self._draw_card(canvas, place, row)
        if not shown:
            room = places[0]
            canvas.box(room, theme.panel, radius=12, edge=theme.edge)
            picture, words = cut_left(view.inset(room, 14, 10), view.px(40), view.px(12))
            tick = centred((picture.width,) * 2, picture.center)
            canvas.figure(icons.stroke(icons.TICK, theme.heading), tick)
            title, detail = tiles(words, 1, 2)
            canvas.text(_("Never stuck, and no mistakes"), title, STRONG, theme.text)
            canvas.text(_("Every digit came in good time."), detail, SMALL, theme.quiet)
        if len(shown) < _CARDS:
            _draw_figures(canvas, places[-1], report)

    def _draw_card(self, canvas: Canvas, area: Rect, row: int) -> None:
        view, theme, moment = canvas.view, canvas.theme, self._moments[row]
        focused = row == self._row
        edge = theme.cursor if focused else theme.edge
        canvas.box(area, theme.panel, 12, edge, line=3 if focused else 1.5)
        canvas.hotspot(area, partial(self._choose, row, 0), partial(self._focus, row, 0))
        badge, rest = cut_left(view.inset(area, 14, 8), view.px(32), view.px(12))
        charts.draw_badge(canvas, centred((badge.width,) * 2, badge.center), row + 1, lit=focused)
        words, side = cut_left(rest, rest.width - view.px(136), view.px(8))
        detail = self._detail(moment)
        wraps = canvas.text_width(detail, SMALL) * _TIGHTEST_LINE > words.width
        title, line = cut_top(
            view.inset(words, 0, -3 if wraps else 3), view.px(25 if wraps else 29)
        )
        canvas.text(wording.moment_title(moment), title, STRONG, theme.text)
        if wraps:
            draw_text_block(canvas, line, [(detail, SMALL)], theme.quiet)
        else:
            canvas.text(detail, line, SMALL, theme.quiet)
        is_pair = len(self._choices(row)) > 1
        places = tiles(side, 1, 2, view.px(3)) if is_pair else [view.inset(side, 0, 10)]
        self._draw_choices(canvas, row, places)

    def _draw_choices(self, canvas: Canvas, row: int, places: list[Rect]) -> None:
        for column, (choice, place) in enumerate(zip(self._choices(row), places, strict=True)):
            choose = partial(self._choose, row, column)
            lit = (row, column) == (self._row, self._column)
            draw_button(canvas, place, choice.label, choose, lit=lit)
            canvas.hotspot(place, choose, partial(self._focus, row, column))


def _draw_figures(canvas: Canvas, area: Rect, report: Report) -> None:
    figures = {
        _("Found unaided"): sum(not find.helped for find in report.finds),
        _("Typical digit"): short_time(report.typical_seconds),
        _("Longest wait"): short_time(max((f.seconds for f in report.finds), default=0)),
    }
    draw_numbers(canvas, area, figures)


def _verdict(report: Report, speeds: tuple[Speed, ...] | None, weakest: Speed | None) -> DragonLine:
    if left_out := wording.coverage(report):
        return DragonLine(_("I saw only part of it."), left_out)
    if speeds is None:
        return thinking_line()
    if weakest:
        return DragonLine(_("Your next lesson:"), technique_name(weakest.technique))
    if any(find.helped for find in report.finds):
        headline = _("Solved together!")
    else:
        headline = _("Well solved!") if report.moments else _("A clean solve!")
    return DragonLine(headline, _("The warmest cells took you longest."))
