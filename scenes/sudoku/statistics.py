"""How the player has done at each level of each kind of Sudoku."""

from functools import partial

from pygame import Rect

from game.engine.actions import Action, Command, Direction
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import LABEL, SMALL
from game.engine.narration import Role
from game.engine.scene import Prompt
from game.engine.view import columns, cut_left, cut_top
from game.language import _
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.statistics import Attempt, Statistics, statistics
from game.wording.games import duration
from game.wording.kinds import kind_name
from game.wording.sudoku import level_name
from scenes import routes
from scenes.routes import Go
from scenes.sounds import Sound
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.bubble import DragonLine
from scenes.widgets.menu import Menu, Row, cycled
from scenes.widgets.page import PageScene
from scenes.widgets.panel import draw_numbers
from scenes.widgets.sudoku.kind_pictures import draw_kind_strip, kind_step
from scenes.widgets.tabs import Tabs, page_step

_CHARTED = 20


class SudokuStatisticsScene(PageScene):
    """The screen of Sudoku statistics, with a picture for each kind and a tab for each level."""

    def __init__(
        self, context: SceneContext, backdrop: Backdrop, go: Go, attempts: list[Attempt], kind: Kind
    ) -> None:
        super().__init__(context, backdrop, go)
        self._attempts = attempts
        self._menu = Menu(
            context, lambda: [Row(_("Your last solve"), partial(go, routes.OpenReport()))]
        )
        self._show(kind)

    def title(self) -> str:
        return f"{_('Statistics')}: {kind_name(self._kind)}"

    def dragon_line(self) -> DragonLine:
        return DragonLine(_("Scored games only."), _("One left unfinished ends a streak."))

    def act(self, action: Action) -> None:
        if step := kind_step(action):
            self._turn_to(cycled(list(Kind), self._kind, step))
        else:
            (self._tabs if page_step(action) else self._menu).handle(action)

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Direction.RIGHT, _("Next level")),
            Prompt(Command.NEXT_PAGE, _("Next kind")),
            Prompt(Command.BACK, _("Back")),
            Prompt(Command.CONFIRM, _("Your last solve")),
        ]

    def draw_body(self, canvas: Canvas, area: Rect) -> None:
        gap = canvas.view.px(12)
        area, choices = cut_top(area, area.height - self._menu.height(canvas) - gap, gap)
        self._menu.draw(canvas, choices)
        area = draw_kind_strip(canvas, area, self._kind, self._turn_to)
        stats, area = self._levels[self._tabs.index], self._tabs.draw(canvas, area)
        best, median = ("–" if t is None else duration(t) for t in (stats.best, stats.median))
        counts = {_("Played"): stats.played, _("Won"): stats.won, _("Streak"): stats.streak}
        area = draw_numbers(canvas, area, counts)
        others = {
            _("Best time"): best,
            _("Median time"): median,
            _("Best streak"): stats.best_streak,
        }
        area = draw_numbers(canvas, area, others)
        if stats.times:
            _draw_chart(canvas, canvas.view.inset(area, 6, 6), stats)
        else:
            canvas.text(_("No wins yet."), area, LABEL, canvas.theme.quiet, Align.CENTRE)

    def _show(self, kind: Kind) -> None:
        """Open a kind's figures, at the level that was played last."""
        self._kind = kind
        self._levels = [statistics(self._attempts, kind, level) for level in kind.levels]
        played = (each.level for each in reversed(self._attempts) if each.kind is kind)
        latest = next((level.difficulty for level in played if level in kind.levels), 0)
        self._tabs = Tabs(self._context, lambda: list(map(level_name, kind.levels)), latest)

    def _turn_to(self, kind: Kind) -> None:
        self._show(kind)
        self._context.play_sound(Sound.MENU_MOVE)


def _draw_chart(canvas: Canvas, area: Rect, stats: Statistics) -> None:
    view, theme, times = canvas.view, canvas.theme, stats.times[-_CHARTED:]
    caption, area = cut_top(area, canvas.line_height(SMALL), view.px(22))
    with canvas.spoken_as(Role.EXTRA):
        canvas.text(_("The times of your latest wins, the newest last"), caption, SMALL, theme.text)
        if canvas.speaks:
            canvas.say(Role.TEXT, *map(duration, times))
    scale, plot = cut_left(view.inset(area, 0, 6), view.px(76), view.px(10))
    top = -(-max(*times, 1) // 120) * 120
    for seconds in (0, top // 2, top):
        y = plot.bottom - plot.height * seconds // top
        canvas.box(Rect(plot.left, y, plot.width, view.line(1)), theme.edge)
        with canvas.spoken_as(None):
            canvas.text(
                duration(seconds), scale.move_to(centery=y), SMALL, theme.quiet, Align.RIGHT
            )
    for seconds, slot in zip(times, columns(plot, max(10, len(times)), view.px(6)), strict=False):
        bar = slot.move_to(height=max(view.px(3), plot.height * seconds // top))
        canvas.box(bar.move_to(bottom=plot.bottom), theme.cursor, radius=4)
