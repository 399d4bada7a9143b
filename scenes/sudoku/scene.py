"""A game of Sudoku."""

from functools import partial

from pygame import Rect

from game.engine.actions import Action, Command, Digit, InputMode, SystemEvent
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.scene import Prompt, Scene
from game.engine.view import View
from game.language import _
from game.logic.sudoku.board import Board, FillNotes, IllegalMove, Move, Restart
from game.logic.sudoku.explain import Advice
from game.logic.sudoku.game import NoHintsLeft
from game.logic.sudoku.techniques.step import Step
from game.logic.sudoku.writers import to_sdk
from game.services.sudoku_session import OnlyInPractice, SudokuSession
from scenes import routes
from scenes.keymap import GameCommand, Mode
from scenes.routes import Go
from scenes.sounds import Sound
from scenes.sudoku import dragon_lines, menus, panel
from scenes.sudoku.feedback import MoveFeedback
from scenes.sudoku.menus import GameOrigin, Tool
from scenes.sudoku.victory import open_victory
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.backdrop.dragon import Mood
from scenes.widgets.bubble import DragonLine, draw_bubble
from scenes.widgets.pause import PauseMenu
from scenes.widgets.shared_actions import copy_with_notice
from scenes.widgets.sudoku import diagram
from scenes.widgets.sudoku.areas import SudokuAreas, sudoku_areas
from scenes.widgets.sudoku.board import SudokuBoard, draw_frame, draw_lines
from scenes.widgets.sudoku.board_input import BoardInput, picker_prompts


class SudokuScene(Scene):
    """The screen of a Sudoku in progress. It turns actions into calls on its session, and draws."""

    def __init__(
        self,
        context: SceneContext,
        backdrop: Backdrop,
        go: Go,
        session: SudokuSession,
        origin: GameOrigin,
    ) -> None:
        self.session = session
        self._context = context
        self._backdrop = backdrop
        self._go = go
        self._origin = origin
        self._input = BoardInput(context, session, self.handle)
        self._board = SudokuBoard(context.clock)
        self._feedback = MoveFeedback(context, self._board, backdrop.dragon)
        self._line: DragonLine | None = None
        self._searching: Board | None = None
        """The board for which an explanation is being looked for."""
        self._early_presses = 0
        self._win_shown = False
        if session.played_before:
            context.notify(_("You have had this puzzle before, so it is practice."))

    @property
    def mode(self) -> InputMode:
        if self._input.picker:
            return Mode.PICKER
        return Mode.EXPLANATION if self.session.explanation else Mode.SUDOKU

    def on_top(self) -> None:
        if not self._win_shown:
            game = self.session.game
            self._backdrop.dragon.react(Mood.CALM)
            self._line = None if game.begun else self._origin.greeting(game)
            self.session.autosave()
            self._show_any_win()

    def on_leave(self) -> None:
        self._input.close_picker()
        self.session.leave()

    def update(self, seconds: float) -> None:
        before = self.session.game.seconds
        self.session.pass_time(seconds)
        if self.session.game.seconds != before:
            self._context.wants_frame = True

    def handle(self, action: Action) -> None:
        try:
            self._act(action)
        except NoHintsLeft:
            self._offer_practice(_("My flames are spent."), action)
        except OnlyInPractice:
            self._offer_practice(_("That is for practice."), action)
        except IllegalMove as refusal:
            self._line = dragon_lines.on_refusal(refusal) or self._line
        self._show_any_win()

    def _act(self, action: Action) -> None:
        session, context, explanation = self.session, self._context, self.session.explanation
        match action:
            case Digit(digit, as_note):
                self._input.after_digit(as_note)
                self._show_move(session.write(digit, as_note=as_note))
            case Command.ERASE if not self._input.picker:
                self._show_move(session.erase())
            case Command.UNDO | Command.REDO:
                (session.undo if action is Command.UNDO else session.redo)()
                self._line = None
                context.play_sound(Sound.UNDO)
            case GameCommand.CYCLE_PEN:
                session.next_pen()
                self._line = dragon_lines.on_pen(session.cursor.pen)
                context.play_sound(Sound.MENU_CHOOSE)
            case GameCommand.HINT:
                self._hint()
            case GameCommand.ASSIST if not (explanation or session.game.explaining):
                menus.open_help(context, session.game, self.handle)
            case GameCommand.EXPLAIN | GameCommand.ASSIST:
                self._explain()
            case Command.CONFIRM if explanation and explanation.shows_step:
                self._explain()
            case Command.BACK if not self._input.picker:
                session.close_explanation()
            case GameCommand.CODEX | Command.HELP if explanation:
                if isinstance(explanation.advice, Step):
                    self._go(routes.OpenTechnique(explanation.advice.technique))
            case Tool.FILL_NOTES:
                self._show_move(session.make_move(FillNotes()))
            case Tool.RESTART:
                session.restart()
                self._show_move(Restart())
            case Tool.CHECK:
                session.toggle_check()
            case GameCommand.TOOLS:
                menus.open_tools(context, self._go, session, self.handle)
            case Command.COPY:
                copy_with_notice(context, to_sdk(session.board.puzzle))
            case Command.SAVE:
                menus.ask_to_save(context, session)
            case Command.LOAD:
                self._go(routes.OpenLoad())
            case Command.HELP:
                self._go(routes.OpenAbout(routes.Topic.SUDOKU))
            case Command.PAUSE | Command.RESUME | SystemEvent():
                self._pause()
            case _:
                self._input.handle(action)

    def _show_move(self, move: Move) -> None:
        self._line = self._feedback.on_move(move, self.session.board)

    def _show_any_win(self) -> None:
        if self.session.game.won and not self._win_shown:
            self._win_shown = True
            self._feedback.on_win(self.session.board.layout, self.session.cursor.cell)
            open_victory(self._context, self._go, self.session, self._origin)

    def _hint(self) -> None:
        before, move = self.session.board, self.session.hint()
        self._input.close_picker()
        self._feedback.on_hint(move.cell, self.session.board)
        self._line = dragon_lines.on_hint(move, before, self.session.game)

    def _explain(self) -> None:
        """Take one press of Explain: first where to look, then why, and then the move."""
        session = self.session
        self._input.close_picker()
        if self._searching is session.board:
            self._early_presses += 1
        elif session.explanation is None:
            search = session.advice_job()
            self._searching, self._early_presses = session.board, 0
            self._context.worker.submit(search, partial(self._on_advice, session.board))
        elif move := session.advance_explanation():
            self._show_move(move)
            if session.game.explaining:
                self._line = dragon_lines.explanation_runs_on()
        else:
            self._context.play_sound(Sound.MENU_CHOOSE)

    def _on_advice(self, board: Board, advice: Advice | None) -> None:
        if board is not self._searching:
            return
        self._searching = None
        if self._context.top is not self or board is not self.session.board:
            return
        if not self.session.game.may_explain:
            return  # The last hint was spent, and its move undone, during the search.
        if advice is None:
            self._line = dragon_lines.end_of_techniques()
            return
        self.session.open_explanation(advice)
        self._line = None
        self._context.play_sound(Sound.HINT)
        # Presses made during the search still count, as far as they belong to this step.
        for _press in range(min(2, self._early_presses)):
            self.handle(GameCommand.EXPLAIN)

    def _offer_practice(self, title: str, action: Action) -> None:
        menus.offer_practice(self._context, self.session, title, partial(self.handle, action))

    def _pause(self) -> None:
        def board_area(view: View) -> Rect:
            return sudoku_areas(view, self.session.board.layout).board.rect

        rows = partial(menus.rows_in_pause, self._context, self._origin, self.handle)
        self._backdrop.dragon.react(Mood.ASLEEP)
        self._context.play_sound(Sound.MENU_BACK)
        open_help = partial(self._go, routes.OpenAbout(routes.Topic.SUDOKU))
        self._context.push(PauseMenu(self._context, self._go, open_help, rows, board_area))

    def prompts(self) -> list[Prompt]:
        if self._input.picker:
            return picker_prompts()
        session = self.session
        return panel.prompts(session.cursor, session.explanation, self._context.device.is_pad)

    def draw(self, canvas: Canvas) -> None:
        game, origin = self.session.game, self._origin
        areas = sudoku_areas(canvas.view, game.board.layout)
        self._backdrop.dragon.watching = areas.board.cell(self.session.cursor.cell).center
        self._backdrop.draw(canvas, areas.scenery)
        if self._win_shown:
            self._board.draw(canvas, areas.board, game.board, cursor=None)
        else:
            timed = self._context.settings.show_timer and game.ranked
            panel.draw_header(canvas, areas.header, game, origin.subtitle(game), timed)
            if self._context.top is self:
                self._draw_play(canvas, areas)
            else:
                # The timer stands still under any other scene, so the digits are hidden.
                canvas.part(draw_frame, areas.board)
                canvas.part(draw_lines, areas.board)
        self._backdrop.draw_breath(canvas, areas.scenery)

    def _draw_play(self, canvas: Canvas, areas: SudokuAreas) -> None:
        session, explanation = self.session, self.session.explanation
        line = dragon_lines.on_explanation(explanation) if explanation else self._line
        if explanation and explanation.shows_step:
            canvas.part(panel.draw_explanation, areas.board, explanation)
            panel.draw_explanation_buttons(canvas, areas.step_buttons, self.handle)
            bubble = areas.long_bubble
        else:
            self._board.draw(canvas, areas.board, session.board, session.cursor)
            if explanation:
                canvas.part(panel.draw_explanation, areas.board, explanation)
            elif self._searching is session.board:
                canvas.part(diagram.draw_coordinates, areas.board)
            panel.draw_controls(canvas, areas, session.game, session.cursor, self.handle)
            bubble = areas.bubble
        if line:
            draw_bubble(canvas, line, bubble, areas.scenery)
        self._input.draw(canvas, areas.board)
