"""Lessons that begin in one house: locked candidates, pairs and triples."""

from game.language import _
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Step
from game.wording.places import (
    cell_name,
    digit_choice,
    digit_list,
    house_names,
    removal_sentence,
)
from game.wording.teaching.slide import Slide, filled_in, houses_only, without_conclusion


def pointing(position: Position, step: Step) -> list[Slide]:
    script = [
        Slide(
            _(
                "Sometimes no digit can be placed yet. Then we strike out candidates that cannot "
                "be right, until a single appears. Look at {house}."
            ),
            houses_only(step),
        ),
        Slide(
            _(
                "Its {digit} can go only in the ringed places. We cannot tell which one yet, and "
                "we do not need to."
            ),
            _ringed(step),
        ),
        Slide(
            _(
                "A row or a column is called a line, and these all lie in one: {cover}. Whichever "
                "is right, {cover} gets its {digit} inside this box, and so nowhere else."
            ),
            without_conclusion(step),
        ),
        Slide(
            _(
                "The ringed candidates point along the line, which is why this is called Pointing. "
                "{removal}"
            ),
            step,
        ),
    ]
    return _filled_in(script, step, position)


def claiming(position: Position, step: Step) -> list[Slide]:
    script = [
        Slide(
            _("Pointing went from a box to a line. Now we go the other way. Look along {house}."),
            houses_only(step),
        ),
        Slide(_("It needs its {digit}, and only the ringed places can take it."), _ringed(step)),
        Slide(
            _(
                "They all lie in {cover}. Whichever is right, it is the one {digit} of that box, "
                "so the rest of the box cannot have another."
            ),
            without_conclusion(step),
        ),
        Slide(_("The line claims the box's {digit} for itself: this is Claiming. {removal}"), step),
    ]
    return _filled_in(script, step, position)


def naked_pair(position: Position, step: Step) -> list[Slide]:
    script = [
        Slide(
            _(
                "Cells with only two candidates are worth a second look. In {house}, can you find "
                "two cells with just the same two?"
            ),
            houses_only(step),
        ),
        Slide(
            _(
                "Here they are. The cell at {first} can only be {choice}, and so can the one at "
                "{last}. They are a Naked Pair."
            ),
            _ringed(step),
        ),
        Slide(
            _(
                "If one is {low}, the other must be {high}, and the other way round. Either way, "
                "these two cells use up both digits."
            ),
            _ringed(step),
        ),
        Slide(_("That leaves no {choice} for any other cell of {house}. {removal}"), step),
    ]
    return _filled_in(script, step, position)


def hidden_pair(position: Position, step: Step) -> list[Slide]:
    low = tuple(candidate for candidate in step.pattern if candidate.digit == min(step.digits))
    script = [
        Slide(
            _(
                "A pair can hide among other candidates. To find it, go through {house} a digit at "
                "a time, and count each digit's places."
            ),
            houses_only(step),
        ),
        Slide(
            _("The {low} has just two places here: one at {first} and one at {last}."),
            houses_only(step)._replace(pattern=low),
        ),
        Slide(
            _(
                "The {high} has only those same two places. Two digits need two cells, so one cell "
                "is {low} and the other is {high}: a Hidden Pair."
            ),
            _ringed(step),
        ),
        Slide(_("That leaves no room in those two cells for any other digit. {removal}"), step),
    ]
    return _filled_in(script, step, position)


def naked_triple(position: Position, step: Step) -> list[Slide]:
    script = [
        Slide(
            _(
                "What works for two cells works for three. In {house}, look for three cells that "
                "have only three different candidates between them."
            ),
            houses_only(step),
        ),
        Slide(
            _(
                "These three can hold nothing but {digits}. A cell need not have all three "
                "candidates, as long as it has no others."
            ),
            _ringed(step),
        ),
        Slide(
            _(
                "Three cells in one house need three different digits, so they use up {digits} in "
                "some order. They are a Naked Triple."
            ),
            _ringed(step),
        ),
        Slide(_("That leaves no {choice} for any other cell of {house}. {removal}"), step),
    ]
    return _filled_in(script, step, position)


def _ringed(step: Step) -> Step:
    return houses_only(step)._replace(pattern=step.pattern)


def _filled_in(script: list[Slide], step: Step, position: Position) -> list[Slide]:
    layout = position.layout
    return filled_in(
        script,
        house=house_names(step.houses),
        cover=house_names(step.covers) if step.covers else "",
        digit=step.digits[0],
        digits=digit_list(step.digits),
        choice=digit_choice(step.digits),
        low=min(step.digits),
        high=max(step.digits),
        first=cell_name(step.pattern[0].cell, layout),
        last=cell_name(step.pattern[-1].cell, layout),
        removal=removal_sentence(step.remove, layout),
    )
