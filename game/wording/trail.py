"""The names of the Trail's regions and stops."""

from game.language import _
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.riddles import RiddleKind
from game.logic.trail.trail import Stop, StopKind
from game.wording.lessons import summary
from game.wording.riddles import riddle_name, riddle_task
from game.wording.steps import technique_name


def region_name(region: str) -> str:
    """A region that the map adds goes by the name that the map gives it."""
    return {
        "village": _("The lakeside village"),
        "forest": _("The old forest"),
        "ruins": _("The ruins"),
        "snow": _("The snowfields"),
        "peak": _("The dragon's peak"),
    }.get(region, region)


def stop_title(stop: Stop) -> str:
    if isinstance(stop.subject, RiddleKind):
        return riddle_name(stop.subject)
    if stop.kind is not StopKind.LESSON:
        return _("The trial") if stop.kind is StopKind.TRIAL else _("The dragon")
    firsts = {Technique.FULL_HOUSE: _("The rules"), Technique.NAKED_SINGLE: _("Notes and singles")}
    return firsts.get(stop.subject) or technique_name(stop.subject)


def stop_description(stop: Stop) -> str:
    if isinstance(stop.subject, RiddleKind):
        return riddle_task(stop.subject)
    if stop.kind is StopKind.TRIAL:
        return _("A whole puzzle with three hints. Pass it, and the way ahead opens.")
    if stop.kind is StopKind.DRAGON:
        return _("The dragon's own puzzle. You will need all that you have learned.")
    if stop.subject is Technique.FULL_HOUSE:
        return _("Never played Sudoku? Start here.")
    return summary(stop.subject)
