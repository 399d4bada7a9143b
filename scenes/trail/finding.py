"""Find it: the technique is the simplest way on, and the player makes the step."""

from collections.abc import Callable
from functools import partial

from game.engine.actions import Action, Command, Digit, Extend, Hover, Mode
from game.engine.audio import Cue
from game.engine.canvas import Canvas
from game.engine.scene import Prompt, Scene
from game.engine.stage import Stage
from game.engine.view import frozen
from game.language import _
from game.logic.sudoku.board import IllegalMove
from game.logic.sudoku.desk import Desk
from game.logic.sudoku.moves import DigitMove
from game.logic.sudoku.techniques.engine import steps_of
from game.logic.sudoku.techniques.step import Step
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.exercise import Exercise
from game.logic.trail.judging import judge, places
from game.logic.trail.slips import OtherTechnique, Slip
from game.wording.lessons import task
from game.wording.slips import slip_sentence
from game.wording.steps import where_to_look, why
from scenes.sudoku import diagram
from scenes.sudoku.board import SudokuBoard
from scenes.sudoku.hand import Hand
from scenes.sudoku.layout import SudokuLayout, sudoku_layout
from scenes.sudoku.panel import draw_digit_keys
from scenes.trail.lesson import Lesson
from scenes.trail.tally import Tally
from scenes.widgets.bubble import Speech, draw_bubble
from scenes.widgets.button import Button, draw_buttons
from scenes.widgets.den import Den
from scenes.widgets.dragon import Mood
from scenes.widgets.heading import draw_heading
from scenes.widgets.leaving import go_back


class Finding(Scene):
    def __init__(
        self,
        stage: Stage,
        den: Den,
        lesson: Lesson,
        tally: Tally,
        open_codex: Callable[[], None],
    ) -> None:
        self.hand = Hand(stage, Desk(cursor=40))
        self._stage = stage
        self._den = den
        self._title, self._technique, self._exercises = lesson
        self._tally = tally
        self._open_codex = open_codex
        self._view = SudokuBoard(stage.clock)
        self._take_exercise()

    @property
    def mode(self) -> Mode:
        return Mode.PICKER if self.hand.picker else Mode.EXPLANATION

    def handle(self, action: Action) -> None:
        match action:
            case Command.BACK if not self.hand.picker:
                go_back(self._stage)
            case Command.CODEX | Command.HELP:
                self._open_codex()
            case Command.CONFIRM | Command.EXPLAIN | Command.ASSIST if self._shown:
                if self._tally.go_on():
                    self._take_exercise()
            case Command.EXPLAIN | Command.ASSIST | Command.HINT if not self._shown:
                self._help()
            case Extend(direction):
                self.handle(direction)
            case Digit(digit) if not self._shown:
                self._try(Digit(digit))
            case _ if not self._shown and not isinstance(action, Hover):
                self._try(Command.CONFIRM if action is Command.NOTE else action)

    def prompts(self) -> list[Prompt]:
        if self.hand.picker:
            return [Prompt(Command.CONFIRM, _("Choose")), Prompt(Command.BACK, _("Close"))]
        doing = _("Digit") if places(self._technique) else _("Strike out")
        helping = Command.ASSIST if self._stage.device.is_pad else Command.EXPLAIN
        return [
            Prompt(Command.CONFIRM, _("Next") if self._shown else doing),
            Prompt(Command.BACK, _("Back")),
            *([] if self._shown else [Prompt(helping, self._offer)]),
            Prompt(Command.CODEX, _("Codex")),
        ]

    def draw(self, canvas: Canvas) -> None:
        layout = sudoku_layout(canvas.view)
        self._den.dragon.watching = layout.board.cell(self.hand.desk.cursor).center
        self._den.draw(canvas, layout.scenery)
        count = _("Find it: {progress}").format(progress=self._tally.progress())
        draw_heading(canvas, layout.header, self._title, count)
        if self._shown:
            canvas.part(
                diagram.draw_step,
                layout.board,
                self._board.givens,
                self.exercise.position,
                self._shown,
            )
            row = (Button(_("Next"), Command.CONFIRM, lit=True),)
            draw_buttons(canvas, layout.step_buttons, (row,), self.handle)
            draw_bubble(canvas, self._said, layout.long_bubble, layout.scenery)
        else:
            self._draw_search(canvas, layout)
        self._den.draw_breath(canvas, layout.scenery)

    def _draw_search(self, canvas: Canvas, layout: SudokuLayout) -> None:
        board, desk = self._board, self.hand.desk
        self._view.draw(canvas, layout.board, board, desk)
        canvas.part(diagram.draw_coordinates, layout.board)
        if self._pointed_at:
            canvas.part(diagram.outline_whereabouts, layout.board, self._pointed_at)
        canvas.part(draw_digit_keys, frozen(layout.digits), board, desk, self.handle)
        buttons = layout.buttons.move_to(height=layout.step_buttons.height)
        row = (Button(self._offer, Command.EXPLAIN), Button(_("Codex"), Command.CODEX))
        draw_buttons(canvas, buttons, (row,), self.handle)
        room = layout.bubble.union(layout.bubble.move_to(top=buttons.bottom + canvas.view.px(8)))
        draw_bubble(canvas, self._said, room, layout.scenery)
        self.hand.draw(canvas, layout.board, board, self.handle)

    @property
    def _offer(self) -> str:
        return _("Show me") if self._pointed_at else _("Where?")

    def _take_exercise(self) -> None:
        self.exercise = next(self._exercises)
        technique = self._technique
        noted = diagram.needs_candidates(technique) or technique is Technique.NAKED_SINGLE
        self._board = self.exercise.board(noted=noted)
        self._said = Speech(
            "" if places(self._technique) else _("Go to the cell, and press the digit."),
            task(self._technique),
        )
        self._pointed_at: Step | None = None
        self._shown: Step | None = None

    def _try(self, action: Action) -> None:
        try:
            move = self.hand.handle(action, self._board)
        except IllegalMove:
            self._said = Speech(_("That cell is filled."), task(self._technique))
            return
        self.hand.desk = self.hand.desk.at(self.hand.desk.cursor)
        if isinstance(move, DigitMove):
            verdict = partial(judge, self._technique, self.exercise.position, move.cell, move.digit)
            self._stage.thinker.think(verdict, partial(self._on_verdict, self.exercise))

    def _on_verdict(self, exercise: Exercise, verdict: Step | Slip) -> None:
        if exercise is not self.exercise or self._shown:
            return
        if isinstance(verdict, Step):
            self._shown, self._said = verdict, Speech(_("Yes!"), why(verdict))
            self.hand.picker = None
            self._tally.right()
            self._react(Mood.PLEASED, Cue.HOUSE)
        elif isinstance(verdict, OtherTechnique):
            self._said = Speech(_("Well spotted!"), slip_sentence(verdict))
            self._stage.play(Cue.NOTE)
        else:
            self._said = Speech(_("Not quite."), slip_sentence(verdict))
            self._tally.slip()
            self._react(Mood.CROSS, Cue.REFUSAL)

    def _help(self) -> None:
        """First where to look, and then the step itself, after which this position is spent."""
        self.hand.picker = None
        self._stage.play(Cue.HINT)
        if self._pointed_at:
            self._shown = self._pointed_at
            self._said = Speech(_("Here it is. The next is yours."), why(self._shown))
        else:
            self._pointed_at = next(steps_of(self._technique, self.exercise.position))
            self._said = Speech(_("Where to look"), where_to_look(self._pointed_at))
            self._tally.slip()

    def _react(self, mood: Mood, cue: Cue) -> None:
        self._den.dragon.react(mood)
        self._stage.play(cue)
