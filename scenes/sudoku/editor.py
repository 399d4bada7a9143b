"""Typing in a puzzle, with word at each digit on whether it has one solution."""

from contextlib import suppress

from game.engine.actions import Action, Command, Digit, InputMode
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.scene import Prompt, Scene
from game.engine.view import frozen
from game.language import _, ngettext
from game.logic.sudoku.board import Board, IllegalMove, apply
from game.logic.sudoku.cursor import CursorState
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.layout import CLASSIC, Puzzle
from game.logic.sudoku.solver import solutions
from game.wording.sudoku import clash_sentence
from scenes.keymap import GameCommand, Mode
from scenes.sounds import Sound
from scenes.sudoku.importing import Importer
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.bubble import DragonLine, draw_bubble
from scenes.widgets.button import Button, draw_buttons
from scenes.widgets.dialog import confirm
from scenes.widgets.panel import draw_heading
from scenes.widgets.shared_actions import go_back
from scenes.widgets.sudoku.areas import sudoku_areas
from scenes.widgets.sudoku.board import SudokuBoard
from scenes.widgets.sudoku.board_input import BoardInput, draw_digit_keys

_BLANK = Puzzle.blank(CLASSIC)


class EditorScene(Scene):
    def __init__(self, context: SceneContext, backdrop: Backdrop, importer: Importer) -> None:
        self.board_input = BoardInput(context, CursorState())
        self._context = context
        self._backdrop = backdrop
        self._importer = importer
        self._view = SudokuBoard(context.clock)
        self._puzzle = _BLANK
        self._solutions = 2

    @property
    def mode(self) -> InputMode:
        return Mode.PICKER if self.board_input.picker else Mode.EDITOR

    def handle(self, action: Action) -> None:
        match action:
            case Command.SUBMIT:
                self._importer.play(self._puzzle)
            case Command.BACK if not self.board_input.picker:
                self._leave()
            case GameCommand.NOTE:
                pass
            case Digit(digit):
                # The cursor moves on, so that a puzzle is typed as it is read: 0 for a gap.
                self._edit(Digit(digit) if digit else Command.ERASE)
                self.board_input.cursor = self.board_input.cursor.at(
                    (self.board_input.cursor.cell + 1) % len(CLASSIC.cells)
                )
            case _:
                self._edit(action)

    def prompts(self) -> list[Prompt]:
        if self.board_input.picker:
            return self.board_input.picker_prompts(notes=False)
        return [
            Prompt(Command.SUBMIT, _("Play")),
            Prompt(Command.PRESS_KEY, _("Digit")),
            Prompt(Command.ERASE, _("Erase")),
            Prompt(Command.BACK, _("Back")),
        ]

    def draw(self, canvas: Canvas) -> None:
        areas, board, cursor = (
            sudoku_areas(canvas.view, CLASSIC),
            Board.start(self._puzzle),
            self.board_input.cursor,
        )
        self._backdrop.dragon.watching = areas.board.cell(cursor.cell).center
        self._backdrop.draw(canvas, areas.scenery)
        count = len(CLASSIC.cells) - self._puzzle.givens.count(EMPTY)
        givens = ngettext("{count} given", "{count} givens", count).format(count=count)
        draw_heading(canvas, areas.header, _("Your own puzzle"), givens)
        self._view.draw(canvas, areas.board, board, cursor)
        canvas.part(draw_digit_keys, frozen(areas.digits), board, cursor, self.handle)
        rows = (
            (Button(_("Erase"), Command.ERASE), Button(_("Back"), Command.BACK)),
            (
                Button(
                    _("Play"), Command.SUBMIT, lit=self._solutions == 1, dim=self._solutions != 1
                ),
            ),
        )
        draw_buttons(canvas, areas.buttons, rows, self.handle)
        draw_bubble(canvas, self._verdict(), areas.bubble, areas.scenery)
        self.board_input.draw(canvas, areas.board, board, self.handle)

    def _edit(self, action: Action) -> None:
        board = Board.start(_BLANK).with_digits(self._puzzle.givens)
        with suppress(IllegalMove):
            if move := self.board_input.handle(
                Command.CONFIRM if action is Command.PRESS_KEY else action, board
            ):
                self._puzzle = Puzzle(CLASSIC, apply(board, move).digits)
                self._solutions = len(solutions(self._puzzle))
                digit = self._puzzle.givens[self.board_input.cursor.cell]
                self._context.play_sound(Sound.digit(digit) if digit else Sound.ERASE)

    def _verdict(self) -> DragonLine:
        if self._puzzle == _BLANK:
            return DragonLine(
                _("Copy in the givens."),
                _("Type row by row, with 0 for a gap. I will say when it has one solution."),
            )
        if clash := next(CLASSIC.clashes(self._puzzle.givens), None):
            return DragonLine(_("No solution."), clash_sentence(clash))
        return (
            DragonLine(_("No solution."), _("One of the digits is out of place.")),
            DragonLine(_("Exactly one solution."), _("It is ready to play.")),
            DragonLine(
                _("Several solutions so far."), _("Go on, or look for one that is missing.")
            ),
        )[self._solutions]

    def _leave(self) -> None:
        if self._puzzle == _BLANK:
            go_back(self._context)
        else:
            text = _("The digits that you typed in are not kept.")
            confirm(self._context, _("Leave this puzzle?"), text, _("Leave"), self._context.pop)
