"""The logical path through a puzzle, a step at a time."""

from functools import partial
from itertools import accumulate

from game.engine.actions import Action, Command, Direction, Scroll
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.scene import Prompt, Scene
from game.language import _, ngettext
from game.logic.sudoku.board import Board
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.techniques.engine import SolvePath, solve_path
from game.logic.sudoku.techniques.position import Position
from game.wording.steps import technique_name
from scenes import routes
from scenes.keymap import GameCommand
from scenes.routes import Go
from scenes.sounds import Sound
from scenes.sudoku import dragon_lines
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.bubble import DragonLine, draw_bubble, thinking_line
from scenes.widgets.button import Button, draw_buttons
from scenes.widgets.panel import draw_heading
from scenes.widgets.shared_actions import go_back, is_back
from scenes.widgets.sudoku import diagram
from scenes.widgets.sudoku.areas import sudoku_areas
from scenes.widgets.sudoku.board import draw_still_board


class ReviewScene(Scene):
    """The screen that pages through the steps of a puzzle's solution."""

    def __init__(self, context: SceneContext, backdrop: Backdrop, go: Go, puzzle: Puzzle) -> None:
        self._context = context
        self._backdrop = backdrop
        self._puzzle = puzzle
        self._go = go
        self._path: SolvePath | None = None
        self._positions: list[Position] = []
        self._page = 0
        """0 is the summary, and each step has a page after it."""
        context.worker.submit(partial(solve_path, puzzle), self._on_path)

    def handle(self, action: Action) -> None:
        if is_back(action):
            go_back(self._context)
        elif path := self._path:
            match action:
                case Direction.RIGHT | Command.CONFIRM | Command.NEXT:
                    self._turn_to(self._page + 1)
                case Direction.LEFT | Command.PREVIOUS:
                    self._turn_to(self._page - 1)
                case GameCommand.CODEX | Command.HELP if self._page:
                    self._go(routes.OpenTechnique(path.steps[self._page - 1].technique))
                case Scroll(rows):
                    self._turn_to(self._page + rows)
                case Direction.DOWN | Command.NEXT_PAGE if path.hardest:
                    self._turn_to(path.steps.index(path.hardest) + 1)
                case Direction.UP | Command.PREVIOUS_PAGE:
                    self._turn_to(0)

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Command.CONFIRM, _("Next step")),
            Prompt(Command.BACK, _("Back")),
            Prompt(Command.NEXT_PAGE, _("Hardest step")),
            Prompt(Command.PREVIOUS_PAGE, _("Start")),
            *([Prompt(GameCommand.CODEX, _("Codex"))] if self._page else []),
        ]

    def draw(self, canvas: Canvas) -> None:
        areas, path, page = sudoku_areas(canvas.view, self._puzzle.layout), self._path, self._page
        self._backdrop.dragon.watching = areas.board.rect.center
        self._backdrop.draw(canvas, areas.scenery)
        if path and page:
            step, position = path.steps[page - 1], self._positions[page - 1]
            canvas.part(diagram.draw_step, areas.board, self._puzzle.givens, position, step)
            line = dragon_lines.on_step(step, position.layout)
            count = _("Step {number} of {count}").format(number=page, count=len(path.steps))
        else:
            canvas.part(draw_still_board, areas.board, Board.start(self._puzzle))
            line, count = self._summary(), ""
        draw_heading(canvas, areas.header, _("Review"), count)
        row = (
            Button(_("Previous"), Direction.LEFT),
            Button(_("Hardest"), Direction.DOWN),
            Button(_("Next"), Direction.RIGHT, lit=True),
        )
        draw_buttons(canvas, areas.step_buttons, (row,), self.handle)
        draw_bubble(canvas, line, areas.long_bubble, areas.scenery)

    def _summary(self) -> DragonLine:
        path = self._path
        if path is None:
            return thinking_line()
        if path.hardest is None:
            return dragon_lines.end_of_techniques()
        count = len(path.steps)
        if path.solved:
            length = ngettext("It takes {count} step.", "It takes {count} steps.", count)
        else:
            length = _("My techniques end after step {count}.")
        hardest = _("The hardest is step {number}: {technique}.").format(
            number=path.steps.index(path.hardest) + 1,
            technique=technique_name(path.hardest.technique),
        )
        return DragonLine(length.format(count=count), hardest)

    def _on_path(self, path: SolvePath) -> None:
        self._path = path
        start = Position.of(self._puzzle)
        self._positions = list(accumulate(path.steps, Position.after, initial=start))

    def _turn_to(self, page: int) -> None:
        self._page = page % len(self._positions)
        self._context.play_sound(Sound.MENU_MOVE)
