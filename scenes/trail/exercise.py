"""Find it: the technique is the simplest way on, and the player makes the step."""

from collections.abc import Callable
from functools import partial

from game.engine.actions import Action, Command, Digit, Direction
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.scene import Prompt
from game.language import _
from game.logic.sudoku.board import GivenCell, IllegalMove, Move
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.techniques.step import Step
from game.logic.trail.exercise import Exercise
from game.logic.trail.judging import OtherTechnique, Slip, places_a_digit
from game.services.exercises import ExerciseSession
from game.wording.board_reading import ShownBoard
from game.wording.lessons import subtitle, task
from game.wording.slips import slip_sentence
from game.wording.steps import technique_name
from scenes import routes
from scenes.keymap import GameCommand
from scenes.routes import Go
from scenes.sounds import Sound
from scenes.trail.teaching import WritingScene
from scenes.widgets import icons
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.backdrop.dragon import Mood
from scenes.widgets.bubble import DragonLine, draw_bubble
from scenes.widgets.button import Button, draw_tools
from scenes.widgets.dialog import Dialog
from scenes.widgets.hud import spoken_keys
from scenes.widgets.panel import draw_heading
from scenes.widgets.shared_actions import go_back
from scenes.widgets.sudoku import diagram
from scenes.widgets.sudoku.areas import SudokuAreas, sudoku_areas
from scenes.widgets.sudoku.board_input import quick_prompts
from scenes.widgets.sudoku.board_tools import pen_name
from scenes.widgets.sudoku.step_view import StepView


class ExerciseScene(WritingScene):
    """The screen on which a learner finds a technique. `onward` follows the last exercise.

    Without a title, each exercise is headed by its technique's name.
    """

    def __init__(
        self,
        context: SceneContext,
        backdrop: Backdrop,
        go: Go,
        session: ExerciseSession,
        title: str,
        onward: Callable[[], None],
    ) -> None:
        super().__init__(context, backdrop, session)
        self.session = session
        self._go = go
        self._title = title
        self._onward = onward
        self._line = self._task_line()
        self._revealed: StepView | None = None

    def update(self, seconds: float) -> None:
        if self._context.top is self:
            self.session.pass_time(seconds)

    def act(self, action: Action) -> None:
        session = self.session
        match action:
            case Command.BACK if not self._input.picker:
                go_back(self._context)
            case _ if self._revealed and self._revealed.take(action):
                pass
            case GameCommand.CODEX | Command.HELP:
                self._go(routes.OpenTechnique(session.technique))
            case Command.CONFIRM | GameCommand.EXPLAIN | GameCommand.ASSIST if (
                session.revealed_step
            ):
                if session.move_on():
                    self._line, self._revealed = self._task_line(), None
                    self._reader.begin_new_board()
                else:
                    self._onward()
            case Digit() | Direction() | GameCommand.NEXT_EMPTY if session.revealed_step:
                self._context.say(spoken_keys(self._context, [Prompt(Command.CONFIRM, _("Next"))]))
            case _ if session.revealed_step:
                pass
            case GameCommand.TOOLS:
                rows = [*self._reader.tool_rows(), *self._input.rows()]
                self._context.push(Dialog(self._context, _("Expert tools"), rows))
            case GameCommand.EXPLAIN | GameCommand.ASSIST | GameCommand.HINT:
                self._help()
            case _:
                self._handle_on_board(action)

    def _handle_on_board(self, action: Action) -> None:
        session = self.session
        try:
            if action in (Command.UNDO, Command.REDO):
                (session.undo if action is Command.UNDO else session.redo)()
                self._context.play_sound(Sound.UNDO)
            else:
                self._input.handle(action)
        except GivenCell:
            filled = DragonLine(_("That cell is filled."), task(session.technique))
            if filled == self._line:
                self._reader.say_refusal(filled.headline)
            self._line = filled
        except IllegalMove:
            self._reader.say_refusal()
            self._line = self._task_line()

    def _on_move(self, move: Move) -> None:
        if job := self.session.verdict_job(move):
            self._input.close_picker()
            self._context.worker.submit(job, partial(self._on_verdict, self.session.exercise))
        else:
            self._context.play_sound(Sound.NOTE)

    def _show_line(self, line: DragonLine | None) -> None:
        self._line = line or self._task_line()

    def _on_verdict(self, exercise: Exercise, verdict: Step | Slip) -> None:
        if not self.session.accept_verdict(exercise, verdict):
            return
        layout = self.session.board.layout
        if isinstance(verdict, Step):
            self._reveal(verdict, _("Yes!"))
            self._input.close_picker()
            self._backdrop.dragon.react(Mood.PLEASED)
            self._context.play_sound(Sound.SUCCESS)
        elif isinstance(verdict, OtherTechnique):
            self._line = DragonLine(_("Well spotted!"), slip_sentence(verdict, layout))
            self._context.play_sound(Sound.NOTE)
        else:
            line = DragonLine(_("Not quite."), slip_sentence(verdict, layout))
            if line.headline == self._line.headline:
                self._reader.say_refusal(line.headline)
            self._line = line
            self._backdrop.dragon.react(Mood.ANNOYED)
            self._context.play_sound(Sound.REFUSAL)

    def _help(self) -> None:
        self._input.close_picker()
        self._context.play_sound(Sound.HINT)
        step, layout = self.session.help(), self.session.board.layout
        if self.session.revealed_step:
            self._reveal(
                step, _("Here it is. The next is yours.") if self.session.counter.has_more else ""
            )
        else:
            self._line = diagram.where_to_look_line(step, layout)

    def _reveal(self, step: Step, headline: str) -> None:
        givens, position = self.session.board.givens, self.session.exercise.position
        self._revealed = StepView(self._context, givens, position, step, headline)

    def _task_line(self) -> DragonLine:
        technique = self.session.technique
        how = "" if places_a_digit(technique) else _("Go to the cell, and press the digit.")
        return DragonLine(how, task(technique))

    @property
    def _help_label(self) -> str:
        return _("Show me") if self.session.hinted_step else _("Where?")

    def prompts(self) -> list[Prompt]:
        if self._input.picker:
            return self._input.picker_prompts()
        back, codex = Prompt(Command.BACK, _("Back")), Prompt(GameCommand.CODEX, _("Codex"))
        if self.session.revealed_step:
            links = self._revealed.prompts() if self._revealed else []
            return [*links, Prompt(Command.CONFIRM, _("Next")), back, codex]
        doing = _("Digit") if places_a_digit(self.session.technique) else _("Strike out")
        return [
            Prompt(Command.CONFIRM, doing),
            back,
            self._help_prompt(self._help_label),
            codex,
            Prompt(GameCommand.TOOLS, _("Tools")),
            *self._input.prompts(),
            Prompt(GameCommand.CYCLE_PEN, pen_name(self.session.cursor.pen.next)),
            *quick_prompts(),
        ]

    def more_keys(self) -> list[Prompt]:
        own = [Prompt(Command.UNDO, _("Undo")), *self._input.more_keys()]
        return [*self._reader.keys(), *([] if self._revealed else own)]

    def shown_board(self) -> ShownBoard:
        return self._revealed.shown() if self._revealed else self._input.shown()

    def draw(self, canvas: Canvas) -> None:
        session, counter = self.session, self.session.counter
        areas = sudoku_areas(canvas.view, session.board.layout)
        self._backdrop.dragon.watching = areas.board.cell(session.cursor.cell).center
        if self._revealed:
            self._revealed.draw(canvas, self._backdrop, areas)
        else:
            self._backdrop.draw(canvas, areas.scenery)
        if counter.goal is None:
            progress = _("{done} right so far").format(done=counter.done)
        else:
            progress = _("{number} of {count}").format(number=counter.number, count=counter.goal)
        finding = _("Find it: {progress}").format(progress=progress)
        draw_heading(
            canvas,
            areas.header,
            self._title or technique_name(session.technique),
            subtitle(finding, session.board.layout),
        )
        if self._revealed:
            self._draw_next_button(canvas, areas)
            self._revealed.say_onward_key(canvas, _("Next"))
        else:
            self._draw_search(canvas, areas)
        # A tiny board is taken in at a glance, and is short enough to be heard whole.
        read_out = session.board.layout.side == Kind.TINY.side and not self._revealed
        self._reader.describe(canvas, focused=not self._input.picker, read_out=read_out)
        self._backdrop.draw_breath(canvas, areas.scenery)

    def _draw_search(self, canvas: Canvas, areas: SudokuAreas) -> None:
        board, cursor = self.session.board, self.session.cursor
        self._board.draw(canvas, areas.board, board, cursor, self._input.look)
        if self.session.hinted_step:
            canvas.part(diagram.outline_where_to_look, areas.board, self.session.hinted_step)
        canvas.part(diagram.draw_coordinates, areas.board)
        self._input.draw_keys(canvas, areas.digits)
        tools = (
            *self._input.pen_buttons(),
            Button(_("Undo"), Command.UNDO, dim=not self.session.may_undo, icon=icons.UNDO),
            Button(_("Erase"), Command.ERASE, icon=icons.ERASE),
            Button(_("Tools"), GameCommand.TOOLS, icon=icons.FILTER),
            Button(self._help_label, GameCommand.EXPLAIN, icon=icons.LENS),
            Button(_("Codex"), GameCommand.CODEX, icon=icons.BOOK),
        )
        draw_tools(canvas, areas.buttons, tools, self.handle)
        draw_bubble(canvas, self._line, areas.bubble_under_keys, areas.scenery)
        self._input.draw(canvas, areas.board)
