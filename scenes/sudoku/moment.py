"""One stall or mistake of a won game, looked at again."""

from functools import partial

from game.engine.actions import Action, Command, Direction
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.scene import Prompt
from game.engine.view import cut_top, frozen
from game.language import _
from game.logic.sudoku.grid import symbol
from game.logic.sudoku.report import Mistake, Moment, Report
from game.logic.sudoku.techniques.shortcuts import Plan
from game.logic.sudoku.ways_on import hardest_in
from game.wording import report as wording
from game.wording.board_reading import ShownBoard
from game.wording.games import duration
from game.wording.places import cell_name
from scenes import routes
from scenes.keymap import GameCommand
from scenes.routes import Go
from scenes.sounds import Sound
from scenes.sudoku import report_charts as charts
from scenes.sudoku.replay import CHART_HEIGHT, draw_board_of, shown_frame
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.bubble import DragonLine, draw_bubble
from scenes.widgets.button import Button, draw_buttons
from scenes.widgets.panel import draw_heading
from scenes.widgets.shared_actions import go_back, is_back
from scenes.widgets.sudoku.areas import sudoku_areas
from scenes.widgets.sudoku.board_scene import BoardScene
from scenes.widgets.sudoku.reader import say_onward_key
from scenes.widgets.sudoku.step_view import StepView


class MomentScene(BoardScene):
    """A stall or a mistake: first the board as the player had it, and then the way on."""

    def __init__(
        self,
        context: SceneContext,
        backdrop: Backdrop,
        go: Go,
        report: Report,
        moment: Moment,
        plan: Plan,
    ) -> None:
        super().__init__(context, backdrop)
        self._go = go
        self._report = report
        self._moment = moment
        self._frame = report.frames[moment.frame]
        self._plan = plan
        self._page = 0
        self._step: StepView | None = None

    def act(self, action: Action) -> None:
        if is_back(action):
            go_back(self._context)
        elif not (self._step and self._step.take(action)):
            match action:
                case Command.CONFIRM if self._page == len(self._plan):
                    go_back(self._context)
                case Command.CONFIRM | Direction.RIGHT | Command.NEXT | Command.NEXT_PAGE:
                    self._turn_to(self._page + 1)
                case Direction.LEFT | Command.PREVIOUS | Command.PREVIOUS_PAGE:
                    self._turn_to(self._page - 1)
                case GameCommand.ANOTHER if self._plan:
                    self._go(routes.StartDrill(hardest_in(self._plan)))

    def _turn_to(self, page: int) -> None:
        if 0 <= page <= len(self._plan):
            view = partial(StepView, self._context, self._frame.board.givens)
            self._page, self._step = page, view(*self._plan[page - 1]) if page else None
            self._context.play_sound(Sound.MENU_MOVE)

    def _onward(self) -> str:
        if self._page == len(self._plan):
            return _("Done")
        return _("Next step") if self._page else _("Show me")

    def prompts(self) -> list[Prompt]:
        of_step = self._step.prompts() if self._step else []
        own = [
            Prompt(Command.CONFIRM, self._onward()),
            Prompt(Command.BACK, _("Back")),
            *([Prompt(GameCommand.ANOTHER, _("Practise it"))] if self._plan else []),
        ]
        taken = {prompt.command for prompt in of_step}
        return [*of_step, *(prompt for prompt in own if prompt.command not in taken)]

    def shown_board(self) -> ShownBoard:
        return self._step.shown() if self._step else shown_frame(self._frame, self._moment.cell)

    def draw(self, canvas: Canvas) -> None:
        frame, moment, layout = self._frame, self._moment, self._frame.board.layout
        areas = sudoku_areas(canvas.view, layout)
        if self._step:
            self._step.draw(canvas, self._backdrop, areas)
            text = _("Step {number} of {count}")
            subtitle = text.format(number=self._page, count=len(self._plan))
        else:
            subtitle, detail = _("The board as you had it"), wording.way_on_sentence(self._plan)
            if isinstance(moment, Mistake):
                first = wording.mistake_detail(moment, layout)
            else:
                text = _("The next digit that you got was {digit} in {cell}.")
                first = text.format(digit=symbol(moment.digit), cell=cell_name(moment.cell, layout))
            self._backdrop.draw(canvas, areas.scenery)
            draw_board_of(canvas, areas.board, frame, moment.cell)
            line = DragonLine(wording.moment_title(moment), f"{first} {detail}")
            room = areas.long_bubble
            if not canvas.view.tall:
                chart, room = cut_top(room, canvas.view.px(CHART_HEIGHT), canvas.view.px(8))
                canvas.part(charts.draw_progress, frozen(chart), self._report)
                charts.draw_time_mark(
                    canvas, charts.plot_area(canvas, chart), self._report, frame.seconds
                )
            draw_bubble(canvas, line, room, areas.scenery)
        title = _("At {time}").format(time=duration(int(frame.seconds)))
        draw_heading(canvas, areas.header, title, subtitle)
        row = (
            Button(_("Previous"), Command.PREVIOUS_PAGE, dim=not self._page),
            Button(_("Practise it"), GameCommand.ANOTHER, dim=not self._plan),
            Button(self._onward(), Command.CONFIRM, lit=True),
        )
        draw_buttons(canvas, areas.step_buttons, (row,), self.handle)
        if self._step:
            self._step.say_onward_key(canvas, self._onward())
        else:
            say_onward_key(canvas, self._context, Prompt(Command.CONFIRM, self._onward()))
        self._reader.describe(canvas)
