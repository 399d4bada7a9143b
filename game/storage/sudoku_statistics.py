"""Each scored game of Sudoku that was begun, in `sudoku-statistics.json`."""

from game.logic.sudoku.game import Game
from game.logic.sudoku.level import Level
from game.logic.sudoku.statistics import Attempt
from game.storage.document import Document, field
from game.storage.folder import DataFolder
from game.storage.records import RecordFile
from game.storage.writer import BackgroundWriter


class SudokuStatisticsFile:
    def __init__(self, folder: DataFolder, writer: BackgroundWriter) -> None:
        self._file = RecordFile(
            folder, writer, "sudoku-statistics.json", _parse, _document, _first_win
        )

    def attempts(self) -> list[Attempt]:
        return list(self._file.read().values())

    def record(self, game: Game) -> None:
        """A game counts once, with the time of its first win."""
        if game.scored:
            attempt = Attempt(game.level, game.seconds if game.won else None)
            self._file.put(game.id, attempt)


def _first_win(old: Attempt, new: Attempt) -> Attempt:
    return new if old.seconds is None else old


def _document(attempt: Attempt) -> Document:
    won = {} if attempt.seconds is None else {"seconds": attempt.seconds}
    return {"level": attempt.level.value, **won}


def _parse(document: object) -> Attempt:
    seconds = field(document, "seconds", int, missing=-1)
    if seconds > 10**9:
        raise ValueError("an impossible time")
    return Attempt(Level(field(document, "level", str)), seconds if seconds >= 0 else None)
