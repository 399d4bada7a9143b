"""A name, typed or picked on the on-screen keyboard."""

from collections.abc import Callable

from pygame import Rect

from game.engine.actions import Action, Command, Pasted, Typed
from game.engine.audio import Cue
from game.engine.canvas import Canvas
from game.engine.fonts import LABEL, SMALL
from game.engine.scene import Prompt
from game.engine.stage import Stage
from game.engine.view import cut_left, cut_top
from game.language import _, spoken
from game.logic.names import tidy
from game.logic.words.alphabet import ALPHABETS, ENGLISH, MACEDONIAN
from scenes.widgets.keyboard import Key, Keyboard, Keys, letter_keys

_FIELD_HEIGHT = 48
_NEXT_KEYS = Command.NEXT_PAGE
_KEY_SETS = {"ABC": ENGLISH.rows, "АБВ": MACEDONIAN.rows, "123": ("12345", "67890", ".-':!")}


class NameField:
    def __init__(self, stage: Stage, suggestion: str, done: Callable[[str], object]) -> None:
        """The suggestion stands selected: confirming takes it, and typing replaces it."""
        self._stage = stage
        self._suggestion = tidy(suggestion)
        self._done = done
        self._typed: str | None = None
        self._set = list(_KEY_SETS.values()).index(ALPHABETS[spoken()].rows)
        self.keyboard = Keyboard(stage, self._keys, self._press)

    @property
    def name(self) -> str:
        return (self._typed or "").strip() or self._suggestion

    def handle(self, action: Action) -> None:
        match action:
            case Typed(text) | Pasted(text):
                self._write((self._typed or "") + text, Cue.LETTER)
            case Command.ERASE:
                self._write((self._typed or "")[:-1], Cue.ERASE)
            case Command.SUBMIT:
                self._done(self.name)
            case _:
                self.keyboard.handle(action)

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Command.SUBMIT, _("Done")),
            Prompt(Command.PRESS_KEY, _("Type")),
            Prompt(Command.ERASE, _("Delete")),
        ]

    def draw(self, canvas: Canvas, area: Rect) -> None:
        view, theme = canvas.view, canvas.theme
        field, keys = cut_top(area, view.px(_FIELD_HEIGHT), view.px(10))
        canvas.box(field, theme.paper, radius=10, edge=theme.pen, line=2)
        field = view.inset(field, 14, 0)
        caption, line = cut_left(field, canvas.text_width(_("Name"), SMALL), view.px(14))
        canvas.text(_("Name"), caption, SMALL, theme.note)
        text = self._suggestion if self._typed is None else self._typed
        width = min(line.width, canvas.text_width(text, LABEL))
        if self._typed is None:
            canvas.box(view.inset(line.move_to(width=width), -3, 8), theme.same_digit, radius=4)
        else:
            caret = view.inset(line, 0, 11).move_to(width=view.line(2), left=line.left + width + 1)
            canvas.box(caret, theme.pen)
        canvas.text(text, line, LABEL, theme.ink)
        self.keyboard.draw(canvas, keys, {})

    def _keys(self) -> Keys:
        labels, rows = list(_KEY_SETS), list(_KEY_SETS.values())[self._set]
        width = len(rows[0]) / 10
        last_row = (
            Key(labels[(self._set + 1) % len(labels)], _NEXT_KEYS, 2 * width),
            Key(_("Space"), " ", 3 * width),
            Key(_("Delete"), Command.ERASE, 2.5 * width),
            Key(_("Done"), Command.SUBMIT, 2.5 * width),
        )
        return (*map(letter_keys, rows), last_row)

    def _press(self, meaning: str | Command) -> None:
        if meaning is _NEXT_KEYS:
            self._set = (self._set + 1) % len(_KEY_SETS)
            self.keyboard.focus(_NEXT_KEYS)
            self._stage.play(Cue.MENU_CHOOSE)
        elif isinstance(meaning, Command):
            self.handle(meaning)
        else:
            starts_word = not self._typed or self._typed.endswith(" ")
            self.handle(Typed(meaning.upper() if starts_word else meaning))

    def _write(self, text: str, cue: Cue) -> None:
        if tidy(text) != self._typed:
            self._typed = tidy(text)
            self._stage.play(cue)
