"""The coach: its totals, time and memory on the reference lists, and its reviews on our own."""

import json
import subprocess
import sys
import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from random import Random
from typing import NamedTuple

from game.assets import ASSETS
from game.content import word_lists
from game.logic.languages import LANGUAGES
from game.logic.words.hard_mode import Difficulty
from game.logic.words.mode import LENGTHS, guess_limit
from game.logic.words.round import Round
from game.services.words_session import review_round
from tools.benchmark.figure import Figure
from tools.benchmark.reference import DATA

_ROUNDS = 40

# The command, and then its peak memory. What a parent is told of that includes the parent's own.
_ZMEJ = """
import sys, main
main.main(sys.argv[1:])
print(open("/proc/self/status").read())
"""
_REVIEWS = """
from tools.benchmark.coach import review_times
print(max(review_times({language!r}, {length})))
print(open("/proc/self/status").read())
"""


class _Run(NamedTuple):
    total: int
    lost: int
    seconds: float
    mebibytes: float


def measure() -> Iterator[Figure]:
    yield from _reference_figures()
    for language, length in product(LANGUAGES, LENGTHS):
        yield from _window_figures(language, length)


def _window_figures(language: str, length: int) -> Iterator[Figure]:
    """The coach of the window on one pair of lists, measured in a process of its own."""
    script = _REVIEWS.format(language=language, length=length)
    output = subprocess.check_output([sys.executable, "-c", script], cwd=ASSETS.parent)
    slowest, mebibytes = float(output.split()[0]), _peak_mebibytes(output)
    what = f"the slowest of {_ROUNDS} reviews, {language}, {length} letters"
    measured = f"{slowest * 1000:.0f} ms, {mebibytes:.0f} MiB"
    yield Figure(what, measured, "under 1 s and 200 MiB", slowest < 1 and mebibytes < 200)


def _peak_mebibytes(status: bytes) -> float:
    return int(status.partition(b"VmHWM:")[2].split()[0]) / 1024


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
    result = json.loads(output)
    return _Run(result["total_guesses"], result["lost"], seconds, _peak_mebibytes(status))


def review_times(language: str, length: int) -> Iterator[float]:
    """Rounds of random guesses. Every other one plays the words that reveal the least."""
    rng, guesses = Random(0), word_lists.guesses(language, length)
    repetitive = sorted(guesses, key=lambda word: len(set(word)))[:100]
    for number in range(_ROUNDS):
        answer = rng.choice(word_lists.answers(language, length))
        rows = rng.sample(repetitive if number % 2 else guesses, guess_limit(length))
        played = Round("review", language, (answer,), guesses=tuple(rows))
        start = time.perf_counter()
        review_round(replace(played, difficulty=rng.choice(list(Difficulty))), 0)
        yield time.perf_counter() - start
