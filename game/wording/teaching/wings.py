"""Lessons built on cells with two candidates: the wings and the unique rectangle."""

from game.language import _
from game.logic.sudoku.grid import Cell
from game.logic.sudoku.techniques.position import Position, candidates_in
from game.logic.sudoku.techniques.step import Step
from game.logic.sudoku.techniques.uniqueness import RectangleType
from game.wording.places import (
    cell_name,
    digit_choice,
    digit_list,
    house_names,
    removal_sentence,
)
from game.wording.teaching.slide import Slide, blank, filled_in, without_conclusion


def xy_wing(position: Position, step: Step) -> list[Slide]:
    layout = position.layout
    x, y, z = step.digits
    first, second = (link.end[0].cell for link in step.links)
    pivot = blank(step)._replace(accents=step.accents)
    one_way = pivot._replace(pattern=candidates_in(position, (x, z), [first]), links=step.links[:1])
    script = [
        Slide(
            _(
                "An XY-Wing is three cells with two candidates each. The middle one is called the "
                "pivot. Here it is at {pivot}, and it is {x} or {y}."
            ),
            pivot,
        ),
        Slide(
            _(
                "Suppose the pivot is {x}. It sees the cell at {first}, which can only be {x} or "
                "{z}. That cell would have to be {z}."
            ),
            one_way,
        ),
        Slide(
            _(
                "Now suppose the pivot is {y}. It also sees the cell at {second}, which can only "
                "be {y} or {z}. Then that one would have to be {z}."
            ),
            without_conclusion(step),
        ),
        Slide(
            _(
                "The two ringed cells are called the pincers. We do not know what the pivot is, "
                "but either way, a pincer is {z}."
            ),
            without_conclusion(step),
        ),
        Slide(_("A cell that sees both pincers is caught between them. {removal}"), step),
    ]
    return filled_in(
        script,
        x=x,
        y=y,
        z=z,
        pivot=cell_name(step.accents[0].cell, layout),
        first=cell_name(first, layout),
        second=cell_name(second, layout),
        removal=removal_sentence(step.remove, layout),
    )


def w_wing(position: Position, step: Step) -> list[Slide]:
    layout = position.layout
    x, z = step.digits
    twins = blank(step)._replace(pattern=step.pattern)
    middle_link = step.links[len(step.links) // 2]
    script = [
        Slide(
            _(
                "A W-Wing starts with twins: two cells that can each be only {x} or {z}, and do "
                "not see each other. These are at {first} and {second}."
            ),
            twins,
        ),
        Slide(
            _("Now look at {house}. Its {x} has only the two boxed places: a strong link."),
            without_conclusion(step)._replace(links=(middle_link,)),
        ),
        Slide(
            _(
                "Each twin sees one end of that link. If both twins were {x}, they would rule out "
                "both ends, and {house} would have no {x} at all."
            ),
            without_conclusion(step)._replace(links=step.links[1:-1]),
        ),
        Slide(
            _("That cannot be. So at least one twin is not {x}, and that twin is {z}."),
            without_conclusion(step),
        ),
        Slide(_("A cell that sees both twins cannot be {z} as well. {removal}"), step),
    ]
    return filled_in(
        script,
        x=x,
        z=z,
        first=cell_name(step.pattern[0].cell, layout),
        second=cell_name(step.pattern[-1].cell, layout),
        house=house_names(step.houses),
        removal=removal_sentence(step.remove, layout),
    )


def unique_rectangle(position: Position, step: Step) -> list[Slide]:
    corners = candidates_in(
        position,
        step.digits,
        {candidate.cell for candidate in step.pattern} | _struck_corners(step),
    )
    rectangle = blank(step)._replace(pattern=corners)
    escape, conclusion = _escape_from_rectangle(RectangleType(step.variant))
    script = [
        Slide(
            _(
                "A proper Sudoku has exactly one solution, and we can use that. These four cells "
                "lie in two rows, two columns and two boxes, and each could be {choice}."
            ),
            rectangle,
        ),
        Slide(
            _(
                "If all four ended up as {choice}, the two digits could swap places and every "
                "house would still be right. That would make two solutions, so it cannot happen."
            ),
            rectangle,
        ),
        Slide(escape, without_conclusion(step)._replace(pattern=corners)),
        Slide(conclusion, step),
    ]
    extras = {candidate.digit for candidate in step.accents}
    return filled_in(
        script,
        choice=digit_choice(step.digits),
        locked=step.digits[0],
        other=step.digits[1],
        extras=digit_list(extras) if extras else "",
        house=house_names(step.houses) if step.houses else "",
        removal=removal_sentence(step.remove, position.layout),
    )


def _struck_corners(step: Step) -> set[Cell]:
    """The corners that lose a digit of the rectangle, and so may be missing from the pattern."""
    return {cell for cell, digit in step.remove if digit in step.digits}


def _escape_from_rectangle(kind: RectangleType) -> tuple[str, str]:
    """How the rectangle escapes having two solutions, and what follows from that."""
    match kind:
        case RectangleType.ONE_CORNER:
            return (
                _(
                    "Three corners have no other candidate. Only the fourth has a way out, which "
                    "is boxed here, so it must take it."
                ),
                _(
                    "Reasoning from the one solution like this is called a Unique Rectangle. "
                    "{removal}"
                ),
            )
        case RectangleType.ONE_EXTRA_DIGIT:
            return (
                _(
                    "The only way out is the boxed {extras}, which two corners have. At least one "
                    "of those two must be {extras}."
                ),
                _(
                    "A cell that sees both of them cannot be {extras} as well. This is a Unique "
                    "Rectangle. {removal}"
                ),
            )
        case RectangleType.SUBSET:
            return (
                _(
                    "So a corner in {house} takes a boxed digit. That corner and the other boxed "
                    "cells there then use up {extras} between them."
                ),
                _(
                    "None of those is left for the rest of {house}. This is a Unique Rectangle. "
                    "{removal}"
                ),
            )
        case RectangleType.LOCKED_DIGIT:
            return (
                _(
                    "Two corners have no other candidate. The other two are the only places for "
                    "{locked} in {house}, so one of them is {locked}."
                ),
                _(
                    "If its partner were {other}, the digits could swap. This is a Unique "
                    "Rectangle. {removal}"
                ),
            )
