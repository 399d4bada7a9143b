"""A game of Sudoku."""

from random import Random

from pygame import Rect

from game.engine.actions import Action, Command, InputMode, Intent, SystemEvent
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.scene import Prompt, Scene
from game.engine.view import View
from game.language import _
from game.logic.sudoku.board import IllegalMove, Move, cell_of
from game.logic.sudoku.cursor import CursorState
from game.logic.sudoku.game import Game
from game.logic.sudoku.techniques.step import Step
from game.logic.sudoku.techniques.technique import Technique
from game.wording.games import duration
from game.wording.steps import technique_name
from game.wording.sudoku import level_name
from scenes.keymap import GameCommand, Mode
from scenes.screens import Screens
from scenes.sounds import Sound
from scenes.sudoku import panel, speech
from scenes.sudoku.explanation import draw_explanation
from scenes.sudoku.feedback import MoveFeedback
from scenes.sudoku.keeper import Keeper
from scenes.sudoku.menus import GameMenus
from scenes.sudoku.tutor import Tutor
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.backdrop.dragon import Mood
from scenes.widgets.bubble import DragonLine, draw_bubble
from scenes.widgets.pause import PauseMenu
from scenes.widgets.sudoku.areas import SudokuAreas, sudoku_areas
from scenes.widgets.sudoku.board import SudokuBoard, draw_frame, draw_lines
from scenes.widgets.sudoku.board_input import BoardInput
from scenes.widgets.sudoku.diagram import draw_coordinates
from scenes.widgets.text_field import TextDialog, name_field


class SudokuScene(Scene):
    def __init__(
        self,
        context: SceneContext,
        backdrop: Backdrop,
        screens: Screens,
        keeper: Keeper,
        rng: Random,
        game: Game,
        cursor: CursorState,
    ) -> None:
        self.game = game
        self.board_input = BoardInput(context, cursor)
        self.tutor = Tutor(context, self)
        self.said: DragonLine | None = None
        self._context = context
        self._backdrop = backdrop
        self._screens = screens
        self._keeper = keeper
        self._rng = rng
        self._board = SudokuBoard(context.clock)
        self._feedback = MoveFeedback(context, self._board, backdrop.dragon)
        self._menus = GameMenus(context, screens, self)
        self._won = False
        """Whether the win has been shown. A game may be loaded already won."""

    @property
    def mode(self) -> InputMode:
        if self.board_input.picker:
            return Mode.PICKER
        return Mode.EXPLANATION if self.tutor.explanation else Mode.SUDOKU

    @property
    def covered(self) -> bool:
        return self._context.top is not self

    def on_top(self) -> None:
        if not self._won:
            self._backdrop.dragon.react(Mood.CALM)
            self.said = None if self.game.begun else self._greeting()
            self.become(self.game)

    def on_leave(self) -> None:
        self.board_input.picker = None
        if not self._won:
            self._keeper.keep(self.game, self.board_input.cursor)

    def update(self, seconds: float) -> None:
        before, self.game = self.game.seconds, self.game.with_time_added(seconds)
        if self.game.seconds != before:
            self._context.wants_frame = True
        if not self._won:
            self._keeper.keep_up(self.game, self.board_input.cursor)

    def handle(self, action: Action) -> None:
        try:
            if isinstance(action, Intent | SystemEvent) and self._run_command(action):
                return
            if move := self.board_input.handle(action, self.game.board):
                self.attempt(move)
        except IllegalMove as refusal:
            self.said = speech.on_refusal(refusal) or self.said

    def attempt(self, move: Move) -> None:
        """A move that would change nothing, such as restarting a blank board, is let pass."""
        try:
            game = self.game.make_move(move)
        except IllegalMove:
            return
        self.said = self._feedback.on_move(move, game.board)
        self.become(game)

    def become(self, game: Game) -> None:
        if game.board is not self.game.board:
            self.tutor.close()
        self.game, self._won = game, game.won
        if self._won:
            self._feedback.on_win(game.board.layout, self.board_input.cursor.cell)
            self._screens.sudoku.celebrate(game, self._keeper.stop)
        self._keeper.keep(game, self.board_input.cursor)

    def prompts(self) -> list[Prompt]:
        if self.board_input.picker:
            return self.board_input.picker_prompts()
        return panel.prompts(
            self.board_input.cursor, self.tutor.explanation, self._context.device.is_pad
        )

    def draw(self, canvas: Canvas) -> None:
        areas = sudoku_areas(canvas.view, self.game.board.layout)
        self._backdrop.dragon.watching = areas.board.cell(self.board_input.cursor.cell).center
        self._backdrop.draw(canvas, areas.scenery)
        if self._won:
            self._board.draw(canvas, areas.board, self.game.board, cursor=None)
        else:
            timed = self._context.settings.show_timer and self.game.ranked
            panel.draw_header(canvas, areas.header, self.game, timed)
            if not self.covered:
                self._draw_play(canvas, areas)
            else:
                # The timer stands still under any other scene, so the digits are hidden.
                canvas.part(draw_frame, areas.board)
                canvas.part(draw_lines, areas.board)
        self._backdrop.draw_breath(canvas, areas.scenery)

    def _greeting(self) -> DragonLine:
        stop = self._screens.trail.stop_named(self._keeper.stop)
        named = technique_name(stop.subject) if stop and isinstance(stop.subject, Technique) else ""
        return speech.greeting(self.game, named)

    def _draw_play(self, canvas: Canvas, areas: SudokuAreas) -> None:
        board, cursor, explanation = (
            self.game.board,
            self.board_input.cursor,
            self.tutor.explanation,
        )
        if explanation and explanation.replaces_board:
            canvas.part(draw_explanation, areas.board, explanation)
            panel.draw_explanation_buttons(canvas, areas.step_buttons, self.handle)
            draw_bubble(canvas, explanation.dragon_line(), areas.long_bubble, areas.scenery)
        else:
            self._board.draw(canvas, areas.board, board, cursor)
            if explanation:
                canvas.part(draw_explanation, areas.board, explanation)
            elif self.tutor.thinking:
                canvas.part(draw_coordinates, areas.board)
            panel.draw_controls(canvas, areas, self.game, cursor, self.handle)
            if said := explanation.dragon_line() if explanation else self.said:
                draw_bubble(canvas, said, areas.bubble, areas.scenery)
        self.board_input.draw(canvas, areas.board, board, self.handle)

    def _run_command(self, command: Intent | SystemEvent) -> bool:
        """Whether it was a command for the game, and not for the hand."""
        match command:
            case GameCommand.CYCLE_PEN:
                self.board_input.cursor = self.board_input.cursor._replace(
                    pen=self.board_input.cursor.pen.next
                )
                self.said = speech.on_pen(self.board_input.cursor.pen)
                self._context.play_sound(Sound.MENU_CHOOSE)
            case Command.UNDO | Command.REDO:
                self._retrace(self.game.undo() if command is Command.UNDO else self.game.redo())
            case GameCommand.HINT:
                self._hint()
            case GameCommand.ASSIST if not (self.tutor.explanation or self.game.explaining):
                self._menus.offer_help()
            case Command.CONFIRM if (shown := self.tutor.explanation) and shown.replaces_board:
                self._explain()
            case GameCommand.EXPLAIN | GameCommand.ASSIST:
                self._explain()
            case Command.BACK if not self.board_input.picker:
                self.tutor.close()
            case GameCommand.CODEX | Command.HELP if self.tutor.explanation:
                if isinstance(step := self.tutor.explanation.advice, Step):
                    self._screens.trail.open_technique(step.technique)
            case GameCommand.TOOLS:
                self._menus.open_tools()
            case Command.COPY:
                self._menus.copy()
            case Command.SAVE:
                suggestion = f"{level_name(self.game.level)} {duration(self.game.seconds)}"
                self._context.push(
                    TextDialog(self._context, _("Save"), name_field(suggestion), self._save_as)
                )
            case Command.LOAD:
                self._screens.open_load()
            case Command.HELP:
                self._screens.open_about(self.game)
            case Command.PAUSE | Command.RESUME | SystemEvent():
                self._pause()
            case _:
                return False
        return True

    def _hint(self) -> None:
        if not self.game.may_hint:
            self._menus.offer_practice(_("My flames are spent."), self._hint)
            return
        game, move = self.game.hint(self._rng)
        self.board_input.cursor, self.board_input.picker = (
            self.board_input.cursor.at(move.cell),
            None,
        )
        self._feedback.on_hint(move.cell, game.board)
        self.said = speech.on_hint(move, self.game.board, game)
        self.become(game)

    def _explain(self) -> None:
        self.board_input.picker = None
        if self.game.may_explain:
            self.tutor.press()
        else:
            self._menus.offer_practice(_("My flames are spent."), self._explain)

    def _retrace(self, game: Game) -> None:
        move = game.moves[min(game.done, self.game.done)]
        self.board_input.cursor, self.said = (
            self.board_input.cursor.moved_to_unless_selected(cell_of(move)),
            None,
        )
        self._context.play_sound(Sound.UNDO)
        self.become(game)

    def _pause(self) -> None:
        def board(view: View) -> Rect:
            return sudoku_areas(view, self.game.board.layout).board.rect

        context = self._context
        self._backdrop.dragon.react(Mood.ASLEEP)
        context.play_sound(Sound.MENU_BACK)
        context.push(PauseMenu(context, self._screens, self.game, self._menus.rows_in_pause, board))

    def _save_as(self, name: str) -> None:
        if self._keeper.save_as(self.game, self.board_input.cursor, name):
            self._context.play_sound(Sound.SAVE)
            self._context.notify(_("Saved as “{name}”.").format(name=name))
