"""How long the report of a won Sudoku takes to work out."""

import time
from collections.abc import Iterator
from datetime import datetime
from random import Random

from game.content import bank
from game.logic.saved_game import SavedGame
from game.logic.sudoku.board import Place
from game.logic.sudoku.game import Game
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Level
from game.logic.sudoku.report import report_of
from game.logic.sudoku.techniques.engine import solve_path
from game.logic.sudoku.ways_on import sightings_of, way_on
from game.storage.save_format import from_document, to_document
from tools.benchmark.figure import Figure

_GAMES = ((Kind.CLASSIC, Level.MASTER), (Kind.GIANT, Level.HARD), (Kind.KILLER, Level.HARD))
_PUZZLES = 3


def measure() -> Iterator[Figure]:
    for kind, level in _GAMES:
        times = [_times(_won(kind, level, seed)) for seed in range(_PUZZLES)]
        ready, speeds = map(max, zip(*times, strict=True))
        what = f"Your solve, {level.value} {kind.value}, slowest of {_PUZZLES}"
        measured = f"{ready * 1000:.0f} ms, and {speeds * 1000:.0f} ms more for the speeds"
        yield Figure(what, measured, "1 s", ready <= 1)


def _won(kind: Kind, level: Level, seed: int) -> Game:
    """A game that stalls wherever a digit needs removals, and longest where it needs most."""
    game = Game.start("1", level, bank.new_puzzle(level, Random(seed), kind))
    for step in solve_path(game.board.puzzle).steps:
        game = game.with_time_added(3 if step.place else 30)
        for cell, digit in step.place:
            game = game.make_move(Place(cell, digit))
    return game


def _times(game: Game) -> tuple[float, float]:
    """From its stored form to the steps of every stall, and from there to the sightings."""
    document = to_document(SavedGame(game, datetime.min))
    start = time.process_time()
    loaded = from_document(document).game
    assert isinstance(loaded, Game)
    report = report_of(loaded)
    for stall in report.stalls:
        way_on(report, stall)
    ready = time.process_time()
    sightings_of(report)
    return ready - start, time.process_time() - ready
