"""Positions that call for each technique. No source gives two from one puzzle."""

from collections.abc import Iterator
from functools import cache, partial, reduce
from itertools import chain, zip_longest
from random import Random

from game.content.bank import base_puzzles
from game.content.lessons import is_classic, scripts, stored_exercises
from game.logic.sudoku.game import solution_of
from game.logic.sudoku.generator import swap_a_given
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.solver import solve
from game.logic.sudoku.techniques.engine import (
    LAST_TECHNIQUE,
    follow_steps,
    level_of,
    next_step,
    solve_path,
    steps_of,
)
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Candidate, Step
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.exercise import Exercise
from tools.build_lessons.constructing import PLANS, puzzle_with_few_links

LAST_BASIC_TECHNIQUE = LAST_TECHNIQUE[Level.MEDIUM]


def first_use(technique: Technique, position: Position) -> Position | None:
    """Where the simpler techniques end, if this one goes on from there."""
    uses = (
        reached
        for reached, step in follow_steps(position, technique)
        if step.technique is technique
    )
    return next(uses, None)


@cache
def first_uses(puzzle: Puzzle, up_to: Technique) -> dict[Technique, Position]:
    """Where the puzzle first calls for each technique."""
    uses: dict[Technique, Position] = {}
    for position, step in follow_steps(Position.of(puzzle), up_to):
        uses.setdefault(step.technique, position)
    return uses


@cache
def last_position(puzzle: Puzzle, up_to: Technique) -> Position:
    """Where the techniques up to this one end."""
    return reduce(Position.after, solve_path(puzzle, up_to).steps, Position.of(puzzle))


_SWAPS_FROM_A_HARD_PUZZLE = 200
_NEW_PUZZLES = 300
_PROPOSALS_IN_A_PUZZLE = 200
_PROPOSALS_TO_FIND_ROOM = 3


def found_positions(technique: Technique) -> Iterator[Exercise]:
    """Positions that the engine comes to by itself."""
    if not is_classic(technique):
        in_turn = zip_longest(*(_in_kind(technique, kind) for kind in scripts()[technique].kinds))
        return filter(None, chain.from_iterable(in_turn))
    if technique is Technique.HOUSE_FORCING_CHAIN:
        return _beyond_cell_forcing_chains()
    if technique is Technique.CELL_FORCING_CHAIN:
        return _in_new_puzzles(technique)
    if level_of(technique) is Level.MASTER:
        return _as_hardest_so_far(technique)
    return _in_bank(technique)


def constructed_positions(technique: Technique, rng: Random) -> Iterator[Exercise]:
    """Positions that lack some wrong candidates which the engine could not yet have removed."""
    is_chain = level_of(technique) is Level.MASTER
    simpler = LAST_TECHNIQUE[Level.HARD] if is_chain else LAST_BASIC_TECHNIQUE
    # The puzzles of forcing chains come first, since their boards stay open for a large pattern.
    forcing = (Technique.CELL_FORCING_CHAIN, Technique.HOUSE_FORCING_CHAIN)
    hardest = [exercise.puzzle for each in forcing for exercise in stored_exercises(each)]
    for puzzle in (*hardest, *base_puzzles(Level.MASTER)):
        start, solution = last_position(puzzle, simpler), solve(puzzle)
        plan = partial(PLANS[technique], start, solution, rng)
        if not any(plan() for _ in range(_PROPOSALS_TO_FIND_ROOM)):
            continue
        proposals = [plan() for _ in range(_PROPOSALS_IN_A_PUZZLE)]
        for removed in sorted(dict.fromkeys(filter(None, proposals)), key=len):
            changed = start.after(Step(technique, remove=removed))
            if any(steps_of(technique, changed)) and (position := first_use(technique, changed)):
                yield Exercise(puzzle.givens, position)
                break


def _in_bank(technique: Technique) -> Iterator[Exercise]:
    own = level_of(technique)
    for level in Level:
        if level.difficulty >= own.difficulty:
            for puzzle in base_puzzles(level):
                if position := first_uses(puzzle, LAST_TECHNIQUE[own]).get(technique):
                    yield Exercise(puzzle.givens, position)


def _in_kind(technique: Technique, kind: Kind) -> Iterator[Exercise]:
    rng = Random(f"{technique.value} in {kind.value}")
    for level in kind.levels:
        if level.difficulty >= level_of(technique).difficulty:
            for puzzle in base_puzzles(level, kind):
                if position := _first_use_with_help(technique, puzzle, rng):
                    yield Exercise(puzzle.givens, position)


def _first_use_with_help(technique: Technique, puzzle: Puzzle, rng: Random) -> Position | None:
    """As `first_use`, but where only a harder technique would go on, a right digit is given."""
    position, solution = Position.of(puzzle), solution_of(puzzle)
    while empty := [cell for cell, digit in enumerate(position.grid) if digit == EMPTY]:
        step = next_step(position, technique)
        if step and step.technique is technique:
            return position
        cell = rng.choice(empty)
        position = position.after(step or Step(technique, (Candidate(cell, solution[cell]),)))
    return None


def _as_hardest_so_far(technique: Technique) -> Iterator[Exercise]:
    """Positions in Master puzzles that have needed nothing harder so far, which is quicker."""
    for puzzle in base_puzzles(Level.MASTER):
        if position := first_use(technique, last_position(puzzle, LAST_TECHNIQUE[Level.HARD])):
            yield Exercise(puzzle.givens, position)


def _in_new_puzzles(technique: Technique) -> Iterator[Exercise]:
    """Positions in new puzzles that were made to have few strong links, where plain chains fail."""
    for number in range(_NEW_PUZZLES):
        puzzle = puzzle_with_few_links(number)
        if position := first_use(technique, last_position(puzzle, LAST_BASIC_TECHNIQUE)):
            yield Exercise(puzzle.givens, position)


def _beyond_cell_forcing_chains() -> Iterator[Exercise]:
    """Positions for house forcing chains, each some swaps of givens away from another hard one."""
    rng, cell_forcing = Random("swaps"), Technique.CELL_FORCING_CHAIN
    for exercise in stored_exercises(cell_forcing):
        puzzle = exercise.puzzle
        for _swap in range(_SWAPS_FROM_A_HARD_PUZZLE):
            if not (swapped := swap_a_given(puzzle, rng)):
                continue
            stuck = _after_all(Position.of(swapped), Technique.AIC)
            if EMPTY in stuck.grid:
                puzzle, stuck = swapped, _after_all(stuck, cell_forcing, Technique.AIC)
                if position := first_use(Technique.HOUSE_FORCING_CHAIN, stuck):
                    yield Exercise(puzzle.givens, position)
                    break


def _after_all(position: Position, *chains: Technique) -> Position:
    """Where these chains end. To take all that a search finds is far quicker than one a search."""
    while True:
        step = next_step(position, LAST_BASIC_TECHNIQUE)
        searches = (list(steps_of(technique, position)) for technique in chains)
        if not (steps := [step] if step else next(filter(None, searches), [])):
            return position
        position = reduce(Position.after, steps, position)
