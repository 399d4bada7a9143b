"""A small panel over a screen, with a title and a few choices."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.engine import clipboard
from game.engine.actions import Action, Click, Command, Point
from game.engine.audio import Cue
from game.engine.canvas import Align, Canvas
from game.engine.fonts import BODY, HEADING
from game.engine.scene import Prompt, Scene
from game.engine.stage import Stage
from game.engine.theme import NIGHT
from game.engine.view import centred, cut_top
from game.language import _
from scenes.widgets.menu import Menu, Row

VEIL = NIGHT + "c0"
_WIDTH = 500
_PADDING = 22
_TITLE_HEIGHT = 54


def is_back(action: Action) -> bool:
    return action is Command.BACK or (isinstance(action, Click) and action.secondary)


def go_back(stage: Stage) -> None:
    stage.play(Cue.MENU_BACK)
    stage.pop()


def copy_and_tell(stage: Stage, text: str) -> None:
    if clipboard.copy(text):
        stage.play(Cue.SAVE)
        stage.notify(_("Copied. You can paste it anywhere."))
    else:
        stage.notify(_("The clipboard cannot be reached."))


def draw_panel(canvas: Canvas, area: Rect) -> Rect:
    """Returns the room inside it."""
    canvas.box(area, canvas.theme.panel, radius=20, edge=canvas.theme.edge, line=2)
    return canvas.view.inset(area, _PADDING, _PADDING)


def draw_panel_around(canvas: Canvas, inner_size: Point, centre: Point) -> Rect:
    """A panel with this much room inside it, as far as the window allows."""
    view = canvas.view
    room = view.inset(view.content, 8, 8)
    panel = view.inset(centred(inner_size, centre), -_PADDING, -_PADDING)
    return draw_panel(canvas, panel.clamp(room).clip(room))


def draw_titled_panel(canvas: Canvas, title: str, inner_size: Point, centre: Point) -> Rect:
    title_height = canvas.view.text_px(_TITLE_HEIGHT)
    size = (inner_size[0], inner_size[1] + title_height)
    heading, inside = cut_top(draw_panel_around(canvas, size, centre), title_height)
    heading.y -= canvas.view.px(6)
    canvas.text(title, heading, HEADING, canvas.theme.heading, Align.CENTRE)
    return inside


class Dialog(Scene):
    """A choice closes it first, and then takes effect."""

    overlay = True

    def __init__(
        self,
        stage: Stage,
        title: str,
        rows: list[Row] | Callable[[], list[Row]],
        text: str = "",
        focus: int = 0,
    ) -> None:
        self._stage = stage
        self._title = title
        self._text = text
        self._rows = rows
        self._menu = Menu(stage, self._closing_rows, focus)

    def handle(self, action: Action) -> None:
        if is_back(action):
            go_back(self._stage)
        else:
            self._menu.handle(action)

    def prompts(self) -> list[Prompt]:
        return [Prompt(Command.CONFIRM, _("Choose")), Prompt(Command.BACK, _("Back"))]

    def draw(self, canvas: Canvas) -> None:
        if self._stage.top is not self:
            return
        view = canvas.view
        canvas.veil(VEIL)
        width = view.text_px(_WIDTH)
        text_height = canvas.paragraph_height(self._text, width, BODY)
        gap = view.px(16) if self._text else 0
        size = (width, text_height + gap + self._menu.height(canvas))
        inside = draw_titled_panel(canvas, self._title, size, view.content.center)
        words, choices = cut_top(inside, text_height, gap)
        canvas.paragraph(self._text, words, BODY, canvas.theme.text, Align.CENTRE)
        self._menu.draw(canvas, choices)

    def _closing_rows(self) -> list[Row]:
        return [
            row._replace(choose=partial(self._close, row.choose))
            if row.choose and not row.stays
            else row
            for row in (self._rows() if callable(self._rows) else self._rows)
        ]

    def _close(self, then: Callable[[], object]) -> None:
        self._stage.pop()
        then()


def ask(stage: Stage, title: str, text: str, yes: str, then: Callable[[], object]) -> None:
    """Ask before something that cannot be taken back. A stray second press declines."""
    rows = [Row(yes, then), Row(_("Cancel"), lambda: None)]
    stage.push(Dialog(stage, title, rows, text, focus=1))
