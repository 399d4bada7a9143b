"""Each parser of ours, as a function of bytes that may refuse its input but must not fail on it.

`tools.fuzz` searches for inputs that break these, and the tests replay what it has found.
"""

import json
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import reduce
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import to_builtins

from game.commands.coach import words_in_text
from game.commands.console import BadInput
from game.logic.days.plays import full_months, gems
from game.logic.days.streak import streak
from game.logic.sudoku.board import Board, apply
from game.logic.sudoku.formats import UnreadablePuzzle, lz_string, read_puzzles
from game.logic.sudoku.layout import CLASSIC
from game.logic.sudoku.record import PuzzleRecord
from game.logic.sudoku.writers import to_link
from game.logic.words import challenge
from game.logic.words.mode import STANDARD_LENGTH, WordsMode
from game.logic.words.statistics import statistics
from game.services.context import local_now
from game.storage.folder import DataFolder
from game.storage.player import PlayerFiles
from game.storage.save_format import from_document, to_document
from game.storage.scores import ScoreFile
from game.storage.settings import SettingsFile
from game.storage.text import NotText, decode
from game.storage.writer import BackgroundWriter
from game.wording.games import summary
from game.wording.puzzle_input import reading_error_sentence
from game.wording.words import code_error_sentence, invitation


def puzzles(data: bytes) -> None:
    with suppress(NotText):
        _read_puzzles(decode(data))


def payloads(data: bytes) -> None:
    """The bytes as what a link unpacks to, which a search through packed text would not reach."""
    text = data.decode(errors="replace")
    payload = lz_string.compress(text)
    assert lz_string.decompress(payload, 2 * len(text)) == text
    _read_puzzles(f"https://f-puzzles.com/?load={payload}")


def _read_puzzles(text: str) -> None:
    """Whatever is read must take its progress as moves, and be the same after a link."""
    try:
        found = read_puzzles(text)
    except UnreadablePuzzle as error:
        reading_error_sentence(error).encode()
        return
    for index, puzzle in enumerate(found):
        reduce(apply, found.progress(index).moves(puzzle), Board.start(puzzle))
        if puzzle.layout is not CLASSIC:
            (again,) = read_puzzles(to_link(puzzle))
            assert (again, again.credits) == (puzzle, puzzle.credits)
            assert PuzzleRecord.of(puzzle).puzzle() == puzzle


def scores(data: bytes) -> None:
    """Whatever is read must be read the same again, after any mending."""
    with TemporaryDirectory() as path:
        Path(path, "scores.txt").write_bytes(data)
        file = ScoreFile(DataFolder(Path(path)), BackgroundWriter())
        first, second = Counter(file.read()), Counter(file.read())
    assert all(score.name.isprintable() for score in first)
    assert [score[1:4] for score in first] == [score[1:4] for score in second]


def codes(data: bytes) -> None:
    text = data.decode(errors="replace")
    if in_message := challenge.find_code(text):
        assert challenge.find_code(invitation(in_message)) == in_message
    try:
        found = challenge.decode(text)
    except challenge.DamagedCode as error:
        code_error_sentence(error).encode()
    else:
        assert challenge.decode(challenge.encode(*found)) == found


def word_lists(data: bytes) -> None:
    with suppress(NotText, BadInput):
        assert all(len(word) == STANDARD_LENGTH for word in words_in_text(decode(data), "list"))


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
        for name in (*names, "words-ratings", "days", "saves/auto-a1"):
            Path(path, f"{name}.json").write_bytes(data)
        folder, writer = DataFolder(Path(path)), BackgroundWriter()
        files = PlayerFiles(folder, writer)
        json.dumps(to_builtins(SettingsFile(folder, writer).read()), ensure_ascii=False).encode()
        files.sudoku_statistics.attempts()
        files.trail.visits()
        files.words_history.ratings()
        files.words_history.recent("en")
        statistics(list(files.words_history.ended().values()), WordsMode.DAILY, "en")
        plays = files.days.plays()
        assert streak(plays, local_now()).best <= len(plays)
        assert len(full_months(plays)) + len(gems(plays)) <= 2 * len(plays)
        for save in filter(None, map(files.saves.resume, files.saves.all())):
            f"{summary(save)} {save.name} {save.saved_at:%Y-%m-%d}".encode()
            assert from_document(to_document(save)).game == save.game


TARGETS: dict[str, Callable[[bytes], None]] = {
    target.__name__: target
    for target in (puzzles, payloads, scores, codes, word_lists, saves, stored)
}
