"""A line of text, typed or picked on the on-screen keyboard, and the dialog that asks for one."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from pygame import Rect

from game.engine import clipboard
from game.engine.actions import Action, Command, InputMode, Pasted, Typed
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.fonts import LABEL, SMALL
from game.engine.narration import Role
from game.engine.scene import Prompt, Scene
from game.engine.view import cut_left, cut_top
from game.language import _, current_language
from game.logic.languages import LANGUAGES
from game.logic.names import tidy
from game.wording.spoken_words import spelled
from scenes.keymap import GameCommand, Mode
from scenes.sounds import Sound
from scenes.widgets.hud import spoken_keys
from scenes.widgets.keyboard import Key, Keys, OnScreenKeyboard, letter_keys
from scenes.widgets.panel import DIMMING, draw_titled_panel
from scenes.widgets.shared_actions import go_back, is_back

_FIELD_HEIGHT = 48


class FieldSpec(NamedTuple):
    """The kind of text that a field takes: its caption, its keys, and how it is tidied."""

    caption: str
    key_sets: Mapping[str, tuple[str, ...]]
    """Rows of keys, by the label of the key that turns to them. With several there is a space."""
    tidy: Callable[[str], str]
    read_key: Callable[[Typed], str] = lambda key: key.character
    suggestion: str = ""
    """It stands selected: confirming takes it, and typing replaces it."""
    capitals: bool = True
    """Whether the on-screen keyboard starts each word with a capital."""
    is_whole: Callable[[str], bool] = lambda _pasted: False
    """Whether a pasted text is all that is wanted. It then replaces the line and confirms it."""


def name_field(suggestion: str, caption: str = "") -> FieldSpec:
    own_first = sorted(LANGUAGES.values(), key=lambda each: each.code != current_language())
    key_sets: dict[str, tuple[str, ...]] = {}
    for language in own_first:
        key_sets.setdefault(language.keys_label, language.key_rows)
    key_sets["123"] = ("1234567890", ".-':!?()&")
    return FieldSpec(caption or _("Name"), key_sets, tidy, suggestion=tidy(suggestion))


class TextField:
    """A line of text that is being entered, with an on-screen keyboard under it."""

    def __init__(
        self, context: SceneContext, spec: FieldSpec, done: Callable[[str], object]
    ) -> None:
        self.keyboard = OnScreenKeyboard(context, self._keys, self._press)
        self._context = context
        self._spec = spec
        self._done = done
        self._typed = None if spec.suggestion else ""
        self._set = 0
        if spec.suggestion:
            # The press that opened the field may be followed by one too many.
            self.keyboard.focus(Command.SUBMIT)

    def handle(self, action: Action) -> None:
        typed = self._typed or ""
        match action:
            case Typed():
                self._write(typed + self._spec.read_key(action), Sound.LETTER)
            case Pasted(text) if self._spec.is_whole(text):
                self._done(self._spec.tidy(text))
            case Pasted(text):
                self._write(typed + text, Sound.LETTER)
            case Command.ERASE:
                self._write(typed[:-1], Sound.ERASE)
            case GameCommand.CLEAR_ROW:
                self._write("", Sound.ERASE)
            case Command.SUBMIT:
                self._done(typed.strip() or self._spec.suggestion)
            case _:
                self.keyboard.handle(action)

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Command.SUBMIT, _("Done")),
            Prompt(Command.PRESS_KEY, _("Type")),
            Prompt(Command.ERASE, _("Delete")),
            Prompt(GameCommand.CLEAR_ROW, _("Clear")),
        ]

    def draw(self, canvas: Canvas, area: Rect) -> None:
        view, theme, spec = canvas.view, canvas.theme, self._spec
        field, keys = cut_top(area, view.px(_FIELD_HEIGHT), view.px(10))
        canvas.box(field, theme.paper, radius=10, edge=theme.pen, line=2)
        field = view.inset(field, 14, 0)
        caption, line = cut_left(field, canvas.text_width(spec.caption, SMALL), view.px(14))
        with canvas.spoken_as(None):
            canvas.text(spec.caption, caption, SMALL, theme.note)
        text = spec.suggestion if self._typed is None else self._typed
        width = min(line.width, canvas.text_width(text, LABEL))
        if self._typed is None:
            canvas.box(view.inset(line.move_to(width=width), -3, 8), theme.same_digit, radius=4)
        else:
            caret = view.inset(line, 0, 11).move_to(width=view.line(2), left=line.left + width + 1)
            canvas.box(caret, theme.pen)
        with canvas.spoken_as(None):
            canvas.text(text, line, LABEL, theme.ink)
        if canvas.speaks:
            canvas.say(Role.FOCUS, spec.caption, _("text field"), spec.suggestion)
            canvas.say(Role.FOCUS, _("Type to replace it.") if spec.suggestion else "")
            canvas.say(Role.FOCUS, spoken_keys(self._context, self.prompts()[:1]))
            canvas.say(Role.EXTRA, spelled(self._typed or ""))
        self.keyboard.draw(canvas, keys)

    def _keys(self) -> Keys:
        labels = list(self._spec.key_sets)
        rows = self._spec.key_sets[labels[self._set]]
        width = len(rows[0]) / 10
        if len(labels) > 1:
            turn = Key(labels[(self._set + 1) % len(labels)], Command.NEXT_PAGE, 2 * width)
            first: tuple[Key, ...] = (turn, Key(_("Space"), " ", 3 * width))
        else:
            first = (Key(_("Paste"), Command.PASTE, 2.5 * width),)
        last = (
            Key(_("Delete"), Command.ERASE, 2.5 * width),
            Key(_("Done"), Command.SUBMIT, 2.5 * width),
        )
        return (*map(letter_keys, rows), (*first, *last))

    def _press(self, key: Action) -> None:
        match key:
            case Command.NEXT_PAGE:
                self._set = (self._set + 1) % len(self._spec.key_sets)
                self.keyboard.focus(key)
                self._context.play_sound(Sound.MENU_CHOOSE)
            case Command.PASTE:
                self.handle(Pasted(clipboard.paste()))
            case Typed(letter) if self._spec.capitals and (self._typed or " ").endswith(" "):
                self.handle(Typed(letter.upper()))
            case _:
                self.handle(key)

    def _write(self, text: str, sound: Sound) -> None:
        if (tidied := self._spec.tidy(text)) != self._typed:
            self._context.say(_echo(self._typed or "", tidied))
            self._typed = tidied
            self._context.play_sound(sound)


def _echo(before: str, after: str) -> str:
    """What has been added to a line, or taken from it."""

    def named(text: str) -> str:
        return spelled(text) if text.strip() else _("Space")

    if before and after == before[:-1]:
        return _("{letter}, deleted.").format(letter=named(before[-1]))
    return named(after.removeprefix(before)) if after else _("The row is empty.")


_SIZE = (640, 300)


class TextDialog(Scene):
    """A panel that asks for a line of text, over another screen."""

    overlay = True
    takes_paste = True

    def __init__(
        self,
        context: SceneContext,
        title: str,
        spec: FieldSpec,
        then: Callable[[str], None],
        fault: Callable[[str], str | None] = lambda _text: None,
    ) -> None:
        """It stays open for as long as `fault` finds something to say about the text."""
        self._context = context
        self._title = title
        self._then = then
        self._fault = fault
        self._field = TextField(context, spec, self._done)

    @property
    def mode(self) -> InputMode:
        return Mode.NAME

    def handle(self, action: Action) -> None:
        if is_back(action):
            go_back(self._context)
        else:
            self._field.handle(action)

    def prompts(self) -> list[Prompt]:
        return [*self._field.prompts(), Prompt(Command.BACK, _("Cancel"))]

    def draw(self, canvas: Canvas) -> None:
        view = canvas.view
        canvas.dim(DIMMING)
        size = (view.px(_SIZE[0]), view.px(_SIZE[1]))
        self._field.draw(canvas, draw_titled_panel(canvas, self._title, size, view.content.center))

    def _done(self, text: str) -> None:
        if fault := self._fault(text):
            self._context.play_sound(Sound.REFUSAL)
            self._context.notify(fault)
        else:
            self._context.pop()
            self._then(text)
