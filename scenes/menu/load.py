"""The saved games: resuming one, or deleting it."""

from functools import partial

from pygame import Rect

from game.engine.actions import Action, Command
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import LABEL
from game.engine.scene import Prompt
from game.language import _
from game.logic.saved_game import SavedGame
from game.services.lair import LairService
from game.wording.games import summary
from scenes import routes
from scenes.routes import Go
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.bubble import DragonLine
from scenes.widgets.dialog import confirm
from scenes.widgets.menu import Menu, Row
from scenes.widgets.page import PageScene


class LoadScene(PageScene):
    """The screen that lists the saved games."""

    def __init__(
        self, context: SceneContext, backdrop: Backdrop, go: Go, service: LairService
    ) -> None:
        super().__init__(context, backdrop, go)
        self._service = service
        self._listed: list[SavedGame] = []
        self._rows: list[Row] = []
        self._menu = Menu(context, lambda: self._rows)

    def on_top(self) -> None:
        # Only now has the game underneath been saved, or dropped if it is untouched.
        self._list_saves()

    def title(self) -> str:
        return _("Load")

    def dragon_line(self) -> DragonLine:
        return DragonLine(_("I guard every game."), _("Unfinished ones are saved by themselves."))

    def act(self, action: Action) -> None:
        if action is Command.ERASE and self._listed:
            save = self._listed[self._menu.focus]
            text = f"{_label(save)}\n{summary(save)}"
            delete = partial(self._delete, save)
            confirm(self._context, _("Delete this save?"), text, _("Delete"), delete)
        else:
            self._menu.handle(action)

    def prompts(self) -> list[Prompt]:
        on_a_save = [Prompt(Command.CONFIRM, _("Load")), Prompt(Command.ERASE, _("Delete"))]
        return [*(on_a_save if self._listed else ()), Prompt(Command.BACK, _("Back"))]

    def draw_body(self, canvas: Canvas, area: Rect) -> None:
        if not self._listed:
            canvas.text(_("No saved games yet."), area, LABEL, canvas.theme.quiet, Align.CENTRE)
        self._menu.draw(canvas, area)

    def _list_saves(self) -> None:
        self._listed = self._service.saved_games()
        self._rows = [
            Row(
                _label(save),
                partial(self._load, save),
                summary(save),
                value=f"{save.saved_at:%Y-%m-%d %H:%M}",
            )
            for save in self._listed
        ]

    def _load(self, save: SavedGame) -> None:
        resume = partial(self._go, routes.ResumeGame(save))
        if self._service.would_lose_moves(save):
            text = _("The moves made in this game since then are lost. Time and hints stay spent.")
            confirm(self._context, _("Go back to this save?"), text, _("Load"), resume)
        else:
            resume()

    def _delete(self, save: SavedGame) -> None:
        self._service.delete(save)
        self._list_saves()


def _label(save: SavedGame) -> str:
    return save.name or _("Autosave")
