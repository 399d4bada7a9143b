"""Each parser of ours, as a function of bytes that may refuse its input but must not fail on it.

`tools.fuzz` searches for inputs that break these, and the tests replay what it has found.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import reduce
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import to_builtins

from game.commands.coach import words_in_text
from game.commands.console import BadInput
from game.logic.languages import ENGLISH
from game.logic.sudoku.board import Board, apply
from game.logic.sudoku.formats import read_puzzles
from game.logic.sudoku.layout import CLASSIC
from game.logic.sudoku.score import ranked
from game.logic.words import challenge
from game.logic.words.mode import WordsMode
from game.logic.words.statistics import statistics
from game.services.context import local_now
from game.storage.folder import DataFolder
from game.storage.player import PlayerFiles
from game.storage.saves import from_document, to_document
from game.storage.scores import ScoreFile
from game.storage.settings import SettingsFile
from game.storage.text import NotText, decode
from game.storage.writer import BackgroundWriter
from game.wording.games import summary
from game.wording.puzzle_input import READING_ERRORS, reading_error_sentence
from game.wording.words import code_error_sentence


def puzzles(data: bytes) -> None:
    """Whatever progress is read must be moves that can be made."""
    try:
        found = read_puzzles(decode(data))
    except READING_ERRORS as error:
        reading_error_sentence(error).encode()
    else:
        for index, puzzle in enumerate(found):
            assert puzzle.layout is CLASSIC
            reduce(apply, found.progress(index).moves(puzzle), Board.start(puzzle))


def scores(data: bytes) -> None:
    """Whatever is read must be read the same again, after any mending."""
    with TemporaryDirectory() as path:
        Path(path, "scores.txt").write_bytes(data)
        file = ScoreFile(DataFolder(Path(path)), BackgroundWriter())
        first, second = ranked(file.read()), ranked(file.read())
    assert all(score.name.isprintable() for score in first)
    assert [score[1:4] for score in first] == [score[1:4] for score in second]


def codes(data: bytes) -> None:
    text = data.decode(errors="replace")
    challenge.find_code(text)
    try:
        found = challenge.decode(text)
    except challenge.DamagedCode as error:
        code_error_sentence(error).encode()
    else:
        assert challenge.decode(challenge.encode(*found)) == found


def word_lists(data: bytes) -> None:
    with suppress(NotText, BadInput):
        assert all(len(word) == ENGLISH.word_length for word in words_in_text(decode(data), "list"))


def saves(data: bytes) -> None:
    """Quicker than `stored`, and so it reaches deeper into the moves."""
    try:
        save = from_document(json.loads(data))
    except (ValueError, RecursionError):
        return
    assert from_document(to_document(save)).game == save.game


def stored(data: bytes) -> None:
    """The same bytes as every JSON file of the player's. Whatever is accepted must be usable."""
    names = ("settings", "spent", "sudoku-statistics", "words-history", "words-recent", "trail")
    with TemporaryDirectory() as path:
        Path(path, "saves").mkdir()
        for name in (*names, "saves/auto-a1"):
            Path(path, f"{name}.json").write_bytes(data)
        folder, writer = DataFolder(Path(path)), BackgroundWriter()
        files = PlayerFiles(folder, writer)
        json.dumps(to_builtins(SettingsFile(folder, writer).read()), ensure_ascii=False).encode()
        files.sudoku_statistics.attempts()
        files.trail.visits()
        files.words_history.recent("en")
        statistics(list(files.words_history.ended().values()), WordsMode.DAILY, "en", local_now())
        for save in filter(None, map(files.saves.resume, files.saves.all())):
            f"{summary(save)} {save.name} {save.saved_at:%Y-%m-%d}".encode()
            assert from_document(to_document(save)).game == save.game


TARGETS: dict[str, Callable[[bytes], None]] = {
    target.__name__: target for target in (puzzles, scores, codes, word_lists, saves, stored)
}
