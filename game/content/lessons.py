"""The script of each lesson, and the positions and puzzles that `tools.build_lessons` made.

A puzzle is a line of 81 cells. A position is a line with its givens, its grid, and then each
removed candidate as three figures: `479` is the 9 in row 4, column 7.
"""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random

import msgspec
from msgspec import Struct

from game.assets import ASSETS
from game.logic.sudoku.grid import from_line, to_line
from game.logic.sudoku.layout import CLASSIC, Puzzle
from game.logic.sudoku.shuffle import shuffle
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Candidate
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.exercise import Exercise, shuffled

SCRIPTS_FILE = ASSETS / "trail" / "lessons.toml"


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
    slides: tuple[SlideScript, ...] = ()


@cache
def scripts() -> dict[Technique, LessonScript]:
    return msgspec.toml.decode(SCRIPTS_FILE.read_bytes(), type=dict[Technique, LessonScript])


def exercises(technique: Technique, rng: Random) -> Iterator[Exercise]:
    """Shuffled exercises without end. Every stored one comes up before any comes again."""
    lines = _lines(positions_file(technique))
    while True:
        for line in rng.sample(lines, len(lines)):
            yield shuffled(exercise_from_line(line), rng)


def lesson_puzzle(technique: Technique, rng: Random) -> Puzzle:
    """A puzzle that needs the technique and nothing harder. Ask `has_puzzles` first."""
    return shuffle(rng.choice(stored_puzzles(technique)), rng)


def has_puzzles(technique: Technique) -> bool:
    return puzzles_file(technique).is_file()


@cache
def stored_exercises(technique: Technique) -> tuple[Exercise, ...]:
    return tuple(map(exercise_from_line, _lines(positions_file(technique))))


@cache
def stored_puzzles(technique: Technique) -> tuple[Puzzle, ...]:
    return tuple(Puzzle.from_line(CLASSIC, line) for line in _lines(puzzles_file(technique)))


def positions_file(technique: Technique) -> Path:
    return ASSETS / "trail" / "positions" / f"{technique.value}.txt"


def puzzles_file(technique: Technique) -> Path:
    return ASSETS / "trail" / "puzzles" / f"{technique.value}.txt"


def exercise_to_line(exercise: Exercise) -> str:
    removed = (
        f"{CLASSIC.row_of(cell) + 1}{CLASSIC.column_of(cell) + 1}{digit}"
        for cell, digit in exercise.removed
    )
    return " ".join([to_line(exercise.givens), to_line(exercise.position.grid), *removed])


def exercise_from_line(line: str) -> Exercise:
    givens, grid, *removed = line.split()
    position = Position.of(Puzzle.from_line(CLASSIC, grid), map(candidate_from_figures, removed))
    return Exercise(from_line(givens), position)


def candidate_from_figures(figures: str) -> Candidate:
    row, column, digit = map(int, figures)
    return Candidate(CLASSIC.cell_at(row - 1, column - 1), digit)


def _lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").splitlines()
