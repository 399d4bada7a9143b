"""A slide of a lesson, and the slides for a technique that has no lesson of its own."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.language import _
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Step
from game.wording.steps import where_to_look, why
from game.wording.teaching.summaries import summary

LONGEST_TEXT = 170


class Slide(NamedTuple):
    """One page of a lesson: what is said, and what is drawn meanwhile."""

    text: str
    step: Step
    """The part of the step to draw so far. An empty field draws nothing."""
    candidates: bool = True
    """Whether the small candidate digits are shown."""


def blank(step: Step) -> Step:
    """The step with nothing of it drawn yet."""
    return Step(step.technique, digits=step.digits, variant=step.variant)


def houses_only(step: Step) -> Step:
    """Only the houses where the pattern lies."""
    return blank(step)._replace(houses=step.houses)


def without_conclusion(step: Step) -> Step:
    """The whole argument, without what it places or removes."""
    return step._replace(place=(), remove=())


def filled_in(script: list[Slide], **facts: object) -> list[Slide]:
    """The slides with their placeholders filled. Any slide may name any of the facts."""
    return [slide._replace(text=slide.text.format(**facts)) for slide in script]


def any_technique(position: Position, step: Step) -> list[Slide]:
    return [
        Slide(summary(step.technique), blank(step)),
        Slide(where_to_look(step, position.layout), houses_only(step)),
        Slide(
            _("The marked candidates make the pattern. Can you see what follows from it?"),
            without_conclusion(step),
        ),
        *(Slide(text, step) for text in _slide_texts(why(step, position.layout))),
    ]


def _slide_texts(text: str) -> Iterator[str]:
    """As many whole sentences at a time as a slide holds."""
    portion, *sentences = re.split(r"(?<=\.) ", text)
    for sentence in sentences:
        if len(longer := f"{portion} {sentence}") <= LONGEST_TEXT:
            portion = longer
        else:
            yield portion
            portion = sentence
    yield portion
