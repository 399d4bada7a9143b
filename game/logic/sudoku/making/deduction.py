"""Taking a position as far as a level's techniques go, without keeping the steps.

The engine looks for the simplest step anew after each one. Making a puzzle takes dozens of
solves and needs only their ends, so this applies all the steps of a technique at once.
"""

from collections.abc import Iterable, Sequence
from functools import cache

from game.logic.sudoku.grid import EMPTY, Cell
from game.logic.sudoku.level import Level
from game.logic.sudoku.techniques.engine import level_of, steps_of
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Candidate, Step
from game.logic.sudoku.techniques.technique import ON_UNIQUENESS, Technique

_SINGLES = (Technique.FULL_HOUSE, Technique.HIDDEN_SINGLE, Technique.NAKED_SINGLE)


def deduced(position: Position, level: Level, goal: Sequence[Cell] = ()) -> Position:
    """The position where the level's techniques end, or where they have filled the goal's cells.

    None of them assumes that there is one solution, so a grid that they fill has only one.
    """
    while not is_filled(position, goal):
        if found := singles(position):
            position = with_digits(position, found)
        elif steps := _simplest_steps(position, level):
            place = {candidate for step in steps for candidate in step.place}
            remove = {candidate for step in steps for candidate in step.remove}
            position = position.after(steps[0]._replace(place=tuple(place), remove=tuple(remove)))
        else:
            break
    return position


def level_below(level: Level) -> Level:
    """The next easier level. Easy has none, and stays."""
    return list(Level)[max(level.difficulty - 1, 0)]


def is_filled(position: Position, cells: Sequence[Cell] = ()) -> bool:
    """Whether these cells have their digits. With none named, whether the whole grid has."""
    return EMPTY not in ([position.grid[cell] for cell in cells] or position.grid)


def singles(position: Position) -> set[Candidate]:
    """Every naked and hidden single. The finders of those spend most of their time on reasons."""
    masks = position.masks
    found = {(cell, mask) for cell, mask in enumerate(masks) if mask.bit_count() == 1}
    for house in position.layout.houses:
        seen = seen_again = 0
        for cell in house.cells:
            seen_again |= seen & masks[cell]
            seen |= masks[cell]
        if lone := seen & ~seen_again:
            found.update((cell, masks[cell] & lone) for cell in house.cells if masks[cell] & lone)
    return {Candidate(cell, mask.bit_length() - 1) for cell, mask in found}


def with_digits(position: Position, digits: Iterable[Candidate]) -> Position:
    return position.after(Step(Technique.NAKED_SINGLE, place=tuple(digits)))


def _simplest_steps(position: Position, level: Level) -> list[Step]:
    """Every use of the first technique that has any."""
    uses = (list(steps_of(technique, position)) for technique in _techniques(level))
    return next(filter(None, uses), [])


@cache
def _techniques(level: Level) -> list[Technique]:
    return [
        technique
        for technique in Technique
        if level_of(technique).difficulty <= level.difficulty
        and technique not in _SINGLES + ON_UNIQUENESS
    ]
