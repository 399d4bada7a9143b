"""A line of text, typed or picked on the on-screen keyboard."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from pygame import Rect

from game.engine import clipboard
from game.engine.actions import Action, Command, Pasted, Typed
from game.engine.audio import Cue
from game.engine.canvas import Canvas
from game.engine.fonts import LABEL, SMALL
from game.engine.scene import Prompt
from game.engine.stage import Stage
from game.engine.view import cut_left, cut_top
from game.language import _, spoken
from game.logic.names import tidy
from game.logic.words.alphabet import ENGLISH, MACEDONIAN
from scenes.widgets.keyboard import Key, Keyboard, Keys, letter_keys

_FIELD_HEIGHT = 48


class Form(NamedTuple):
    """What kind of text a field takes."""

    caption: str
    key_sets: Mapping[str, tuple[str, ...]]
    """Rows of keys, by the label of the key that turns to them. With several there is a space."""
    tidy: Callable[[str], str]
    read_key: Callable[[Typed], str] = lambda key: key.character
    suggestion: str = ""
    """It stands selected: confirming takes it, and typing replaces it."""


def name_form(suggestion: str) -> Form:
    alphabets = {"ABC": ENGLISH, "АБВ": MACEDONIAN}
    own_first = sorted(alphabets, key=lambda label: alphabets[label].language != spoken())
    key_sets = {label: alphabets[label].rows for label in own_first}
    key_sets["123"] = ("1234567890", ".-':!?()&")
    return Form(_("Name"), key_sets, tidy, suggestion=tidy(suggestion))


class TextField:
    def __init__(self, stage: Stage, form: Form, done: Callable[[str], object]) -> None:
        self.keyboard = Keyboard(stage, self._keys, self._press)
        self._stage = stage
        self._form = form
        self._done = done
        self._typed = None if form.suggestion else ""
        self._set = 0

    def handle(self, action: Action) -> None:
        typed = self._typed or ""
        match action:
            case Typed():
                self._write(typed + self._form.read_key(action), Cue.LETTER)
            case Pasted(text):
                self._write(typed + text, Cue.LETTER)
            case Command.ERASE:
                self._write(typed[:-1], Cue.ERASE)
            case Command.SUBMIT:
                self._done(typed.strip() or self._form.suggestion)
            case _:
                self.keyboard.handle(action)

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Command.SUBMIT, _("Done")),
            Prompt(Command.PRESS_KEY, _("Type")),
            Prompt(Command.ERASE, _("Delete")),
        ]

    def draw(self, canvas: Canvas, area: Rect) -> None:
        view, theme, form = canvas.view, canvas.theme, self._form
        field, keys = cut_top(area, view.px(_FIELD_HEIGHT), view.px(10))
        canvas.box(field, theme.paper, radius=10, edge=theme.pen, line=2)
        field = view.inset(field, 14, 0)
        caption, line = cut_left(field, canvas.text_width(form.caption, SMALL), view.px(14))
        canvas.text(form.caption, caption, SMALL, theme.note)
        text = form.suggestion if self._typed is None else self._typed
        width = min(line.width, canvas.text_width(text, LABEL))
        if self._typed is None:
            canvas.box(view.inset(line.move_to(width=width), -3, 8), theme.same_digit, radius=4)
        else:
            caret = view.inset(line, 0, 11).move_to(width=view.line(2), left=line.left + width + 1)
            canvas.box(caret, theme.pen)
        canvas.text(text, line, LABEL, theme.ink)
        self.keyboard.draw(canvas, keys)

    def _keys(self) -> Keys:
        labels = list(self._form.key_sets)
        rows = self._form.key_sets[labels[self._set]]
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
                self._set = (self._set + 1) % len(self._form.key_sets)
                self.keyboard.focus(key)
                self._stage.play(Cue.MENU_CHOOSE)
            case Command.PASTE:
                self.handle(Pasted(clipboard.paste()))
            case Typed(letter) if not self._typed or self._typed.endswith(" "):
                self.handle(Typed(letter.upper()))
            case _:
                self.handle(key)

    def _write(self, text: str, cue: Cue) -> None:
        if (tidied := self._form.tidy(text)) != self._typed:
            self._typed = tidied
            self._stage.play(cue)
