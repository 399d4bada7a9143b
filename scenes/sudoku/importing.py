"""Bringing in a puzzle from text or a file. Whatever is wrong with it, the game in play stays."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.engine.context import SceneContext
from game.language import _
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.techniques.engine import solve_path
from game.storage.puzzle_source import puzzles_from, puzzles_in_file
from game.wording.puzzle_input import READING_ERRORS, reading_error_sentence, verdict_sentence
from scenes.screens.sudoku import SudokuScreens
from scenes.sounds import Sound


class Importer:
    def __init__(self, context: SceneContext, screens: SudokuScreens) -> None:
        self._context = context
        self._screens = screens

    def read(self, text_or_path: str) -> None:
        self._context.worker.submit(
            partial(_read, partial(puzzles_from, text_or_path)), self._on_read
        )

    def read_file(self, path: Path) -> None:
        self._context.worker.submit(partial(_read, partial(puzzles_in_file, path)), self._on_read)

    def play(self, puzzle: Puzzle) -> None:
        self._context.worker.submit(partial(grade, puzzle), partial(self._on_graded, puzzle))

    def _on_read(self, puzzles: Sequence[Puzzle] | str) -> None:
        if isinstance(puzzles, str):
            self._refuse(puzzles)
        elif len(puzzles) == 1:
            self.play(puzzles[0])
        else:
            self._screens.open_collection(puzzles)

    def _on_graded(self, puzzle: Puzzle, level: Level | str) -> None:
        if isinstance(level, str):
            self._refuse(level)
        else:
            self._screens.practise(level, puzzle)

    def _refuse(self, reason: str) -> None:
        self._context.play_sound(Sound.REFUSAL)
        self._context.notify(reason)


def grade(puzzle: Puzzle) -> Level | str:
    """Its level, or why it cannot be played."""
    if fault := verdict_sentence(puzzle):
        return fault
    return (
        solve_path(puzzle).level if EMPTY in puzzle.givens else _("This puzzle is already solved.")
    )


def _read(source: Callable[[], Sequence[Puzzle]]) -> Sequence[Puzzle] | str:
    try:
        return source()
    except READING_ERRORS as error:
        return reading_error_sentence(error)
