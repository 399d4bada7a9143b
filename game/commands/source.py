"""The text that a command is given: a file, or standard input."""

import sys
from pathlib import Path

from game.commands.console import BadInput
from game.language import _
from game.logic.sudoku.formats import PuzzleCollection, read_puzzles
from game.storage.puzzle_source import read_named_file
from game.storage.text import read_stream
from game.wording.puzzle_input import READING_ERRORS, reading_error_sentence

STANDARD_INPUT = "-"


def read_source(name: str) -> str:
    """The text of the file with this name. Raises BadInput."""
    try:
        if name != STANDARD_INPUT:
            return read_named_file(Path(name))
        # Python has no stream at all if the caller closed it.
        return read_stream(sys.stdin.buffer) if sys.stdin else ""
    except READING_ERRORS as error:
        raise BadInput(about_source(name, reading_error_sentence(error))) from error


def puzzles_in_source(name: str) -> PuzzleCollection:
    """The puzzles in the file with this name. Raises BadInput."""
    try:
        return read_puzzles(read_source(name))
    except READING_ERRORS as error:
        raise BadInput(about_source(name, reading_error_sentence(error))) from error


def about_source(name: str, sentence: str) -> str:
    """A message that says which input it is about."""
    source = _("standard input") if name == STANDARD_INPUT else name
    return f"{source}: {sentence}"


def about_puzzle(name: str, number: int, sentence: str) -> str:
    puzzle = _("puzzle {number}").format(number=number)
    return about_source(name, f"{puzzle}: {sentence}")
