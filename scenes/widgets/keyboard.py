"""The on-screen keyboard, for Words and for names."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from pygame import Rect

from game.engine.actions import Action, Command, Direction, Typed
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import BUTTON, Face, Font
from game.engine.narration import Role
from game.engine.theme import CAVE_TEXT, Theme
from game.engine.view import FrozenRect, columns, cut_top, frozen
from game.language import _
from game.logic.languages import Language
from game.logic.words.marks import Mark
from game.wording.spoken_words import key_marks
from scenes.sounds import Sound
from scenes.widgets.words.mark_looks import (
    TileLook,
    draw_ring,
    draw_veil,
    marked_look,
    paint_chip,
    paint_tile,
)

_GAP = 5


class Key(NamedTuple):
    """One key of the on-screen keyboard."""

    label: str
    meaning: str | Command
    """A letter, or what else the key does."""
    width: float = 1


Keys = tuple[tuple[Key, ...], ...]


@cache
def letter_keys(letters: str) -> tuple[Key, ...]:
    return tuple(Key(letter.upper(), letter) for letter in letters)


def word_keys(language: Language) -> Keys:
    top, middle, bottom = map(letter_keys, language.key_rows)
    spare = (len(top) - len(bottom)) / 2
    enter, delete = Key(_("Enter"), Command.SUBMIT, spare), Key(_("Delete"), Command.ERASE, spare)
    return top, middle, (enter, *bottom, delete)


class OnScreenKeyboard:
    """Keys for a mouse or a pad. A press goes to `handle`, as a real key's would."""

    def __init__(
        self, context: SceneContext, keys: Callable[[], Keys], handle: Callable[[Action], None]
    ) -> None:
        self._context = context
        self._keys = keys
        self._handle = handle
        self._row = 0
        self._x = 0.0
        """Where the focus is along its row, in keys from the middle: up and down keep it."""
        self._spoken: tuple[Key | None, str] = (None, "")
        """The focus, and its marks as they were when it got there: a guess speaks its own."""

    @property
    def focused(self) -> Key:
        row = self._keys()[self._row]
        return row[self._nearest(row)]

    def focus(self, meaning: str | Command) -> None:
        for index, row in enumerate(self._keys()):
            for key, middle in zip(row, _middles(row), strict=True):
                if key.meaning == meaning:
                    self._row, self._x = index, middle

    def handle(self, action: Action) -> None:
        if action is Command.PRESS_KEY:
            self._press(self.focused.meaning)
        elif isinstance(action, Direction) and self._context.device.is_pad:
            self.step(action.dx, action.dy)

    def step(self, across: int, down: int = 0) -> None:
        """Move the focus by this many keys and rows, around the edges."""
        keys = self._keys()
        self._row = (self._row + down) % len(keys)
        if across:
            row = keys[self._row]
            self._x = _middles(row)[(self._nearest(row) + across) % len(row)]
        self._context.play_sound(Sound.MENU_MOVE)

    @property
    def _shown_focus(self) -> Key | None:
        """The key to outline: the focused one if a pad is in use, and otherwise none."""
        return self.focused if self._context.device.is_pad else None

    def draw(
        self,
        canvas: Canvas,
        area: Rect,
        boards: Sequence[Mapping[str, Mark]] = ({},),
        *,
        pointed: frozenset[str | Command] = frozenset(),
        has_focus: bool = True,
    ) -> None:
        """Draw the keys. `boards` holds the best mark of each letter, for each board.

        The keys pointed at are ringed. On a keyboard without the focus, the others are veiled too.
        """
        marks = tuple(tuple(board.items()) for board in boards)
        focused = self._shown_focus if has_focus else None
        with canvas.spoken_as(None):
            canvas.part(self._draw, frozen(area), self._keys(), marks, focused, pointed, has_focus)
        if canvas.speaks and focused:
            if focused != self._spoken[0]:
                self._spoken = (
                    focused,
                    key_marks([each.get(str(focused.meaning)) for each in boards]),
                )
            canvas.say(Role.FOCUS, focused.label, self._spoken[1])

    def _draw(
        self,
        canvas: Canvas,
        box: FrozenRect,
        keys: Keys,
        marks: tuple[tuple[tuple[str | Command, Mark], ...], ...],
        focused: Key | None,
        pointed: frozenset[str | Command],
        has_focus: bool,
    ) -> None:
        area, view, gap = Rect(box), canvas.view, canvas.view.px(_GAP)
        boards = [dict(board) for board in marks]
        pitch = (area.width + gap) / max(sum(key.width for key in row) for row in keys)
        height = (area.height + gap) // len(keys) - gap
        letter_font = Font(Face.BOLD, round(min(height * 0.5, pitch * 0.58)))
        ringed = []
        for index, row in enumerate(keys):
            for key, middle in zip(row, _middles(row), strict=True):
                size = (max(1, round(key.width * pitch) - gap), max(1, height))
                place = Rect((0, area.top + index * (height + gap)), size)
                place.centerx = area.centerx + round(middle * pitch)
                font = letter_font if len(key.label) == 1 else canvas.font(BUTTON)
                own = tuple(board.get(key.meaning) for board in boards)
                shown = own if isinstance(key.meaning, str) else (None,)
                _draw_key(canvas, place, key.label, font, shown)
                canvas.hotspot(place.inflate(gap, gap), partial(self._press, key.meaning))
                if key == focused:
                    canvas.box(view.inset(place, -5, -5), None, 12, CAVE_TEXT, line=3)
                    canvas.box(view.inset(place, -2, -2), None, 10, canvas.theme.pen, line=2)
                elif key.meaning in pointed:
                    ringed.append(place)
                elif pointed and not has_focus:
                    draw_veil(canvas, place)
        for place in ringed:
            draw_ring(canvas, place, canvas.theme.cursor if has_focus else CAVE_TEXT)

    def _press(self, meaning: str | Command) -> None:
        self._handle(meaning if isinstance(meaning, Command) else Typed(meaning))

    def _nearest(self, row: tuple[Key, ...]) -> int:
        middles = _middles(row)
        return min(range(len(row)), key=lambda i: abs(middles[i] - self._x) - row[i].width / 2)


def _middles(row: tuple[Key, ...]) -> list[float]:
    left, middles = -sum(key.width for key in row) / 2, []
    for key in row:
        middles.append(left + key.width / 2)
        left += key.width
    return middles


def _draw_key(
    canvas: Canvas, place: Rect, label: str, font: Font, marks: tuple[Mark | None, ...]
) -> None:
    """Draw a key in its mark's colour or, with several boards, over a strip of their marks."""
    theme, view, shown = canvas.theme, canvas.view, set(marks) - {None}
    if len(marks) == 1:
        look = _look(theme, marks[0])
    else:
        look = _look(theme, Mark.INCORRECT if shown == {Mark.INCORRECT} else None)._replace(
            mark=None
        )
    canvas.put(canvas.picture(paint_tile, place.size, look), place.topleft)
    face = view.inset(place, 2, 0)
    if len(marks) > 1:
        face, strip = cut_top(face, face.height * 5 // 8)
        strip.height -= view.px(5)
        for mark, slot in zip(marks, columns(strip, len(marks), view.line(1)), strict=True):
            if mark is not None and min(slot.size) > 0:
                canvas.put(
                    canvas.picture(paint_chip, slot.size, marked_look(theme, mark)), slot.topleft
                )
    canvas.text(label, face, font, look.ink, Align.CENTRE)


def _look(theme: Theme, mark: Mark | None) -> TileLook:
    if mark is None:
        return TileLook(theme.key, theme.on_key)
    if mark is Mark.INCORRECT:
        return TileLook(theme.spent_key, theme.on_spent_key, theme.incorrect, mark)
    return marked_look(theme, mark)
