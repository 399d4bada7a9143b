"""How the player has done at each level of Sudoku."""

from pygame import Rect

from game.engine.actions import Action, Command
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import LABEL, SMALL
from game.engine.scene import Prompt
from game.engine.view import columns, cut_left, cut_top
from game.language import _
from game.logic.sudoku.level import Level
from game.logic.sudoku.statistics import Attempt, Statistics, statistics
from game.wording.games import duration
from game.wording.sudoku import level_name
from scenes.routes import Go
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.bubble import DragonLine
from scenes.widgets.page import PageScene
from scenes.widgets.panel import draw_numbers
from scenes.widgets.tabs import Tabs

_CHARTED = 20


class SudokuStatisticsScene(PageScene):
    """The screen of Sudoku statistics, with a tab for each level."""

    def __init__(
        self, context: SceneContext, backdrop: Backdrop, go: Go, attempts: list[Attempt]
    ) -> None:
        super().__init__(context, backdrop, go)
        self._levels = [statistics(attempts, level) for level in Level]
        latest = attempts[-1].level.difficulty if attempts else 0
        self._tabs = Tabs(context, lambda: list(map(level_name, Level)), latest)

    def title(self) -> str:
        return _("Statistics")

    def dragon_line(self) -> DragonLine:
        return DragonLine(_("Scored games only."), _("One left unfinished ends a streak."))

    def act(self, action: Action) -> None:
        self._tabs.handle(action)

    def prompts(self) -> list[Prompt]:
        return [Prompt(Command.NEXT_PAGE, _("Next level")), Prompt(Command.BACK, _("Back"))]

    def draw_body(self, canvas: Canvas, area: Rect) -> None:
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


def _draw_chart(canvas: Canvas, area: Rect, stats: Statistics) -> None:
    view, theme, times = canvas.view, canvas.theme, stats.times[-_CHARTED:]
    caption, area = cut_top(area, canvas.line_height(SMALL), view.px(22))
    canvas.text(_("The times of your latest wins, the newest last"), caption, SMALL, theme.text)
    scale, plot = cut_left(view.inset(area, 0, 6), view.px(76), view.px(10))
    top = -(-max(*times, 1) // 120) * 120
    for seconds in (0, top // 2, top):
        y = plot.bottom - plot.height * seconds // top
        canvas.box(Rect(plot.left, y, plot.width, view.line(1)), theme.edge)
        canvas.text(duration(seconds), scale.move_to(centery=y), SMALL, theme.quiet, Align.RIGHT)
    for seconds, slot in zip(times, columns(plot, max(10, len(times)), view.px(6)), strict=False):
        bar = slot.move_to(height=max(view.px(3), plot.height * seconds // top))
        canvas.box(bar.move_to(bottom=plot.bottom), theme.cursor, radius=4)
