"""The panels over the Trail's map: the region's sign, the stop's card, and a visit's reward."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.engine.actions import Action, Command
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import BODY, HEADING, LABEL, STRONG
from game.engine.scene import Prompt, Scene
from game.engine.view import View, centred, cut_left, cut_top
from game.language import _, ngettext
from game.logic.trail.progress import MOST_GEMS, StopProgress
from game.logic.trail.trail import Stop, StopKind
from game.wording.trail import region_name, stop_description, stop_title
from scenes.sounds import Sound
from scenes.widgets.button import draw_button
from scenes.widgets.gems import draw_gems
from scenes.widgets.menu import Menu, Row
from scenes.widgets.panel import DIMMING, draw_panel, draw_titled_panel
from scenes.widgets.shared_actions import is_back
from scenes.widgets.text_block import draw_text_block

_STOP_TITLE = STRONG._replace(size=24)


def button_label(visit: StopProgress) -> str:
    return _("Continue") if visit.under_way else _("Play again") if visit.gems else _("Begin")


def draw_region(canvas: Canvas, stop: Stop, gems: int, most_gems: int) -> None:
    view, theme = canvas.view, canvas.theme
    sign = _room(view).move_to(size=(view.px(520), view.px(62)), top=view.px(18))
    canvas.box(sign, theme.panel, radius=16, edge=theme.edge, line=2)
    _cover_map(canvas, sign)
    name, tally = cut_left(view.inset(sign, 20, 0), sign.width - view.px(170))
    canvas.text(region_name(stop.region), name, HEADING, theme.heading)
    written = canvas.text(f"{gems} / {most_gems}", tally, LABEL, theme.text, Align.RIGHT)
    gem = centred((view.px(28),) * 2, written.midleft).move(-view.px(20), 0)
    canvas.art(f"trail/{stop.gem}", gem)


def draw_card(
    canvas: Canvas,
    stop: Stop,
    visit: StopProgress,
    at_shut_gate: bool,
    handle: Callable[[Action], None],
) -> None:
    view, room = canvas.view, _room(canvas.view)
    card = room.move_to(size=(min(room.width, view.px(820)), view.text_px(140)))
    card.midbottom = room.midbottom
    inside = view.inset(draw_panel(canvas, card), 0, -6)
    _cover_map(canvas, card)
    words, side = cut_left(inside, inside.width - view.px(170), view.px(20))
    text = stop_description(stop)
    if at_shut_gate:
        text = _("The gate is shut. Pass the trial before it, and it opens.")
    draw_text_block(canvas, words, [(stop_title(stop), _STOP_TITLE), (text, BODY)])
    draw_gems(canvas, side.move_to(height=view.px(44)), stop.gem, visit.gems)
    button = side.move_to(height=view.px(46)).move_to(bottom=side.bottom)
    draw_button(canvas, button, button_label(visit), partial(handle, Command.CONFIRM), lit=True)


def _cover_map(canvas: Canvas, panel: Rect) -> None:
    """Keep the map under a panel from being clicked or painted."""
    # The compositor leaves out what is under a solid box, and a rounded one is not solid.
    canvas.box(canvas.view.inset(panel, 8, 8), canvas.theme.panel)
    canvas.block_clicks(panel)


def _room(view: View) -> Rect:
    return view.inset(view.content, 20, 18)


_GEM_SECONDS = 0.3


class RewardScene(Scene):
    """The panel that shows the gems of a stop that was just finished."""

    overlay = True

    def __init__(
        self, context: SceneContext, stop: Stop, visit: StopProgress, onward: Callable[[], None]
    ) -> None:
        self._context = context
        self._stop = stop
        self._visit = visit
        self._onward = onward
        self._since = context.clock.now
        self._menu = Menu(context, lambda: [Row(_("Onward"), self._go_on)])

    def on_top(self) -> None:
        self._since = self._context.clock.now
        for gem in range(1, self._visit.earned + 1):
            self._context.play_sound(Sound.digit(3 + 2 * gem), after=gem * _GEM_SECONDS)

    def handle(self, action: Action) -> None:
        self._menu.handle(Command.CONFIRM if is_back(action) else action)

    def prompts(self) -> list[Prompt]:
        return [Prompt(Command.CONFIRM, _("Onward"))]

    def draw(self, canvas: Canvas) -> None:
        view, earned, text = canvas.view, self._visit.earned, self._text()
        canvas.dim(DIMMING)
        width = view.text_px(460)
        words = canvas.paragraph_height(text, width, BODY)
        size = (width, view.px(116) + words + self._menu.height(canvas))
        inside = draw_titled_panel(canvas, stop_title(self._stop), size, view.content.center)
        gems, inside = cut_top(inside, view.px(84), view.px(16))
        shown = int(earned * self._context.clock.progress(self._since, earned * _GEM_SECONDS))
        draw_gems(canvas, centred((view.px(280), gems.height), gems.center), self._stop.gem, shown)
        above, choices = cut_top(inside, words, view.px(16))
        canvas.paragraph(text, above, BODY, canvas.theme.text, Align.CENTRE)
        self._menu.draw(canvas, choices)

    def _go_on(self) -> None:
        self._context.pop()
        self._onward()

    def _text(self) -> str:
        slips = self._visit.slips
        lines = [ngettext("{count} slip.", "{count} slips.", slips).format(count=slips)]
        if not slips:
            lines = [_("Not a single slip!")]
        elif self._visit.earned < MOST_GEMS:
            lines.append(_("Wrong tries and help are slips. One at most earns all three gems."))
        if self._stop.kind is StopKind.TRIAL:
            lines.append(_("The gate ahead is open."))
        if self._stop.kind is StopKind.DRAGON:
            lines.append(_("You have climbed the whole Trail. The dragon bows to you."))
        return " ".join(lines)
