"""Typing in a puzzle, with word at each digit on whether it has one solution."""

from contextlib import suppress

from game.engine.actions import Action, Command, Digit, Mode
from game.engine.audio import Cue
from game.engine.canvas import Canvas
from game.engine.scene import Prompt, Scene
from game.engine.stage import Stage
from game.engine.view import frozen
from game.language import _, ngettext
from game.logic.sudoku.board import Board, IllegalMove, apply
from game.logic.sudoku.desk import Desk
from game.logic.sudoku.grid import CELLS, EMPTY, clashes
from game.logic.sudoku.solver import solutions
from game.wording.sudoku import clash_sentence
from scenes.sudoku.board import SudokuBoard
from scenes.sudoku.hand import Hand
from scenes.sudoku.importing import Importer
from scenes.sudoku.layout import sudoku_layout
from scenes.sudoku.panel import draw_digit_keys
from scenes.widgets.bubble import Speech, draw_bubble
from scenes.widgets.button import Button, draw_buttons
from scenes.widgets.den import Den
from scenes.widgets.dialog import ask
from scenes.widgets.heading import draw_heading
from scenes.widgets.leaving import go_back

_BLANK = (EMPTY,) * len(CELLS)


class Editor(Scene):
    def __init__(self, stage: Stage, den: Den, importer: Importer) -> None:
        self.hand = Hand(stage, Desk())
        self._stage = stage
        self._den = den
        self._importer = importer
        self._view = SudokuBoard(stage.clock)
        self._grid = _BLANK
        self._solutions = 2

    @property
    def mode(self) -> Mode:
        return Mode.PICKER if self.hand.picker else Mode.EDITOR

    def handle(self, action: Action) -> None:
        match action:
            case Command.SUBMIT:
                self._importer.play(self._grid)
            case Command.BACK if not self.hand.picker:
                self._leave()
            case Command.NOTE:
                pass
            case Digit(digit):
                # The cursor moves on, so that a puzzle is typed as it is read: 0 for a gap.
                self._edit(Digit(digit) if digit else Command.ERASE)
                self.hand.desk = self.hand.desk.at((self.hand.desk.cursor + 1) % len(CELLS))
            case _:
                self._edit(action)

    def prompts(self) -> list[Prompt]:
        if self.hand.picker:
            return self.hand.picker_prompts(notes=False)
        return [
            Prompt(Command.SUBMIT, _("Play")),
            Prompt(Command.PRESS_KEY, _("Digit")),
            Prompt(Command.ERASE, _("Erase")),
            Prompt(Command.BACK, _("Back")),
        ]

    def draw(self, canvas: Canvas) -> None:
        layout, board, desk = sudoku_layout(canvas.view), Board.start(self._grid), self.hand.desk
        self._den.dragon.watching = layout.board.cell(desk.cursor).center
        self._den.draw(canvas, layout.scenery)
        count = len(CELLS) - self._grid.count(EMPTY)
        givens = ngettext("{count} given", "{count} givens", count).format(count=count)
        draw_heading(canvas, layout.header, _("Your own puzzle"), givens)
        self._view.draw(canvas, layout.board, board, desk)
        canvas.part(draw_digit_keys, frozen(layout.digits), board, desk, self.handle)
        rows = (
            (Button(_("Erase"), Command.ERASE), Button(_("Back"), Command.BACK)),
            (
                Button(
                    _("Play"), Command.SUBMIT, lit=self._solutions == 1, dim=self._solutions != 1
                ),
            ),
        )
        draw_buttons(canvas, layout.buttons, rows, self.handle)
        draw_bubble(canvas, self._verdict(), layout.bubble, layout.scenery)
        self.hand.draw(canvas, layout.board, board, self.handle)

    def _edit(self, action: Action) -> None:
        board = Board(_BLANK, self._grid)
        with suppress(IllegalMove):
            if move := self.hand.handle(
                Command.CONFIRM if action is Command.PRESS_KEY else action, board
            ):
                self._grid = apply(board, move).digits
                self._solutions = len(solutions(self._grid))
                digit = self._grid[self.hand.desk.cursor]
                self._stage.play(Cue.digit(digit) if digit else Cue.ERASE)

    def _verdict(self) -> Speech:
        if self._grid == _BLANK:
            return Speech(
                _("Copy in the givens."),
                _("Type row by row, with 0 for a gap. I will say when it has one solution."),
            )
        if clash := next(clashes(self._grid), None):
            return Speech(_("No solution."), clash_sentence(clash))
        return (
            Speech(_("No solution."), _("One of the digits is out of place.")),
            Speech(_("Exactly one solution."), _("It is ready to play.")),
            Speech(_("Several solutions so far."), _("Go on, or look for one that is missing.")),
        )[self._solutions]

    def _leave(self) -> None:
        if self._grid == _BLANK:
            go_back(self._stage)
        else:
            text = _("The digits that you typed in are not kept.")
            ask(self._stage, _("Leave this puzzle?"), text, _("Leave"), self._stage.pop)
