"""The keyboard of Words, with a pad's short ways: jumps along a row, and a wheel of the letters."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import inf

from pygame import Rect

from game.engine.actions import Action, Aim, Command, Direction, LetGo, Stick
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.scene import Prompt
from game.engine.theme import Theme
from game.engine.view import View
from game.language import _
from game.logic.languages import Language
from game.logic.words.marks import Mark
from scenes.sounds import Sound
from scenes.widgets.keyboard import OnScreenKeyboard, word_keys
from scenes.widgets.wheel import Slot, draw_wheel, slot_at
from scenes.widgets.words.areas import WordsAreas
from scenes.widgets.words.mark_looks import mark_sign, marked_look

_SMALLEST, _LARGEST = 330, 440
_STAYS_SECONDS = 0.8
"""The wheel outstays the stick, so that it does not blink between one letter and the next."""
_JUMPS_IN_A_ROW = 3


class WordsKeyboard(OnScreenKeyboard):
    """The keys of a language. The wheel moves their focus, so one button types from either."""

    def __init__(
        self, context: SceneContext, language: Language, handle: Callable[[Action], None]
    ) -> None:
        super().__init__(context, partial(word_keys, language), handle)
        self._alphabet = language.alphabet
        self._jump = round(len(language.key_rows[0]) / _JUMPS_IN_A_ROW)
        self._aimed = 0
        self._wheel_until = -inf

    def handle(self, action: Action) -> None:
        match action:
            case Aim():
                self._aim(action)
            case LetGo():
                self._wheel_until = min(self._wheel_until, self._context.clock.now + _STAYS_SECONDS)
            case Command.NEXT_PAGE | Command.PREVIOUS_PAGE if self._context.device.is_pad:
                self.close_wheel()
                self.step(self._jump if action is Command.NEXT_PAGE else -self._jump)
            case Direction():
                self.close_wheel()
                super().handle(action)
            case _:
                super().handle(action)

    def close_wheel(self) -> None:
        self._wheel_until = -inf

    def prompts(self) -> list[Prompt]:
        jump = [Prompt(Command.NEXT_PAGE, _("Jump"))] if self._context.device.is_pad else []
        return [Prompt(Stick.LEFT, _("Wheel")), *jump]

    def draw_wheel(
        self, canvas: Canvas, areas: WordsAreas, boards: Sequence[Mapping[str, Mark]]
    ) -> None:
        """Draw the wheel if it is in use. `boards` holds each letter's best mark on each board."""
        if self._context.device.is_pad and self._context.clock.now < self._wheel_until:
            slots = [_slot(canvas.theme, letter, boards) for letter in self._alphabet]
            draw_wheel(canvas, wheel_area(canvas.view, areas), slots, self._aimed)

    def _aim(self, aim: Aim) -> None:
        before, self._wheel_until = self._aimed, inf
        self._aimed = slot_at(aim.turn, len(self._alphabet), None if aim.begins else before)
        self.focus(self._alphabet[self._aimed])
        if aim.begins or self._aimed != before:
            self._context.play_sound(Sound.MENU_MOVE)


def wheel_area(view: View, areas: WordsAreas) -> Rect:
    """A square left of the board if there is room, and otherwise in the dragon's corner."""
    room, board = view.inset(view.content, 8, 8), areas.board
    left = room.move_to(size=(board.left - room.left, areas.keyboard.top - room.top))
    if (side := min(view.px(_LARGEST), *left.size)) >= view.px(_SMALLEST):
        return Rect(0, 0, side, side).move_to(midbottom=left.midbottom)
    free = max(room.right - board.right, room.bottom - board.bottom)
    side = max(view.px(_SMALLEST), min(view.px(_LARGEST), free))
    return Rect(0, 0, side, side).move_to(bottomright=room.bottomright)


def _slot(theme: Theme, letter: str, boards: Sequence[Mapping[str, Mark]]) -> Slot:
    """A letter's slot in its mark's colour. With several boards, it marks only absence."""
    marks = {board.get(letter) for board in boards if board}
    mark = marks.pop() if len(marks) == 1 else None
    if mark is None or (len(boards) > 1 and mark is not Mark.INCORRECT):
        return Slot(letter.upper(), theme.key, theme.on_key)
    fill, ink, *_rest = marked_look(theme, mark)
    if mark is Mark.INCORRECT:
        fill, ink = theme.spent_key, theme.on_spent_key
    return Slot(letter.upper(), fill, ink, mark_sign(mark, ink))
