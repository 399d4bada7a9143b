"""The showing of a technique that has no lesson of its own."""

import re
from collections.abc import Iterator

from game.language import _
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Step
from game.wording.steps import where_to_look, why
from game.wording.teaching.slide import LONGEST_TEXT, Slide, blank, lit, unfinished
from game.wording.teaching.summaries import summary


def any_technique(position: Position, step: Step) -> list[Slide]:
    return [
        Slide(summary(step.technique), blank(step)),
        Slide(where_to_look(step, position.layout), lit(step)),
        Slide(
            _("The marked candidates make the pattern. Can you see what follows from it?"),
            unfinished(step),
        ),
        *(Slide(text, step) for text in _in_portions(why(step, position.layout))),
    ]


def _in_portions(text: str) -> Iterator[str]:
    """As many whole sentences at a time as a slide holds."""
    portion, *sentences = re.split(r"(?<=\.) ", text)
    for sentence in sentences:
        if len(longer := f"{portion} {sentence}") <= LONGEST_TEXT:
            portion = longer
        else:
            yield portion
            portion = sentence
    yield portion
