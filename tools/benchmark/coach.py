"""The coach: its totals, time and memory on the reference lists, and its play on our own."""

import json
import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import product
from random import Random
from typing import NamedTuple

from game.assets import ASSETS
from game.content import word_lists
from game.logic.languages import LANGUAGES
from game.logic.words.coach.report import ROWS
from tools.benchmark.figure import Figure
from tools.benchmark.reference import DATA

_ROUNDS = 40

# The command, and then its peak memory. What a parent is told of that includes the parent's own.
_ZMEJ = """
import sys, main
main.main(sys.argv[1:])
print(open("/proc/self/status").read())
"""


class _Run(NamedTuple):
    answers: int
    total: int
    lost: int
    seconds: float
    mebibytes: float


def measure() -> Iterator[Figure]:
    yield from _reference_figures()
    for language, hard in product(LANGUAGES, (False, True)):
        lists = f"our {language} lists" + (", hard mode" if hard else "")
        run = _play_all("--lang", language, *(["--hard"] if hard else []))
        measured = f"{run.total / run.answers:.4f} guesses a round, {run.lost} lost"
        yield Figure(f"the coach on {lists}", measured, "none lost", run.lost == 0)
        slowest = max(_review_times(language, hard))
        what = f"the slowest of {_ROUNDS} reviews on {lists}"
        yield Figure(what, f"{slowest * 1000:.0f} ms", "under 1 s", slowest < 1)


def _reference_figures() -> Iterator[Figure]:
    if not DATA.is_dir():
        yield Figure("the coach on the reference lists", "skipped: ../shared/data is missing")
        return
    lists = [f"--{kind}={DATA / f'coach-{kind}.txt'}" for kind in ("answers", "guesses")]
    run, what = _play_all(*lists), "`words coach --all`"
    yield _total(what, run, most=7920)
    yield Figure(f"{what}, time", f"{run.seconds:.1f} s", "under 30 s", run.seconds < 30)
    memory = f"{run.mebibytes:.0f} MiB"
    yield Figure(f"{what}, peak memory", memory, "under 200 MiB", run.mebibytes < 200)

    run, what = _play_all(*lists, "--hard"), "`words coach --all --hard`"
    yield _total(what, run, most=8130)
    yield Figure(f"{what}, time and peak memory", f"{run.seconds:.1f} s, {run.mebibytes:.0f} MiB")


def _total(what: str, run: _Run, most: int) -> Figure:
    measured, met = f"{run.total:,} guesses, {run.lost} lost", run.total <= most and not run.lost
    return Figure(f"{what} on the reference lists", measured, f"at most {most:,}, none lost", met)


def _play_all(*options: str) -> _Run:
    command = [sys.executable, "-c", _ZMEJ, "words", "coach", "--all", "--json", *options]
    start = time.perf_counter()
    output, status = subprocess.check_output(command, cwd=ASSETS.parent).split(b"\n", 1)
    seconds = time.perf_counter() - start
    result, kibibytes = json.loads(output), int(status.partition(b"VmHWM:")[2].split()[0])
    games, total, lost = result["games"], result["total_guesses"], result["lost"]
    return _Run(len(games), total, lost, seconds, kibibytes / 1024)


def _review_times(language: str, hard: bool) -> Iterator[float]:
    """Rounds of random guesses. Every other one plays the words that reveal the least."""
    # Here, so that the other parts of the benchmark run without numpy.
    from game.content.coaches import coach_for

    rng, guesses = Random(0), word_lists.guesses(language)
    repetitive = sorted(guesses, key=lambda word: len(set(word)))[:100]
    for number in range(_ROUNDS):
        answer = rng.choice(word_lists.answers(language))
        played = rng.sample(repetitive if number % 2 else guesses, ROWS)
        start = time.perf_counter()
        coach_for(language, hard).review(answer, played)
        yield time.perf_counter() - start
