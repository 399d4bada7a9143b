"""Bringing in puzzles from a text or a file, and choosing one of several."""

from functools import partial
from pathlib import Path

from game.engine.actions import Action, Command, Direction, Scroll
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.scene import Prompt, Scene
from game.language import _
from game.logic.sudoku.board import Board
from game.logic.sudoku.formats import PuzzleCollection
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.progress import NO_PROGRESS, Progress
from game.services import own_puzzles
from game.services.own_puzzles import Rejection
from game.services.printing import PrintService
from game.wording.sudoku import level_name
from scenes import routes
from scenes.routes import Go
from scenes.sounds import Sound
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.bubble import DragonLine, draw_bubble, thinking_line
from scenes.widgets.button import Button, draw_buttons
from scenes.widgets.panel import draw_heading
from scenes.widgets.shared_actions import go_back, is_back
from scenes.widgets.sudoku.areas import sudoku_areas
from scenes.widgets.sudoku.board import draw_still_board


class CollectionScene(Scene):
    """The screen that shows the puzzles of a file one at a time, to play or to print."""

    def __init__(
        self, context: SceneContext, backdrop: Backdrop, go: Go, puzzles: PuzzleCollection
    ) -> None:
        self._context = context
        self._backdrop = backdrop
        self._go = go
        self._puzzles = puzzles
        self._index = 0
        self._grades: dict[int, Level | Rejection] = {}

    def update(self, seconds: float) -> None:
        if self._index not in self._grades and not self._context.worker.busy:
            note = partial(self._grades.__setitem__, self._index)
            self._context.worker.submit(
                partial(own_puzzles.grade, self._puzzles[self._index]), note
            )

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
                progress = self._puzzles.progress(self._index)
                play_own_puzzle(self._context, self._go, self._puzzles[self._index], progress)
            case Command.PRINT:
                end = self._index + PrintService.MOST_PUZZLES
                self._go(routes.PrintPuzzles(self._puzzles[self._index : end]))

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
        draw_bubble(canvas, self._dragon_line(), areas.long_bubble, areas.scenery)

    def _dragon_line(self) -> DragonLine:
        match self._grades.get(self._index):
            case Level() as level:
                return DragonLine(level_name(level), _("Left and right show the others."))
            case Rejection(fault):
                return DragonLine(_("This one cannot be played."), fault)
        return thinking_line(_("Left and right show the others."))

    def _turn(self, by: int) -> None:
        self._index = (self._index + by) % len(self._puzzles)
        self._context.play_sound(Sound.MENU_MOVE)


def import_puzzles(context: SceneContext, go: Go, source: str | Path) -> None:
    """Play the puzzle in a text or a file, or offer its several. If it has none, only say why."""

    def on_read(puzzles: PuzzleCollection | Rejection) -> None:
        if isinstance(puzzles, Rejection):
            _refuse(context, puzzles)
        elif len(puzzles) == 1:
            play_own_puzzle(context, go, puzzles[0], puzzles.progress(0))
        else:
            go(routes.OpenCollection(puzzles))

    context.worker.submit(partial(own_puzzles.read, source), on_read)


def play_own_puzzle(
    context: SceneContext,
    go: Go,
    puzzle: Puzzle,
    progress: Progress = NO_PROGRESS,
    *,
    typed_in: bool = False,
) -> None:
    """Grade a puzzle outside the frame, and open it as practice or say why it cannot be played."""

    def on_graded(level: Level | Rejection) -> None:
        if isinstance(level, Rejection):
            _refuse(context, level)
        else:
            go(routes.PractiseSudoku(level, puzzle, progress.moves(puzzle), typed_in))

    context.worker.submit(partial(own_puzzles.grade, puzzle), on_graded)


def _refuse(context: SceneContext, rejection: Rejection) -> None:
    context.play_sound(Sound.REFUSAL)
    context.notify(rejection.reason)
