"""The high scores, in `scores.txt`: a line for each, which a player may edit."""

import csv
import re

from game.logic.names import tidy
from game.logic.sudoku.level import Level
from game.logic.sudoku.score import Score, ranked
from game.storage.folder import FORMAT_VERSION, DataFolder, Problem, ProblemKind
from game.storage.writer import BackgroundWriter, PendingWrites

FILE = "scores.txt"
REJECTS_FILE = "scores.unreadable.txt"

_COLUMNS = ["name", "points", "level", "seconds", "game"]
_HEADER = f"# Zmej high scores, version {FORMAT_VERSION}\n" + "\t".join(_COLUMNS) + "\n"
_VERSION = re.compile(r"# Zmej high scores, version ([0-9]{1,9})")
# A spreadsheet would turn a bare id such as 1234e5 into a number.
_ID_PREFIX = "game-"


class ScoreFile:
    def __init__(self, folder: DataFolder, writer: BackgroundWriter) -> None:
        self._folder = folder
        self._pending = PendingWrites(writer, FILE, self._enter)

    def read(self) -> list[Score]:
        """Every score, with any that the disk would not take during this run."""
        return self._gather(self._pending.refused())

    def find(self, game_id: str) -> Score | None:
        return next((score for score in self.read() if score.game_id == game_id), None)

    def enter(self, score: Score) -> None:
        """Put the score in the table, in place of any row that its game has there."""
        self._pending.add(score)

    def _enter(self, newer: list[Score]) -> bool:
        with self._folder.locked():
            return self._write(self._gather(newer))

    def _gather(self, newer: list[Score]) -> list[Score]:
        latest = {score.game_id: score for score in newer}
        stored = [score for score in self._read_file() if score.game_id not in latest]
        return [*stored, *latest.values()]

    def _read_file(self) -> list[Score]:
        scores, rejects = self._parse_file()
        if rejects:
            with self._folder.locked():
                scores, rejects = self._parse_file()
                self._keep_aside(rejects, scores)
        return scores

    def _parse_file(self) -> tuple[list[Score], list[str]]:
        text = self._folder.read_text(FILE) or ""
        if (version := _VERSION.search(text)) and int(version[1]) > FORMAT_VERSION:
            self._folder.leave_untouched(Problem(ProblemKind.NEWER, FILE))
            return [], []
        return parse_scores(text)

    def _keep_aside(self, rejects: list[str], scores: list[Score]) -> None:
        kept = (self._folder.read_text(REJECTS_FILE) or "").splitlines()
        lines = dict.fromkeys([*kept, *rejects])
        if self._folder.write_text(REJECTS_FILE, "\n".join(lines) + "\n"):
            self._folder.report(Problem(ProblemKind.BAD_LINES, FILE, REJECTS_FILE))
            self._write(scores)
        else:
            self._folder.leave_untouched(Problem(ProblemKind.UNREADABLE, FILE))

    def _write(self, scores: list[Score]) -> bool:
        text = _HEADER + "".join(_line(score) for score in ranked(scores))
        return self._folder.write_text(FILE, text)


def parse_scores(text: str) -> tuple[list[Score], list[str]]:
    """The scores, and the lines that are not scores."""
    scores, rejects = [], []
    for line in text.splitlines():
        try:
            scores.extend(_parse_line(line))
        except (ValueError, csv.Error):
            rejects.append(line)
    return scores, rejects


def _line(score: Score) -> str:
    game = score.game_id and _ID_PREFIX + score.game_id
    return f"{score.name}\t{score.points}\t{score.level.value}\t{score.seconds}\t{game}\n"


def _parse_line(line: str) -> list[Score]:
    """The line's score, or none for a heading or a blank. Raises ValueError for a bad line."""
    fields = [each.strip() for each in next(csv.reader([line], delimiter=_delimiter(line)), [])]
    if not any(fields) or _VERSION.search(line) or [f.lower() for f in fields[:5]] == _COLUMNS:
        return []
    name, points, level, seconds, game = [*fields, ""][:5]
    if any(fields[5:]):
        raise ValueError("too many fields")
    game_id = tidy(game.removeprefix(_ID_PREFIX))
    return [Score(tidy(name), _whole(points), Level(level.lower()), _whole(seconds), game_id)]


def _delimiter(line: str) -> str:
    """A spreadsheet may have saved the file with semicolons or commas."""
    return next((mark for mark in "\t;," if mark in line), "\t")


def _whole(text: str) -> int:
    """A whole number, perhaps with its thousands set apart as a spreadsheet shows them."""
    if not re.fullmatch(r"[0-9]{1,9}|[0-9]{1,3}([,.'\s][0-9]{3}){1,2}", text):
        raise ValueError(f"not a whole number: {text}")
    return int(re.sub("[^0-9]", "", text))
