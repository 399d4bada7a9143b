"""Choosing one of the puzzles in a file."""

from collections.abc import Sequence
from functools import partial

from game.engine.actions import Action, Command, Direction, Scroll
from game.engine.audio import Cue
from game.engine.canvas import Canvas
from game.engine.scene import Prompt, Scene
from game.engine.stage import Stage
from game.language import _
from game.logic.sudoku.board import Board
from game.logic.sudoku.grid import Grid
from game.logic.sudoku.level import Level
from game.wording.sudoku import level_name
from scenes.screens.sudoku import SudokuScreens
from scenes.sudoku.board import draw_still_board
from scenes.sudoku.importing import grade
from scenes.sudoku.layout import sudoku_layout
from scenes.widgets.bubble import Speech, draw_bubble, thinking
from scenes.widgets.button import Button, draw_buttons
from scenes.widgets.den import Den
from scenes.widgets.heading import draw_heading
from scenes.widgets.leaving import go_back, is_back

_MOST_PRINTED = 60


class Collection(Scene):
    def __init__(
        self, stage: Stage, den: Den, screens: SudokuScreens, puzzles: Sequence[Grid]
    ) -> None:
        self._stage = stage
        self._den = den
        self._screens = screens
        self._puzzles = puzzles
        self._index = 0
        self._grades: dict[int, Level | str] = {}

    def update(self, seconds: float) -> None:
        if self._index not in self._grades and not self._stage.thinker.busy:
            note = partial(self._grades.__setitem__, self._index)
            self._stage.thinker.think(partial(grade, self._puzzles[self._index]), note)

    def handle(self, action: Action) -> None:
        leap = max(10, len(self._puzzles) // 50)
        match action:
            case _ if is_back(action):
                go_back(self._stage)
            case Direction():
                self._turn(action.dx + 10 * action.dy)
            case Command.NEXT_PAGE | Command.PREVIOUS_PAGE:
                self._turn(leap if action is Command.NEXT_PAGE else -leap)
            case Scroll(rows):
                self._turn(rows)
            case Command.CONFIRM:
                self._screens.importer.play(self._puzzles[self._index])
            case Command.PRINT:
                onward = self._puzzles[self._index : self._index + _MOST_PRINTED]
                self._screens.print_puzzles(lambda _count: onward)

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Command.CONFIRM, _("Play")),
            Prompt(Command.BACK, _("Back")),
            Prompt(Command.NEXT_PAGE, _("Leap ahead")),
            Prompt(Command.PRINT, _("Print from here")),
        ]

    def draw(self, canvas: Canvas) -> None:
        layout = sudoku_layout(canvas.view)
        self._den.draw(canvas, layout.scenery)
        canvas.part(draw_still_board, layout.board, Board.start(self._puzzles[self._index]))
        count = _("Puzzle {number} of {count}")
        count = count.format(number=self._index + 1, count=len(self._puzzles))
        draw_heading(canvas, layout.header, _("Collection"), count)
        row = (
            Button(_("Previous"), Direction.LEFT),
            Button(_("Play"), Command.CONFIRM, lit=True),
            Button(_("Next"), Direction.RIGHT),
        )
        draw_buttons(canvas, layout.step_buttons, (row,), self.handle)
        draw_bubble(canvas, self._speech(), layout.long_bubble, layout.scenery)

    def _speech(self) -> Speech:
        match self._grades.get(self._index):
            case Level() as level:
                return Speech(level_name(level), _("Left and right show the others."))
            case str(fault):
                return Speech(_("This one cannot be played."), fault)
        return thinking(_("Left and right show the others."))

    def _turn(self, by: int) -> None:
        self._index = (self._index + by) % len(self._puzzles)
        self._stage.play(Cue.MENU_MOVE)
