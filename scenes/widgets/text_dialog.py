"""A small panel that asks for a line of text."""

from collections.abc import Callable

from game.engine.actions import Action, Command, Mode
from game.engine.audio import Cue
from game.engine.canvas import Canvas
from game.engine.scene import Prompt, Scene
from game.engine.stage import Stage
from game.language import _
from scenes.widgets.leaving import go_back, is_back
from scenes.widgets.panel import VEIL, draw_titled_panel
from scenes.widgets.text_field import Form, TextField

_SIZE = (640, 300)


class TextDialog(Scene):
    overlay = True
    takes_paste = True

    def __init__(
        self,
        stage: Stage,
        title: str,
        form: Form,
        then: Callable[[str], None],
        fault: Callable[[str], str | None] = lambda _text: None,
    ) -> None:
        """It stays open for as long as `fault` finds something to say about the text."""
        self._stage = stage
        self._title = title
        self._then = then
        self._fault = fault
        self._field = TextField(stage, form, self._done)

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
        self._field.draw(canvas, draw_titled_panel(canvas, self._title, size, view.content.center))

    def _done(self, text: str) -> None:
        if fault := self._fault(text):
            self._stage.play(Cue.REFUSAL)
            self._stage.notify(fault)
        else:
            self._stage.pop()
            self._then(text)
