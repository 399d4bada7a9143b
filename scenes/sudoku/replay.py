"""The replay of a won game: all of the player's moves in turn."""

from bisect import bisect_right

from pygame import Rect

from game.engine.actions import Action, Click, Command, Direction, Hover, Scroll
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.narration import Role
from game.engine.scene import Prompt
from game.engine.tween import clamp
from game.engine.view import cut_top, frozen
from game.language import _, pgettext
from game.logic.sudoku.board import Place, cell_of
from game.logic.sudoku.cursor import CursorState
from game.logic.sudoku.grid import Cell, symbol
from game.logic.sudoku.history import Gap, Jump, Marker
from game.logic.sudoku.report import Frame, Report
from game.wording import report as wording
from game.wording.board_reading import ShownBoard, cell_sentences
from game.wording.games import duration
from game.wording.places import cell_name
from scenes.keymap import GameCommand
from scenes.sounds import Sound
from scenes.sudoku import report_charts as charts
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.bubble import DragonLine, draw_bubble
from scenes.widgets.button import Button, draw_buttons
from scenes.widgets.menu import cycled
from scenes.widgets.panel import draw_heading
from scenes.widgets.shared_actions import go_back, is_back
from scenes.widgets.sudoku import cells, diagram
from scenes.widgets.sudoku.areas import BoardGeometry, sudoku_areas
from scenes.widgets.sudoku.board import draw_still_board
from scenes.widgets.sudoku.board_scene import BoardScene
from scenes.widgets.sudoku.highlights import outline_cells
from scenes.widgets.sudoku.reader import say_onward_key

_SPEEDS = (1, 2, 5, 10, 20, 60)
_SECONDS_TO_WATCH = 60
"""The replay begins at the lowest speed that shows the whole game in this time."""
_LEAPS = 10
CHART_HEIGHT = 124


class ReplayScene(BoardScene):
    """The player's own moves, played back on the game's clock. The chart is its scrubber."""

    def __init__(self, context: SceneContext, backdrop: Backdrop, report: Report) -> None:
        super().__init__(context, backdrop)
        self._report = report
        self._times = [frame.seconds for frame in report.frames]
        self._length = self._times[-1] - self._times[0]
        self._index, self._seconds = 0, self._times[0]
        enough = (speed for speed in _SPEEDS if speed * _SECONDS_TO_WATCH >= self._length)
        self._speed = next(enough, _SPEEDS[-1])
        self._playing = not (context.settings.reduced_motion or context.settings.speech)
        self._chart = self._plot = Rect()

    def update(self, seconds: float) -> None:
        if self._playing:
            self._context.clock.wake()
            self._context.wants_frame = True
            self._seek(self._seconds + seconds * self._speed)
            self._playing = self._seconds < self._times[-1]

    def act(self, action: Action) -> None:
        match action:
            case _ if is_back(action):
                go_back(self._context)
            case Command.CONFIRM | Command.RESUME:
                if self._index == len(self._times) - 1:
                    self._step(-self._index)
                self._playing = not self._playing
            case Direction.LEFT | Direction.RIGHT:
                self._step(action.dx)
            case Scroll(rows):
                self._step(rows)
            case Direction.UP | Direction.DOWN:
                faster = _SPEEDS.index(self._speed) - action.dy
                self._speed = _SPEEDS[max(0, min(faster, len(_SPEEDS) - 1))]
            case GameCommand.ANOTHER:
                self._speed = cycled(_SPEEDS, self._speed, 1)
            case Command.NEXT_PAGE:
                self._seek(self._seconds + self._length / _LEAPS)
            case Command.PREVIOUS_PAGE:
                self._seek(self._seconds - self._length / _LEAPS)
            case Click(point) | Hover(point, dragging=True) if self._chart.collidepoint(point):
                share = clamp((point[0] - self._plot.left) / self._plot.width)
                self._playing = False
                self._seek(self._times[0] + share * self._length)

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Command.CONFIRM, self._toggle_label()),
            Prompt(Command.BACK, _("Back")),
            Prompt(Direction.RIGHT, _("Next move")),
            Prompt(Command.NEXT_PAGE, _("Skip ahead")),
            Prompt(Direction.UP, _("Faster")),
        ]

    def _toggle_label(self) -> str:
        return _("Pause") if self._playing else pgettext("replay", "Play")

    def _seek(self, seconds: float) -> None:
        self._seconds = max(self._times[0], min(seconds, self._times[-1]))
        self._index = bisect_right(self._times, self._seconds) - 1

    def _step(self, moves: int) -> None:
        self._index = max(0, min(self._index + moves, len(self._times) - 1))
        self._seconds, self._playing = self._times[self._index], False
        self._context.play_sound(Sound.MENU_MOVE)

    def draw(self, canvas: Canvas) -> None:
        if not self._playing:
            self._draw(canvas)
            self._describe_move(canvas)
            return
        # The moves go by faster than they could be said.
        with canvas.spoken_as(None):
            self._draw(canvas)
        canvas.say(Role.NAME, _("Replay"))
        canvas.say(Role.FOCUS, _("Playing at speed {speed}").format(speed=self._speed))

    def shown_board(self) -> ShownBoard:
        frame = self._report.frames[self._index]
        return shown_frame(frame, _cell_acted_on(frame))

    def _describe_move(self, canvas: Canvas) -> None:
        if canvas.speaks:
            frame = self._report.frames[self._index]
            if _cell_acted_on(frame) is not None:
                canvas.say(Role.FOCUS, cell_sentences(self.shown_board()))
            canvas.say(Role.TEXT, _("Speed {speed}").format(speed=self._speed))
            say_onward_key(canvas, self._context, Prompt(Direction.RIGHT, _("Next move")))
            self._reader.describe(canvas)

    def _draw(self, canvas: Canvas) -> None:
        view, report, frame = canvas.view, self._report, self._report.frames[self._index]
        areas = sudoku_areas(view, frame.board.layout)
        self._backdrop.dragon.watching = areas.board.rect.center
        self._backdrop.draw(canvas, areas.scenery)
        draw_board_of(canvas, areas.board, frame, _cell_acted_on(frame))
        count = _("Move {number} of {count}").format(number=self._index, count=len(self._times) - 1)
        draw_heading(canvas, areas.header, _("Replay"), f"{duration(int(self._seconds))} · {count}")
        row = (
            Button(_("Previous"), Direction.LEFT),
            Button(self._toggle_label(), Command.CONFIRM, lit=True),
            Button(_("Next"), Direction.RIGHT),
            Button(f"×{self._speed}", GameCommand.ANOTHER),
        )
        draw_buttons(canvas, areas.step_buttons, (row,), self.handle)
        self._chart, room = cut_top(areas.long_bubble, view.px(CHART_HEIGHT), view.px(8))
        canvas.drag_area(self._chart)
        self._plot = charts.plot_area(canvas, self._chart)
        canvas.part(charts.draw_progress, frozen(self._chart), report)
        charts.draw_time_mark(canvas, self._plot, report, self._seconds)
        draw_bubble(canvas, self._line(frame), room, areas.scenery)

    def _line(self, frame: Frame) -> DragonLine:
        """What was just done, and any stall or mistake that was under way."""
        under_way = (m for m in self._report.moments if m.start <= self._seconds < m.end)
        detail = next(map(wording.moment_title, under_way), "")
        match frame.act:
            case Place(cell, digit):
                text = _("You wrote {digit} in {cell}.")
                done = text.format(digit=symbol(digit), cell=cell_name(cell, frame.board.layout))
            case Jump(moves):
                done = _("You went back.") if moves < 0 else _("You went forward again.")
            case Marker.START:
                done, detail = _("Here you began."), wording.coverage(self._report) or detail
            case Marker():
                done = _("You asked for help.")
            case Gap():
                done = _("You loaded an earlier save.")
            case _ if frame.board.digits != self._report.frames[self._index - 1].board.digits:
                done = _("You changed your digits.")
            case _:
                done = _("You worked on your notes.")
        return DragonLine(done, detail)


def _cell_acted_on(frame: Frame) -> Cell | None:
    return None if isinstance(frame.act, Jump | Gap | Marker) else cell_of(frame.act)


def shown_frame(frame: Frame, cell: Cell | None) -> ShownBoard:
    return ShownBoard(frame.board, CursorState(cell or 0, checking=True), has_cursor=False)


def draw_board_of(canvas: Canvas, place: BoardGeometry, frame: Frame, cell: Cell | None) -> None:
    """Draw a frame's board, with its wrong digits marked and one cell outlined."""
    canvas.part(draw_still_board, place, frame.board)
    canvas.part(cells.draw_warnings, place, frame.board, True, cells.USUAL_LOOK)
    if cell is not None:
        outline_cells(canvas, place, (cell,), canvas.theme.lit_edge, weight=1.2)
    canvas.part(diagram.draw_coordinates, place)
