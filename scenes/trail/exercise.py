"""Find it: the technique is the simplest way on, and the player makes the step."""

from collections.abc import Callable
from functools import partial

from game.engine.actions import Action, Command, Digit, Extend, Hover, InputMode
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.scene import Prompt, Scene
from game.engine.view import frozen
from game.language import _
from game.logic.sudoku.board import DigitMove, IllegalMove
from game.logic.sudoku.cursor import CursorState
from game.logic.sudoku.techniques.engine import steps_of
from game.logic.sudoku.techniques.step import Step
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.exercise import Exercise
from game.logic.trail.judging import OtherTechnique, Slip, judge, places_a_digit
from game.wording.slips import slip_sentence
from game.wording.steps import where_to_look, why
from game.wording.teaching.tasks import task
from scenes.keymap import GameCommand, Mode
from scenes.sounds import Sound
from scenes.trail.lesson_value import Lesson
from scenes.trail.tally import Tally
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
    def __init__(
        self,
        context: SceneContext,
        backdrop: Backdrop,
        lesson: Lesson,
        tally: Tally,
        open_codex: Callable[[], None],
    ) -> None:
        self.board_input = BoardInput(context, CursorState(cell=40))
        self._context = context
        self._backdrop = backdrop
        self._title, self._technique, self._exercises = lesson
        self._tally = tally
        self._open_codex = open_codex
        self._view = SudokuBoard(context.clock)
        self._take_exercise()

    @property
    def mode(self) -> InputMode:
        return Mode.PICKER if self.board_input.picker else Mode.EXPLANATION

    def handle(self, action: Action) -> None:
        match action:
            case Command.BACK if not self.board_input.picker:
                go_back(self._context)
            case GameCommand.CODEX | Command.HELP:
                self._open_codex()
            case Command.CONFIRM | GameCommand.EXPLAIN | GameCommand.ASSIST if self._shown:
                if self._tally.go_on():
                    self._take_exercise()
            case GameCommand.EXPLAIN | GameCommand.ASSIST | GameCommand.HINT if not self._shown:
                self._help()
            case Extend(direction):
                self.handle(direction)
            case Digit(digit) if not self._shown:
                self._try(Digit(digit))
            case _ if not self._shown and not isinstance(action, Hover):
                self._try(Command.CONFIRM if action is GameCommand.NOTE else action)

    def prompts(self) -> list[Prompt]:
        if self.board_input.picker:
            return [Prompt(Command.CONFIRM, _("Choose")), Prompt(Command.BACK, _("Close"))]
        doing = _("Digit") if places_a_digit(self._technique) else _("Strike out")
        helping = GameCommand.ASSIST if self._context.device.is_pad else GameCommand.EXPLAIN
        return [
            Prompt(Command.CONFIRM, _("Next") if self._shown else doing),
            Prompt(Command.BACK, _("Back")),
            *([] if self._shown else [Prompt(helping, self._offer)]),
            Prompt(GameCommand.CODEX, _("Codex")),
        ]

    def draw(self, canvas: Canvas) -> None:
        areas = sudoku_areas(canvas.view, self.exercise.position.layout)
        self._backdrop.dragon.watching = areas.board.cell(self.board_input.cursor.cell).center
        self._backdrop.draw(canvas, areas.scenery)
        count = _("Find it: {progress}").format(progress=self._tally.progress())
        draw_heading(canvas, areas.header, self._title, count)
        if self._shown:
            canvas.part(
                diagram.draw_step,
                areas.board,
                self._board.givens,
                self.exercise.position,
                self._shown,
            )
            row = (Button(_("Next"), Command.CONFIRM, lit=True),)
            draw_buttons(canvas, areas.step_buttons, (row,), self.handle)
            draw_bubble(canvas, self._said, areas.long_bubble, areas.scenery)
        else:
            self._draw_search(canvas, areas)
        self._backdrop.draw_breath(canvas, areas.scenery)

    def _draw_search(self, canvas: Canvas, areas: SudokuAreas) -> None:
        board, cursor = self._board, self.board_input.cursor
        self._view.draw(canvas, areas.board, board, cursor)
        canvas.part(diagram.draw_coordinates, areas.board)
        if self._pointed_at:
            canvas.part(diagram.outline_whereabouts, areas.board, self._pointed_at)
        canvas.part(draw_digit_keys, frozen(areas.digits), board, cursor, self.handle)
        buttons = areas.buttons.move_to(height=areas.step_buttons.height)
        row = (Button(self._offer, GameCommand.EXPLAIN), Button(_("Codex"), GameCommand.CODEX))
        draw_buttons(canvas, buttons, (row,), self.handle)
        room = areas.bubble.union(areas.bubble.move_to(top=buttons.bottom + canvas.view.px(8)))
        draw_bubble(canvas, self._said, room, areas.scenery)
        self.board_input.draw(canvas, areas.board, board, self.handle)

    @property
    def _offer(self) -> str:
        return _("Show me") if self._pointed_at else _("Where?")

    def _take_exercise(self) -> None:
        self.exercise = next(self._exercises)
        technique = self._technique
        noted = diagram.needs_candidates(technique) or technique is Technique.NAKED_SINGLE
        self._board = self.exercise.board(noted=noted)
        self._said = DragonLine(
            "" if places_a_digit(self._technique) else _("Go to the cell, and press the digit."),
            task(self._technique),
        )
        self._pointed_at: Step | None = None
        self._shown: Step | None = None

    def _try(self, action: Action) -> None:
        try:
            move = self.board_input.handle(action, self._board)
        except IllegalMove:
            self._said = DragonLine(_("That cell is filled."), task(self._technique))
            return
        self.board_input.cursor = self.board_input.cursor.at(self.board_input.cursor.cell)
        if isinstance(move, DigitMove):
            verdict = partial(judge, self._technique, self.exercise.position, move.cell, move.digit)
            self._context.worker.submit(verdict, partial(self._on_verdict, self.exercise))

    def _on_verdict(self, exercise: Exercise, verdict: Step | Slip) -> None:
        if exercise is not self.exercise or self._shown:
            return
        if isinstance(verdict, Step):
            self._shown, self._said = (
                verdict,
                DragonLine(_("Yes!"), why(verdict, self.exercise.position.layout)),
            )
            self.board_input.picker = None
            self._tally.right()
            self._react(Mood.PLEASED, Sound.HOUSE)
        elif isinstance(verdict, OtherTechnique):
            self._said = DragonLine(
                _("Well spotted!"), slip_sentence(verdict, self.exercise.position.layout)
            )
            self._context.play_sound(Sound.NOTE)
        else:
            self._said = DragonLine(
                _("Not quite."), slip_sentence(verdict, self.exercise.position.layout)
            )
            self._tally.slip()
            self._react(Mood.CROSS, Sound.REFUSAL)

    def _help(self) -> None:
        """First where to look, and then the step itself, after which this position is spent."""
        self.board_input.picker = None
        self._context.play_sound(Sound.HINT)
        if self._pointed_at:
            self._shown = self._pointed_at
            self._said = DragonLine(
                _("Here it is. The next is yours."), why(self._shown, self.exercise.position.layout)
            )
        else:
            self._pointed_at = next(steps_of(self._technique, self.exercise.position))
            self._said = DragonLine(
                _("Where to look"), where_to_look(self._pointed_at, self.exercise.position.layout)
            )
            self._tally.slip()

    def _react(self, mood: Mood, sound: Sound) -> None:
        self._backdrop.dragon.react(mood)
        self._context.play_sound(sound)
