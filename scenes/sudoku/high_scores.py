"""The ten best scores, of each level and of all."""

from functools import partial

from pygame import Rect

from game.engine.actions import Action, Command
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import LABEL, SMALL, Style
from game.engine.scene import Prompt
from game.engine.theme import Colour
from game.engine.view import cut_left, cut_top
from game.language import _, pgettext
from game.logic.sudoku.game import Game
from game.logic.sudoku.level import Level
from game.logic.sudoku.score import TABLE_ROWS, Score, ranked
from game.wording.games import duration
from game.wording.sudoku import level_name
from scenes import routes
from scenes.routes import Go
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.backdrop.dragon import Mood
from scenes.widgets.bubble import DragonLine
from scenes.widgets.menu import Menu, Row
from scenes.widgets.page import PageScene
from scenes.widgets.tabs import Tabs, page_step

_TABS = (None, *Level)
_COLUMNS = (
    (0.09, Align.LEFT),
    (0.44, Align.LEFT),
    (0.17, Align.LEFT),
    (0.15, Align.RIGHT),
    (0.15, Align.RIGHT),
)


class HighScoresScene(PageScene):
    """The screen of high scores, with a tab for each level."""

    def __init__(
        self,
        context: SceneContext,
        backdrop: Backdrop,
        go: Go,
        scores: list[Score],
        won: Game | None,
    ) -> None:
        super().__init__(context, backdrop, go)
        rows = [Row(_("New game"), partial(go, routes.OpenSudokuMenu()))]
        if won:
            rows.append(
                Row(_("Review the solution"), partial(go, routes.ReviewSolution(won.board.puzzle)))
            )
        else:
            rows.append(Row(_("Statistics"), partial(go, routes.OpenSudokuStatistics())))
        self._menu = Menu(context, lambda: rows)
        self._tables = [ranked(scores, level) for level in _TABS]
        self._new = next((score for score in scores if won and score.game_id == won.id), None)
        self._tabs = Tabs(context, _tab_labels, _TABS.index(won.level if won else None))
        if won:
            backdrop.dragon.react(Mood.PLEASED)

    def title(self) -> str:
        return _("High scores")

    def dragon_line(self) -> DragonLine:
        if place := self._new_place():
            if place == 1:
                return DragonLine(
                    _("The best of them all!"), _("This one goes on top of the hoard.")
                )
            return DragonLine(
                _("Place {number}!").format(number=place), _("Shall we play another?")
            )
        return DragonLine(_("Harder, faster, fewer hints."), _("That is how a score grows."))

    def act(self, action: Action) -> None:
        (self._tabs if page_step(action) else self._menu).handle(action)

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Command.CONFIRM, _("Choose")),
            Prompt(Command.BACK, _("Back")),
            Prompt(Command.NEXT_PAGE, _("Next level")),
        ]

    def draw_body(self, canvas: Canvas, area: Rect) -> None:
        area, theme = self._tabs.draw(canvas, area), canvas.theme
        area, choices = cut_top(area, area.height - self._menu.height(canvas))
        self._menu.draw(canvas, choices)
        table = list(enumerate(self._tables[self._tabs.index][:TABLE_ROWS], start=1))
        if not table:
            canvas.text(_("No scores yet."), area, LABEL, theme.quiet, Align.CENTRE)
            return
        if self._new and self._new_place() > TABLE_ROWS:
            table.append((self._new_place(), self._new))
        height = area.height // (TABLE_ROWS + 2)
        row, area = cut_top(area, height)
        headings = ("", _("Name"), _("Level"), _("Time"), _("Points"))
        _draw_row(canvas, row, headings, SMALL, theme.quiet)
        for place, score in table:
            row, area = cut_top(area, height)
            is_new = score == self._new
            if is_new or place % 2:
                canvas.box(row, theme.accent if is_new else theme.raised, radius=10)
            cells = (
                f"{'→' if is_new else ''}{place}",
                score.name,
                level_name(score.level),
                duration(score.seconds),
                str(score.points),
            )
            _draw_row(canvas, row, cells, LABEL, theme.on_accent if is_new else theme.text)

    def _new_place(self) -> int:
        """Where the game just won stands in the open table, from 1, or 0 if it is not there."""
        table = self._tables[self._tabs.index]
        return table.index(self._new) + 1 if self._new in table else 0


def _tab_labels() -> list[str]:
    return [level_name(level) if level else pgettext("levels", "All") for level in _TABS]


def _draw_row(canvas: Canvas, row: Rect, cells: tuple[str, ...], style: Style, ink: Colour) -> None:
    row = canvas.view.inset(row, 14, 0)
    width, gap = row.width, canvas.view.px(4)
    for text, (share, align) in zip(cells, _COLUMNS, strict=True):
        cell, row = cut_left(row, int(width * share) - gap, gap)
        canvas.text(text, cell, style, ink, align)
