"""The scripts of `assets/trail/lessons.toml`, translated and fitted to the step being taught."""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.content.lessons import is_classic, scripts
from game.language import _
from game.logic.sudoku.grid import EMPTY, House
from game.logic.sudoku.kind import Kind, kind_of
from game.logic.sudoku.layout import Layout
from game.logic.sudoku.techniques.position import Position, candidates_in
from game.logic.sudoku.techniques.singles import AFTER_REMOVALS
from game.logic.sudoku.techniques.step import Candidate, Link, Step
from game.logic.sudoku.techniques.technique import Technique
from game.wording.kinds import kind_name
from game.wording.links import TOLD_IN_LINKS
from game.wording.places import (
    cell_name,
    digit_choice,
    digit_list,
    house_name,
    house_names,
    removal_sentence,
)
from game.wording.steps import technique_name, where_to_look, why

LONGEST_TEXT = 170
_MOST_SLIDES = 6


class Slide(NamedTuple):
    """One page of a lesson: what is said, and what is drawn meanwhile."""

    text: str
    step: Step
    """The part of the step to draw so far. An empty field draws nothing."""
    candidates: bool = True
    """Whether the small candidate digits are shown."""

    @property
    def is_walked(self) -> bool:
        """Whether the step is a chain that tells itself, a link at a time, in place of a text."""
        return not self.text


def summary(technique: Technique) -> str:
    return _(scripts()[technique].summary)


def task(technique: Technique) -> str:
    return _(scripts()[technique].task).format(technique=technique_name(technique))


def subtitle(progress: str, layout: Layout) -> str:
    """The progress, after the name of any special kind, which a knight's grid does not show."""
    kind = kind_of(layout)
    return progress if kind is None or kind is Kind.CLASSIC else f"{kind_name(kind)} · {progress}"


def slides(position: Position, step: Step) -> list[Slide]:
    """The step shown on its own board, a sentence or two at a time."""
    script = scripts()[step.technique].slides
    if not script or not _fits_its_script(step):
        return _slides_from_explanation(position, step)
    facts = _facts(position, step)
    shown = [
        Slide(_(slide.text).format_map(facts), part, slide.candidates)
        for slide in script
        if slide.variant in (None, step.variant) and (part := _part(slide.shows, position, step))
    ]
    if shown[-1].step.place or shown[-1].step.remove:
        return shown
    return _with_explanation(shown, position, step)


def _fits_its_script(step: Step) -> bool:
    """The scripts of the singles are for one that the digits on the board show."""
    if step.technique is Technique.HIDDEN_SINGLE and not step.witnesses:
        return False
    return not (step.place and step.variant == AFTER_REMOVALS and is_classic(step.technique))


def _slides_from_explanation(position: Position, step: Step) -> list[Slide]:
    blank = Step(step.technique, digits=step.digits, variant=step.variant)
    question = _("The marked candidates make the pattern. Can you see what follows from it?")
    opening = [
        Slide(summary(step.technique), blank),
        Slide(where_to_look(step, position.layout), blank._replace(houses=step.houses)),
        Slide(question, step._replace(place=(), remove=())),
    ]
    return _with_explanation(opening, position, step)


def _with_explanation(opening: list[Slide], position: Position, step: Step) -> list[Slide]:
    if step.technique in TOLD_IN_LINKS:
        return [*opening, Slide("", step)]
    texts = list(_slide_texts(why(step, position)))
    # A long explanation sets the pattern out itself, so it needs less of an opening.
    kept = opening[: max(0, _MOST_SLIDES - len(texts))]
    if not kept:
        kept = [Slide(texts.pop(0), step._replace(place=(), remove=()), opening[-1].candidates)]
    return kept + [Slide(text, step, opening[-1].candidates) for text in texts]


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


def _part(name: str, position: Position, step: Step) -> Step | None:
    """The part of the step that a slide `shows`, or None if this step has no such part."""
    blank = Step(step.technique, digits=step.digits, variant=step.variant)
    houses, argument = blank._replace(houses=step.houses), step._replace(place=(), remove=())
    around = position.layout.houses_of[step.place[0].cell] if step.place else ()
    links, pattern = step.links, step.pattern
    match name:
        case "nothing":
            return blank
        case "houses":
            return houses
        case "pattern":
            return blank._replace(pattern=pattern)
        case "accents":
            return blank._replace(accents=step.accents)
        case "houses-and-pattern":
            return houses._replace(pattern=pattern)
        case "houses-and-witnesses":
            return houses._replace(witnesses=step.witnesses)
        case "covers-as-houses":
            return blank._replace(houses=step.covers)
        case "rules":
            return argument._replace(pattern=(), accents=(), witnesses=())
        case "rules-and-source":
            return argument._replace(pattern=())
        case "before-covers":
            return argument._replace(covers=())
        case "argument":
            return argument
        case "all":
            return step
        case "row" | "column" | "box" | "row-and-column":
            return blank._replace(houses=tuple(h for h in around if h.kind.value in name))
        case "witnesses-around":
            return blank._replace(covers=around, witnesses=step.witnesses)
        case "pattern-around":
            return blank._replace(covers=around, pattern=pattern)
        case "blocked-gaps":
            return argument._replace(covers=_blocking_houses(position, step))
        case "blocked-gaps-and-digit":
            return step._replace(covers=_blocking_houses(position, step))
        case "lowest-digit":
            return houses._replace(pattern=tuple(c for c in pattern if c.digit == min(step.digits)))
        case "first-house":
            inside = tuple(c for c in pattern if c.cell in step.houses[0].cells)
            return blank._replace(houses=step.houses[:1], pattern=inside)
        case "first-house-link":
            return _first_links(blank, links[:1])._replace(houses=step.houses[:1])
        case "strong-links":
            return argument._replace(covers=(), links=tuple(link for link in links if link.strong))
        case "first-pincer":
            pincer = candidates_in(position, step.digits[::2], [links[0].end[0].cell])
            return blank._replace(accents=step.accents, pattern=pincer, links=links[:1])
        case "middle-link":
            return argument._replace(links=(links[len(links) // 2],))
        case "inner-links":
            return argument._replace(links=links[1:-1])
        case "corners" | "corners-and-argument":
            # A corner that loses a digit of the rectangle may be missing from the pattern.
            cells = {cell for cell, digit in (*pattern, *step.remove) if digit in step.digits}
            corners = candidates_in(position, step.digits, cells)
            return (blank if name == "corners" else argument)._replace(pattern=corners)
        case "group":
            groups = (end for link in links for end in (link.start, link.end) if len(end) > 1)
            return next((blank._replace(pattern=group) for group in groups), None)
        case "one-link" | "two-links":
            return _first_links(blank, links[: 1 if name == "one-link" else 2])
    raise ValueError(f"a slide shows the unknown part {name!r}")


def _facts(position: Position, step: Step) -> dict[str, object]:
    """What the placeholders of this step's slides stand for."""
    layout, links = position.layout, step.links
    cell = partial(cell_name, layout=layout)
    facts: dict[str, object] = {
        "house": step.houses and house_names(step.houses),
        "cover": step.covers and house_names(step.covers),
    }
    if not is_classic(step.technique):
        digits = {"digit": step.digits[0], "digits": digit_list(step.digits)}
        return facts | digits | {"total": step.total}
    if step.place:
        ((target, digit),) = step.place
        seen = digit_list(position.grid[witness] for witness in step.witnesses)
        facts |= {house.kind.value: house_name(house) for house in layout.houses_of[target]}
        if step.technique is Technique.HIDDEN_SINGLE:
            facts["shut"] = house_names(_blocking_houses(position, step))
        facts["last"] = layout.side
        return facts | {"digit": digit, "cell": cell(target), "present": seen, "seen": seen}
    facts |= {
        "houses": facts["house"],
        "covers": facts["cover"],
        "digit": step.digits[0],
        "digits": digit_list(step.digits),
        "choice": digit_choice(step.digits),
        "removal": removal_sentence(step.remove, layout),
    }
    match step.technique:
        case Technique.X_WING | Technique.SKYSCRAPER | Technique.TWO_STRING_KITE:
            return facts | {
                "first": house_name(step.houses[0]),
                "second": house_name(step.houses[1]),
            }
        case Technique.XY_WING:
            first, second = (cell(link.end[0].cell) for link in links)
            facts |= dict(zip("xyz", step.digits, strict=True))
            return facts | {"pivot": cell(step.accents[0].cell), "first": first, "second": second}
        case Technique.W_WING:
            facts |= dict(zip("xz", step.digits, strict=True))
            return facts | {
                "first": cell(step.pattern[0].cell),
                "second": cell(step.pattern[-1].cell),
            }
        case Technique.UNIQUE_RECTANGLE:
            extras = {candidate.digit for candidate in step.accents}
            facts["extras"] = extras and digit_list(extras)
            return facts | {"locked": step.digits[0], "other": step.digits[1]}
        case Technique.X_CHAIN | Technique.XY_CHAIN | Technique.AIC:
            ends = {
                "start": links[0].start,
                "second": links[0].end,
                "third": links[1].end,
            }
            return facts | {name: _end_name(end, layout) for name, end in ends.items()}
    facts |= {"first": cell(step.pattern[0].cell), "last": cell(step.pattern[-1].cell)}
    return facts | {"low": min(step.digits), "high": max(step.digits)}


def _first_links(blank: Step, links: tuple[Link, ...]) -> Step:
    reached = tuple(candidate for link in links for candidate in link.end)
    return blank._replace(accents=links[0].start, pattern=reached, links=links)


def _blocking_houses(position: Position, step: Step) -> tuple[House, ...]:
    """Few houses that join a hidden single's witnesses to the gaps that they see."""
    still_open = {cell for cell in step.houses[0].cells if position.grid[cell] == EMPTY}
    houses = [house for cell in step.witnesses for house in position.layout.houses_of[cell]]
    chosen = []
    while useful := [house for house in houses if still_open.intersection(house.cells)]:
        chosen.append(max(useful, key=lambda house: len(still_open.intersection(house.cells))))
        still_open.difference_update(chosen[-1].cells)
    return tuple(house for house in position.layout.houses if house in chosen)


def _end_name(end: tuple[Candidate, ...], layout: Layout) -> str:
    cell, digit = end[0]
    if len(end) == 1:
        return _("the {digit} in {cell}").format(digit=digit, cell=cell_name(cell, layout))
    line, box = layout.shared_houses(*(candidate.cell for candidate in end))
    return _("the group for {digit} in {line} and {box}").format(
        digit=digit, line=house_name(line), box=house_name(box)
    )
