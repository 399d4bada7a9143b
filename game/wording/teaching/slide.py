"""One moment of a lesson: what is said, and what is drawn meanwhile."""

from typing import NamedTuple

from game.logic.sudoku.techniques.step import Step

LONGEST_TEXT = 170


class Slide(NamedTuple):
    text: str
    step: Step
    """The part of the step to draw so far. An empty field draws nothing."""
    candidates: bool = True
    """Whether the small candidate digits are shown."""


def blank(step: Step) -> Step:
    """The step with nothing of it drawn yet."""
    return Step(step.technique, digits=step.digits, variant=step.variant)


def lit(step: Step) -> Step:
    """Only the houses where the pattern lies."""
    return blank(step)._replace(houses=step.houses)


def unfinished(step: Step) -> Step:
    """The whole argument, without what it places or removes."""
    return step._replace(place=(), remove=())


def worded(script: list[Slide], **facts: object) -> list[Slide]:
    """The slides with their placeholders filled. Any slide may name any of the facts."""
    return [slide._replace(text=slide.text.format(**facts)) for slide in script]
