"""Judging a learner's try by what the position shows. The solution is never consulted."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

from game.logic.sudoku.grid import EMPTY, Cell, House
from game.logic.sudoku.layout import Clash
from game.logic.sudoku.techniques.engine import steps_of
from game.logic.sudoku.techniques.position import Position, places
from game.logic.sudoku.techniques.step import Candidate, Step
from game.logic.sudoku.techniques.technique import PLACING, Technique
from game.logic.trail.tutorial import with_written


@dataclass(frozen=True, slots=True)
class Filled:
    """A slip: the cell already holds `digit`."""

    cell: Cell
    digit: int


@dataclass(frozen=True, slots=True)
class AlreadyInHouse:
    """A slip: a house of the cell has the digit, in `holder`."""

    digit: int
    house: House
    holder: Cell


@dataclass(frozen=True, slots=True)
class BreaksRule:
    """A slip: in that cell, the digit would break a special rule."""

    clash: Clash


@dataclass(frozen=True, slots=True)
class NotCandidate:
    """A slip: an earlier step removed the candidate, though no digit rules it out."""

    tried: Candidate


@dataclass(frozen=True, slots=True)
class OtherGaps:
    """A slip: even the cell's fullest house has several empty cells."""

    house: House
    gaps: tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class OtherPlace:
    """A slip: the digit has another place in each house of the cell, such as `other`."""

    digit: int
    house: House
    other: Cell


@dataclass(frozen=True, slots=True)
class OtherDigits:
    """A slip: the cell could also hold `digits`."""

    cell: Cell
    digits: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class PartOfPattern:
    """A slip: the candidate is part of a pattern, and not what the pattern removes."""

    technique: Technique
    tried: Candidate


@dataclass(frozen=True, slots=True)
class NotShown:
    """A slip: no use of the technique makes this change."""

    technique: Technique
    tried: Candidate


@dataclass(frozen=True, slots=True)
class OtherTechnique:
    """A sound change that `step`, of another technique, shows. It is not counted as a slip."""

    wanted: Technique
    step: Step


Slip: TypeAlias = (
    Filled
    | AlreadyInHouse
    | BreaksRule
    | NotCandidate
    | OtherGaps
    | OtherPlace
    | OtherDigits
    | PartOfPattern
    | NotShown
    | OtherTechnique
)


_LAST_RECOGNISED = Technique.UNIQUE_RECTANGLE
"""Beyond it the search is slow, and mostly finds a reason for what was a lucky guess."""
_RECOGNISED = tuple(Technique)[: list(Technique).index(_LAST_RECOGNISED) + 1]


def places_a_digit(technique: Technique) -> bool:
    """Whether the technique places a digit. The others strike out candidates."""
    return technique in PLACING


def judge(technique: Technique, position: Position, cell: Cell, digit: int) -> Step | Slip:
    """A use of the technique that places or strikes out this candidate, or why there is none."""
    tried = Candidate(cell, digit)
    if not position.has(cell, digit):
        return _why_no_candidate(position, tried)
    if places_a_digit(technique) and (broken := _broken_rule(position, tried)):
        return broken
    steps = []
    for step in steps_of(technique, position):
        if tried in _changes(step):
            return step
        steps.append(step)
    if other := _by_another_technique(technique, position, tried):
        return OtherTechnique(technique, other)
    return _why_not_shown(technique, position, tried, steps)


def judge_all(technique: Technique, position: Position, tried: Iterable[Candidate]) -> Step | Slip:
    """The first slip among several tries that were made as one, or else the first one's step."""
    verdicts = [judge(technique, position, *each) for each in tried]
    return next((each for each in verdicts if not isinstance(each, Step)), verdicts[0])


def _changes(step: Step) -> tuple[Candidate, ...]:
    return step.place + step.remove


def _why_no_candidate(position: Position, tried: Candidate) -> Slip:
    grid = position.grid
    if grid[tried.cell] != EMPTY:
        return Filled(tried.cell, grid[tried.cell])
    for house in position.layout.houses_of[tried.cell]:
        for holder in house.cells:
            if grid[holder] == tried.digit:
                return AlreadyInHouse(tried.digit, house, holder)
    return _broken_rule(position, tried) or NotCandidate(tried)


def _broken_rule(position: Position, tried: Candidate) -> BreaksRule | None:
    clash = next(position.layout.clashes(with_written(position.grid, tried)), None)
    return BreaksRule(clash) if clash else None


def _by_another_technique(wanted: Technique, position: Position, tried: Candidate) -> Step | None:
    others = (
        t for t in _RECOGNISED if t is not wanted and places_a_digit(t) == places_a_digit(wanted)
    )
    steps = (step for technique in others for step in steps_of(technique, position))
    return next((step for step in steps if tried in _changes(step)), None)


def _why_not_shown(
    technique: Technique, position: Position, tried: Candidate, steps: Iterable[Step]
) -> Slip:
    cell, digit = tried

    def gaps(house: House) -> list[Cell]:
        return [other for other in house.cells if position.grid[other] == EMPTY]

    def other_places(house: House) -> list[Cell]:
        return [other for other in places(position, digit, house.cells) if other != cell]

    # Of the cell's houses, the learner most likely meant the one that comes closest.
    match technique:
        case Technique.FULL_HOUSE:
            house = min(position.layout.houses_of[cell], key=lambda house: len(gaps(house)))
            return OtherGaps(house, tuple(gaps(house)))
        case Technique.HIDDEN_SINGLE:
            house = min(position.layout.houses_of[cell], key=lambda house: len(other_places(house)))
            return OtherPlace(digit, house, other_places(house)[0])
        case Technique.NAKED_SINGLE:
            return OtherDigits(cell, tuple(d for d in position.candidates(cell) if d != digit))
        case _ if not places_a_digit(technique) and any(
            tried in s.pattern + s.accents for s in steps
        ):
            return PartOfPattern(technique, tried)
        case _:
            return NotShown(technique, tried)
