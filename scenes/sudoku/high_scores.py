"""Each kind's ten best scores, of each level and of all, and each level's ten best times."""

from datetime import date
from functools import partial

from pygame import Rect

from game.engine.actions import Action, Command, Direction
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import LABEL, SMALL, Style
from game.engine.narration import Role
from game.engine.scene import Prompt
from game.engine.theme import Colour
from game.engine.view import cut_left, cut_top
from game.language import _, ngettext, pgettext
from game.logic.sudoku.game import Game
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Level
from game.logic.sudoku.score import TABLE_ROWS, Score, fastest, ranked
from game.wording.games import duration, short_date
from game.wording.kinds import kind_name
from game.wording.sudoku import level_name
from scenes import routes
from scenes.keymap import GameCommand
from scenes.routes import Go
from scenes.sounds import Sound
from scenes.widgets import icons
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.backdrop.dragon import Mood
from scenes.widgets.bubble import DragonLine
from scenes.widgets.menu import PairedMenu, Row, cycled
from scenes.widgets.page import PageScene
from scenes.widgets.shared_actions import report_row
from scenes.widgets.sudoku.kind_pictures import draw_kind_strip, kind_step
from scenes.widgets.tabs import Tabs, page_step

_COLUMNS = (
    (0.07, Align.LEFT),
    (0.26, Align.LEFT),
    (0.23, Align.LEFT),
    (0.19, Align.LEFT),
    (0.12, Align.RIGHT),
    (0.13, Align.RIGHT),
)
_SPOKEN_AT_ONCE = 3
"""The other places are heard when the whole screen is read."""
_SMALL_COLUMNS = (2, 3)
"""The level and the date."""


class HighScoresScene(PageScene):
    """The screen of high scores, with a picture for each kind and a tab for each level."""

    def __init__(
        self,
        context: SceneContext,
        backdrop: Backdrop,
        go: Go,
        scores: list[Score],
        won: Game | None,
    ) -> None:
        super().__init__(context, backdrop, go)
        self._by_time = False
        self._won = won
        self._menu = PairedMenu(context, self._rows)
        self._scores = scores
        self._new = next((score for score in scores if won and score.game_id == won.id), None)
        self._show(self._new.kind if self._new else Kind(context.settings.sudoku_kind))
        if won:
            backdrop.dragon.react(Mood.PLEASED)

    def title(self) -> str:
        name = pgettext("title", "Best times") if self._by_time else _("High scores")
        return f"{name}: {kind_name(self._kind)}"

    def dragon_line(self) -> DragonLine:
        if place := self._new_place():
            if place == 1:
                return DragonLine(
                    _("The best of them all!"), _("This one goes on top of the hoard.")
                )
            return DragonLine(
                _("Place {number}!").format(number=place), _("Shall we play another?")
            )
        if self._by_time:
            return DragonLine(_("Only the clock counts here."), _("Hints make no difference."))
        return DragonLine(_("Harder, faster, fewer hints."), _("That is how a score grows."))

    def act(self, action: Action) -> None:
        if step := kind_step(action):
            self._turn_to(cycled(list(Kind), self._kind, step))
        elif action is GameCommand.ANOTHER:
            self._switch()
        else:
            (self._tabs if page_step(action) else self._menu).handle(action)

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Command.CONFIRM, _("Choose")),
            Prompt(Command.BACK, _("Back")),
            Prompt(Direction.RIGHT, _("Next level")),
            Prompt(Command.NEXT_PAGE, _("Next kind")),
            Prompt(GameCommand.ANOTHER, self._other_name()),
        ]

    def draw_body(self, canvas: Canvas, area: Rect) -> None:
        area = draw_kind_strip(canvas, area, self._kind, self._turn_to)
        area, theme = self._tabs.draw(canvas, area), canvas.theme
        gap = canvas.view.px(8)
        area, choices = cut_top(area, area.height - self._menu.height(canvas) - gap, gap)
        self._menu.draw(canvas, choices)
        table = list(enumerate(self._tables[self._tabs.index][:TABLE_ROWS], start=1))
        if not table:
            canvas.text(_("No scores yet."), area, LABEL, theme.quiet, Align.CENTRE)
            return
        if self._new and self._new_place() > TABLE_ROWS:
            table.append((self._new_place(), self._new))
        height = area.height // (max(TABLE_ROWS, len(table)) + 1)
        row, area = cut_top(area, height)
        headings = ("", _("Name"), _("Level"), _("Date"), _("Time"), _("Points"))
        _draw_row(canvas, row, headings, SMALL, theme.quiet)
        for place, score in table:
            row, area = cut_top(area, height)
            is_new = score == self._new
            if is_new or place % 2:
                canvas.box(row, theme.accent if is_new else theme.raised, radius=10)
            cells = (
                f"{'→' if is_new else ''}{place}",
                score.name,
                f"{level_name(score.level)} {score.rating}".strip(),
                _date_of(score),
                duration(score.seconds),
                str(score.points),
            )
            _draw_row(canvas, row, cells, LABEL, theme.on_accent if is_new else theme.text)
            if canvas.speaks:
                role = Role.TEXT if is_new or place <= _SPOKEN_AT_ONCE else Role.EXTRA
                points = ngettext("{count} point", "{count} points", score.points)
                rank = _("Place {number}").format(number=place)
                canvas.say(role, rank, *cells[1:-1], points.format(count=score.points))

    def _rows(self) -> list[Row]:
        go = self._go
        new_game = Row(_("New game"), partial(go, routes.OpenSudokuMenu()), icon=icons.PLUS)
        other_icon = icons.GEM if self._by_time else icons.STOPWATCH
        other_order = Row(self._other_name(), self._switch, icon=other_icon)
        if self._won:
            open_review = partial(go, routes.ReviewSolution(self._won.board.puzzle))
            review = Row(_("Review the solution"), open_review, icon=icons.BOOK)
            return [report_row(go), new_game, review, other_order]
        open_statistics = partial(go, routes.OpenSudokuStatistics(self._kind))
        statistics = Row(_("Statistics"), open_statistics, icon=icons.CHART)
        back = Row(_("Back"), self._context.pop, icon=icons.LEFT)
        return [new_game, statistics, back, other_order]

    def _show(self, kind: Kind) -> None:
        """Open a kind's tables, at the level of the game just won if that is of this kind."""
        # Times of different levels do not compare.
        has_all = len(kind.levels) > 1 and not self._by_time
        levels = (None, *kind.levels) if has_all else kind.levels
        order = fastest if self._by_time else ranked
        self._kind = kind
        self._tables = [order(self._scores, kind, level) for level in levels]
        won = (i for i, table in enumerate(self._tables) if self._new in table)
        self._tabs = Tabs(self._context, partial(_tab_labels, levels), max(won, default=0))

    def _other_name(self) -> str:
        return _("High scores") if self._by_time else _("Best times")

    def _switch(self) -> None:
        """Change between scores and times, and stay at the same level."""
        from_last = len(self._tables) - self._tabs.index
        self._by_time = not self._by_time
        self._show(self._kind)
        self._tabs.index = max(0, len(self._tables) - from_last)

    def _turn_to(self, kind: Kind) -> None:
        self._show(kind)
        self._context.play_sound(Sound.MENU_MOVE)

    def _new_place(self) -> int:
        """Where the game just won stands in the open table, from 1, or 0 if it is not there."""
        table = self._tables[self._tabs.index]
        return table.index(self._new) + 1 if self._new in table else 0


def _tab_labels(levels: tuple[Level | None, ...]) -> list[str]:
    return [level_name(level) if level else pgettext("levels", "All") for level in levels]


def _date_of(score: Score) -> str:
    try:
        return short_date(date.fromisoformat(score.day))
    except ValueError:
        return score.day


def _draw_row(canvas: Canvas, row: Rect, cells: tuple[str, ...], style: Style, ink: Colour) -> None:
    row = canvas.view.inset(row, 14, 0)
    width, gap = row.width, canvas.view.px(4)
    for column, (text, (share, align)) in enumerate(zip(cells, _COLUMNS, strict=True)):
        cell, row = cut_left(row, int(width * share) - gap, gap)
        with canvas.spoken_as(None):
            canvas.text(text, cell, SMALL if column in _SMALL_COLUMNS else style, ink, align)
