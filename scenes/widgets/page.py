"""A screen that is one large panel, with the dragon beside it."""

from abc import abstractmethod
from typing import NamedTuple

from pygame import Rect

from game.engine.actions import Action, Hover
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.fonts import TITLE
from game.engine.scene import Prompt, Scene
from game.engine.view import View, cut_left, cut_top
from scenes.routes import Go
from scenes.widgets import icons
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.backdrop.cave import Scenery, dragon_on_hoard
from scenes.widgets.bubble import DragonLine, draw_bubble
from scenes.widgets.button import draw_icon_button
from scenes.widgets.menu import menu_prompts
from scenes.widgets.panel import draw_panel
from scenes.widgets.shared_actions import go_back, is_back


class PageAreas(NamedTuple):
    """Where a page's panel, the dragon and its bubble go."""

    panel: Rect
    bubble: Rect
    scenery: Scenery


def page_areas(view: View) -> PageAreas:
    room = view.inset(view.content, 20, 0)
    room = cut_top(room.move_to(height=room.height - view.px(8)), view.px(22))[1]
    if view.tall:
        panel, rest = cut_top(room, room.height - view.px(290), view.px(12))
        bubble, floor = cut_left(rest, rest.width - view.px(290))
        return PageAreas(panel, view.inset(bubble, 0, 20), dragon_on_hoard(floor))
    panel, side = cut_left(room, view.px(720), view.px(24))
    panel.height = min(panel.height - view.px(12), view.px(800))
    panel.centery = room.centery - view.px(6)
    scenery = dragon_on_hoard(side.move_to(height=view.px(500)).move_to(bottom=side.bottom))
    bubble = cut_top(side, scenery.dragon[1] - side.top)[0]
    return PageAreas(panel, bubble.move_to(width=min(side.width, view.px(480))), scenery)


class PageScene(Scene):
    """The base of every screen that is one titled panel, with the dragon beside it."""

    def __init__(self, context: SceneContext, backdrop: Backdrop, go: Go) -> None:
        self._context = context
        self._backdrop = backdrop
        self._go = go

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def dragon_line(self) -> DragonLine | None: ...

    @abstractmethod
    def draw_body(self, canvas: Canvas, area: Rect) -> None: ...

    @abstractmethod
    def act(self, action: Action) -> None:
        """Handle any action other than Back and a move of the pointer."""

    def handle(self, action: Action) -> None:
        if isinstance(action, Hover):
            self._backdrop.dragon.watching = action.point
        elif is_back(action):
            go_back(self._context)
        else:
            self.act(action)

    def prompts(self) -> list[Prompt]:
        return menu_prompts()

    def draw(self, canvas: Canvas) -> None:
        view, theme = canvas.view, canvas.theme
        areas = page_areas(view)
        self._backdrop.draw(canvas, areas.scenery)
        heading, body = cut_top(draw_panel(canvas, areas.panel), view.px(52), view.px(14))
        words, close = cut_left(heading, heading.width - heading.height)
        canvas.text(self.title(), view.inset(words, 16, 0), TITLE, theme.heading)
        draw_icon_button(canvas, close, icons.CROSS, theme.quiet, lambda: go_back(self._context))
        self.draw_body(canvas, body)
        if line := self.dragon_line():
            draw_bubble(canvas, line, areas.bubble, areas.scenery)
        self._backdrop.draw_breath(canvas, areas.scenery)
