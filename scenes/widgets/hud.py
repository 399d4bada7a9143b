"""What lies over every screen: the bar of prompts, and a notice when there is one."""

from collections.abc import Callable
from functools import partial

from game.engine.actions import Action, Intent
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import BODY, SMALL
from game.engine.theme import BAR, CAVE_QUIET
from game.engine.view import cut_left
from game.language import _
from scenes.widgets.glyphs import ControlGlyph

_NOTICE_WIDTH = 660


class Hud:
    """Draws the bar of prompts and any notice, over every scene."""

    def __init__(self, context: SceneContext, dispatch: Callable[[Action], None]) -> None:
        self._context = context
        self._dispatch = dispatch

    def draw(self, canvas: Canvas) -> None:
        context, prompts = self._context, []
        for command, label in context.scenes[-1].prompts():
            if controls := context.bindings.controls(command, context.device.is_pad):
                prompts.append((command, ControlGlyph(controls[0], context.device), label))
        status = _("Muted") if context.settings.muted else ""
        canvas.part(self._draw_bar, tuple(prompts), status)
        if context.notice:
            self._draw_notice(canvas, context.notice)

    def _draw_bar(
        self, canvas: Canvas, prompts: tuple[tuple[Intent, ControlGlyph, str], ...], status: str
    ) -> None:
        """Draw the prompts. Each can be clicked, which gives the mouse every command."""
        view = canvas.view
        canvas.box(view.bar, BAR)
        canvas.block_clicks(view.bar)
        room = view.inset(view.bar.move_to(left=view.content.left, width=view.content.width), 22, 0)
        room.width -= canvas.text(status, room, SMALL, CAVE_QUIET, Align.RIGHT).width
        for command, glyph, label in prompts:
            indent = glyph.width(canvas) + view.px(8)
            width = indent + canvas.text_width(label, SMALL)
            if width > room.width:
                break
            place, room = cut_left(room, width, view.px(24))
            glyph.draw(canvas, place)
            canvas.text(label, cut_left(place, indent)[1], SMALL, CAVE_QUIET)
            canvas.hotspot(place, partial(self._dispatch, command))

    def _draw_notice(self, canvas: Canvas, notice: str) -> None:
        view, theme = canvas.view, canvas.theme
        width = min(view.px(_NOTICE_WIDTH), canvas.text_width(notice, BODY))
        words = view.bar.move_to(size=(width, canvas.paragraph_height(notice, width, BODY)))
        words.midbottom = (view.bar.centerx, view.bar.top - view.px(22))
        toast = view.inset(words, -20, -12)
        canvas.box(toast, theme.panel, radius=12, edge=theme.accent, line=2)
        canvas.paragraph(notice, words, BODY, theme.text, Align.CENTRE)
        canvas.hotspot(toast, self._context.dismiss_notice)
