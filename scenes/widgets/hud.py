"""What lies over every screen: the bar of prompts, and a notice when there is one."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.engine.actions import Action, Command, Device, Intent
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import BODY, SMALL, STRONG
from game.engine.narration import Role, sentences
from game.engine.theme import BAR, CAVE_QUIET, GOLD
from game.engine.view import centred, cut_left
from game.language import _
from scenes.widgets.glyphs import ControlGlyph, glyph_of

_NOTICE_WIDTH = 660
_NEWS_SECONDS = 10


class News(NamedTuple):
    """An announcement, such as a trophy. It stands in the bar, where it covers nothing."""

    text: str
    emblem: str
    """SVG elements on a field of 100 by 100."""


def speech_commands() -> dict[Intent, str]:
    return {
        Command.REPEAT_SPEECH: _("Say it again"),
        Command.LIST_KEYS: _("List the keys"),
        Command.READ_SCREEN: _("Read the whole screen"),
        Command.SPEECH: _("Speech on or off"),
    }


def spoken_keys(context: SceneContext, prompts: Iterable[tuple[Intent, str]]) -> str:
    """Each command with its button or, where the device in use has none, its key."""
    lines = []
    for command, label in prompts:
        for device in (context.device, Device.KEYBOARD):
            if glyph := glyph_of(context, command, device):
                lines.append(f"{label}: {glyph.spoken}")
                break
    return sentences(dict.fromkeys(lines))


class Hud:
    """Draws the bar of prompts and any notice, over every scene."""

    def __init__(
        self, context: SceneContext, dispatch: Callable[[Action], None], *, knows_speech: bool
    ) -> None:
        """A player who `knows_speech` is not told its keys until it is next turned on."""
        self._knows_speech = knows_speech
        self._context = context
        self._dispatch = dispatch
        self._news: News | None = None
        self._news_until = 0.0

    def announce(self, news: News) -> None:
        self._news, self._news_until = news, self._context.clock.now + _NEWS_SECONDS
        self._context.clock.wake()

    def draw(self, canvas: Canvas) -> None:
        context = self._context
        prompts = tuple(
            (command, glyph, label)
            for command, label in context.scenes[-1].prompts()
            if (glyph := glyph_of(context, command, context.device))
        )
        status = _("Muted") if context.settings.muted else ""
        news = self._news if context.clock.now < self._news_until else None
        with canvas.spoken_as(None):
            canvas.part(self._draw_bar, prompts, status, news, context.least_target)
        if canvas.speaks and not self._knows_speech:
            context.say(
                sentences((_("Speech is on."), spoken_keys(context, speech_commands().items())))
            )
        self._knows_speech = canvas.speaks
        canvas.say(Role.NEWS, status)
        if news:
            canvas.say(Role.NEWS, news.text)
        if context.notice:
            with canvas.spoken_as(Role.NEWS):
                self._draw_notice(canvas, context.notice)

    def list_keys(self) -> str:
        """Each command of the screen with its key or button, to be spoken."""
        scene = self._context.scenes[-1]
        prompts = (*scene.prompts(), *scene.more_keys(), *speech_commands().items())
        return spoken_keys(self._context, prompts)

    def _draw_bar(
        self,
        canvas: Canvas,
        prompts: tuple[tuple[Intent, ControlGlyph, str], ...],
        status: str,
        news: News | None,
        least_target: int,
    ) -> None:
        """Draw the prompts. Each can be clicked, which gives the mouse every command."""
        view = canvas.view
        canvas.box(view.bar, BAR)
        canvas.block_clicks(view.bar)
        room = view.inset(view.bar.move_to(left=view.content.left, width=view.content.width), 22, 0)
        if news:
            words = canvas.text(news.text, room, STRONG, GOLD, Align.RIGHT)
            emblem = centred((view.px(36),) * 2, (words.left - view.px(26), room.centery))
            canvas.figure(news.emblem, emblem)
            room.width = emblem.left - view.px(12) - room.left
        else:
            room.width -= canvas.text(status, room, SMALL, CAVE_QUIET, Align.RIGHT).width
        if least_target:
            labels = {command: label for command, _glyph, label in prompts}
            self._draw_buttons(canvas, room, labels, least_target)
            return
        for command, glyph, label in prompts:
            indent = glyph.width(canvas) + view.px(8)
            width = indent + canvas.text_width(label, SMALL)
            if width > room.width:
                break
            place, room = cut_left(room, width, view.px(24))
            glyph.draw(canvas, place)
            canvas.text(label, cut_left(place, indent)[1], SMALL, CAVE_QUIET)
            canvas.hotspot(place, partial(self._dispatch, command))

    def _draw_buttons(
        self, canvas: Canvas, room: Rect, labels: dict[Intent, str], least: int
    ) -> None:
        """Draw the prompts for a finger, which has no use for their keys."""
        view, theme = canvas.view, canvas.theme
        for command, label in labels.items():
            width = max(least, canvas.text_width(label, SMALL) + view.px(30))
            if width > room.width:
                break
            place, room = cut_left(room, width)
            canvas.box(view.inset(place, 3, 3), theme.panel, 10, theme.edge)
            canvas.text(label, place, SMALL, theme.text, Align.CENTRE)
            place = place.move_to(height=max(least, place.height)).move_to(bottom=place.bottom)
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
