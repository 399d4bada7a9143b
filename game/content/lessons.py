"""The script of each lesson, and the positions and puzzles that `tools.build_lessons` made.

A puzzle is a line of 81 cells. A position is a line with its puzzle, its grid, and then each
removed candidate as three figures: `479` is the 9 in row 4, column 7. A puzzle of any other kind
than the classic is named by its place in the bank, as in `killer-hard-12`, which has its rules.
A technique that has no puzzles has starts for practice, which are written as positions are.
The first lessons also have positions and puzzles on small boards, in a folder named for the kind.
"""

from collections.abc import Container, Iterator
from functools import cache
from math import isqrt
from pathlib import Path
from random import Random

import msgspec
from msgspec import Struct

from game.assets import ASSETS
from game.content import bank
from game.logic.sudoku.grid import to_line
from game.logic.sudoku.kind import Kind, kind_of
from game.logic.sudoku.layout import CLASSIC, Layout, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.shuffle import shuffle
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Candidate
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.exercise import Exercise, shuffled
from game.logic.trail.tutorial import Tutorial

SCRIPTS_FILE = ASSETS / "trail" / "lessons.toml"
TUTORIALS_FILE = ASSETS / "trail" / "tutorials.toml"
SECRETS_FILE = ASSETS / "trail" / "secrets.toml"
SMALL_KINDS = (Kind.TINY, Kind.MINI)


class SlideScript(Struct, frozen=True, forbid_unknown_fields=True):
    """A slide as `lessons.toml` has it: untranslated, and with its placeholders unfilled."""

    text: str
    shows: str
    candidates: bool = True
    variant: int | None = None


class LessonScript(Struct, frozen=True, forbid_unknown_fields=True):
    """What `lessons.toml` says about one technique."""

    summary: str
    task: str
    kinds: tuple[Kind, ...] = (Kind.CLASSIC,)
    slides: tuple[SlideScript, ...] = ()


class SecretScript(Struct, frozen=True, forbid_unknown_fields=True):
    """What `secrets.toml` says about one secret."""

    title: str
    text: str


@cache
def secrets() -> dict[str, SecretScript]:
    return msgspec.toml.decode(SECRETS_FILE.read_bytes(), type=dict[str, SecretScript])


@cache
def scripts() -> dict[Technique, LessonScript]:
    return msgspec.toml.decode(SCRIPTS_FILE.read_bytes(), type=dict[Technique, LessonScript])


@cache
def tutorials() -> dict[Kind, Tutorial]:
    return msgspec.toml.decode(TUTORIALS_FILE.read_bytes(), type=dict[Kind, Tutorial])


def is_classic(technique: Technique) -> bool:
    """Whether a Sudoku without special rules can call for the technique."""
    return Kind.CLASSIC in scripts()[technique].kinds


def exercises(technique: Technique, rng: Random, kinds: Container[Kind] = ()) -> Iterator[Exercise]:
    """Shuffled exercises without end. Every stored one comes up before any comes again.

    If some of them are of these kinds, the others are left out.
    """
    lines = _lines(positions_file(technique))
    return _dealt([line for line in lines if _kind_of_line(line) in kinds] or lines, rng)


def exercises_on(board: Kind, technique: Technique, rng: Random) -> Iterator[Exercise]:
    """The `exercises` of one kind of Sudoku, which may be a small one."""
    if board in SMALL_KINDS:
        return _dealt(_lines(positions_file(technique, board)), rng)
    return exercises(technique, rng, (board,))


def has_exercises(technique: Technique, board: Kind) -> bool:
    if board in SMALL_KINDS:
        return positions_file(technique, board).is_file()
    return board in map(_kind_of_line, _lines(positions_file(technique)))


def _dealt(lines: list[str], rng: Random) -> Iterator[Exercise]:
    while True:
        for line in rng.sample(lines, len(lines)):
            yield shuffled(exercise_from_line(line), rng)


def practice_start(technique: Technique, rng: Random) -> Exercise:
    """A start that needs the technique and nothing harder. Most are puzzles, with none removed."""
    if has_puzzles(technique):
        puzzle = lesson_puzzle(technique, rng)
        return Exercise(puzzle.givens, Position.of(puzzle))
    return shuffled(exercise_from_line(rng.choice(_lines(practice_file(technique)))), rng)


def lesson_puzzle(technique: Technique, rng: Random, board: Kind = Kind.CLASSIC) -> Puzzle:
    """A puzzle that needs the technique and nothing harder. Ask `has_puzzles` first."""
    return shuffle(rng.choice(stored_puzzles(technique, board)), rng)


def has_puzzles(technique: Technique, board: Kind = Kind.CLASSIC) -> bool:
    return puzzles_file(technique, board).is_file()


@cache
def stored_exercises(technique: Technique) -> tuple[Exercise, ...]:
    return tuple(map(exercise_from_line, _lines(positions_file(technique))))


@cache
def stored_puzzles(technique: Technique, board: Kind = Kind.CLASSIC) -> tuple[Puzzle, ...]:
    return tuple(map(_named, _lines(puzzles_file(technique, board))))


def positions_file(technique: Technique, board: Kind = Kind.CLASSIC) -> Path:
    return _folder("positions", board) / f"{technique.value}.txt"


def puzzles_file(technique: Technique, board: Kind = Kind.CLASSIC) -> Path:
    return _folder("puzzles", board) / f"{technique.value}.txt"


def _folder(name: str, board: Kind) -> Path:
    trail = ASSETS / "trail"
    return trail / name if board is Kind.CLASSIC else trail / board.value / name


def practice_file(technique: Technique) -> Path:
    return ASSETS / "trail" / "practice" / f"{technique.value}.txt"


def exercise_to_line(exercise: Exercise) -> str:
    removed = (
        f"{CLASSIC.row_of(cell) + 1}{CLASSIC.column_of(cell) + 1}{digit}"
        for cell, digit in exercise.removed
    )
    return " ".join([_name_of(exercise.puzzle), to_line(exercise.position.grid), *removed])


def exercise_from_line(line: str) -> Exercise:
    name, grid, *removed = line.split()
    puzzle = _named(name)
    reached = Puzzle.from_line(puzzle.layout, grid)
    return Exercise(puzzle.givens, Position.of(reached, map(candidate_from_figures, removed)))


def candidate_from_figures(figures: str) -> Candidate:
    row, column, digit = map(int, figures)
    return Candidate(CLASSIC.cell_at(row - 1, column - 1), digit)


def _name_of(puzzle: Puzzle) -> str:
    kind = kind_of(puzzle.layout)
    if kind is None or kind in (Kind.CLASSIC, *SMALL_KINDS):
        return to_line(puzzle.givens)
    return next(
        f"{kind.value}-{level.value}-{index}"
        for level in kind.levels
        for index, base in enumerate(bank.base_puzzles(level, kind))
        if (base.layout, base.givens) == (puzzle.layout, puzzle.givens)
    )


def _named(name: str) -> Puzzle:
    match name.split("-"):
        case [kind, level, index]:
            return bank.base_puzzle(Level(level), Kind(kind), int(index))
    return Puzzle.from_line(Layout.of(isqrt(len(name))), name)


def _kind_of_line(line: str) -> Kind:
    kind, is_named, _rest = line.partition("-")
    return Kind(kind) if is_named else Kind.CLASSIC


def _lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").splitlines()
