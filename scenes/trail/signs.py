"""What stands over the Trail's map: the region's sign, and the card of the hatchling's stop."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.engine.actions import Action, Command, Direction
from game.engine.canvas import Align, Canvas
from game.engine.fonts import BODY, HEADING, LABEL, STRONG
from game.engine.narration import Role
from game.engine.view import View, centred, cut_left
from game.language import _
from game.logic.trail.progress import MOST_GEMS, StopProgress, TrailProgress
from game.logic.trail.trail import Secret, Stop
from game.wording.games import gems_out_of
from game.wording.trail import region_name, secret_title, stop_description, stop_title
from scenes.keymap import GameCommand
from scenes.widgets.button import draw_button
from scenes.widgets.gems import draw_gems
from scenes.widgets.panel import draw_panel
from scenes.widgets.text_block import draw_text_block

_STOP_TITLE = STRONG._replace(size=24)


def button_label(visit: StopProgress) -> str:
    return _("Continue") if visit.under_way else _("Play again") if visit.gems else _("Begin")


def draw_region(
    canvas: Canvas, stop: Stop, gems: int, most_gems: int, handle: Callable[[Action], None]
) -> None:
    view, theme = canvas.view, canvas.theme
    sign = _room(view).move_to(size=(view.px(520), view.px(62)), top=view.px(18))
    canvas.box(sign, theme.panel, radius=16, edge=theme.edge, line=2)
    _cover_map(canvas, sign)
    canvas.hotspot(sign, partial(handle, GameCommand.ANOTHER))
    name, tally = cut_left(view.inset(sign, 20, 0), sign.width - view.px(170))
    with canvas.spoken_as(Role.NAME):
        canvas.text(region_name(stop.region), name, HEADING, theme.heading)
    with canvas.spoken_as(None):
        written = canvas.text(f"{gems} / {most_gems}", tally, LABEL, theme.text, Align.RIGHT)
    canvas.say(Role.TEXT, gems_out_of(gems, most_gems))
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
    with canvas.spoken_as(None):
        draw_text_block(canvas, words, [(stop_title(stop), _STOP_TITLE), (text, BODY)])
    say_stop(canvas, stop, visit, text)
    draw_gems(canvas, side.move_to(height=view.px(44)), stop.gem, visit.gems)
    button = side.move_to(height=view.px(46)).move_to(bottom=side.bottom)
    draw_button(canvas, button, button_label(visit), partial(handle, Command.CONFIRM), lit=True)


def say_stop(canvas: Canvas, stop: Stop, visit: StopProgress, description: str) -> None:
    """Describe the stop that has the focus."""
    if canvas.speaks:
        gems = gems_out_of(visit.gems, MOST_GEMS) if visit.gems else ""
        canvas.say(Role.FOCUS, stop_title(stop), gems, _("In progress") if visit.under_way else "")
        canvas.say(Role.FOCUS, description)


def ways_from(stop: Stop, progress: TrailProgress) -> str:
    """What each arrow leads to. A secret that is not found only glints."""
    names = {
        Direction.UP: _("Up"),
        Direction.RIGHT: _("Right"),
        Direction.DOWN: _("Down"),
        Direction.LEFT: _("Left"),
    }
    trail, ways = progress.trail, []
    for direction, name in names.items():
        match goal := trail.toward(stop.name, direction.dx, direction.dy):
            case Secret():
                is_found = progress.at(goal).gems
                ways.append((name, secret_title(goal) if is_found else _("something glints")))
            case None:
                pass
            case _:
                is_open = goal.end in progress.open_stops
                ways.append(
                    (name, stop_title(trail.stops[goal.end]) if is_open else _("a shut gate"))
                )
    first_way = {goal: name for name, goal in reversed(ways)}
    return " ".join(f"{name}: {goal}." for name, goal in ways if first_way[goal] == name)


def _cover_map(canvas: Canvas, panel: Rect) -> None:
    """Keep the map under a panel from being clicked or painted."""
    # The compositor leaves out what is under a solid box, and a rounded one is not solid.
    canvas.box(canvas.view.inset(panel, 8, 8), canvas.theme.panel)
    canvas.block_clicks(panel)


def _room(view: View) -> Rect:
    return view.inset(view.content, 20, 18)
