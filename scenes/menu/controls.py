"""Moving commands to other keys and buttons."""

from functools import partial

from pygame import Rect

from game.engine.actions import (
    Action,
    Click,
    Command,
    Control,
    Device,
    Direction,
    InputMode,
    Intent,
)
from game.engine.bindings import AlreadyBound, NeededForTyping
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.scene import Prompt
from game.language import _, pgettext
from scenes.keymap import GameCommand, Mode
from scenes.routes import Go
from scenes.sounds import Sound
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.bubble import DragonLine
from scenes.widgets.dialog import confirm
from scenes.widgets.glyphs import ControlGlyph, pad_device
from scenes.widgets.menu import Menu, Row
from scenes.widgets.page import PageScene
from scenes.widgets.tabs import Tabs

WAIT_SECONDS = 6.0


def intent_names() -> dict[Intent, str]:
    return {
        Direction.UP: _("Up"),
        Direction.DOWN: _("Down"),
        Direction.LEFT: _("Left"),
        Direction.RIGHT: _("Right"),
        Command.CONFIRM: _("Choose"),
        Command.BACK: _("Back"),
        Command.PAUSE: _("Pause"),
        Command.RESUME: _("Resume"),
        Command.PRESS_KEY: _("Press the on-screen key"),
        Command.SUBMIT: _("Submit a word"),
        GameCommand.COACH: _("Ask the coach"),
        Command.ERASE: _("Erase"),
        GameCommand.CYCLE_PEN: _("Change the pen"),
        GameCommand.NOTE: _("A note from the picker"),
        GameCommand.HINT: _("Hint"),
        GameCommand.EXPLAIN: _("Explain"),
        GameCommand.ASSIST: _("Hint or explain"),
        GameCommand.TOOLS: _("Tools"),
        GameCommand.CODEX: _("Codex"),
        GameCommand.ANOTHER: _("Another example"),
        Command.SELECT: _("Hold and move to select"),
        Command.COPY: _("Copy"),
        Command.PASTE: _("Paste"),
        Command.PRINT: _("Print"),
        GameCommand.BLANK: _("A blank in your own puzzle"),
        GameCommand.CLEAR: _("Clear your own puzzle"),
        Command.UNDO: _("Undo"),
        Command.REDO: _("Redo"),
        Command.SAVE: _("Save"),
        Command.LOAD: _("Load"),
        Command.NEXT: _("Next choice"),
        Command.PREVIOUS: _("Previous choice"),
        Command.NEXT_PAGE: _("Next page"),
        Command.PREVIOUS_PAGE: _("Previous page"),
        Command.HELP: _("Help"),
        Command.MUTE: _("Mute"),
        Command.FULLSCREEN: _("Fullscreen"),
    }


class ControlsScene(PageScene):
    """The screen on which the player gives a command another key or button."""

    def __init__(self, context: SceneContext, backdrop: Backdrop, go: Go) -> None:
        super().__init__(context, backdrop, go)
        self._tabs = Tabs(
            context, lambda: [_("Keyboard"), _("Gamepad")], int(context.device.is_pad)
        )
        self._menu = Menu(context, self._rows)
        self._awaited: Intent | None = None
        self._waited = 0.0
        self._refusal: DragonLine | None = None

    @property
    def mode(self) -> InputMode:
        return Mode.CAPTURE if self._awaited else Mode.MENU

    @property
    def _on_pad(self) -> bool:
        return bool(self._tabs.index)

    def title(self) -> str:
        return _("Keys and buttons")

    def dragon_line(self) -> DragonLine:
        if self._awaited:
            request = _("Press the new button.") if self._on_pad else _("Press the new key.")
            return DragonLine(request, _("Or wait, to leave it as it is."))
        return self._refusal or DragonLine(
            _("Choose a command."), _("Then press where you want it.")
        )

    def update(self, seconds: float) -> None:
        self._waited += seconds
        if self._waited > WAIT_SECONDS:
            self._awaited = None

    def handle(self, action: Action) -> None:
        if self._awaited is None:
            super().handle(action)
        elif isinstance(action, Control | Click):
            intent, self._awaited = self._awaited, None
            if isinstance(action, Control) and action.on_pad == self._on_pad:
                self._bind(intent, action)

    def act(self, action: Action) -> None:
        self._refusal = None
        if isinstance(action, Direction):  # The page keys are the long list's.
            self._tabs.handle(action)
        self._menu.handle(action)

    def prompts(self) -> list[Prompt]:
        if self._awaited:
            return []
        return [
            *super().prompts(),
            Prompt(Direction.RIGHT, _("Keyboard") if self._on_pad else _("Gamepad")),
            Prompt(Command.NEXT_PAGE, _("Next page")),
        ]

    def draw_body(self, canvas: Canvas, area: Rect) -> None:
        self._menu.draw(canvas, self._tabs.draw(canvas, area))
        if self._awaited:
            canvas.hotspot(area, partial(self.handle, Click(area.center)))

    def _rows(self) -> list[Row]:
        device = pad_device(self._context.device) if self._on_pad else Device.KEYBOARD
        rows = []
        for intent, name in intent_names().items():
            controls = self._context.bindings.controls(intent, self._on_pad)
            row = Row(name, partial(self._await, intent))
            if intent is self._awaited:
                rows.append(row._replace(value="…"))
            elif controls:
                rows.append(row._replace(value=ControlGlyph(controls[0], device)))
            else:
                rows.append(row._replace(value=pgettext("no key or button", "None")))
        return [*rows, Row(_("Reset all"), self._ask_to_reset)]

    def _await(self, intent: Intent) -> None:
        self._awaited, self._waited, self._refusal = intent, 0.0, None

    def _bind(self, intent: Intent, control: Control) -> None:
        try:
            bindings = self._context.bindings.rebound(intent, control)
        except AlreadyBound as clash:
            self._refuse(_("It already means “{name}”.").format(name=intent_names()[clash.holder]))
        except NeededForTyping:
            self._refuse(_("It is needed for typing letters or digits."))
        else:
            self._context.preferences.change(keys=bindings.keys, buttons=bindings.buttons)
            self._context.play_sound(Sound.SAVE)

    def _refuse(self, reason: str) -> None:
        self._refusal = DragonLine(_("That one is taken."), reason)
        self._context.play_sound(Sound.REFUSAL)

    def _ask_to_reset(self) -> None:
        reset = partial(self._context.preferences.change, keys={}, buttons={})
        text = _("Every key and button goes back to where it began.")
        confirm(self._context, _("Reset all"), text, _("Reset"), reset)
