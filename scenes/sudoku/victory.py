"""The panels that stand beside a Sudoku once it is won."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.engine.actions import Action, Command, InputMode
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import HEADING, LARGE, SMALL
from game.engine.narration import Role
from game.engine.scene import Prompt, Scene
from game.engine.tween import ease_out
from game.engine.view import columns, cut_left, cut_top
from game.language import _, ngettext
from game.logic.days.plays import daily_of
from game.logic.sudoku.game import Game
from game.logic.sudoku.score import factors
from game.services.sudoku_session import SudokuSession
from game.wording.games import duration, layout_name
from game.wording.sudoku import level_name, rating_sentence
from scenes import routes
from scenes.keymap import Mode
from scenes.routes import Go
from scenes.sounds import Sound
from scenes.sudoku.origin import GameOrigin
from scenes.widgets import icons
from scenes.widgets.menu import Menu, Row, menu_prompts
from scenes.widgets.panel import draw_titled_panel
from scenes.widgets.sudoku.areas import sudoku_areas
from scenes.widgets.text_field import TextField, name_field

_FACT_SECONDS = 0.3
_COUNT_SECONDS = 1.1
_COUNT_TICKS = 10
_RATING_HEIGHT = 32
_DAILY_SECONDS = 2.5
"""How long a won daily stays in view, before its result takes its place."""


def open_victory(context: SceneContext, go: Go, session: SudokuSession, origin: GameOrigin) -> None:
    go(routes.CountSightings(session.game))
    if session.won_before:
        context.notify(_("This game was won before, and keeps its first score."))
    # Most dailies enter a young table, and to be asked for a name each day would be a chore.
    asks_name = session.entered_top_ten and not context.settings.player
    if session.game.day and not asks_name:
        onward = partial(go, _route_after(session.game))
        rows = [Row(_("Continue"), onward, icon=icons.PLAY)]
        context.push(UnscoredVictoryScene(context, session.game, rows, onward))
        context.schedule(_DAILY_SECONDS, onward)
    elif session.score and not session.won_before:
        context.push(VictoryScene(context, go, session, session.score.name))
    else:
        # A review follows steps that may assume one solution.
        route = routes.ReviewSolution(session.board.puzzle)
        review = Row(
            _("Review the solution"),
            partial(go, route) if session.game.proved else None,
            icon=icons.BOOK,
        )
        rows = origin.rows_after_win(review)
        context.push(UnscoredVictoryScene(context, session.game, rows, origin.leave_after_win))


def _route_after(won: Game) -> routes.Route:
    if won.day:
        return routes.ShowDailyResult(daily_of(won), won.day, won.id)
    return routes.OpenHighScores(won)


def _points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=count)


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
        self._field = TextField(context, name_field(name, _("High score by")), self._sign)

    @property
    def mode(self) -> InputMode:
        return Mode.NAME

    def on_top(self) -> None:
        for tick in range(0 if self._context.settings.reduced_motion else _COUNT_TICKS):
            after = 3 * _FACT_SECONDS + _COUNT_SECONDS * (tick / _COUNT_TICKS) ** 2
            self._context.play_sound(Sound.COUNT, after)

    def handle(self, action: Action) -> None:
        self._field.handle(Command.SUBMIT if action is Command.BACK else action)

    def prompts(self) -> list[Prompt]:
        return self._field.prompts()

    def draw(self, canvas: Canvas) -> None:
        areas = sudoku_areas(canvas.view, self._game.board.layout)
        # The points count up, and only their total is worth hearing.
        with canvas.spoken_as(None):
            self._draw_score(canvas, areas.score)
        canvas.say(Role.NAME, _("Solved!"))
        canvas.say(Role.TEXT, _points(factors(self._game).points))
        for fact, caption in self._facts():
            canvas.say(Role.TEXT, f"{caption}: {fact}")
        self._field.draw(canvas, areas.name)

    def _draw_score(self, canvas: Canvas, area: Rect) -> None:
        view, theme, clock = canvas.view, canvas.theme, self._context.clock
        canvas.box(area, theme.panel, radius=16, edge=theme.accent, line=2)
        top, facts = cut_top(view.inset(area, 18, 10), view.px(56))
        won = self._game
        counted = ease_out(clock.progress(self._since + 3 * _FACT_SECONDS, _COUNT_SECONDS))
        points = round(factors(won).points * counted)
        word = canvas.text(_("Solved!"), top, HEADING, theme.heading)
        rest = cut_left(top, word.width, view.px(12))[1]
        canvas.text(_points(points), rest, HEADING, theme.text, Align.RIGHT)

        earned_by = self._facts()
        for index, place in enumerate(columns(facts, len(earned_by))):
            shown = clock.progress(self._since + index * _FACT_SECONDS, _FACT_SECONDS)
            (fact, caption), (above, below) = (
                earned_by[index],
                cut_top(place, place.height * 4 // 7),
            )
            canvas.text(fact, above, LARGE, theme.text, Align.CENTRE, opacity=shown)
            canvas.text(caption, below, SMALL, theme.quiet, Align.CENTRE, opacity=shown)

    def _facts(self) -> list[tuple[str, str]]:
        """What earned the points, each with its caption."""
        won = self._game
        return [
            (level_name(won.level), layout_name(won.board.layout)),
            (duration(won.seconds), _("Time")),
            (str(won.hints_left), _("Hints left")),
        ]

    def _sign(self, name: str) -> None:
        self._session.sign_score(name)
        self._context.play_sound(Sound.SAVE)
        self._go(_route_after(self._game))


class UnscoredVictoryScene(Scene):
    """The panel after a win that asks for no name: its time, and where to go next."""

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
        rating = self._game.board.puzzle.rating
        line = canvas.view.text_px(_RATING_HEIGHT) if rating else 0
        size = (room.width - canvas.view.px(44), line + self._menu.height(canvas))
        above, rows = cut_top(draw_titled_panel(canvas, title, size, room.center), line)
        if rating:
            above.y -= line // 4
            canvas.text(rating_sentence(rating), above, SMALL, canvas.theme.quiet, Align.CENTRE)
        self._menu.draw(canvas, rows)
