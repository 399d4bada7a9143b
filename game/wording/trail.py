"""The names of the Trail's regions, stops and secrets."""

from game.content.lessons import secrets
from game.content.story import story
from game.language import _
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.riddles import RiddleKind
from game.logic.trail.trail import Secret, Stop, StopKind
from game.wording.kinds import kind_name, rule_sentence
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
    if trial := story().trials.get(stop.name):
        return _(trial.title)
    if isinstance(stop.subject, RiddleKind):
        return riddle_name(stop.subject)
    if stop.kind is StopKind.SIDE:
        return _("Side path: {kind}").format(kind=kind_name(stop.board))
    if stop.kind is not StopKind.LESSON:
        return _("The trial") if stop.kind is StopKind.TRIAL else _("The dragon")
    firsts = {Technique.FULL_HOUSE: _("The rules"), Technique.NAKED_SINGLE: _("Notes and singles")}
    return firsts.get(stop.subject) or technique_name(stop.subject)


def lesson_title(stop: Stop) -> str:
    """The heading of a lesson and its exercises. On a side path, their subtitle names the kind."""
    if stop.kind is StopKind.SIDE and isinstance(stop.subject, Technique):
        return technique_name(stop.subject)
    return stop_title(stop)


def stop_description(stop: Stop) -> str:
    if trial := story().trials.get(stop.name):
        return _(trial.description)
    if isinstance(stop.subject, RiddleKind):
        return riddle_task(stop.subject)
    if stop.kind is StopKind.SIDE:
        return rule_sentence(stop.board)
    if stop.kind is StopKind.TRIAL:
        return _("A whole puzzle with three hints. Pass it, and the way ahead opens.")
    if stop.kind is StopKind.DRAGON:
        return _("The dragon's own puzzle. You will need all that you have learned.")
    if stop.subject is Technique.FULL_HOUSE:
        return _("Never played Sudoku? Start here.")
    return summary(stop.subject)


def secret_title(secret: Secret) -> str:
    return _(secrets()[secret.name].title)


def secret_text(secret: Secret) -> str:
    return _(secrets()[secret.name].text)
