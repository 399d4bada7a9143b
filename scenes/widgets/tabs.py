"""A row of tabs, turned by left and right, the shoulder buttons, or a click."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.engine.actions import Action, Command, Direction
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.fonts import BUTTON
from game.engine.narration import Role
from game.engine.view import cut_left, cut_top
from game.language import _
from scenes.sounds import Sound
from scenes.widgets.button import draw_button

_HEIGHT = 42
_GAP = 6


def page_step(action: Action) -> int:
    """1 if the action turns to the next page, -1 if to the one before, and otherwise 0."""
    onward, back = (Direction.RIGHT, Command.NEXT_PAGE), (Direction.LEFT, Command.PREVIOUS_PAGE)
    return (action in onward) - (action in back)


class Tabs:
    """A row of tabs, of which one is open."""

    def __init__(
        self, context: SceneContext, labels: Callable[[], list[str]], index: int = 0
    ) -> None:
        self.index = index
        self._context = context
        self._labels = labels

    def handle(self, action: Action) -> None:
        if step := page_step(action):
            self._turn_to(self.index + step)

    def draw(self, canvas: Canvas, area: Rect) -> Rect:
        """Draw the tabs along the top of the area, and return the rest of it."""
        view, labels = canvas.view, self._labels()
        strip, rest = cut_top(area, view.text_px(_HEIGHT), view.px(16))
        widths = [canvas.text_width(label, BUTTON) + view.px(16) for label in labels]
        stretch = (strip.width - view.px(_GAP) * (len(labels) - 1)) / max(1, sum(widths))
        for index, label in enumerate(labels):
            tab, strip = cut_left(strip, int(widths[index] * stretch), view.px(_GAP))
            with canvas.spoken_as(None):
                turn = partial(self._turn_to, index)
                draw_button(canvas, tab, label, turn, lit=index == self.index)
        place = _("tab {number} of {count}").format(number=self.index + 1, count=len(labels))
        canvas.say(Role.NAME, labels[self.index], place)
        return rest

    def _turn_to(self, index: int) -> None:
        self.index = index % len(self._labels())
        self._context.play_sound(Sound.MENU_MOVE)
