"""Choosing one of the puzzles in a file."""

from collections.abc import Sequence
from functools import partial

from game.engine.actions import Action, Command, Direction, Scroll
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.scene import Prompt, Scene
from game.language import _
from game.logic.sudoku.board import Board
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.level import Level
from game.wording.sudoku import level_name
from scenes.screens.sudoku import SudokuScreens
from scenes.sounds import Sound
from scenes.sudoku.importing import grade
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.bubble import DragonLine, draw_bubble, thinking
from scenes.widgets.button import Button, draw_buttons
from scenes.widgets.panel import draw_heading
from scenes.widgets.shared_actions import go_back, is_back
from scenes.widgets.sudoku.areas import sudoku_areas
from scenes.widgets.sudoku.board import draw_still_board

_MOST_PRINTED = 60


class CollectionScene(Scene):
    def __init__(
        self,
        context: SceneContext,
        backdrop: Backdrop,
        screens: SudokuScreens,
        puzzles: Sequence[Puzzle],
    ) -> None:
        self._context = context
        self._backdrop = backdrop
        self._screens = screens
        self._puzzles = puzzles
        self._index = 0
        self._grades: dict[int, Level | str] = {}

    def update(self, seconds: float) -> None:
        if self._index not in self._grades and not self._context.worker.busy:
            note = partial(self._grades.__setitem__, self._index)
            self._context.worker.submit(partial(grade, self._puzzles[self._index]), note)

    def handle(self, action: Action) -> None:
        leap = max(10, len(self._puzzles) // 50)
        match action:
            case _ if is_back(action):
                go_back(self._context)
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
        areas = sudoku_areas(canvas.view, self._puzzles[self._index].layout)
        self._backdrop.draw(canvas, areas.scenery)
        canvas.part(draw_still_board, areas.board, Board.start(self._puzzles[self._index]))
        count = _("Puzzle {number} of {count}")
        count = count.format(number=self._index + 1, count=len(self._puzzles))
        draw_heading(canvas, areas.header, _("Collection"), count)
        row = (
            Button(_("Previous"), Direction.LEFT),
            Button(_("Play"), Command.CONFIRM, lit=True),
            Button(_("Next"), Direction.RIGHT),
        )
        draw_buttons(canvas, areas.step_buttons, (row,), self.handle)
        draw_bubble(canvas, self._speech(), areas.long_bubble, areas.scenery)

    def _speech(self) -> DragonLine:
        match self._grades.get(self._index):
            case Level() as level:
                return DragonLine(level_name(level), _("Left and right show the others."))
            case str(fault):
                return DragonLine(_("This one cannot be played."), fault)
        return thinking(_("Left and right show the others."))

    def _turn(self, by: int) -> None:
        self._index = (self._index + by) % len(self._puzzles)
        self._context.play_sound(Sound.MENU_MOVE)
