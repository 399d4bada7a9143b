"""A screen that is one large panel, with the dragon beside it."""

from abc import abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect

from game.engine.actions import Action, Hover
from game.engine.canvas import Canvas
from game.engine.fonts import TITLE
from game.engine.scene import Prompt, Scene
from game.engine.stage import Stage
from game.engine.view import View, cut_left, cut_top
from scenes.widgets import icons
from scenes.widgets.bubble import Speech, draw_bubble
from scenes.widgets.button import draw_icon_button
from scenes.widgets.cave import Scenery, perch
from scenes.widgets.den import Den
from scenes.widgets.leaving import go_back, is_back
from scenes.widgets.menu import Menu, menu_prompts
from scenes.widgets.menu_row import Row
from scenes.widgets.panel import draw_panel


class PageLayout(NamedTuple):
    panel: Rect
    bubble: Rect
    scenery: Scenery


def page_layout(view: View) -> PageLayout:
    room = view.inset(view.content, 20, 0)
    room = cut_top(room.move_to(height=room.height - view.px(8)), view.px(22))[1]
    if view.tall:
        panel, rest = cut_top(room, room.height - view.px(290), view.px(12))
        bubble, floor = cut_left(rest, rest.width - view.px(290))
        return PageLayout(panel, view.inset(bubble, 0, 20), perch(floor))
    panel, side = cut_left(room, view.px(720), view.px(24))
    panel.height = min(panel.height - view.px(12), view.px(800))
    panel.centery = room.centery - view.px(6)
    scenery = perch(side.move_to(height=view.px(500)).move_to(bottom=side.bottom))
    bubble = cut_top(side, scenery.dragon[1] - side.top)[0]
    return PageLayout(panel, bubble.move_to(width=min(side.width, view.px(480))), scenery)


class Page(Scene):
    def __init__(self, stage: Stage, den: Den) -> None:
        self._stage = stage
        self._den = den

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def speech(self) -> Speech | None: ...

    @abstractmethod
    def draw_body(self, canvas: Canvas, area: Rect) -> None: ...

    @abstractmethod
    def act(self, action: Action) -> None:
        """Handle whatever is not going back."""

    def handle(self, action: Action) -> None:
        if isinstance(action, Hover):
            self._den.dragon.watching = action.point
        elif is_back(action):
            go_back(self._stage)
        else:
            self.act(action)

    def prompts(self) -> list[Prompt]:
        return menu_prompts()

    def draw(self, canvas: Canvas) -> None:
        view, theme = canvas.view, canvas.theme
        layout = page_layout(view)
        self._den.draw(canvas, layout.scenery)
        heading, body = cut_top(draw_panel(canvas, layout.panel), view.px(52), view.px(14))
        words, close = cut_left(heading, heading.width - heading.height)
        canvas.text(self.title(), view.inset(words, 16, 0), TITLE, theme.heading)
        draw_icon_button(canvas, close, icons.CROSS, theme.quiet, lambda: go_back(self._stage))
        self.draw_body(canvas, body)
        if speech := self.speech():
            draw_bubble(canvas, speech, layout.bubble, layout.scenery)
        self._den.draw_breath(canvas, layout.scenery)


class MenuPage(Page):
    """A page that is one menu, with the dragon explaining the row in focus."""

    def __init__(self, stage: Stage, den: Den, rows: Callable[[], list[Row]]) -> None:
        super().__init__(stage, den)
        self._menu = Menu(stage, rows)

    def speech(self) -> Speech | None:
        row = self._menu.focused
        return Speech(row.label, row.tip) if row else None

    def act(self, action: Action) -> None:
        self._menu.handle(action)

    def draw_body(self, canvas: Canvas, area: Rect) -> None:
        self._menu.draw(canvas, area)
