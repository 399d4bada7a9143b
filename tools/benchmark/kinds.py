"""The other kinds of Sudoku: the solver beside OR-Tools, the generator beside Solo, and the steps.

OR-Tools is imported where it is used, so that the other parts run without it.
"""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from random import Random
from statistics import median

from game.assets import ASSETS
from game.content.bank import base_puzzles, new_puzzle
from game.logic.sudoku.graded import fresh_puzzle
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.layout import CLASSIC
from game.logic.sudoku.level import Level
from game.logic.sudoku.solver import solutions
from game.logic.sudoku.techniques.engine import solve_path
from tools.benchmark import reference
from tools.benchmark.figure import Figure, beside_peer, percentile
from tools.benchmark.sudoku import NO_DATA, step_times, wrong_steps

KINDS = [kind for kind in Kind if kind is not Kind.CLASSIC]

_FRESH_PUZZLES = 9
_MOST_FRESH_SECONDS = 3.0
_STEPPED_PUZZLES = 10
_MOST_STEP_SECONDS = 0.1
_MOST_LINK_SECONDS = 60
_SOLO_KINDS = {Kind.CLASSIC: "3x3", Kind.DIAGONAL: "3x3x", Kind.JIGSAW: "9j", Kind.KILLER: "3x3k"}
_SOLO_LEVELS = {Level.EASY: "db", Level.MEDIUM: "di", Level.HARD: "da"}
_SOLO_UP_TO_ADVANCED = ("trivial", "basic", "intermediate", "advanced")


def measure_speed() -> Iterator[Figure]:
    yield from (_beside_or_tools(), _slowest_link()) if reference.DATA.is_dir() else [NO_DATA]
    for kind in Kind:
        if kind.side == CLASSIC.side:
            yield _fresh_times(kind)
    yield from map(_next_step_time, KINDS)


def measure_logic() -> Iterator[Figure]:
    yield _bank_confirmed()
    bank = [each for kind in KINDS for level in kind.levels for each in base_puzzles(level, kind)]
    yield wrong_steps("the bank of these kinds", ((each, solve_path(each).steps) for each in bank))
    if not reference.DATA.is_dir():
        yield NO_DATA
        return
    paths = {case: solve_path(case.puzzle) for case in reference.solo_cases()}
    yield wrong_steps("solo.tsv", ((case.puzzle, path.steps) for case, path in paths.items()))
    easier = [path for case, path in paths.items() if case.difficulty in _SOLO_UP_TO_ADVANCED]
    solved = sum(path.solved for path in easier)
    what, measured = "solo.tsv up to advanced, solved by logic", f"{solved} of {len(easier)}"
    yield Figure(what, measured, "at least 98%", solved >= 0.98 * len(easier))
    linked = [replace(c.puzzle, solution=c.solution) for c in reference.link_cases() if c.solution]
    yield wrong_steps("links.tsv", ((each, solve_path(each).steps) for each in linked))


def _seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def _beside_or_tools() -> Figure:
    """Our time includes building the tables of each new layout, as its time includes the model."""
    from tools.benchmark.oracle import oracle_solutions

    ours = peer = 0.0
    for case in reference.solo_cases():
        ours += _seconds(partial(solutions, case.puzzle))
        peer += _seconds(partial(oracle_solutions, case.puzzle))
    return beside_peer("solving solo.tsv and proving uniqueness, beside CP-SAT", ours, peer, 0.5)


def _slowest_link() -> Figure:
    command = [sys.executable, "main.py", "sudoku", "solve", "-"]
    run = partial(subprocess.run, command, capture_output=True, cwd=ASSETS.parent)
    cases = [case for case in reference.link_cases() if case.result != "extreme"]
    times = [_seconds(partial(run, input=case.link.encode())) for case in cases]
    what = f"`sudoku solve` on the slowest of the {len(cases)} links that are not extreme"
    measured = f"{max(times):.1f} s (median {median(times):.1f} s)"
    return Figure(what, measured, "under a minute", max(times) < _MOST_LINK_SECONDS)


def _fresh_times(kind: Kind) -> Figure:
    def medians(make: Callable[[Level, int], object]) -> list[float]:
        seeds = range(_FRESH_PUZZLES)
        return [median(_seconds(partial(make, lv, seed)) for seed in seeds) for lv in _SOLO_LEVELS]

    ours = medians(lambda level, seed: fresh_puzzle(level, Random(seed), kind))
    measured = ", ".join(f"{seconds:.2f}" for seconds in ours) + " s"
    solo = shutil.which("sgt-solo", path=f"{os.environ['PATH']}{os.pathsep}/usr/games")
    if solo and kind in _SOLO_KINDS:
        peer = medians(partial(_generate_with_solo, solo, kind))
        measured += "; Solo " + ", ".join(f"{seconds:.2f}" for seconds in peer) + " s"
    what = f"a fresh {kind.value}: Easy, Medium, Hard"
    return Figure(what, measured, "under 3 s", max(ours) < _MOST_FRESH_SECONDS)


def _generate_with_solo(program: str, kind: Kind, level: Level, seed: int) -> None:
    request = f"{_SOLO_KINDS[kind]}{_SOLO_LEVELS[level]}#{seed}"
    subprocess.run([program, "--generate", "1", request], capture_output=True, check=True)


def _next_step_time(kind: Kind) -> Figure:
    """At the level where it is slowest."""
    rng, by_level = Random(0), []
    for level in kind.levels:
        puzzles = [new_puzzle(level, rng, kind) for _ in range(_STEPPED_PUZZLES)]
        by_level.append([seconds for puzzle in puzzles for seconds in step_times(puzzle)])
    usual = max(percentile(times, 0.99) for times in by_level)
    measured = f"{usual * 1000:.1f} ms (slowest {max(map(max, by_level)) * 1000:.1f} ms)"
    what = f"the next step in {kind.value}, 99th percentile"
    return Figure(what, measured, "under 100 ms", usual < _MOST_STEP_SECONDS)


def _bank_confirmed() -> Figure:
    from tools.benchmark.oracle import oracle_solutions

    bank = [each for kind in Kind for level in kind.levels for each in base_puzzles(level, kind)]
    confirmed = sum(
        oracle_solutions(each) == [each.solution or solutions(each)[0]] for each in bank
    )
    what = "puzzles of the bank whose one solution OR-Tools confirms"
    return Figure(what, f"{confirmed:,} of {len(bank):,}", "all", confirmed == len(bank))
