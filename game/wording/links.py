"""A chain or a colouring told a link at a time, with a letter for each cell and group."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from itertools import count, pairwise, product
from string import ascii_uppercase
from typing import NamedTuple

from game.language import _
from game.logic.sudoku.branches import (
    FORCING_CHAINS,
    PLAIN_CHAINS,
    Claim,
    Conflict,
    Group,
    branches,
    conflicts,
    house_with_only,
)
from game.logic.sudoku.grid import House, symbol
from game.logic.sudoku.layout import Layout
from game.logic.sudoku.rules.chess_moves import KingMove, KnightMove
from game.logic.sudoku.rules.dots import Dots
from game.logic.sudoku.rules.rule import Cells
from game.logic.sudoku.rules.thermometer import Thermometer
from game.logic.sudoku.techniques.colouring import Colouring
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.relations import rules_between
from game.logic.sudoku.techniques.step import Candidate, Link, Step
from game.logic.sudoku.techniques.technique import Technique
from game.wording import eureka
from game.wording.places import (
    all_of,
    all_of_lists,
    cell_name,
    cell_names,
    digit_choice,
    house_name,
    one_of,
    removal_sentence,
)
from game.wording.rule_names import broken_dot, rule_name

TOLD_IN_LINKS = (Technique.COLOURING, *PLAIN_CHAINS, *FORCING_CHAINS)

_LIKE_DIGITS = "IO"


class Mark(Enum):
    """What a row says of a candidate."""

    FALSE = auto()
    TRUE = auto()
    CIRCLE = auto()
    """One of a colouring's two colours, or one of the cases of a forcing chain."""
    SQUARE = auto()
    REMOVED = auto()


class Row(NamedTuple):
    """What a reader takes in at once: in a chain, something false and what that makes true."""

    sentences: tuple[str, ...]
    marks: tuple[tuple[Mark, Group], ...]
    links: tuple[Link, ...] = ()
    houses: tuple[House, ...] = ()
    """Where to look, in order to check it."""
    notation: str = ""

    @property
    def text(self) -> str:
        return " ".join(self.sentences)


class ToldChain(NamedTuple):
    """The whole of a chain or a colouring, in rows."""

    letters: tuple[tuple[Cells, str], ...]
    opening: Row | None
    """The cases of a forcing chain."""
    cases: tuple[tuple[Row, ...], ...]
    """A chain's rows have a sentence for each claim of its branch."""
    conclusion: Row
    outcomes: tuple[Row, ...] = ()
    """Each case of a forcing chain in short."""

    @property
    def notation(self) -> str:
        """The whole chain in Eureka notation. A colouring has none."""
        terms = ([row.notation for row in rows] for rows in self.cases)
        return eureka.line(terms, self.conclusion.notation) if self.conclusion.notation else ""

    def letter_of(self, group: Group) -> str:
        return dict(self.letters).get(_cells(group), "")


def tell(step: Step, position: Position) -> ToldChain:
    if step.technique is Technique.COLOURING:
        return _colouring(step, position)
    layout, every = position.layout, branches(step)
    is_forcing = step.technique in FORCING_CHAINS
    options = [branch[0].group for branch in every]
    letters = _letters([*options, *(claim.group for each in every for claim in each)], layout)
    cases = tuple(tuple(_rows(branch, position, _Names(letters, layout))) for branch in every)
    if is_forcing:
        opening = _opening(step, options, _Names(letters, layout))
        conclusion = _after_cases(step, every, _Names(letters, layout))
        outcomes = tuple(_outcomes(every, _Names(letters, layout)))
        return ToldChain(tuple(letters.items()), opening, cases, conclusion, outcomes)
    conclusion = _after_chain(step, every[0], _Names(letters, layout))
    return ToldChain(tuple(letters.items()), None, cases, conclusion)


def paragraphs(step: Step, position: Position) -> list[str]:
    """Every row as a paragraph, with the cases numbered."""
    told = tell(step, position)
    texts = [told.opening.text] if told.opening else []
    for number, (first, *others) in enumerate(told.cases, start=1):
        in_case = _("Case {number}: {text}").format(number=number, text=first.text)
        texts += [in_case if told.opening else first.text, *(row.text for row in others)]
    return [*texts, *told.conclusion.sentences]


def _cells(group: Group) -> Cells:
    return tuple(candidate.cell for candidate in group)


def _letters(groups: Iterable[Group], layout: Layout) -> dict[Cells, str]:
    """A name for each cell and group: one letter while they last, and then two."""
    taken = {*_LIKE_DIGITS, *map(symbol, layout.digits)}
    alphabet = [letter for letter in ascii_uppercase if letter not in taken]
    names = ("".join(each) for length in count(1) for each in product(alphabet, repeat=length))
    return dict(zip(dict.fromkeys(map(_cells, groups)), names, strict=False))


class _Names:
    """Names cells and groups by their letters, and spells out each one's cells the first time."""

    def __init__(self, letters: dict[Cells, str], layout: Layout) -> None:
        self.layout = layout
        self._letters = letters
        self._introduced: set[Cells] = set()

    def __call__(self, group: Group) -> str:
        cells = _cells(group)
        spelled_out = ", ".join(cell_name(cell, self.layout) for cell in cells)
        if (name := self._letters.get(cells)) is None:
            return spelled_out
        if len(cells) > 1:
            name = _("Group {letter}").format(letter=name)
        if cells in self._introduced:
            return name
        self._introduced.add(cells)
        return f"{name} ({spelled_out})"


def _rows(branch: Sequence[Claim], position: Position, name: _Names) -> Iterator[Row]:
    row = Row((_("Suppose {claim}.").format(claim=_claim(branch[0], name)),), (_marked(branch[0]),))
    for before, claim in pairwise(branch):
        if claim.on:
            house = house_with_only(position, before.group, claim.group)
            sentence, houses = _forced(before, claim, house, name), [house] if house else []
        else:
            yield _with_notation(row, position.layout)
            row, reasons = Row((), ()), conflicts(position.layout, before.group, claim.group)
            sentence, houses = _ruled_out(reasons, before, claim, name), _houses(reasons)
        row = Row(
            (*row.sentences, sentence),
            (*row.marks, _marked(claim)),
            (*row.links, Link(before.group, claim.group, strong=claim.on)),
            (*row.houses, *houses),
        )
    yield _with_notation(row, position.layout)


def _marked(claim: Claim) -> tuple[Mark, Group]:
    return Mark.TRUE if claim.on else Mark.FALSE, claim.group


def _with_notation(row: Row, layout: Layout) -> Row:
    return row._replace(notation=eureka.term([group for _mark, group in row.marks], layout))


def _houses(reasons: Iterable[Conflict]) -> list[House]:
    return [each.source for each in reasons if isinstance(each.source, House)]


def _claim(claim: Claim, name: _Names) -> str:
    if len(claim.group) == 1:
        text = _("{cell} is {digit}") if claim.on else _("{cell} is not {digit}")
    else:
        text = _("{cell} holds the {digit}") if claim.on else _("{cell} has no {digit}")
    return text.format(cell=name(claim.group), digit=symbol(claim.group[0].digit))


def _forced(before: Claim, claim: Claim, house: House | None, name: _Names) -> str:
    digit = symbol(claim.group[0].digit)
    if house is None:
        return _("{cell} has only {other} and {digit}, so it is {digit}.").format(
            cell=name(claim.group), other=symbol(before.group[0].digit), digit=digit
        )
    places = _only_places(house, [before.group, claim.group], name)
    return _("{reason}, so {claim}.").format(reason=places, claim=_claim(claim, name))


def _only_places(house: House, groups: Sequence[Group], name: _Names) -> str:
    return _("In {house}, {digit} fits only in {places}").format(
        house=house_name(house),
        digit=symbol(groups[0][0].digit),
        places=one_of([name(group) for group in groups]),
    )


def _ruled_out(reasons: Sequence[Conflict], before: Claim, claim: Claim, name: _Names) -> str:
    if len(reasons) == 1 and reasons[0].source is None:
        text = _("{cell} is {other}, so it is not {digit}.")
    elif len(claim.group) == 1:
        text = _("{cell} {clashes}, so it is not {digit}.")
    else:
        text = _("{cell} {clashes}, so it has no {digit}.")
    return text.format(
        cell=name(claim.group),
        clashes=_clashes(reasons, name),
        other=symbol(before.group[0].digit),
        digit=symbol(claim.group[0].digit),
    )


def _clashes(reasons: Iterable[Conflict], name: _Names) -> str:
    return all_of_lists([_clash(each, name) for each in dict.fromkeys(reasons)])


def _clash(conflict: Conflict, name: _Names) -> str:
    """What is said of the false cell. For example: shares row 2 with A."""
    (true, *_others), (false, *_others), source = conflict
    facts = {"other": name(conflict.true), "true": symbol(true.digit), "false": symbol(false.digit)}
    match source:
        case None:
            text = _("is the same cell as {other}, which then holds {true}")
        case KnightMove():
            text = _("is a knight's move from {other}")
        case KingMove():
            text = _("is a king's move from {other}")
        case Dots():
            return _across_dot(source, true, false, facts)
        case Thermometer() if true.digit != false.digit:
            return _along_thermometer(source, true, false, facts)
        case _:
            text = _("shares {house} with {other}")
            facts["house"] = (
                house_name(source) if isinstance(source, House) else rule_name(source, name.layout)
            )
    return text.format_map(facts)


def _across_dot(dots: Dots, true: Candidate, false: Candidate, facts: dict[str, str]) -> str:
    broken = broken_dot(dots, true, false)
    if broken is None:
        return _("has no dot with {other} ({false} beside {true} would need one)").format(**facts)
    dot, is_white = broken
    if is_white:
        text = _("has a white dot with {other} ({false} and {true} are not {value} apart)")
    else:
        text = _(
            "has a black dot with {other} (of {false} and {true}, neither is {value} times "
            "the other)"
        )
    return text.format(value=dot.value, **facts)


def _along_thermometer(
    thermometer: Thermometer, true: Candidate, false: Candidate, facts: dict[str, str]
) -> str:
    rise = thermometer.cells.index(false.cell) - thermometer.cells.index(true.cell)
    if rise > 0:
        text = _("is after {other} on a thermometer (it must be at least {count} above {true})")
    else:
        text = _("is before {other} on a thermometer (it must be at least {count} below {true})")
    return text.format(count=abs(rise), **facts)


def _after_chain(step: Step, branch: Sequence[Claim], name: _Names) -> Row:
    """The conclusion of a plain chain: one of its ends is true, and each removes the same."""
    first, last = branch[0], branch[-1]
    ends = _("So either {first} or, if not, {last}.").format(
        first=_claim(first._replace(on=True), name), last=_claim(last, name)
    )
    marks = ((Mark.CIRCLE, first.group), (Mark.CIRCLE, last.group))
    seen = [(gone, first.group, last.group) for gone in step.remove]
    row = _removing(step, [ends], marks, seen, name)
    return row._replace(notation=eureka.removals(step.remove, name.layout))


def _removing(
    step: Step,
    sentences: list[str],
    marks: Iterable[tuple[Mark, Group]],
    seen: Iterable[tuple[Candidate, Group, Group]],
    name: _Names,
) -> Row:
    """A conclusion in which each removed candidate clashes with two, of which one is true."""
    links: list[Link] = []
    houses: list[House] = []
    alike = defaultdict(list)
    for gone, *ends in seen:
        reasons = [each for end in ends for each in conflicts(name.layout, end, (gone,))]
        alike[gone.digit, _clashes(reasons, name)].append(gone.cell)
        links += [Link(end, (gone,), strong=False) for end in ends]
        houses += _houses(reasons)
    for (digit, clashes), cells in alike.items():
        if len(cells) == 1:
            text = _("Either way, {cells} loses its {digit}: it {clashes}.")
        else:
            text = _("Either way, {cells} lose their {digit}: each {clashes}.")
        named = cell_names(cells, name.layout)
        sentences.append(text.format(cells=named, digit=symbol(digit), clashes=clashes))
    return _concluded(step, Row(tuple(sentences), (*marks,), (*links,), (*houses,)), name.layout)


def _concluded(step: Step, row: Row, layout: Layout) -> Row:
    return row._replace(
        sentences=(*row.sentences, removal_sentence(step.remove, layout)),
        marks=(*row.marks, *((Mark.REMOVED, (gone,)) for gone in step.remove)),
    )


def _opening(step: Step, options: Sequence[Group], name: _Names) -> Row:
    if step.houses:
        choice = _only_places(step.houses[0], options, name) + "."
    else:
        choice = _("{cell} can only be {digits}.").format(
            cell=name(options[0]), digits=digit_choice(step.digits)
        )
    plan = _("Follow each case, and watch the {digit} in {cell}.").format(
        digit=symbol(step.remove[0].digit), cell=name(step.remove)
    )
    return Row((choice, plan), tuple((Mark.CIRCLE, each) for each in options), houses=step.houses)


def _outcomes(every: Sequence[Sequence[Claim]], name: _Names) -> Iterator[Row]:
    for number, (first, *_between, last) in enumerate(every, start=1):
        text = _("Case {number}: if {supposed}, then {claim}.").format(
            number=number, supposed=_claim(first, name), claim=_claim(last, name)
        )
        yield Row((text,), (_marked(first), _marked(last)))


def _after_cases(step: Step, every: Sequence[Sequence[Claim]], name: _Names) -> Row:
    text = _("One of these cases must be true, and in each of them {claim}.")
    sentences = (text.format(claim=_claim(every[0][-1], name)),)
    marks = tuple((Mark.CIRCLE, branch[0].group) for branch in every)
    notation = eureka.removals(step.remove, name.layout)
    return _concluded(step, Row(sentences, marks, (), step.houses, notation), name.layout)


def _colouring(step: Step, position: Position) -> ToldChain:
    groups = [step.links[0].start, *(link.end for link in step.links)]
    letters = _letters(groups, position.layout)
    name = _Names(letters, position.layout)
    marks = {each: Mark.CIRCLE if each[0] in step.pattern else Mark.SQUARE for each in groups}

    def shape(group: Group) -> str:
        is_circle = marks[group] is Mark.CIRCLE
        text = _("{cell} gets a circle") if is_circle else _("{cell} gets a square")
        return text.format(cell=name(group))

    rule = _("Where {digit} has just two places, exactly one is right. Give them unlike shapes.")
    start = (rule.format(digit=symbol(step.digits[0])), shape(groups[0]) + ".")
    rows = [Row(start, ((marks[groups[0]], groups[0]),))]
    for link in step.links:
        house = house_with_only(position, link.start, link.end)
        assert house
        places = _only_places(house, [link.start, link.end], name)
        sentence = _("{reason}, so {claim}.").format(reason=places, claim=shape(link.end))
        rows.append(Row((sentence,), ((marks[link.end], link.end),), (link,), (house,)))
    conclusion = _after_colouring(step, marks, name)
    return ToldChain(tuple(letters.items()), None, (tuple(rows),), conclusion)


def _after_colouring(step: Step, marks: dict[Group, Mark], name: _Names) -> Row:
    layout, digit = name.layout, symbol(step.digits[0])
    circles, squares = ([g for g in marks if marks[g] is m] for m in (Mark.CIRCLE, Mark.SQUARE))
    either = _("Either each circle ({circles}) is {digit}, or each square ({squares}).").format(
        digit=digit, circles=", ".join(map(name, circles)), squares=", ".join(map(name, squares))
    )
    if step.variant == Colouring.WRAP:
        (house,) = step.covers
        twice = [group for group in squares if group[0].cell in house.cells]
        clash = _("But the squares {cells} share {house}, so it is the circles.").format(
            cells=all_of([name(group) for group in twice]), house=house_name(house)
        )
        link = Link(twice[0], twice[1], strong=False)
        return _concluded(step, Row((either, clash), (), (link,), (house,)), layout)

    def seen_by(gone: Candidate, colour: list[Group]) -> Group:
        """One that it sees or, failing that, one that a dot or a thermometer sets against it."""
        peers = [group for group in colour if group[0].cell in layout.peers[gone.cell]]
        return (peers or [g for g in colour if rules_between(layout, [(g[0], gone)])])[0]

    seen = [(gone, seen_by(gone, circles), seen_by(gone, squares)) for gone in step.remove]
    return _removing(step, [either], (), seen, name)
