"""A game of Sudoku."""

from collections.abc import Callable
from random import Random

from pygame import Rect

from game.engine.actions import Action, Click, Command, Digit, Direction, Mode, Signal
from game.engine.audio import Cue
from game.engine.canvas import Canvas
from game.engine.scene import Prompt, Scene
from game.engine.stage import Stage
from game.engine.view import View
from game.language import _
from game.logic.sudoku.board import Erase, GivenCell, IllegalMove, Move, Note, Place
from game.logic.sudoku.grid import CELLS, SIDE, Cell, cell_at, column_of, row_of
from game.logic.sudoku.play import Game, outcome
from game.storage.saves import Saves
from game.wording.games import duration
from game.wording.sudoku import level_name
from scenes.pause import PauseMenu
from scenes.save import SaveDialog
from scenes.screens import Screens
from scenes.sudoku import panel, speech
from scenes.sudoku.board import SudokuBoard
from scenes.sudoku.frame import draw_frame, draw_lines
from scenes.sudoku.layout import BoardPlace, SudokuLayout, sudoku_layout
from scenes.sudoku.panel import Button
from scenes.sudoku.picker import Picker
from scenes.widgets.bubble import Speech, draw_bubble
from scenes.widgets.cave import box_of
from scenes.widgets.den import Den
from scenes.widgets.dragon import Mood
from scenes.widgets.menu import Row

_AUTOSAVE_EVERY_SECONDS = 5
_SWEEP_BEFORE_ROAR = 0.7


class SudokuScene(Scene):
    def __init__(
        self,
        stage: Stage,
        den: Den,
        screens: Screens,
        saves: Saves,
        rng: Random,
        game: Game,
        cursor: Cell,
    ) -> None:
        self.game = game
        self.cursor = cursor
        self._stage = stage
        self._den = den
        self._screens = screens
        self._saves = saves
        self._rng = rng
        self._board = SudokuBoard(stage.clock)
        self._place = BoardPlace(0, 0, 0)
        self._picker: Picker | None = None
        self._noting = False
        self._said: Speech | None = None
        self._won = False

    @property
    def mode(self) -> Mode:
        return Mode.PICKER if self._picker else Mode.SUDOKU

    def on_top(self) -> None:
        self._den.dragon.react(Mood.CALM)
        self._said = None if self.game.begun else speech.greeting()
        self._become(self.game)

    def on_leave(self) -> None:
        self._picker = None
        self._autosave()

    def update(self, seconds: float) -> None:
        before, self.game = self.game.seconds, self.game.after(seconds)
        if self.game.seconds != before:
            self._stage.wants_frame = True
            if self.game.seconds % _AUTOSAVE_EVERY_SECONDS == 0:
                self._autosave()

    def handle(self, action: Action) -> None:
        try:
            if self._picker is None or not self._handle_in_picker(self._picker, action):
                self._handle_on_board(action)
        except IllegalMove as refusal:
            self._said = speech.on_refusal(refusal) or self._said

    def prompts(self) -> list[Prompt]:
        if self._picker:
            return [
                Prompt(Command.CONFIRM, _("Note") if self._noting else _("Write")),
                Prompt(Command.NOTE, _("Note")),
                Prompt(Command.BACK, _("Close")),
            ]
        return [
            Prompt(Command.CONFIRM, _("Digit")),
            Prompt(Command.PAUSE, _("Pause")),
            Prompt(Command.ERASE, _("Erase")),
            Prompt(Command.CYCLE_PEN, _("Notes")),
            Prompt(Command.HINT, _("Hint")),
            Prompt(Command.UNDO, _("Undo")),
            Prompt(Command.REDO, _("Redo")),
            Prompt(Command.HELP, _("Help")),
        ]

    def draw(self, canvas: Canvas) -> None:
        layout = sudoku_layout(canvas.view)
        self._place = place = layout.board
        self._den.dragon.watching = place.cell(self.cursor).center
        self._den.draw(canvas, layout.scenery)
        if self._won:
            self._board.draw(canvas, place, self.game.board, cursor=None)
        else:
            panel.draw_header(canvas, layout.header, self.game, self._stage.settings.show_timer)
            if self._stage.top is self:
                self._draw_play(canvas, layout)
            else:
                # The timer stands still under any other scene, so the digits are hidden.
                canvas.part(draw_frame, place)
                canvas.part(draw_lines, place)
        self._den.draw_breath(canvas, layout.scenery)

    def _draw_play(self, canvas: Canvas, layout: SudokuLayout) -> None:
        board = self.game.board
        self._board.draw(canvas, layout.board, board, self.cursor)
        current = board.digits[self.cursor]
        canvas.part(panel.draw_digit_keys, box_of(layout.digits), board, current, self.handle)
        canvas.part(panel.draw_buttons, box_of(layout.buttons), self._buttons(), self.handle)
        if self._said:
            draw_bubble(canvas, self._said, layout.bubble, layout.scenery)
        if self._picker:
            noted = board.notes[self.cursor]
            self._picker.draw(canvas, layout.board, self.cursor, noted, self._pick)

    def _buttons(self) -> tuple[Button, ...]:
        game = self.game
        return (
            Button(_("Notes"), Command.CYCLE_PEN, lit=self._noting),
            Button(_("Erase"), Command.ERASE),
            Button(_("Undo"), Command.UNDO, dim=game.done == 0),
            Button(_("Redo"), Command.REDO, dim=game.done == len(game.moves)),
            Button(_("Hint"), Command.HINT, dim=not game.hints_left),
            Button(_("Save"), Command.SAVE),
            Button(_("Load"), Command.LOAD),
            Button(_("Pause"), Command.PAUSE),
        )

    def _handle_in_picker(self, picker: Picker, action: Action) -> bool:
        """Whether the picker took the action."""
        match action:
            case Direction():
                picker.move(action)
                self._stage.play(Cue.MENU_MOVE)
            case Command.CONFIRM:
                self._pick(picker.digit)
            case Command.NOTE:
                self._play(Note(self.cursor, picker.digit))
            case Command.BACK | Click():
                self._picker = None
            case _:
                return False
        return True

    def _handle_on_board(self, action: Action) -> None:
        match action:
            case Direction():
                row, column = row_of(self.cursor) + action.dy, column_of(self.cursor) + action.dx
                self.cursor = cell_at(row % SIDE, column % SIDE)
            case Click(point, secondary) if (cell := self._place.cell_under(point)) is not None:
                self.cursor = cell
                if secondary:
                    self._open_picker()
            case Command.CONFIRM:
                self._open_picker()
            case Digit(value, as_note) if as_note or self._noting:
                self._play(Note(self.cursor, value))
            case Digit(value):
                self._picker = None
                self._play(Place(self.cursor, value))
            case Command.ERASE:
                self._play(Erase(self.cursor))
            case Command.CYCLE_PEN:
                self._noting = not self._noting
                self._stage.play(Cue.MENU_CHOOSE)
            case Command.UNDO:
                self._retrace(self.game.undo)
            case Command.REDO:
                self._retrace(self.game.redo)
            case Command.HINT:
                self._hint()
            case Command.SAVE:
                self._ask_save_name()
            case Command.LOAD:
                self._screens.open_load()
            case Command.HELP:
                self._screens.open_about(self.game)
            case Command.PAUSE | Command.RESUME | Signal():
                self._pause()

    def _open_picker(self) -> None:
        if self.game.board.is_given(self.cursor):
            raise GivenCell
        self._picker = Picker()
        self._stage.play(Cue.MENU_MOVE)

    def _pick(self, digit: int) -> None:
        self.handle(Digit(digit))

    def _play(self, move: Move) -> None:
        game, self._said = self.game.play(move), None
        if isinstance(move, Place):
            self._stage.play(Cue.digit(move.digit))
            self._show_placing(game, move)
        else:
            self._stage.play(Cue.NOTE if isinstance(move, Note) else Cue.ERASE)
        self._become(game)

    def _hint(self) -> None:
        game, move = self.game.hint(self._rng)
        self.cursor, self._picker = move.cell, None
        self._show_placing(game, move)
        self._board.glow(move.cell)
        self._stage.play(Cue.HINT)
        self._den.dragon.react(Mood.KINDLING)
        self._said = speech.on_hint(move, self.game.board, game)
        self._become(game)

    def _show_placing(self, game: Game, move: Place) -> None:
        result = outcome(game.board, move.cell)
        self._board.ink(move.cell)
        if result.clash:
            self._said = speech.on_clash(result.clash, game.board)
            self._stage.play(Cue.CLASH)
            self._den.dragon.react(Mood.CROSS)
        elif result.finished:
            self._board.sweep(result.finished, move.cell)
            self._stage.play(Cue.HOUSE)
            self._den.dragon.react(Mood.PLEASED)

    def _retrace(self, step: Callable[[], Game]) -> None:
        """Undo or redo, with the cursor taken to the cell that it changes."""
        game = step()
        self.cursor, self._said = game.moves[min(game.done, self.game.done)].cell, None
        self._stage.play(Cue.UNDO)
        self._become(game)

    def _become(self, game: Game) -> None:
        self.game, self._won = game, game.won
        if not self._won:
            self._autosave()
            return
        self._board.sweep(CELLS, self.cursor)
        self._den.dragon.react(Mood.PLEASED)
        self._stage.plan(self._stage.clock.delay(_SWEEP_BEFORE_ROAR), self._roar)
        self._screens.open_victory(game)
        self._saves.close(game)

    def _roar(self) -> None:
        self._den.dragon.react(Mood.ROARING)
        self._stage.play(Cue.ROAR)

    def _autosave(self) -> None:
        if not self._won:
            self._saves.autosave(self.game, self.cursor)

    def _pause(self) -> None:
        stage, screens = self._stage, self._screens

        def rows() -> list[Row]:
            return [Row(_("Save"), self._ask_save_name), Row(_("New game"), screens.choose_sudoku)]

        self._den.dragon.react(Mood.ASLEEP)
        stage.play(Cue.MENU_BACK)
        stage.push(PauseMenu(stage, screens, self.game, rows, _board_area))

    def _ask_save_name(self) -> None:
        suggestion = f"{level_name(self.game.level)} {duration(self.game.seconds)}"
        self._stage.push(SaveDialog(self._stage, suggestion, self._save_as))

    def _save_as(self, name: str) -> None:
        if self._saves.save(self.game, self.cursor, name):
            self._stage.play(Cue.SAVE)
            self._stage.notify(_("Saved as “{name}”.").format(name=name))


def _board_area(view: View) -> Rect:
    return sudoku_layout(view).board.rect
