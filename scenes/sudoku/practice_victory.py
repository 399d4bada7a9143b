"""After a Sudoku that was won without a score: its time, and where to go next."""

from collections.abc import Callable

from game.engine.actions import Action, Command
from game.engine.canvas import Canvas
from game.engine.scene import Prompt, Scene
from game.engine.stage import Stage
from game.language import _
from game.logic.sudoku.play import Game
from game.wording.games import duration
from scenes.sudoku.layout import sudoku_layout
from scenes.widgets.menu import Menu, menu_prompts
from scenes.widgets.menu_row import Row
from scenes.widgets.panel import draw_titled_panel


class PracticeVictory(Scene):
    overlay = True

    def __init__(
        self, stage: Stage, game: Game, rows: list[Row], leave: Callable[[], None]
    ) -> None:
        self._game = game
        self._leave = leave
        self._menu = Menu(stage, lambda: rows)

    def handle(self, action: Action) -> None:
        if action is Command.BACK:
            self._leave()
        else:
            self._menu.handle(action)

    def prompts(self) -> list[Prompt]:
        return menu_prompts()

    def draw(self, canvas: Canvas) -> None:
        layout = sudoku_layout(canvas.view)
        room = layout.tally.union(layout.name).move_to(width=layout.name.width)
        title = _("Solved in {time}").format(time=duration(self._game.seconds))
        size = (room.width - canvas.view.px(44), self._menu.height(canvas))
        self._menu.draw(canvas, draw_titled_panel(canvas, title, size, room.center))
