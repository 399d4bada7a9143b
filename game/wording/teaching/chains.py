"""Lessons on chains, which show the first two links one at a time."""

from game.language import _
from game.logic.sudoku.layout import Layout
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Candidate, Step
from game.wording.places import (
    cell_name,
    house_name,
    removal_sentence,
)
from game.wording.teaching.slide import Slide, blank, filled_in, without_conclusion


def x_chain(position: Position, step: Step) -> list[Slide]:
    return _chain_slides(
        position,
        step,
        _(
            "A Skyscraper has three links: strong, weak, strong. An X-Chain takes such turns for "
            "as long as it needs, all on one digit. Here the digit is {digit}."
        ),
    )


def xy_chain(position: Position, step: Step) -> list[Slide]:
    return _chain_slides(
        position,
        step,
        _(
            "A cell with two candidates is a strong link too: if one is wrong, the other is right. "
            "An XY-Chain runs through such cells, and they fall like dominoes."
        ),
    )


def alternating_inference_chain(position: Position, step: Step) -> list[Slide]:
    return _chain_slides(
        position,
        step,
        _(
            "An Alternating Inference Chain may use every link you know, in houses and inside "
            "cells, on any digits. Strong and weak must simply take turns."
        ),
    )


def _chain_slides(position: Position, step: Step, opening: str) -> list[Slide]:
    layout = position.layout
    strong, weak, *_rest = step.links
    script = [
        Slide(opening, blank(step)),
        *_about_groups(step),
        Slide(
            _(
                "Suppose {start} is wrong. The solid arrow is a strong link, so {second} must be "
                "right."
            ),
            _first_links(step, 1),
        ),
        Slide(
            _(
                "The dashed arrow is a weak link: its ends cannot both be right. So {third} is "
                "wrong."
            ),
            _first_links(step, 2),
        ),
        Slide(
            _(
                "Carry on: each solid arrow makes a candidate right, and each dashed one makes the "
                "next wrong. At last, {end} is right."
            ),
            without_conclusion(step),
        ),
        Slide(
            _(
                "Either the start was right after all, or the end is. Whatever clashes with both "
                "must go. {removal}"
            ),
            step,
        ),
    ]
    return filled_in(
        script,
        digit=step.digits[0],
        start=_end_name(strong.start, layout),
        second=_end_name(strong.end, layout),
        third=_end_name(weak.end, layout),
        end=_end_name(step.links[-1].end, layout),
        removal=removal_sentence(step.remove, layout),
    )


def _about_groups(step: Step) -> list[Slide]:
    groups = [end for link in step.links for end in (link.start, link.end) if len(end) > 1]
    if not groups:
        return []
    text = _(
        "A digit's places where a line crosses a box can act as one, like these. Such a group is "
        "right if any of them is, and wrong if all of them are."
    )
    return [Slide(text, blank(step)._replace(pattern=groups[0]))]


def _first_links(step: Step, count: int) -> Step:
    links = step.links[:count]
    reached = tuple(candidate for link in links for candidate in link.end)
    return blank(step)._replace(accents=links[0].start, pattern=reached, links=links)


def _end_name(end: tuple[Candidate, ...], layout: Layout) -> str:
    cell, digit = end[0]
    if len(end) == 1:
        return _("the {digit} in {cell}").format(digit=digit, cell=cell_name(cell, layout))
    line, box = layout.shared_houses(*(candidate.cell for candidate in end))
    return _("the group for {digit} in {line} and {box}").format(
        digit=digit, line=house_name(line), box=house_name(box)
    )
