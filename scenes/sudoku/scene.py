"""A game of Sudoku."""

from functools import partial

from pygame import Rect

from game.engine.actions import Action, Command, InputMode, Scroll, SystemEvent
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.scene import Prompt, Scene
from game.engine.view import View
from game.language import _
from game.logic.sudoku.board import FillNotes, IllegalMove, Move, Restart, Strike
from game.logic.sudoku.game import NoHintsLeft, Unproved
from game.logic.sudoku.grid import Cell
from game.logic.sudoku.layout import CLASSIC
from game.services.sudoku_session import OnlyInPractice, SudokuSession
from game.wording.board_reading import ShownBoard, check_sentence
from game.wording.games import puzzle_title
from scenes import routes
from scenes.keymap import GameCommand, Mode, on_board_of
from scenes.routes import Go
from scenes.sounds import Music, Sound
from scenes.sudoku import dragon_lines, menus, panel
from scenes.sudoku.combinations import CombinationPanel
from scenes.sudoku.explaining import Explainer, SceneCallbacks
from scenes.sudoku.feedback import MoveFeedback
from scenes.sudoku.menus import Tool
from scenes.sudoku.opponent import Opponent
from scenes.sudoku.origin import GameOrigin
from scenes.sudoku.rules import RulesPanel
from scenes.sudoku.victory import open_victory
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.backdrop.dragon import Mood
from scenes.widgets.bubble import DragonLine, draw_bubble
from scenes.widgets.menu import Row
from scenes.widgets.pause import PauseMenu
from scenes.widgets.sudoku.areas import SudokuAreas, sudoku_areas
from scenes.widgets.sudoku.board import SudokuBoard, draw_blank_board
from scenes.widgets.sudoku.board_tools import BoardTools
from scenes.widgets.sudoku.reader import BoardReader, say_onward_key


class SudokuScene(Scene):
    """The screen of a Sudoku in progress. It turns actions into calls on its session, and draws."""

    def __init__(
        self,
        context: SceneContext,
        backdrop: Backdrop,
        go: Go,
        session: SudokuSession,
        origin: GameOrigin,
        opponent: Opponent | None = None,
    ) -> None:
        self.session = session
        self._context = context
        self._backdrop = backdrop
        self._go = go
        self._origin = origin
        self._opponent = opponent
        self._input = BoardTools(context, session, self.handle, self._show_move, self._show_line)
        self._combinations = CombinationPanel(context, session, self._strike)
        self._reader = BoardReader(context, self._shown)
        self._board = SudokuBoard(context.clock)
        self._feedback = MoveFeedback(context, self._board, backdrop.dragon)
        self._line: DragonLine | None = None
        callbacks = SceneCallbacks(self.handle, self._show_line, self._show_move)
        self._explainer = Explainer(context, backdrop, go, session, callbacks)
        self._greeted = False
        self._win_shown = False
        if session.played_before:
            context.notify(_("You have had this puzzle before, so it is practice."))

    @property
    def music(self) -> Music:
        return Music.of_region(self._backdrop.region)

    @property
    def mode(self) -> InputMode:
        mode = Mode.EXPLANATION if self.session.explanation else Mode.SUDOKU
        if self._input.picker:
            mode = Mode.PICKER
        elif self._combinations.focus is not None:
            mode = Mode.COMBINATIONS
        return on_board_of(self.session.board.layout.side, mode)

    def on_top(self) -> None:
        if not self._win_shown:
            game = self.session.game
            self._backdrop.dragon.react(Mood.CALM)
            # Whoever comes back to a game may have forgotten its rule, unless it is a classic.
            set_up = game.practice and not game.spent.seconds  # Its moves came with it.
            reminds = not self._greeted and (game.board.layout != CLASSIC or set_up)
            greets = (reminds or not game.begun) and not self._opponent
            self._line = self._origin.greeting(game) if greets else None
            self._greeted = True
            self.session.autosave()
            self._show_any_win()

    def on_leave(self) -> None:
        self._input.close_picker()
        self._combinations.close()
        self._explainer.stop()
        self.session.leave()

    def update(self, seconds: float) -> None:
        self._explainer.update()
        if self._opponent:
            self._opponent.update()
        before = self.session.game.seconds
        self.session.pass_time(seconds)
        if self.session.game.seconds != before:
            self._context.wants_frame = True

    def handle(self, action: Action) -> None:
        if self._reader.take(action):
            return
        try:
            may_be_for_panel = self._combinations.focus is not None or isinstance(action, Scroll)
            if not (may_be_for_panel and self._combinations.take(action)):
                self._act(action)
        except NoHintsLeft:
            self._offer_practice(_("My flames are spent."), action)
        except OnlyInPractice:
            self._offer_practice(_("That is for practice."), action)
        except Unproved:
            self._line = dragon_lines.on_unproved(self.session.flaw)
        except IllegalMove as refusal:
            self._show_refusal(refusal)
        self._show_any_win()

    def _act(self, action: Action) -> None:
        session, context = self.session, self._context
        match action:
            case _ if self._explainer.take(action):
                self._input.close_picker()
            case Command.UNDO | Command.REDO:
                (session.undo if action is Command.UNDO else session.redo)()
                self._line = None
                context.play_sound(Sound.UNDO)
            case GameCommand.COMBINATIONS:
                self._input.close_picker()
                session.close_explanation()
                self._combinations.open()
            case GameCommand.RULES:
                twists = self._opponent.rules if self._opponent else []
                context.push(RulesPanel(context, session.board.puzzle, twists))
            case GameCommand.READ_PROGRESS:
                context.say(panel.progress_sentences(session.game, self._is_timed))
            case GameCommand.HINT:
                self._hint(None)
            case GameCommand.HINT_CELL:
                self._hint(session.cursor.cell)
            case GameCommand.ASSIST | Tool.HELP:
                menus.open_help(context, session.game, self.handle)
            case Command.BACK if not self._input.picker:
                session.close_explanation()
            case Tool.FILL_NOTES:
                self._show_move(session.make_move(FillNotes()))
            case Tool.RESTART:
                session.restart()
                self._show_move(Restart())
            case Tool.CHECK:
                session.toggle_check()
                context.say(check_sentence(session.board, session.cursor))
            case GameCommand.TOOLS:
                progress = Row(
                    _("Say the time and what is left"),
                    partial(self.handle, GameCommand.READ_PROGRESS),
                )
                reading = self._reader.tool_rows(progress)
                menus.open_tools(context, self._go, session, self._input, self.handle, reading)
            case Command.COPY | Tool.COPY_LINK:
                self._go(routes.CopyPuzzle(session.board.puzzle, as_link=action is Tool.COPY_LINK))
            case GameCommand.COPY_POSITION:
                self._go(routes.CopyPosition(session.board))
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

    @property
    def _is_timed(self) -> bool:
        return self._context.settings.show_timer and self.session.game.ranked

    def _shown(self) -> ShownBoard:
        if page := self._explainer.page:
            return page.shown()
        shown = self._input.shown()
        return shown._replace(closed=self._opponent.closed_cells) if self._opponent else shown

    def _show_line(self, line: DragonLine | None) -> None:
        self._line = line

    def _strike(self, strike: Strike) -> None:
        self._show_move(self.session.make_move(strike))

    def _show_move(self, move: Move) -> None:
        self._line = self._feedback.on_move(move, self.session.board)
        if self._opponent:
            self._opponent.on_move(move)

    def _show_refusal(self, refusal: IllegalMove) -> None:
        if self._opponent and self._opponent.on_refusal(refusal):
            self._input.close_picker()
            self.session.close_explanation()
            self._line = None
            self._reader.say_refusal()
            return
        line = dragon_lines.on_refusal(refusal, self.session.board.layout)
        if line in (None, self._line):
            self._reader.say_refusal(line.headline if line else "")
        self._line = line or self._line

    def _show_any_win(self) -> None:
        if self.session.game.won and not self._win_shown:
            self._win_shown = True
            self._feedback.on_win(self.session.board.layout, self.session.cursor.cell)
            open_victory(self._context, self._go, self.session, self._origin)

    def _hint(self, cell: Cell | None) -> None:
        before, move = self.session.board, self.session.hint(cell)
        self._input.close_picker()
        self._feedback.on_hint(move.cell, self.session.board)
        self._line = dragon_lines.on_hint(move, before, self.session.game)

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
            return self._input.picker_prompts()
        if self._combinations.focus is not None:
            return self._combinations.prompts()
        if page := self._explainer.page:
            return page.prompts()
        on_pad = self._context.device.is_pad
        return panel.prompts(
            self.session, self._input, on_pad=on_pad, in_cage=self._combinations.has_any
        )

    def more_keys(self) -> list[Prompt]:
        if self._input.picker or self._combinations.focus is not None or self._explainer.page:
            return self._reader.keys()
        return [*self._reader.keys(), *panel.more_keys(), *self._input.more_keys()]

    def draw(self, canvas: Canvas) -> None:
        game, origin = self.session.game, self._origin
        areas = sudoku_areas(canvas.view, game.board.layout)
        self._backdrop.dragon.watching = areas.board.cell(self.session.cursor.cell).center
        page = self._explainer.page if self._context.top is self else None
        if page:
            page.draw(canvas, areas)
            self._reader.describe(canvas)
        else:
            self._backdrop.draw(canvas, areas.scenery)
        if self._win_shown:
            self._board.draw(canvas, areas.board, game.board, cursor=None)
        else:
            title = self._opponent.name if self._opponent else puzzle_title(game.board.puzzle)
            panel.draw_header(
                canvas, areas.header, game, title, origin.subtitle(game), self._is_timed
            )
            if self._context.top is not self:
                # The timer stands still under any other scene, so the puzzle is hidden.
                canvas.part(draw_blank_board, areas.board)
            elif page is None:
                self._draw_play(canvas, areas)
        self._backdrop.draw_breath(canvas, areas.scenery)

    def _draw_play(self, canvas: Canvas, areas: SudokuAreas) -> None:
        session = self.session
        canvas.hotspot(areas.header, partial(self.handle, GameCommand.RULES))
        look, covers = (
            self._input.look,
            self._opponent.draw_under_digits if self._opponent else None,
        )
        self._board.draw(canvas, areas.board, session.board, session.cursor, look, covers)
        self._explainer.draw_over_board(canvas, areas.board)
        panel.draw_controls(canvas, areas, session.game, self._input, self.handle)
        self._combinations.draw(canvas, areas.combinations)
        if line := self._explainer.line or self._line:
            draw_bubble(canvas, line, areas.bubble, areas.scenery)
        elif self._opponent:
            self._opponent.draw_speech(canvas, areas)
        if canvas.speaks and session.explanation and not self._input.picker:
            say_onward_key(canvas, self._context, self.prompts()[0])
        self._input.draw(canvas, areas.board)
        is_on_board = not self._input.picker and self._combinations.focus is None
        self._reader.describe(canvas, focused=is_on_board)
