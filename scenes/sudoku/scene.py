"""A game of Sudoku."""

from random import Random

from pygame import Rect

from game.engine.actions import Action, Command, Mode, Signal
from game.engine.audio import Cue
from game.engine.canvas import Canvas
from game.engine.scene import Prompt, Scene
from game.engine.stage import Stage
from game.engine.view import View
from game.language import _
from game.logic.sudoku.board import IllegalMove
from game.logic.sudoku.desk import Desk
from game.logic.sudoku.moves import Move, cell_of
from game.logic.sudoku.play import Game
from game.logic.sudoku.techniques.step import Step
from game.logic.sudoku.techniques.technique import Technique
from game.wording.games import duration
from game.wording.steps import technique_name
from game.wording.sudoku import level_name
from scenes.pause import PauseMenu
from scenes.screens import Screens
from scenes.sudoku import panel, speech
from scenes.sudoku.board import SudokuBoard
from scenes.sudoku.diagram import draw_coordinates
from scenes.sudoku.explanation import draw_explanation
from scenes.sudoku.feedback import Feedback
from scenes.sudoku.frame import draw_frame, draw_lines
from scenes.sudoku.hand import Hand
from scenes.sudoku.keeper import Keeper
from scenes.sudoku.layout import SudokuLayout, sudoku_layout
from scenes.sudoku.menus import GameMenus
from scenes.sudoku.tutor import Tutor
from scenes.widgets.bubble import Speech, draw_bubble
from scenes.widgets.den import Den
from scenes.widgets.dragon import Mood
from scenes.widgets.text_dialog import TextDialog
from scenes.widgets.text_field import name_form


class SudokuScene(Scene):
    def __init__(
        self,
        stage: Stage,
        den: Den,
        screens: Screens,
        keeper: Keeper,
        rng: Random,
        game: Game,
        desk: Desk,
    ) -> None:
        self.game = game
        self.hand = Hand(stage, desk)
        self.tutor = Tutor(stage, self)
        self.said: Speech | None = None
        self._stage = stage
        self._den = den
        self._screens = screens
        self._keeper = keeper
        self._rng = rng
        self._board = SudokuBoard(stage.clock)
        self._feedback = Feedback(stage, self._board, den.dragon)
        self._menus = GameMenus(stage, screens, self)
        self._won = False
        """Whether the win has been shown. A game may be loaded already won."""

    @property
    def mode(self) -> Mode:
        if self.hand.picker:
            return Mode.PICKER
        return Mode.EXPLANATION if self.tutor.explanation else Mode.SUDOKU

    @property
    def covered(self) -> bool:
        return self._stage.top is not self

    def on_top(self) -> None:
        if not self._won:
            self._den.dragon.react(Mood.CALM)
            self.said = None if self.game.begun else self._greeting()
            self.become(self.game)

    def on_leave(self) -> None:
        self.hand.picker = None
        if not self._won:
            self._keeper.keep(self.game, self.hand.desk)

    def update(self, seconds: float) -> None:
        before, self.game = self.game.seconds, self.game.after(seconds)
        if self.game.seconds != before:
            self._stage.wants_frame = True
        if not self._won:
            self._keeper.keep_up(self.game, self.hand.desk)

    def handle(self, action: Action) -> None:
        try:
            if isinstance(action, Command | Signal) and self._obey(action):
                return
            if move := self.hand.handle(action, self.game.board):
                self.attempt(move)
        except IllegalMove as refusal:
            self.said = speech.on_refusal(refusal) or self.said

    def attempt(self, move: Move) -> None:
        """A move that would change nothing, such as restarting a blank board, is let pass."""
        try:
            game = self.game.play(move)
        except IllegalMove:
            return
        self.said = self._feedback.on_move(move, game.board)
        self.become(game)

    def become(self, game: Game) -> None:
        if game.board is not self.game.board:
            self.tutor.close()
        self.game, self._won = game, game.won
        if self._won:
            self._feedback.on_win(self.hand.desk.cursor)
            self._screens.sudoku.celebrate(game)
        self._keeper.keep(game, self.hand.desk)

    def prompts(self) -> list[Prompt]:
        if self.hand.picker:
            return self.hand.picker_prompts()
        return panel.prompts(self.hand.desk, self.tutor.explanation, self._stage.device.is_pad)

    def draw(self, canvas: Canvas) -> None:
        layout = sudoku_layout(canvas.view)
        self._den.dragon.watching = layout.board.cell(self.hand.desk.cursor).center
        self._den.draw(canvas, layout.scenery)
        if self._won:
            self._board.draw(canvas, layout.board, self.game.board, desk=None)
        else:
            timed = self._stage.settings.show_timer and not self.game.stop
            panel.draw_header(canvas, layout.header, self.game, timed)
            if not self.covered:
                self._draw_play(canvas, layout)
            else:
                # The timer stands still under any other scene, so the digits are hidden.
                canvas.part(draw_frame, layout.board)
                canvas.part(draw_lines, layout.board)
        self._den.draw_breath(canvas, layout.scenery)

    def _greeting(self) -> Speech:
        stop = self._screens.trail.stop_of(self.game)
        named = technique_name(stop.subject) if stop and isinstance(stop.subject, Technique) else ""
        return speech.greeting(self.game, named)

    def _draw_play(self, canvas: Canvas, layout: SudokuLayout) -> None:
        board, desk, explanation = self.game.board, self.hand.desk, self.tutor.explanation
        if explanation and explanation.replaces_board:
            canvas.part(draw_explanation, layout.board, explanation)
            panel.draw_explanation_buttons(canvas, layout.step_buttons, self.handle)
            draw_bubble(canvas, explanation.speech(), layout.long_bubble, layout.scenery)
        else:
            self._board.draw(canvas, layout.board, board, desk)
            if explanation:
                canvas.part(draw_explanation, layout.board, explanation)
            elif self.tutor.thinking:
                canvas.part(draw_coordinates, layout.board)
            panel.draw_controls(canvas, layout, self.game, desk, self.handle)
            if said := explanation.speech() if explanation else self.said:
                draw_bubble(canvas, said, layout.bubble, layout.scenery)
        self.hand.draw(canvas, layout.board, board, self.handle)

    def _obey(self, command: Command | Signal) -> bool:
        """Whether it was a command for the game, and not for the hand."""
        match command:
            case Command.CYCLE_PEN:
                self.hand.desk = self.hand.desk._replace(pen=self.hand.desk.pen.following)
                self.said = speech.on_pen(self.hand.desk.pen)
                self._stage.play(Cue.MENU_CHOOSE)
            case Command.UNDO | Command.REDO:
                self._retrace(self.game.undo() if command is Command.UNDO else self.game.redo())
            case Command.HINT:
                self._hint()
            case Command.ASSIST if not (self.tutor.explanation or self.game.explaining):
                self._menus.offer_help()
            case Command.CONFIRM if (shown := self.tutor.explanation) and shown.replaces_board:
                self._explain()
            case Command.EXPLAIN | Command.ASSIST:
                self._explain()
            case Command.BACK if not self.hand.picker:
                self.tutor.close()
            case Command.CODEX | Command.HELP if self.tutor.explanation:
                if isinstance(step := self.tutor.explanation.advice, Step):
                    self._screens.trail.open_technique(step.technique)
            case Command.TOOLS:
                self._menus.open_tools()
            case Command.COPY:
                self._menus.copy()
            case Command.SAVE:
                suggestion = f"{level_name(self.game.level)} {duration(self.game.seconds)}"
                self._stage.push(
                    TextDialog(self._stage, _("Save"), name_form(suggestion), self._save_as)
                )
            case Command.LOAD:
                self._screens.open_load()
            case Command.HELP:
                self._screens.open_about(self.game)
            case Command.PAUSE | Command.RESUME | Signal():
                self._pause()
            case _:
                return False
        return True

    def _hint(self) -> None:
        if not self.game.may_hint:
            self._menus.offer_practice(_("My flames are spent."), self._hint)
            return
        game, move = self.game.hint(self._rng)
        self.hand.desk, self.hand.picker = self.hand.desk.at(move.cell), None
        self._feedback.on_hint(move.cell, game.board)
        self.said = speech.on_hint(move, self.game.board, game)
        self.become(game)

    def _explain(self) -> None:
        self.hand.picker = None
        if self.game.may_explain:
            self.tutor.press()
        else:
            self._menus.offer_practice(_("My flames are spent."), self._explain)

    def _retrace(self, game: Game) -> None:
        move = game.moves[min(game.done, self.game.done)]
        self.hand.desk, self.said = self.hand.desk.following(cell_of(move)), None
        self._stage.play(Cue.UNDO)
        self.become(game)

    def _pause(self) -> None:
        def board(view: View) -> Rect:
            return sudoku_layout(view).board.rect

        stage = self._stage
        self._den.dragon.react(Mood.ASLEEP)
        stage.play(Cue.MENU_BACK)
        stage.push(PauseMenu(stage, self._screens, self.game, self._menus.rows_in_pause, board))

    def _save_as(self, name: str) -> None:
        if self._keeper.save_as(self.game, self.hand.desk, name):
            self._stage.play(Cue.SAVE)
            self._stage.notify(_("Saved as “{name}”.").format(name=name))
