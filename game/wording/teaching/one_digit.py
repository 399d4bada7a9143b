"""Lessons that follow one digit through several houses: fish, the skyscraper and the kite."""

from game.language import _
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Step
from game.wording.places import (
    house_name,
    house_names,
    removal_sentence,
)
from game.wording.teaching.slide import Slide, blank, filled_in, houses_only, without_conclusion


def x_wing(position: Position, step: Step) -> list[Slide]:
    first = step.houses[0]
    in_first = tuple(candidate for candidate in step.pattern if candidate.cell in first.cells)
    script = [
        Slide(
            _(
                "Now we follow one digit across the whole board. In {first}, the {digit} has just "
                "two places."
            ),
            blank(step)._replace(houses=(first,), pattern=in_first),
        ),
        Slide(
            _(
                "In {second} it has just two as well, exactly in line with those. The four places "
                "are the corners of a rectangle."
            ),
            _before_covers(step),
        ),
        Slide(
            _(
                "Each of the two lines needs its {digit}, and the two must not see each other. So "
                "they take opposite corners, along one stroke of an X or the other."
            ),
            _before_covers(step),
        ),
        Slide(
            _(
                "Either way, {covers} each get their {digit} in a corner, and have no room for "
                "another. This is an X-Wing."
            ),
            without_conclusion(step),
        ),
        Slide(_("Every other {digit} in {covers} must go. {removal}"), step),
    ]
    return _filled_in(script, step, position)


def swordfish(position: Position, step: Step) -> list[Slide]:
    script = [
        Slide(
            _(
                "A Swordfish is an X-Wing grown to three lines. Look at where {digit} can go in "
                "{houses}."
            ),
            houses_only(step),
        ),
        Slide(
            _(
                "Each of these lines needs its {digit}, in one of its ringed places. A line may "
                "have two such places or three."
            ),
            _before_covers(step),
        ),
        Slide(
            _("All the ringed places lie in just three crossing lines: {covers}."),
            without_conclusion(step),
        ),
        Slide(
            _(
                "Three of the ringed places are right, and no two of those can share a line. So "
                "each crossing line gets its {digit} in a ringed place."
            ),
            without_conclusion(step),
        ),
        Slide(_("Every other {digit} in {covers} must go. {removal}"), step),
    ]
    return _filled_in(script, step, position)


def skyscraper(position: Position, step: Step) -> list[Slide]:
    script = [
        Slide(
            _(
                "In {first}, the {digit} has only two places: if one is wrong, the other is right. "
                "That is a strong link, drawn as a solid arrow."
            ),
            _first_link(step),
        ),
        Slide(
            _(
                "There is another in {second}. Think of them as two towers: the ringed ends are "
                "their feet, and the boxed ends are their rooftops."
            ),
            _strong_links(step),
        ),
        Slide(
            _(
                "Both feet stand in {covers}, so if one is {digit}, the other is not. That is a "
                "weak link, drawn as a dashed arrow."
            ),
            without_conclusion(step),
        ),
        Slide(
            _(
                "So at least one foot is not {digit}, and that tower has its {digit} on the "
                "rooftop. This is a Skyscraper."
            ),
            without_conclusion(step),
        ),
        Slide(
            _("One rooftop or the other is {digit}, so a cell that sees both cannot be. {removal}"),
            step,
        ),
    ]
    return _filled_in(script, step, position)


def two_string_kite(position: Position, step: Step) -> list[Slide]:
    script = [
        Slide(
            _(
                "A kite has two strings, and each is a strong link. Here is the first: in {first}, "
                "the {digit} has only two places."
            ),
            _first_link(step),
        ),
        Slide(
            _("The second string hangs down {second}, where the {digit} also has only two places."),
            _strong_links(step),
        ),
        Slide(
            _(
                "The ringed ends are tied together in {covers}, the kite itself. A box has only "
                "one {digit}, so at least one ringed end is wrong."
            ),
            without_conclusion(step),
        ),
        Slide(
            _(
                "That string then has its {digit} at the far, boxed end. So one boxed end or the "
                "other is {digit}: a Two-String Kite."
            ),
            without_conclusion(step),
        ),
        Slide(_("A cell that sees both boxed ends cannot be {digit} as well. {removal}"), step),
    ]
    return _filled_in(script, step, position)


def _before_covers(step: Step) -> Step:
    return without_conclusion(step)._replace(covers=())


def _first_link(step: Step) -> Step:
    link = step.links[0]
    return blank(step)._replace(
        houses=step.houses[:1], accents=link.start, pattern=link.end, links=(link,)
    )


def _strong_links(step: Step) -> Step:
    strong = tuple(link for link in step.links if link.strong)
    return _before_covers(step)._replace(links=strong)


def _filled_in(script: list[Slide], step: Step, position: Position) -> list[Slide]:
    return filled_in(
        script,
        digit=step.digits[0],
        first=house_name(step.houses[0]),
        second=house_name(step.houses[1]),
        houses=house_names(step.houses),
        covers=house_names(step.covers),
        removal=removal_sentence(step.remove, position.layout),
    )
