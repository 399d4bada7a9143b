"""The steps that a digit needs, without the removals that lead nowhere.

The simplest steps through a puzzle include many that no digit rests on: every cage, line and dot
rules out something, and so does many a chain. A person makes those that lead somewhere.

The search makes every step of a technique at once, and keeps for each fact the cheapest way to it.
It goes on to a harder technique only where the easier ones have run out, so a plan is never harder
than the position demands. When digits appear, it works back from the cheapest. A second search may
use all the techniques of the first in every round, and so finds the short ways that the first went
past. Last, each step is found again in the position in which it will be shown.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice, takewhile
from typing import NamedTuple, TypeAlias

from game.logic.sudoku.grid import EMPTY, Cell
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.solver import ShouldStop
from game.logic.sudoku.techniques.engine import (
    SolvePath,
    level_of,
    next_step,
    rating,
    steps_of,
)
from game.logic.sudoku.techniques.grounds import Fact, depends_on_removal, facts_from, grounds
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Step
from game.logic.sudoku.techniques.technique import PLACING, Technique

_MASTER = frozenset(each for each in Technique if level_of(each) is Level.MASTER)
# These keep a search within the time that a hint may take.
_MOST_MASTER_STEPS = 12
"""Of one technique, in one round."""
_MOST_WIDE_ROUNDS = 6


class PlannedStep(NamedTuple):
    """A step, and the position from whose candidates it can be checked."""

    position: Position
    step: Step


Plan: TypeAlias = tuple[PlannedStep, ...]
"""Steps in order. Each has the position that the one before it leaves."""


def _never() -> bool:
    return False


def steps_to_digit(
    position: Position,
    cell: Cell | None = None,
    allowed: Collection[Technique] = tuple(Technique),
    should_stop: ShouldStop = _never,
    known: Collection[Fact] = (),
) -> Plan:
    """The steps that the digit of this cell needs or, with no cell, the digit that needs least.

    The last step places that digit. There are none if the techniques end before it, or if
    `should_stop` says so. Steps that remove only what is `known` count as no effort.
    """
    techniques = [each for each in Technique if each in allowed]
    if should_stop():
        return ()
    if cell is None and (single := next_step(position, among=takewhile(_places, techniques))):
        return (PlannedStep(position, single),)
    searches = _searches(position, cell, techniques, known, should_stop)
    if not searches:
        return ()
    plans = (_replayed(position, each.needed(), cell, techniques, should_stop) for each in searches)
    return next(filter(None, plans), ()) or _simplest_plan(position, cell, techniques, should_stop)


def direct_path(
    puzzle: Puzzle,
    allowed: Collection[Technique] = tuple(Technique),
    should_stop: ShouldStop = _never,
) -> SolvePath:
    """The path to show to a person. It has the level of `solve_path`, which is quicker to find.

    Without sums and pairs it has that rating too, since players compare it with other programs'.
    """
    start = Position.of(puzzle)
    if puzzle.layout.sums or puzzle.layout.pairs:
        return SolvePath.of(puzzle, _digit_by_digit(start, allowed, should_stop))
    walk = simplest_steps(start, allowed, should_stop)
    simplest = SolvePath.of(puzzle, (step for _position, step in walk))
    if simplest.level is Level.EASY or not simplest.solved:
        return simplest
    direct = SolvePath.of(puzzle, _each_when_needed(start, simplest, list(allowed), should_stop))
    is_alike = (direct.level, direct.rating) == (simplest.level, simplest.rating)
    return direct if is_alike and direct.solved else simplest


def _searches(
    position: Position,
    cell: Cell | None,
    techniques: Sequence[Technique],
    known: Collection[Fact],
    should_stop: ShouldStop,
) -> list["_Search"]:
    """Those that came to the digit, the one of least effort first."""
    noted, simplest, wide = (_Search(position, cell, known, should_stop) for _each in range(3))
    if any(position.has(*fact) for fact in known) and noted.run_on_known(techniques):
        return [noted]
    if not simplest.run_simplest_first(techniques):
        return []
    # Nothing is shorter than a removal and then the digit.
    if len(simplest.needed()) > 2:
        hardest = max(map(techniques.index, simplest.used))
        if wide.run_all_at_once(techniques[: hardest + 1], to_beat=simplest.effort):
            return [wide, simplest]
    return [simplest]


def _digit_by_digit(
    position: Position, allowed: Collection[Technique], should_stop: ShouldStop
) -> Iterator[Step]:
    """The steps that each digit needs, and then any others until the techniques end."""
    while not should_stop() and (plan := steps_to_digit(position, None, allowed, should_stop)):
        yield from (step for _position, step in plan)
        position = plan[-1].position.after(plan[-1].step)
    yield from (step for _position, step in simplest_steps(position, allowed, should_stop))


def _each_when_needed(
    position: Position, path: SolvePath, techniques: Sequence[Technique], should_stop: ShouldStop
) -> Iterator[Step]:
    """The path with each removal put off until a digit needs it. Its hardest step stays."""
    search, hardest = _Search(position), path.hardest
    kept: tuple[Fact, ...] = ()
    for step in path.steps:
        search.make([step])
        kept = step.remove if step is hardest else kept
        for cell in [cell for cell, _digit in step.place if position.grid[cell] == EMPTY]:
            needed = search.needed(kept, position)
            plan = _replayed(position, needed, cell, techniques, should_stop)
            # A digit that was placed meanwhile may have broken a pattern.
            if not (plan := plan or steps_to_digit(position, cell, techniques, should_stop)):
                return
            yield from (planned.step for planned in plan)
            position = plan[-1].position.after(plan[-1].step)


class _Way(NamedTuple):
    """How a fact was reached."""

    effort: int
    """Some bits for each step on the way, more for a harder one. A shared step so counts once."""
    number: int
    """The last of those steps, as an index of all that were found."""
    grounds: tuple[Fact, ...]


class _Needed(NamedTuple):
    """A step as the search found it, and those of its facts that the digit rests on."""

    found: PlannedStep
    facts: set[Fact]


class _Search:
    """Rounds of steps from a position, until one places the digit that is wanted."""

    def __init__(
        self,
        position: Position,
        cell: Cell | None = None,
        known: Collection[Fact] = (),
        should_stop: ShouldStop = _never,
    ) -> None:
        self._position = position
        self._cell = cell
        self._known = known
        self._should_stop = should_stop
        self._found: list[PlannedStep] = []
        self._ways: dict[Fact, _Way] = {}
        self._next_bit = 0
        self._goal: Fact | None = None
        self.used: set[Technique] = set()

    @property
    def effort(self) -> int:
        return self._ways[self._goal].effort.bit_count() if self._goal else 0

    def run_simplest_first(self, techniques: Sequence[Technique]) -> bool:
        """Give each round to the simplest technique that has steps. Says whether a digit came."""
        while self._goal is None:
            if not any(self._round([technique]) for technique in techniques):
                return False
        return True

    def run_on_known(self, techniques: Sequence[Technique]) -> bool:
        """The same, with only singles and the patterns whose removals are known."""
        singles = list(takewhile(_places, techniques))
        patterns = [each for each in techniques if each not in _MASTER and not _places(each)]
        while self._goal is None:
            found = (steps_of(each, self._position) for each in patterns if not self._should_stop())
            if not (
                self._round(singles)
                or any(self.make(filter(self._is_known, each)) for each in found)
            ):
                return False
        return True

    def run_all_at_once(self, techniques: Sequence[Technique], to_beat: int) -> bool:
        """Give each round to all the techniques. Says whether a digit came with less effort."""
        for number in range(_MOST_WIDE_ROUNDS):
            self._round([each for each in techniques if _places(each)])
            if self._goal is None:
                self._round([each for each in techniques if number == 0 or each not in _MASTER])
            if self._goal:
                return self.effort < to_beat
        return False

    def needed(self, also: Iterable[Fact] = (), since: Position | None = None) -> list[_Needed]:
        """The steps that the digit and these facts rest on, in the order in which they were found.

        Facts that already hold in the position `since` need none.
        """
        facts_of: dict[int, set[Fact]] = defaultdict(set)
        waiting = [self._goal, *also] if self._goal else []
        while waiting:
            way = self._ways[fact := waiting.pop()]
            if not (since and _holds(fact, since)) and fact not in facts_of[way.number]:
                facts_of[way.number].add(fact)
                waiting += way.grounds
        return [_Needed(self._found[number], facts_of[number]) for number in sorted(facts_of)]

    def make(self, found: Iterable[Step]) -> bool:
        """Make these steps of the present position, and say whether there were any."""
        position, steps = self._position, list(found)
        new: dict[Fact, _Way] = {}
        for step in steps:
            self.used.add(step.technique)
            for fact, way in self._ways_from(step):
                if fact not in new or way.effort.bit_count() < new[fact].effort.bit_count():
                    new[fact] = way
        if not new:
            return False
        self._ways.update(new)
        placed = tuple(each for step in steps for each in step.place)
        removed = tuple(each for step in steps for each in step.remove)
        self._position = position.after(steps[0]._replace(place=placed, remove=removed))
        goals = [(cell, EMPTY) for cell, _digit in placed if self._cell in (None, cell)]
        self._goal = min(goals, key=lambda goal: new[goal].effort.bit_count(), default=None)
        return True

    def _round(self, techniques: Iterable[Technique]) -> bool:
        return self.make(
            step
            for each in techniques
            if not self._should_stop()
            for step in islice(
                steps_of(each, self._position), _MOST_MASTER_STEPS if each in _MASTER else None
            )
        )

    def _is_known(self, step: Step) -> bool:
        return not step.place and all(each in self._known for each in step.remove)

    def _ways_from(self, step: Step) -> Iterator[tuple[Fact, _Way]]:
        position, ways, number = self._position, self._ways, len(self._found)
        self._found.append(PlannedStep(position, step))
        width = 0 if self._is_known(step) else round(rating(step)) + len(step.links) // 2
        own = (1 << width) - 1 << self._next_bit
        self._next_bit += width
        way, each_apart = None, depends_on_removal(step)
        for fact in facts_from(position, step):
            if way is None or each_apart:
                reached = tuple([each for each in grounds(position, step, fact) if each in ways])
                effort = own
                for each in reached:
                    effort |= ways[each].effort
                way = _Way(effort, number, reached)
            yield fact, way


def _holds(fact: Fact, position: Position) -> bool:
    cell, digit = fact
    return position.grid[cell] != EMPTY if digit == EMPTY else not position.has(cell, digit)


def _places(technique: Technique) -> bool:
    return technique in PLACING


def _replayed(
    position: Position,
    needed: Iterable[_Needed],
    cell: Cell | None,
    techniques: Sequence[Technique],
    should_stop: ShouldStop,
) -> Plan:
    """The needed steps as they stand without the others. None at all if one of them does not."""
    plan = []
    for found, facts in needed:
        wanted = set(found.step.place or facts)
        while wanted := {each for each in wanted if position.has(*each)}:
            step = None if should_stop() else _found_again(found, wanted, position, techniques)
            if step is None:
                return ()
            plan.append(PlannedStep(position, step))
            if _is_goal(step, cell):
                return tuple(plan)
            position = position.after(step)
    return ()


def _found_again(
    found: PlannedStep, wanted: set[Fact], position: Position, techniques: Sequence[Technique]
) -> Step | None:
    """A step that makes the wanted changes, or some. A simpler technique may have taken over."""
    if found.position == position:
        return found.step
    own = found.step.technique
    for technique in (own, *techniques[: techniques.index(own)]):
        best, most = None, 0
        for step in steps_of(technique, position):
            if (made := len(wanted.intersection(step.place + step.remove))) > most:
                best, most = step, made
            if most == len(wanted) or (best and technique in _MASTER):
                break
        if best:
            return best
    return None


def _simplest_plan(
    position: Position, cell: Cell | None, techniques: Sequence[Technique], should_stop: ShouldStop
) -> Plan:
    plan = []
    for planned in simplest_steps(position, techniques, should_stop):
        plan.append(planned)
        if _is_goal(planned.step, cell):
            return tuple(plan)
    return ()


def simplest_steps(
    position: Position, allowed: Collection[Technique], should_stop: ShouldStop
) -> Iterator[PlannedStep]:
    """The simplest step, again and again, whether or not a digit needs it."""
    while step := next_step(position, among=(each for each in allowed if not should_stop())):
        yield PlannedStep(position, step)
        position = position.after(step)


def _is_goal(step: Step, cell: Cell | None) -> bool:
    return any(cell in (None, placed.cell) for placed in step.place)
