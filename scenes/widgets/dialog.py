"""A small panel over a screen, with a title and a few choices."""

from collections.abc import Callable
from functools import partial

from game.engine.actions import Action
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import BODY
from game.engine.narration import Role
from game.engine.scene import Prompt, Scene
from game.engine.view import cut_top
from game.language import _
from scenes.widgets import icons
from scenes.widgets.menu import OverlayMenu, Row, menu_prompts
from scenes.widgets.panel import DIMMING, draw_titled_panel
from scenes.widgets.shared_actions import go_back, is_back

_WIDTH = 500


class Dialog(Scene):
    """A panel with a few choices, over another screen. A choice closes it, and then acts."""

    overlay = True

    def __init__(
        self,
        context: SceneContext,
        title: str,
        rows: list[Row] | Callable[[], list[Row]],
        text: str = "",
        focus: int = 0,
    ) -> None:
        self._context = context
        self._title = title
        self._text = text
        self._rows = rows
        self._menu = OverlayMenu(context, self._closing_rows, focus)

    def handle(self, action: Action) -> None:
        if is_back(action):
            go_back(self._context)
        else:
            self._menu.handle(action)

    def prompts(self) -> list[Prompt]:
        return menu_prompts()

    def draw(self, canvas: Canvas) -> None:
        if self._context.top is not self:
            return
        view = canvas.view
        canvas.dim(DIMMING)
        width = view.text_px(_WIDTH)
        text_height = canvas.paragraph_height(self._text, width, BODY)
        gap = view.px(16) if self._text else 0
        size = (width, text_height + gap + self._menu.height(canvas))
        inside = draw_titled_panel(canvas, self._title, size, view.content.center)
        words, choices = cut_top(inside, text_height, gap)
        canvas.paragraph(self._text, words, BODY, canvas.theme.text, Align.CENTRE)
        if canvas.speaks and len(rows := self._menu.rows()) == 2:
            either = _("{first}, or {second}?").format(first=rows[0].label, second=rows[1].label)
            canvas.say(Role.TEXT, either)
        self._menu.draw(canvas, choices)

    def _closing_rows(self) -> list[Row]:
        return [
            row._replace(choose=partial(self._close, row.choose))
            if row.choose and not row.stays
            else row
            for row in (self._rows() if callable(self._rows) else self._rows)
        ]

    def _close(self, then: Callable[[], object]) -> None:
        self._context.pop()
        then()


def confirm(
    context: SceneContext,
    title: str,
    text: str,
    yes: str,
    then: Callable[[], object],
    icon: str = icons.TICK,
) -> None:
    """Ask before something that cannot be taken back. A stray second press declines."""
    rows = [Row(yes, then, icon=icon), Row(_("Cancel"), lambda: None, icon=icons.CROSS)]
    context.push(Dialog(context, title, rows, text, focus=1))
