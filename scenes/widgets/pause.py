"""The pause menu of both games."""

from collections.abc import Callable

from pygame import Rect

from game.engine.actions import Action, Command
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.scene import Prompt, Scene
from game.engine.view import View
from game.language import _
from game.logic.sudoku.game import Game
from game.logic.words.round import Round
from scenes.screens import Screens
from scenes.widgets.menu import Menu, Row
from scenes.widgets.panel import draw_titled_panel
from scenes.widgets.shared_actions import go_back, is_back

_WIDTH = 340


class PauseMenu(Scene):
    overlay = True

    def __init__(
        self,
        context: SceneContext,
        screens: Screens,
        game: Game | Round,
        own_rows: Callable[[], list[Row]],
        board: Callable[[View], Rect],
    ) -> None:
        """It lies over the board, and leaves the sleeping dragon in view."""
        self._context = context
        self._screens = screens
        self._game = game
        self._own_rows = own_rows
        self._board = board
        self._menu = Menu(context, self._rows)

    def handle(self, action: Action) -> None:
        if is_back(action) or action is Command.RESUME:
            go_back(self._context)
        elif action is Command.HELP:
            self._screens.open_about(self._game)
        else:
            self._menu.handle(action)

    def prompts(self) -> list[Prompt]:
        return [Prompt(Command.CONFIRM, _("Choose")), Prompt(Command.BACK, _("Resume"))]

    def draw(self, canvas: Canvas) -> None:
        size = (canvas.view.text_px(_WIDTH), self._menu.height(canvas))
        centre = self._board(canvas.view).center
        self._menu.draw(canvas, draw_titled_panel(canvas, _("Paused"), size, centre))

    def _rows(self) -> list[Row]:
        context, screens = self._context, self._screens
        fullscreen = context.settings.fullscreen
        return [
            Row(_("Resume"), context.pop),
            *self._own_rows(),
            Row(_("Load"), screens.open_load),
            Row(_("Help"), lambda: screens.open_about(self._game)),
            Row(_("Settings"), screens.open_settings),
            Row(
                _("Leave fullscreen") if fullscreen else _("Fullscreen"),
                lambda: context.preferences.change(fullscreen=not fullscreen),
            ),
            Row(_("Back to the lair"), context.return_to_root),
        ]
