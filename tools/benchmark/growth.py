"""Time and memory at the usual size and at ten times that, and start-up with the larger data."""

import time
import tracemalloc
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from game.content import bank
from game.logic.saved_game import SavedGame
from game.logic.sudoku.board import Note
from game.logic.sudoku.game import Game
from game.logic.sudoku.grid import EMPTY, to_line
from game.logic.sudoku.layout import CLASSIC
from game.logic.sudoku.level import Level
from game.logic.words.mode import WordsMode
from game.logic.words.round import Round
from game.logic.words.statistics import statistics
from game.storage.folder import DataFolder
from game.storage.player import PlayerFiles
from game.storage.puzzle_source import puzzles_in_file
from game.storage.saves import daily_round_id
from game.storage.writer import BackgroundWriter
from tools.benchmark import start_up
from tools.benchmark.figure import Figure, beside_peer

Job = Callable[[], object]

_REPEATS = 5
# Ten times, and room for the noise in a small measurement.
_MOST_GROWTH = 12
_MOST_START_UP = 1.1


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as large:
        for what, (prepare, count) in _JOBS.items():
            with TemporaryDirectory() as usual:
                jobs = prepare(Path(usual), count // 10), prepare(Path(large), count)
                (seconds, more_seconds), (peak, higher_peak) = _seconds(jobs), map(_peak, jobs)
            times, memory = more_seconds / seconds, higher_peak / peak
            measured = f"{more_seconds * 1000:.0f} ms; time × {times:.1f}, memory × {memory:.1f}"
            met = max(times, memory) <= _MOST_GROWTH
            yield Figure(f"{what}, beside a tenth", measured, f"at most {_MOST_GROWTH} times", met)
        with TemporaryDirectory() as small:
            _long_game(Path(small), 10)
            full, fresh = start_up.lair_times(large, small)
    yield beside_peer(
        "the lair's first frame with all of that, beside one short game",
        full,
        fresh,
        _MOST_START_UP,
    )


def _seconds(jobs: tuple[Job, Job]) -> list[float]:
    def timed(job: Job) -> float:
        start = time.perf_counter()
        job()
        return time.perf_counter() - start

    runs = [[timed(job) for job in jobs] for _ in range(_REPEATS)]
    return list(map(median, zip(*runs, strict=True)))


def _peak(job: Job) -> int:
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def _files(folder: Path) -> PlayerFiles:
    return PlayerFiles(DataFolder(folder), BackgroundWriter())


def _game(number: int, moves: int) -> Game:
    rng = Random(number)
    puzzle = bank.new_puzzle(Level.HARD, rng)
    empty = [cell for cell in CLASSIC.cells if puzzle.givens[cell] == EMPTY]
    notes = [Note(rng.choice(empty), rng.choice(CLASSIC.digits)) for _ in range(moves)]
    return Game.start(f"{number:x}", Level.HARD, puzzle, notes)


def _long_game(folder: Path, moves: int) -> Job:
    game = _game(0, moves)

    def save_and_resume() -> object:
        saves = _files(folder).saves
        saves.autosave(SavedGame(game, datetime.now()))
        return saves.resume(next(saves.unfinished()))

    save_and_resume()
    return save_and_resume


def _dailies(folder: Path, days: int) -> Job:
    history, now = _files(folder).words_history, datetime.now(UTC)
    won = Round("", "en", ("crane",), WordsMode.DAILY, ("stone", "brace", "crane"))
    for opened in (now - timedelta(ago) for ago in range(days, 0, -1)):
        day = opened.date()
        history.record(replace(won, id=daily_round_id("en", day), day=day, opened_at=opened))
    history.ended()
    return lambda: statistics(
        list(_files(folder).words_history.ended().values()), WordsMode.DAILY, "en"
    )


def _saves(folder: Path, count: int) -> Job:
    saves = _files(folder).saves
    for number in range(1, count + 1):
        saves.save(SavedGame(_game(number, 100), datetime.now(), "a save"))
    return lambda: _files(folder).saves.all()


def _collection(folder: Path, count: int) -> Job:
    rng, path = Random(0), folder / "collection.sdm"
    path.write_text(
        "".join(to_line(bank.new_puzzle(Level.EASY, rng).givens) + "\n" for _ in range(count))
    )
    return partial(puzzles_in_file, path)


_JOBS = {
    "listing 500 saves": (_saves, 500),
    "saving and resuming 10,000 moves": (_long_game, 10_000),
    "statistics of ten years of dailies": (_dailies, 3650),
    "reading 100,000 puzzles": (_collection, 100_000),
}
