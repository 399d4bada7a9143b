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
from game.engine.bindings import AlreadyBound, Bindings, NeededForTyping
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
from scenes.widgets.hud import speech_commands
from scenes.widgets.menu import Menu, Row
from scenes.widgets.page import PageScene
from scenes.widgets.sudoku.reader import reading_commands
from scenes.widgets.tabs import Tabs
from scenes.widgets.words.guess_input import reading_prompts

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
        GameCommand.CLEAR_ROW: _("Clear the row"),
        GameCommand.FILL_KNOWN: _("Fill in the known letters"),
        GameCommand.SCROLL_UP: _("Scroll up"),
        GameCommand.SCROLL_DOWN: _("Scroll down"),
        GameCommand.COACH: _("Hint in Words"),
        Command.ERASE: _("Erase"),
        GameCommand.NEXT_EMPTY: _("Next empty cell"),
        GameCommand.PREVIOUS_EMPTY: _("Previous empty cell"),
        GameCommand.CYCLE_PEN: _("Change the pen"),
        GameCommand.NOTE: _("A note from the picker"),
        GameCommand.CORNER_NOTE: _("A corner note from the picker"),
        GameCommand.PIN: _("Pin a digit"),
        GameCommand.PAIRS: _("Cells with two choices"),
        GameCommand.NEXT_DIGIT: _("Next digit"),
        GameCommand.PREVIOUS_DIGIT: _("Previous digit"),
        GameCommand.DIGIT_FIRST: _("Digit first"),
        GameCommand.HINT: _("Hint"),
        GameCommand.EXPLAIN: _("Explain"),
        GameCommand.HINT_CELL: _("Hint for this cell"),
        GameCommand.EXPLAIN_CELL: _("Explain this cell"),
        GameCommand.OTHER_STEPS: _("Other steps"),
        GameCommand.ASSIST: _("Hint or explain"),
        GameCommand.TOOLS: _("Tools"),
        GameCommand.COMBINATIONS: _("Combinations"),
        GameCommand.RULES: _("Rules"),
        GameCommand.CODEX: _("Codex"),
        GameCommand.DRILL: _("Drill my weakest"),
        GameCommand.DRILL_ONE: _("Drill this, or story"),
        GameCommand.PRACTISE: _("A puzzle for a technique"),
        GameCommand.ANOTHER: _("Another example, or the overview"),
        Command.SELECT: _("Select several cells"),
        Command.SELECT_ALL: _("Select all"),
        GameCommand.DESELECT: _("Deselect this cell"),
        Command.COPY: _("Copy"),
        GameCommand.COPY_POSITION: _("Copy with my notes"),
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
        **speech_commands(),
        **dict(reading_prompts()),
        **reading_commands(),
        GameCommand.READ_PROGRESS: _("Say the time and what is left"),
        Command.FULLSCREEN: _("Fullscreen"),
    }


def _side_effect(
    before: Bindings, after: Bindings, intent: Intent, control: Control
) -> DragonLine | None:
    """What else the player has changed by moving this command, if anything."""
    if before.wheel_in(Mode.SUDOKU) and not after.wheel_in(Mode.SUDOKU):
        return DragonLine(
            _("The right stick is now four buttons."), _("Reset all to flick digits again.")
        )
    for other, name in intent_names().items():
        had, has = (each.controls(other, control.on_pad) for each in (before, after))
        if other is not intent and had and not has:
            return DragonLine(_("It no longer means “{name}”.").format(name=name))
    return None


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
        self._reply: DragonLine | None = None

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
        return self._reply or DragonLine(_("Choose a command."), _("Then press where you want it."))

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
        self._reply = None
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
        self._awaited, self._waited, self._reply = intent, 0.0, None

    def _bind(self, intent: Intent, control: Control) -> None:
        try:
            bindings = self._context.bindings.rebound(intent, control)
        except AlreadyBound as clash:
            self._refuse(_("It already means “{name}”.").format(name=intent_names()[clash.holder]))
        except NeededForTyping:
            self._refuse(_("It is needed for typing letters or digits."))
        else:
            self._reply = _side_effect(self._context.bindings, bindings, intent, control)
            self._context.preferences.change(keys=bindings.keys, buttons=bindings.buttons)
            self._context.play_sound(Sound.SAVE)

    def _refuse(self, reason: str) -> None:
        self._reply = DragonLine(_("That one is taken."), reason)
        self._context.play_sound(Sound.REFUSAL)

    def _ask_to_reset(self) -> None:
        reset = partial(self._context.preferences.change, keys={}, buttons={})
        text = _("Every key and button goes back to where it began.")
        confirm(self._context, _("Reset all"), text, _("Reset"), reset)
