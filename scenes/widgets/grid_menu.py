"""A menu whose choices stand in lines of cards, with the arrows moving both ways."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate, chain

from pygame import Rect

from game.engine.actions import Action, Command, Direction
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.narration import Role
from game.language import _
from scenes.widgets.menu import Menu, Row


class GridMenu(Menu):
    """Keeps the focus among lines of cards. Its owner draws them, and says where each one is."""

    def __init__(self, context: SceneContext, lines: Callable[[], Sequence[Sequence[Row]]]) -> None:
        super().__init__(context, lambda: list(chain.from_iterable(lines())))
        self._lines = lines
        self._across: tuple[int, float] | None = None
        """Where a move up or down ended, and the share of the width that it began at."""

    def handle(self, action: Action) -> None:
        match action:
            case Direction():
                self._move(action)
            case Command.NEXT_PAGE | Command.PREVIOUS_PAGE:
                self._step(1 if action is Command.NEXT_PAGE else -1)
            case _:
                super().handle(action)

    def focus_on(self, index: int) -> None:
        self._focus = index

    def place(self, canvas: Canvas, area: Rect, index: int) -> None:
        """Have the card in this area answer to the pointer."""
        canvas.hotspot(area, partial(self._choose, index), partial(self._point_at, index))
        if canvas.speaks and index == self.focus and max(map(len, self._lines())) > 1:
            canvas.say(Role.TEXT, _("The choices stand in rows. Use all four arrows."))

    def _move(self, direction: Direction) -> None:
        sizes = [len(line) for line in self._lines()]
        starts, focus = [0, *accumulate(sizes)], self.focus
        line = next(line for line in range(len(sizes)) if focus < starts[line + 1])
        column = focus - starts[line]
        if direction.dx:
            if sizes[line] == 1:
                self._context.say(_("This row has one choice. Go up or down."))
            self._move_to(starts[line] + (column + direction.dx) % sizes[line])
            return
        # A wide card on the way does not make the focus forget its column.
        went_on = self._across and self._across[0] == focus
        share = self._across[1] if self._across and went_on else (column + 0.49) / sizes[line]
        line = (line + direction.dy) % len(sizes)
        self._move_to(starts[line] + int(share * sizes[line]))
        self._across = (self.focus, share)
