"""Naming a save."""

from collections.abc import Callable

from game.engine.actions import Action, Command, Mode
from game.engine.canvas import Canvas
from game.engine.scene import Prompt, Scene
from game.engine.stage import Stage
from game.language import _
from scenes.widgets.dialog import VEIL, draw_titled_panel, go_back, is_back
from scenes.widgets.name_field import NameField

_SIZE = (640, 300)


class SaveDialog(Scene):
    overlay = True
    takes_paste = True

    def __init__(self, stage: Stage, suggestion: str, save: Callable[[str], None]) -> None:
        self._stage = stage
        self._save = save
        self._field = NameField(stage, suggestion, self._done)

    @property
    def mode(self) -> Mode:
        return Mode.NAME

    def handle(self, action: Action) -> None:
        if is_back(action):
            go_back(self._stage)
        else:
            self._field.handle(action)

    def prompts(self) -> list[Prompt]:
        return [*self._field.prompts(), Prompt(Command.BACK, _("Cancel"))]

    def draw(self, canvas: Canvas) -> None:
        view = canvas.view
        canvas.veil(VEIL)
        size = (view.px(_SIZE[0]), view.px(_SIZE[1]))
        self._field.draw(canvas, draw_titled_panel(canvas, _("Save"), size, view.content.center))

    def _done(self, name: str) -> None:
        self._stage.pop()
        self._save(name)
