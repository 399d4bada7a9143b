"""The pause menu of both games."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.engine.actions import Action, Command
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.scene import Prompt, Scene
from game.engine.view import View
from game.language import _
from scenes import routes
from scenes.routes import Go
from scenes.widgets import icons
from scenes.widgets.menu import OverlayMenu, Row
from scenes.widgets.panel import draw_titled_panel
from scenes.widgets.shared_actions import go_back, is_back

_WIDTH = 380


class PauseMenu(Scene):
    """The menu that lies over a paused game's board, and leaves the sleeping dragon in view."""

    overlay = True

    def __init__(
        self,
        context: SceneContext,
        go: Go,
        open_help: Callable[[], None],
        own_rows: Callable[[], list[Row]],
        board_area: Callable[[View], Rect],
    ) -> None:
        self._context = context
        self._go = go
        self._help = open_help
        self._own_rows = own_rows
        self._board_area = board_area
        self._menu = OverlayMenu(context, self._rows)

    def handle(self, action: Action) -> None:
        if is_back(action) or action is Command.RESUME:
            go_back(self._context)
        elif action is Command.HELP:
            self._help()
        else:
            self._menu.handle(action)

    def prompts(self) -> list[Prompt]:
        return [Prompt(Command.CONFIRM, _("Choose")), Prompt(Command.BACK, _("Resume"))]

    def draw(self, canvas: Canvas) -> None:
        size = (canvas.view.text_px(_WIDTH), self._menu.height(canvas))
        centre = self._board_area(canvas.view).center
        self._menu.draw(canvas, draw_titled_panel(canvas, _("Paused"), size, centre))

    def _rows(self) -> list[Row]:
        context, go = self._context, self._go
        fullscreen = context.settings.fullscreen
        return [
            Row(_("Resume"), context.pop, icon=icons.PLAY),
            *self._own_rows(),
            Row(_("Load"), partial(go, routes.OpenLoad()), icon=icons.FOLDER),
            Row(_("Help"), self._help, icon=icons.QUESTION),
            Row(_("Settings"), partial(go, routes.OpenSettings()), icon=icons.SLIDERS),
            Row(
                _("Leave fullscreen") if fullscreen else _("Fullscreen"),
                lambda: context.preferences.change(fullscreen=not fullscreen),
                icon=icons.FULLSCREEN,
            ),
            Row(_("Back to the lair"), partial(go, routes.OpenLair()), icon=icons.HOME),
        ]
