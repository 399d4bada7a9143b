"""Find it: the technique is the simplest way on, and the player makes the step."""

from collections.abc import Callable
from functools import partial

from game.engine.actions import Action, Click, Command, Digit, Extend, Hover, InputMode
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.scene import Prompt, Scene
from game.engine.view import frozen
from game.language import _
from game.logic.sudoku.board import IllegalMove
from game.logic.sudoku.techniques.step import Step
from game.logic.trail.exercise import Exercise
from game.logic.trail.judging import OtherTechnique, Slip, places_a_digit
from game.services.lessons import ExerciseSession
from game.wording.lessons import task
from game.wording.slips import slip_sentence
from game.wording.steps import where_to_look, why
from scenes import routes
from scenes.keymap import GameCommand, Mode
from scenes.routes import Go
from scenes.sounds import Sound
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.backdrop.dragon import Mood
from scenes.widgets.bubble import DragonLine, draw_bubble
from scenes.widgets.button import Button, draw_buttons
from scenes.widgets.panel import draw_heading
from scenes.widgets.shared_actions import go_back
from scenes.widgets.sudoku import diagram
from scenes.widgets.sudoku.areas import SudokuAreas, sudoku_areas
from scenes.widgets.sudoku.board import SudokuBoard
from scenes.widgets.sudoku.board_input import BoardInput, draw_digit_keys


class ExerciseScene(Scene):
    """The screen on which a learner finds a technique. `onward` follows the last exercise."""

    def __init__(
        self,
        context: SceneContext,
        backdrop: Backdrop,
        go: Go,
        session: ExerciseSession,
        title: str,
        onward: Callable[[], None],
    ) -> None:
        self.session = session
        self._context = context
        self._backdrop = backdrop
        self._go = go
        self._title = title
        self._onward = onward
        self._input = BoardInput(context, session, self.handle)
        self._board = SudokuBoard(context.clock)
        self._line = self._task_line()

    @property
    def mode(self) -> InputMode:
        return Mode.PICKER if self._input.picker else Mode.EXPLANATION

    def handle(self, action: Action) -> None:
        session = self.session
        match action:
            case Command.BACK if not self._input.picker:
                go_back(self._context)
            case GameCommand.CODEX | Command.HELP:
                self._go(routes.OpenTechnique(session.technique))
            case Command.CONFIRM | GameCommand.EXPLAIN | GameCommand.ASSIST if (
                session.revealed_step
            ):
                if session.move_on():
                    self._line = self._task_line()
                else:
                    self._onward()
            case Extend(direction):
                self.handle(direction)
            case _ if session.revealed_step or isinstance(action, Hover):
                pass
            case GameCommand.EXPLAIN | GameCommand.ASSIST | GameCommand.HINT:
                self._help()
            case _:
                self._act_on_board(action)

    def _act_on_board(self, action: Action) -> None:
        session = self.session
        try:
            if isinstance(action, Digit):
                self._input.close_picker()
                on_verdict = partial(self._on_verdict, session.exercise)
                self._context.worker.submit(session.verdict_job(action.value), on_verdict)
            elif action is Command.ERASE:
                session.cursor.require_writable(session.board)
            else:
                # One cell at a time is selected here.
                self._input.handle(
                    action._replace(adding=False) if isinstance(action, Click) else action
                )
        except IllegalMove:
            self._line = DragonLine(_("That cell is filled."), task(session.technique))

    def _on_verdict(self, exercise: Exercise, verdict: Step | Slip) -> None:
        if not self.session.accept_verdict(exercise, verdict):
            return
        layout = self.session.board.layout
        if isinstance(verdict, Step):
            self._line = DragonLine(_("Yes!"), why(verdict, layout))
            self._input.close_picker()
            self._backdrop.dragon.react(Mood.PLEASED)
            self._context.play_sound(Sound.SUCCESS)
        elif isinstance(verdict, OtherTechnique):
            self._line = DragonLine(_("Well spotted!"), slip_sentence(verdict, layout))
            self._context.play_sound(Sound.NOTE)
        else:
            self._line = DragonLine(_("Not quite."), slip_sentence(verdict, layout))
            self._backdrop.dragon.react(Mood.ANNOYED)
            self._context.play_sound(Sound.REFUSAL)

    def _help(self) -> None:
        self._input.close_picker()
        self._context.play_sound(Sound.HINT)
        step, layout = self.session.help(), self.session.board.layout
        if self.session.revealed_step:
            self._line = DragonLine(_("Here it is. The next is yours."), why(step, layout))
        else:
            self._line = DragonLine(_("Where to look"), where_to_look(step, layout))

    def _task_line(self) -> DragonLine:
        technique = self.session.technique
        how = "" if places_a_digit(technique) else _("Go to the cell, and press the digit.")
        return DragonLine(how, task(technique))

    @property
    def _help_label(self) -> str:
        return _("Show me") if self.session.hinted_step else _("Where?")

    def prompts(self) -> list[Prompt]:
        if self._input.picker:
            return [Prompt(Command.CONFIRM, _("Choose")), Prompt(Command.BACK, _("Close"))]
        shown = self.session.revealed_step
        doing = _("Digit") if places_a_digit(self.session.technique) else _("Strike out")
        helping = GameCommand.ASSIST if self._context.device.is_pad else GameCommand.EXPLAIN
        return [
            Prompt(Command.CONFIRM, _("Next") if shown else doing),
            Prompt(Command.BACK, _("Back")),
            *([] if shown else [Prompt(helping, self._help_label)]),
            Prompt(GameCommand.CODEX, _("Codex")),
        ]

    def draw(self, canvas: Canvas) -> None:
        session, counter = self.session, self.session.counter
        areas = sudoku_areas(canvas.view, session.board.layout)
        self._backdrop.dragon.watching = areas.board.cell(session.cursor.cell).center
        self._backdrop.draw(canvas, areas.scenery)
        if counter.goal is None:
            progress = _("{done} right so far").format(done=counter.done)
        else:
            progress = _("{number} of {count}").format(number=counter.number, count=counter.goal)
        draw_heading(
            canvas, areas.header, self._title, _("Find it: {progress}").format(progress=progress)
        )
        if session.revealed_step:
            givens, position = session.board.givens, session.exercise.position
            canvas.part(diagram.draw_step, areas.board, givens, position, session.revealed_step)
            row = (Button(_("Next"), Command.CONFIRM, lit=True),)
            draw_buttons(canvas, areas.step_buttons, (row,), self.handle)
            draw_bubble(canvas, self._line, areas.long_bubble, areas.scenery)
        else:
            self._draw_search(canvas, areas)
        self._backdrop.draw_breath(canvas, areas.scenery)

    def _draw_search(self, canvas: Canvas, areas: SudokuAreas) -> None:
        board, cursor = self.session.board, self.session.cursor
        self._board.draw(canvas, areas.board, board, cursor)
        canvas.part(diagram.draw_coordinates, areas.board)
        if self.session.hinted_step:
            canvas.part(diagram.outline_where_to_look, areas.board, self.session.hinted_step)
        canvas.part(draw_digit_keys, frozen(areas.digits), board, cursor, self.handle)
        buttons = areas.buttons.move_to(height=areas.step_buttons.height)
        row = (Button(self._help_label, GameCommand.EXPLAIN), Button(_("Codex"), GameCommand.CODEX))
        draw_buttons(canvas, buttons, (row,), self.handle)
        room = areas.bubble.union(areas.bubble.move_to(top=buttons.bottom + canvas.view.px(8)))
        draw_bubble(canvas, self._line, room, areas.scenery)
        self._input.draw(canvas, areas.board)
