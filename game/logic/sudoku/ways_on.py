"""The steps that were there to be seen in a won game, and how fast the player saw them."""

from collections.abc import Iterable
from itertools import takewhile
from statistics import median
from typing import NamedTuple

from game.logic.sudoku.game import Game
from game.logic.sudoku.grid import EMPTY, Cell
from game.logic.sudoku.level import Level
from game.logic.sudoku.mastery import Sighting, par_seconds
from game.logic.sudoku.note_claims import position_by_notes
from game.logic.sudoku.report import Moment, Report
from game.logic.sudoku.solver import ShouldStop
from game.logic.sudoku.techniques.engine import LAST_TECHNIQUE, next_step, steps_of
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.shortcuts import Plan, PlannedStep, steps_to_digit
from game.logic.sudoku.techniques.technique import ON_UNIQUENESS, Technique

_ORDER = list(Technique)
_SINGLES = _ORDER[: _ORDER.index(Technique.LAST_CELL) + 1]
_HARDEST_DETOUR = LAST_TECHNIQUE[Level.MEDIUM]
"""Where an easier digit was there to be had, a player is credited with no technique past this."""
_MISS = 3
"""A miss weighs as much as a find that took this many times par."""
_MOST_STEPS_SEEN = 6
"""A digit that needs more steps than this was more likely guessed than seen."""
_SHORTEST_LOOK = 3
"""Help that is taken within fewer seconds was taken without looking, as by one who gives up."""


class Speed(NamedTuple):
    """How a technique went in one game."""

    technique: Technique
    seconds: float | None
    """The median time of its unaided finds. None if there was none."""
    found: int
    missed: int


def way_on(report: Report, moment: Moment, should_stop: ShouldStop = lambda: False) -> Plan:
    """The steps to the nearest digit at a stall or a mistake. Empty where the techniques end."""
    position, allowed = _position(report, moment.frame), _allowed(report.game)
    if (single := _single_in(position, moment.cell)) and (
        single.step.technique is _simplest_single(position)
    ):
        # Of equally simple steps, the player's own says the most.
        return (single,)
    if plan := steps_to_digit(position, None, allowed, should_stop):
        return plan
    step = next_step(position, among=takewhile(lambda _each: not should_stop(), allowed))
    return (PlannedStep(position, step),) if step else ()


def hardest_in(plan: Plan) -> Technique:
    return max((step.technique for _position, step in plan), key=_ORDER.index)


def sightings_of(report: Report, should_stop: ShouldStop = lambda: False) -> list[Sighting]:
    """The hardest technique that each digit needed. One that no steps lead to is left out."""
    sightings, allowed = [], _allowed(report.game)
    for find in takewhile(lambda _find: not should_stop(), report.finds):
        if find.helped and find.seconds < _SHORTEST_LOOK:
            continue
        position, found = _position(report, find.frame), not (find.helped or find.erred)
        # Where the player needed help, what went unseen is the nearest digit, whichever came next.
        plan = (
            _way_to(position, find.cell, allowed, should_stop)
            if found
            else way_on(report, find, should_stop)
        )
        if plan:
            sightings.append(Sighting(hardest_in(plan), find.seconds, found))
    return sightings


def speeds_of(sightings: Iterable[Sighting]) -> list[Speed]:
    """One for each technique that was met, the simplest first."""
    met: dict[Technique, list[Sighting]] = {}
    for sighting in sightings:
        met.setdefault(sighting.technique, []).append(sighting)
    speeds = []
    for technique in sorted(met, key=_ORDER.index):
        times = [each.seconds for each in met[technique] if each.found]
        missed = len(met[technique]) - len(times)
        speeds.append(Speed(technique, median(times) if times else None, len(times), missed))
    return speeds


def weakest_of(speeds: Iterable[Speed]) -> Speed | None:
    """The technique that went worst beside its par, if any went worse than par."""

    def slowness(speed: Speed) -> float:
        missed = _MISS * speed.missed / (speed.found + speed.missed)
        return missed + (speed.seconds or 0) / par_seconds(speed.technique)

    return max((speed for speed in speeds if slowness(speed) > 1), key=slowness, default=None)


def _allowed(game: Game) -> list[Technique]:
    return [each for each in Technique if game.proved or each not in ON_UNIQUENESS]


def _position(report: Report, frame: int) -> Position:
    """A frame's position by the player's notes, less any wrong digit: no step may rest on one."""
    board = report.frames[frame].board
    pairs = zip(board.digits, report.game.board.digits, strict=True)
    right = tuple(digit if digit == solved else EMPTY for digit, solved in pairs)
    return position_by_notes(board.with_digits(right))


def _simplest_single(position: Position) -> Technique | None:
    step = next_step(position, among=_SINGLES)
    return step.technique if step else None


def _single_in(position: Position, cell: Cell) -> PlannedStep | None:
    steps = (step for technique in _SINGLES for step in steps_of(technique, position))
    step = next((step for step in steps if step.place[0].cell == cell), None)
    return PlannedStep(position, step) if step else None


def _way_to(
    position: Position, cell: Cell, allowed: list[Technique], should_stop: ShouldStop
) -> Plan:
    """The steps by which a player is likely to have found this cell's digit."""
    if single := _single_in(position, cell):
        return (single,)
    limit = _HARDEST_DETOUR
    nearest = (
        () if _simplest_single(position) else steps_to_digit(position, None, allowed, should_stop)
    )
    if nearest:
        if nearest[-1].step.place[0].cell == cell or _single_in(nearest[-1].position, cell):
            return nearest
        limit = max(limit, hardest_in(nearest), key=_ORDER.index)
    plan = steps_to_digit(position, cell, allowed[: allowed.index(limit) + 1], should_stop)
    return plan if len(plan) <= _MOST_STEPS_SEEN else ()
