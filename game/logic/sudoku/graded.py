"""Making a puzzle of a kind and a level: the right givens, and the right hardest step."""

from collections.abc import Iterator
from random import Random

from game.logic.sudoku.generator import generate, minimal_puzzle, similar_puzzles
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.layout import CLASSIC, Puzzle
from game.logic.sudoku.level import GIVENS, Level
from game.logic.sudoku.making.puzzles import puzzles_of
from game.logic.sudoku.shuffle import shuffle
from game.logic.sudoku.techniques.engine import LAST_TECHNIQUE, SolvePath, solve_path
from game.logic.sudoku.techniques.technique import ON_UNIQUENESS, Technique

LAST_BUNDLED_TECHNIQUE = Technique.ALS_XZ
"""Forcing chains finish what a player brings in, but no puzzle of ours needs one."""

_SHUFFLES = 2
_SHUFFLES_IF_ORDER_MATTERS = 12


def fresh_puzzle(level: Level, rng: Random, kind: Kind = Kind.CLASSIC) -> Puzzle:
    """A puzzle of exactly this level, from a new random grid.

    Raises ValueError if the kind has no such level.
    """
    if level not in kind.levels:
        raise ValueError(f"{kind.value} has no level {level.value}")
    drafts = _classics(level, rng) if kind is Kind.CLASSIC else puzzles_of(kind, level, rng)
    return next(puzzle for puzzle in drafts if _is_always_of(level, puzzle, rng))


def _classics(level: Level, rng: Random) -> Iterator[Puzzle]:
    """Classics without end that have the level's count of givens."""
    while True:
        match level:
            case Level.MASTER:
                yield minimal_puzzle(CLASSIC, rng)
            case Level.HARD:
                yield from similar_puzzles(CLASSIC, GIVENS[level], rng)
            case _:
                yield generate(CLASSIC, GIVENS[level], rng)


def _is_always_of(level: Level, puzzle: Puzzle, rng: Random) -> bool:
    """Whether the puzzle is of this level, however it is shuffled.

    Shuffling changes which of two like steps comes first. Mostly the other, or a simpler step
    with its effect, is still there afterwards. But a removal can spoil a pattern that rests on
    uniqueness, so a path with one of those is tried in more orders.
    """
    path = _path_short_of_master(puzzle, level)
    if path.level is not level:
        return False
    order_matters = any(step.technique in ON_UNIQUENESS for step in path.steps)
    for _attempt in range(_SHUFFLES_IF_ORDER_MATTERS if order_matters else _SHUFFLES):
        if _path_short_of_master(shuffle(puzzle, rng), level).level is not level:
            return False
    return path.solved or solve_path(puzzle, LAST_BUNDLED_TECHNIQUE).solved


def _path_short_of_master(puzzle: Puzzle, level: Level) -> SolvePath:
    """The path without chains: they are slow, and only the need for them matters here."""
    return solve_path(puzzle, LAST_TECHNIQUE[Level.HARD if level is Level.MASTER else level])
