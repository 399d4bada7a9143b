"""The technique engine and the solver: soundness, reach, ratings and speed."""

import math
import shutil
import subprocess
import sys
import time
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from statistics import correlation, median

from game.assets import ASSETS
from game.content.bank import new_puzzle
from game.logic.sudoku.grid import Grid
from game.logic.sudoku.layout import CLASSIC, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.solver import solutions, solve
from game.logic.sudoku.techniques.engine import SolvePath, solve_path, steps_of
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.shortcuts import steps_to_digit
from game.logic.sudoku.techniques.step import Step
from tools.benchmark import reference
from tools.benchmark.figure import Figure, beside_peer, percentile

RUNS = 5
PUZZLES_A_LEVEL = 100
_MOST_SECONDS = {Level.EASY: 0.05, Level.MEDIUM: 0.05, Level.HARD: 0.05, Level.MASTER: 1.0}
_HARDEST_COMPARED = 8.4
NO_DATA = Figure("Sudoku on the reference data", "skipped: ../shared/data is missing")


def measure_speed() -> Iterator[Figure]:
    yield from map(_next_step_time, Level)
    yield _beside_qqwing() if reference.DATA.is_dir() else NO_DATA


def measure_logic() -> Iterator[Figure]:
    """Over half an hour: the engine searches everything on the puzzles that it cannot finish."""
    if not reference.DATA.is_dir():
        yield NO_DATA
        return
    yield from technique_figures()
    yield from rated_figures(reference.rated_puzzles())
    for name in ("solution-counts.txt", "top1465.txt"):
        proper = [each for each in reference.puzzles_in(name) if len(solutions(each)) == 1]
        yield wrong_steps(name, ((each, solve_path(each).steps) for each in proper))


def rated_figures(cases: Sequence[reference.Rated]) -> Iterator[Figure]:
    paths = {case: solve_path(case.puzzle) for case in cases}
    yield wrong_steps("rated.txt", ((case.puzzle, path.steps) for case, path in paths.items()))

    easier = [path for case, path in paths.items() if case.rating <= 7.0]
    harder = [path for case, path in paths.items() if 7.0 < case.rating <= _HARDEST_COMPARED]
    yield _solved("up to 7.0", easier, least=1.0)
    yield _solved("7.1 to 8.4", harder, least=0.95)

    compared = {case: path for case, path in paths.items() if case.rating <= _HARDEST_COMPARED}
    ours = [path.rating if path.solved else math.inf for path in compared.values()]
    spearman = correlation(_ranks(ours), _ranks([case.rating for case in compared]))
    what = "rank correlation of our ratings with rated.txt"
    yield Figure(what, f"{spearman:.3f}", "at least 0.90", spearman >= 0.9)


def technique_figures() -> Iterator[Figure]:
    cases = list(reference.technique_cases())
    steps = [list(steps_of(case.technique, case.position)) for case in cases]
    found = sum(map(_is_found, cases, steps))
    yield Figure("techniques.txt, found", f"{found} of {len(cases)}", "all", found == len(cases))
    puzzles = [Puzzle(CLASSIC, case.position.grid) for case in cases]
    yield wrong_steps("techniques.txt", zip(puzzles, steps, strict=True))


def _is_found(case: reference.TechniqueCase, steps: list[Step]) -> bool:
    placed = {candidate for step in steps for candidate in step.place}
    removed = {candidate for step in steps for candidate in step.remove}
    return case.place <= placed and case.remove <= removed


def wrong_steps(name: str, solves: Iterable[tuple[Puzzle, Sequence[Step]]]) -> Figure:
    wrong = total = 0
    for puzzle, steps in solves:
        solution = puzzle.solution or solve(puzzle)
        wrong += sum(_is_wrong(step, solution) for step in steps)
        total += len(steps)
    return Figure(f"{name}, wrong steps", f"{wrong} of {total:,}", "0", wrong == 0)


def _is_wrong(step: Step, solution: Grid) -> bool:
    places_wrong = any(solution[cell] != digit for cell, digit in step.place)
    removes_right = any(solution[cell] == digit for cell, digit in step.remove)
    return places_wrong or removes_right


def _solved(ratings: str, paths: list[SolvePath], least: float) -> Figure:
    solved = sum(path.solved for path in paths)
    share = solved / len(paths)
    measured = f"{solved:,} of {len(paths):,}: {share:.1%}"
    what = f"rated.txt, {ratings}, solved by logic"
    return Figure(what, measured, f"at least {least:.0%}", share >= least)


def _ranks(values: Sequence[float]) -> list[float]:
    """Equal values share the mean of their ranks."""
    ordered = sorted(values)
    return [(bisect_left(ordered, value) + bisect_right(ordered, value)) / 2 for value in values]


def _beside_qqwing() -> Figure:
    what = "solving top1465.txt and proving uniqueness, beside qqwing"
    if not shutil.which("qqwing"):
        return Figure(what, "skipped: qqwing is not installed")
    zmej = [sys.executable, "main.py", "sudoku", "solve", "-"]
    qqwing = ["qqwing", "--solve", "--count-solutions", "--one-line"]
    runs = [(_seconds_to_solve(zmej), _seconds_to_solve(qqwing)) for _ in range(RUNS)]
    ours, peer = map(median, zip(*runs, strict=True))
    return beside_peer(what, ours, peer, 0.8)


def _seconds_to_solve(command: list[str]) -> float:
    puzzles = reference.TOP_1465.read_bytes()
    start = time.perf_counter()
    subprocess.run(command, input=puzzles, capture_output=True, check=True, cwd=ASSETS.parent)
    return time.perf_counter() - start


def _next_step_time(level: Level) -> Figure:
    rng = Random(0)
    puzzles = [new_puzzle(level, rng) for _ in range(PUZZLES_A_LEVEL)]
    times = [seconds for puzzle in puzzles for seconds in step_times(puzzle)]
    usual, most = percentile(times, 0.99), _MOST_SECONDS[level]
    what = f"the next step on {level.value.title()}, 99th percentile"
    measured = f"{usual * 1000:.1f} ms (slowest {max(times) * 1000:.1f} ms)"
    return Figure(what, measured, f"under {most * 1000:.0f} ms", usual < most)


def step_times(puzzle: Puzzle) -> Iterator[float]:
    """How long Explain searches for each digit. The later steps to one need no search."""
    position = Position.of(puzzle)
    while True:
        start = time.perf_counter()
        plan = steps_to_digit(position)
        if not plan:
            return
        yield time.perf_counter() - start
        position, step = plan[-1]
        position = position.after(step)
