"""What stands over the Trail's map: the region's sign, and the card of the stop."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.engine.actions import Action, Command
from game.engine.canvas import Align, Canvas
from game.engine.fonts import BODY, HEADING, LABEL, STRONG
from game.engine.view import View, centred, cut_left
from game.language import _
from game.logic.trail.progress import StopProgress
from game.logic.trail.trail import Stop
from game.wording.trail import region_name, stop_description, stop_title
from scenes.widgets.button import draw_button
from scenes.widgets.gems import draw_gems
from scenes.widgets.panel import draw_panel
from scenes.widgets.text_block import draw_text_block

_STOP_TITLE = STRONG._replace(size=24)


def invitation(visit: StopProgress) -> str:
    return _("Continue") if visit.under_way else _("Play again") if visit.gems else _("Begin")


def draw_region(canvas: Canvas, stop: Stop, gems: int, most_gems: int) -> None:
    view, theme = canvas.view, canvas.theme
    sign = _room(view).move_to(size=(view.px(520), view.px(62)), top=view.px(18))
    canvas.box(sign, theme.panel, radius=16, edge=theme.edge, line=2)
    _back(canvas, sign)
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
    _back(canvas, card)
    words, side = cut_left(inside, inside.width - view.px(170), view.px(20))
    text = stop_description(stop)
    if at_shut_gate:
        text = _("The gate is shut. Pass the trial before it, and it opens.")
    draw_text_block(canvas, words, [(stop_title(stop), _STOP_TITLE), (text, BODY)])
    draw_gems(canvas, side.move_to(height=view.px(44)), stop.gem, visit.gems)
    button = side.move_to(height=view.px(46)).move_to(bottom=side.bottom)
    draw_button(canvas, button, invitation(visit), partial(handle, Command.CONFIRM), lit=True)


def _back(canvas: Canvas, panel: Rect) -> None:
    """The land under the panel is neither clicked nor painted."""
    # The compositor leaves out what is under a solid box, and a rounded one is not solid.
    canvas.box(canvas.view.inset(panel, 8, 8), canvas.theme.panel)
    canvas.shield(panel)


def _room(view: View) -> Rect:
    return view.inset(view.content, 20, 18)
