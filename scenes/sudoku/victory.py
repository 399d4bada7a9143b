"""The panels that stand beside a Sudoku once it is won."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.engine.actions import Action, Command, InputMode
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import HEADING, LARGE, SMALL
from game.engine.scene import Prompt, Scene
from game.engine.tween import ease_out
from game.engine.view import columns, cut_left, cut_top
from game.language import _
from game.logic.sudoku.game import Game
from game.logic.sudoku.score import factors
from game.services.sudoku_session import SudokuSession
from game.wording.games import duration
from game.wording.sudoku import level_name
from scenes import routes
from scenes.keymap import Mode
from scenes.routes import Go
from scenes.sounds import Sound
from scenes.sudoku.menus import GameOrigin
from scenes.widgets.menu import Menu, Row, menu_prompts
from scenes.widgets.panel import draw_titled_panel
from scenes.widgets.sudoku.areas import sudoku_areas
from scenes.widgets.text_field import TextField, name_field

_FACTOR_SECONDS = 0.3
_COUNT_SECONDS = 1.1
_COUNT_TICKS = 10


def open_victory(context: SceneContext, go: Go, session: SudokuSession, origin: GameOrigin) -> None:
    if session.score:
        context.push(VictoryScene(context, go, session, session.score.name))
    else:
        review = Row(
            _("Review the solution"), partial(go, routes.ReviewSolution(session.board.puzzle))
        )
        rows = origin.rows_after_win(review)
        context.push(UnscoredVictoryScene(context, session.game, rows, origin.leave_after_win))


class VictoryScene(Scene):
    """The panel after a scored win: it counts up the score, and asks for a name."""

    overlay = True
    takes_paste = True

    def __init__(self, context: SceneContext, go: Go, session: SudokuSession, name: str) -> None:
        self._context = context
        self._go = go
        self._session = session
        self._game = session.game
        self._since = context.clock.now
        self._field = TextField(context, name_field(name), self._sign)

    @property
    def mode(self) -> InputMode:
        return Mode.NAME

    def on_top(self) -> None:
        for tick in range(0 if self._context.settings.reduced_motion else _COUNT_TICKS):
            after = 3 * _FACTOR_SECONDS + _COUNT_SECONDS * (tick / _COUNT_TICKS) ** 2
            self._context.play_sound(Sound.COUNT, after)

    def handle(self, action: Action) -> None:
        self._field.handle(Command.SUBMIT if action is Command.BACK else action)

    def prompts(self) -> list[Prompt]:
        return self._field.prompts()

    def draw(self, canvas: Canvas) -> None:
        areas = sudoku_areas(canvas.view, self._game.board.layout)
        self._draw_score(canvas, areas.score)
        self._field.draw(canvas, areas.name)

    def _draw_score(self, canvas: Canvas, area: Rect) -> None:
        view, theme, clock = canvas.view, canvas.theme, self._context.clock
        canvas.box(area, theme.panel, radius=16, edge=theme.accent, line=2)
        top, sums = cut_top(view.inset(area, 18, 10), view.px(56))
        title, total = cut_left(top, top.width * 3 // 5)
        won, parts = self._game, factors(self._game)
        counted = ease_out(clock.progress(self._since + 3 * _FACTOR_SECONDS, _COUNT_SECONDS))
        canvas.text(_("Solved!"), title, HEADING, theme.heading)
        canvas.text(str(round(parts.points * counted)), total, HEADING, theme.text, Align.RIGHT)

        hints = _("Hints left: {count}").format(count=won.hints_left)
        captions = (level_name(won.level), duration(won.seconds), hints)
        for index, place in enumerate(columns(sums, len(parts))):
            shown = clock.progress(self._since + index * _FACTOR_SECONDS, _FACTOR_SECONDS)
            number, caption = cut_top(place, place.height * 4 // 7)
            canvas.text(str(parts[index]), number, LARGE, theme.text, Align.CENTRE, opacity=shown)
            canvas.text(captions[index], caption, SMALL, theme.quiet, Align.CENTRE, opacity=shown)
            if index:
                sign = number.move_to(centerx=number.left)
                canvas.text("×", sign, LARGE, theme.quiet, Align.CENTRE, opacity=shown)

    def _sign(self, name: str) -> None:
        self._session.sign_score(name)
        self._context.play_sound(Sound.SAVE)
        if self._session.won_before:
            self._context.notify(_("This game was won before, and keeps its first score."))
        self._go(routes.OpenHighScores(self._game))


class UnscoredVictoryScene(Scene):
    """The panel after a win without a score: its time, and where to go next."""

    overlay = True

    def __init__(
        self, context: SceneContext, game: Game, rows: list[Row], leave: Callable[[], None]
    ) -> None:
        self._game = game
        self._leave = leave
        self._menu = Menu(context, lambda: rows)

    def handle(self, action: Action) -> None:
        if action is Command.BACK:
            self._leave()
        else:
            self._menu.handle(action)

    def prompts(self) -> list[Prompt]:
        return menu_prompts()

    def draw(self, canvas: Canvas) -> None:
        areas = sudoku_areas(canvas.view, self._game.board.layout)
        room = areas.score.union(areas.name).move_to(width=areas.name.width)
        title = _("Solved in {time}").format(time=duration(self._game.seconds))
        size = (room.width - canvas.view.px(44), self._menu.height(canvas))
        self._menu.draw(canvas, draw_titled_panel(canvas, title, size, room.center))
