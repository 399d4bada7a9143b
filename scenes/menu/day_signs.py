"""What the calendar and a daily's result share: the signs of a day, and the choice of a level."""

from functools import partial

from pygame import Rect

from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.view import centred, square_in
from game.language import _, ngettext
from game.logic.days.plays import GEMS, Daily, State
from game.logic.days.streak import Flame
from game.logic.sudoku.level import Level
from game.services.today import Card, TodayService
from game.wording.games import duration
from game.wording.sudoku import level_name
from scenes.widgets import icons
from scenes.widgets.dialog import Dialog
from scenes.widgets.gems import LEVEL_GEMS
from scenes.widgets.menu import Row

_MOON = "M58 10A41 41 0 1 0 90 64A33 33 0 0 1 58 10Z"
_DOT = "M50 36A14 14 0 1 0 50 64A14 14 0 1 0 50 36Z"


def draw_flame(canvas: Canvas, area: Rect, flame: Flame) -> None:
    """A flame for a lit day, a moon for a rest, a wick that waits for today, and else a dot."""
    theme, upright = canvas.theme, centred((area.height * 2 // 3, area.height), area.center)
    match flame:
        case Flame.LIT:
            canvas.art("hint-flame", upright)
        case Flame.REST:
            moon = icons.filled(_MOON, theme.second_accent) + icons.stroke(_MOON, theme.edge, 3)
            canvas.figure(moon, square_in(area, 0.8))
        case Flame.TODAY:
            canvas.figure(icons.stroke(icons.FLAME, theme.quiet, 6), square_in(area, 0.9))
        case Flame.MISSED:
            canvas.figure(icons.filled(_DOT, theme.edge), square_in(area))


def draw_state(canvas: Canvas, area: Rect, daily: Daily, state: State, ink: str) -> None:
    """A daily's gem once it is won, a ring while it is begun, a cross if lost, and else a dot."""
    if state is State.WON:
        canvas.art(f"trail/{GEMS[daily]}", square_in(area))
    elif state is State.NEW:
        canvas.figure(icons.filled(_DOT, ink), square_in(area), opacity=0.45)
    else:
        sign = icons.RING if state is State.BEGUN else icons.CROSS
        canvas.figure(icons.stroke(sign, ink, 16), square_in(area, 0.66))


def outcome_of(card: Card) -> str:
    """How a daily that is over ended, such as: Solved in 4:15."""
    if card.state is State.LOST:
        return _("Not this time")
    if card.daily is Daily.WORD:
        found = ngettext("Found in {count} guess", "Found in {count} guesses", card.guesses)
        return found.format(count=card.guesses)
    return _("Solved in {time}").format(time=duration(card.seconds))


def ask_for_level(context: SceneContext, service: TodayService) -> None:
    """Let the player choose the level of the daily classic, or leave it to their play."""
    suited = _("For now: {level}").format(level=level_name(service.suited_level))
    rows = [Row(_("Follow my play"), partial(service.choose_level, None), suited, icon=icons.CHART)]
    rows += [
        Row(level_name(level), partial(service.choose_level, level), art=LEVEL_GEMS[level])
        for level in Level
    ]
    text = _("A day that you have begun keeps its level.")
    focus = [None, *Level].index(service.chosen_level)
    context.push(Dialog(context, _("The daily Sudoku's level"), rows, text, focus))
