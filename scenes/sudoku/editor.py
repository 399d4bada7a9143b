"""Typing in a puzzle, and being told at each digit whether it has one solution."""

from collections.abc import Callable

from game.engine.actions import Action, Command, Digit, InputMode
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.scene import Prompt
from game.engine.view import frozen
from game.language import _, ngettext
from game.logic.sudoku.board import Board
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.layout import Puzzle
from game.services.own_puzzles import PuzzleEditor
from game.wording.board_reading import ShownBoard, clash_places
from game.wording.clashes import clash_sentence
from scenes.keymap import GameCommand, Mode
from scenes.routes import Go
from scenes.sounds import Sound
from scenes.sudoku.opening import play_own_puzzle
from scenes.widgets import icons
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.bubble import DragonLine, draw_bubble
from scenes.widgets.button import Button, draw_tools
from scenes.widgets.dialog import confirm
from scenes.widgets.panel import draw_heading
from scenes.widgets.shared_actions import go_back
from scenes.widgets.sudoku.areas import sudoku_areas
from scenes.widgets.sudoku.board import SudokuBoard
from scenes.widgets.sudoku.board_input import BoardInput, picker_prompts, quick_prompts
from scenes.widgets.sudoku.board_scene import BoardScene
from scenes.widgets.sudoku.digit_keys import draw_digit_keys


class EditorScene(BoardScene):
    """The screen on which the player types in a puzzle of their own."""

    def __init__(
        self, context: SceneContext, backdrop: Backdrop, go: Go, editor: PuzzleEditor
    ) -> None:
        super().__init__(context, backdrop)
        self.editor = editor
        self._go = go
        self._input = BoardInput(context, editor, self.handle, pick=self._write)
        self._board = SudokuBoard(context.clock)

    @property
    def mode(self) -> InputMode:
        return Mode.PICKER if self._input.picker else Mode.EDITOR

    def act(self, action: Action) -> None:
        match action:
            case Command.SUBMIT:
                play_own_puzzle(self._context, self._go, self.editor.puzzle, typed_in=True)
            case Digit():
                # The cursor moves on, so that a puzzle is typed as it is read: 0 for a gap.
                self._write(action)
                self.editor.move_on()
            case GameCommand.BLANK:
                self.handle(Digit(EMPTY))
            case Command.UNDO | Command.REDO:
                if (self.editor.undo if action is Command.UNDO else self.editor.redo)():
                    self._context.play_sound(Sound.UNDO)
            case GameCommand.CLEAR:
                if self.editor.clear():
                    self._context.play_sound(Sound.ERASE)
            case Command.ERASE if not self._input.picker:
                self._write(Digit(EMPTY))
            case Command.BACK if not self._input.picker:
                self._leave()
            case Command.PRESS_KEY:
                self._input.handle(Command.CONFIRM)
            case _:
                self._input.handle(action)

    def prompts(self) -> list[Prompt]:
        if self._input.picker:
            return picker_prompts()
        return [
            Prompt(Command.SUBMIT, _("Play")),
            Prompt(Command.PRESS_KEY, _("Digit")),
            Prompt(Command.ERASE, _("Erase")),
            Prompt(Command.BACK, _("Back")),
            Prompt(Command.UNDO, _("Undo")),
            Prompt(GameCommand.CLEAR, _("Clear")),
            *quick_prompts(),
        ]

    def shown_board(self) -> ShownBoard:
        return ShownBoard(self.editor.board, self.editor.cursor)

    def draw(self, canvas: Canvas) -> None:
        board, cursor, count = (
            Board.start(self.editor.puzzle),
            self.editor.cursor,
            self.editor.given_count,
        )
        areas = sudoku_areas(canvas.view, board.layout)
        self._backdrop.dragon.watching = areas.board.cell(cursor.cell).center
        self._backdrop.draw(canvas, areas.scenery)
        givens = ngettext("{count} digit", "{count} digits", count).format(count=count)
        draw_heading(canvas, areas.header, _("Your own puzzle"), givens)
        self._board.draw(canvas, areas.board, board, cursor)
        canvas.part(draw_digit_keys, frozen(areas.digits), board, cursor, self.handle)
        self._input.draw_legend(canvas, areas.digits)
        ready = self.editor.solution_count == 1
        tools = (
            Button(_("Undo"), Command.UNDO, dim=not self.editor.may_undo, icon=icons.UNDO),
            Button(_("Redo"), Command.REDO, dim=not self.editor.may_redo, icon=icons.REDO),
            Button(_("Erase"), Command.ERASE, icon=icons.ERASE),
            Button(_("Clear"), GameCommand.CLEAR, dim=not count, icon=icons.BIN),
            Button(_("Back"), Command.BACK, icon=icons.LEFT),
            Button(_("Play"), Command.SUBMIT, lit=ready, dim=not ready, icon=icons.PLAY),
        )
        draw_tools(canvas, areas.buttons, tools, self.handle)
        draw_bubble(canvas, self._verdict(), areas.bubble, areas.scenery)
        self._input.draw(canvas, areas.board)
        self._reader.describe(canvas, focused=not self._input.picker)

    def _write(self, digit: Digit) -> None:
        self._input.close_picker()
        if self.editor.write(digit.value):
            self._context.play_sound(Sound.digit(digit.value) if digit.value else Sound.ERASE)

    def _verdict(self) -> DragonLine:
        puzzle = self.editor.puzzle
        if not self.editor.given_count:
            return DragonLine(
                _("Copy in the printed digits."),
                _(
                    "Type row by row, with 0, a dot or a space for a gap. "
                    "I will say when it has one solution."
                ),
            )
        if clash := next(puzzle.layout.clashes(puzzle.givens), None):
            where = clash_places(clash, self.editor.board)
            return DragonLine(_("No solution."), clash_sentence(clash), pointed_at=where)
        return (
            DragonLine(_("No solution."), _("One of the digits is out of place.")),
            DragonLine(_("Exactly one solution."), _("It is ready to play.")),
            DragonLine(
                _("Several solutions so far."), _("Go on, or look for one that is missing.")
            ),
        )[self.editor.solution_count]

    def _leave(self) -> None:
        if self.editor.given_count:
            _confirm_leaving(self._context, self._context.pop)
        else:
            go_back(self._context)


def ask_before_closing_editor(
    context: SceneContext, opening: Puzzle | None, then: Callable[[], None]
) -> None:
    """Go on to a game. If an open editor holds another puzzle than the game's, ask first."""
    editors = (scene.editor for scene in context.scenes if isinstance(scene, EditorScene))
    if any(editor.given_count and editor.puzzle != opening for editor in editors):
        _confirm_leaving(context, then)
    else:
        then()


def _confirm_leaving(context: SceneContext, then: Callable[[], None]) -> None:
    text = _("The digits that you typed in are not kept.")
    confirm(context, _("Leave this puzzle?"), text, _("Leave"), then, icons.EXIT)
