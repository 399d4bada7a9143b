"""The high scores, in `scores.txt`: a line for each, which a player may edit."""

import csv
import io
import re
import zlib
from typing import NamedTuple

from game.logic.names import tidy
from game.logic.sudoku.level import Level
from game.logic.sudoku.score import Score, ranked
from game.storage.folder import FORMAT_VERSION, DataFolder, NewerVersion, Problem, ProblemKind
from game.storage.text import CODE_PAGES, UTF_8, decode, encoding_of
from game.storage.writer import BackgroundWriter, PendingWrites

FILE = "scores.txt"
BAD_LINES_FILE = "scores.unreadable.txt"

_TITLE = "# Zmej high scores, version "
_VERSION = _TITLE + "([0-9]{1,9})"
_COLUMNS = ["name", "points", "level", "seconds", "game"]
# A spreadsheet would turn a bare id such as 1234e5 into a number.
_ID_PREFIX = "game-"


class _Contents(NamedTuple):
    scores: list[Score]
    bad_lines: list[str]
    original: bytes = b""
    """The file's bytes, if they are not UTF-8."""


class ScoreFile:
    """Reads and writes `scores.txt`. A line that is not a score moves to a file of its own."""

    def __init__(self, folder: DataFolder, writer: BackgroundWriter) -> None:
        self._folder = folder
        self._pending = PendingWrites(writer, FILE, self._write)

    def read(self) -> list[Score]:
        """Every score, written yet or not."""
        unwritten, contents = self._pending.unwritten(), self._read_file()
        if contents.bad_lines:
            self._write([])
        return _merged(contents.scores, unwritten)

    def find(self, game_id: str) -> Score | None:
        return next((score for score in self.read() if score.game_id == game_id), None)

    def enter(self, score: Score) -> None:
        """Put the score in the table, in place of any row that its game has there."""
        self._pending.add(score)

    def _read_file(self) -> _Contents:
        return self._folder.read(FILE, self._parse) or _Contents([], [])

    def _parse(self, data: bytes) -> _Contents:
        last_written = self._folder.last_good_copy(FILE).decode(errors="replace")
        # The game's own file needs no detection, which is too slow to load within a frame.
        encoding = "utf-8" if data == last_written.encode() else encoding_of(data)
        text = decode(data, encoding)
        if (version := re.search(_VERSION, text)) and int(version[1]) > FORMAT_VERSION:
            raise NewerVersion
        scores, bad_lines = _parse_lines(text)
        if encoding in UTF_8:
            return _Contents(scores, bad_lines)
        # The game knows the rows of its last good copy, and any that are still as it wrote them.
        known, _bad_lines = _parse_lines(f"{decode(data, 'utf-8')}\n{last_written}")
        return _Contents(_with_known_names(scores, known, encoding), bad_lines, data)

    def _write(self, newer: list[Score]) -> bool:
        """Rewrite the file, once all that this would destroy has been kept in other files."""
        with self._folder.locked():
            scores, bad_lines, original = self._read_file()
            if bad_lines and not self._keep_bad_lines(bad_lines):
                self._folder.protect(Problem(ProblemKind.UNREADABLE, FILE))
                return False
            # Named by its content, so that a write that is tried again makes no second copy.
            kept_as = f"scores.original-{zlib.crc32(original):08x}.txt"
            if original and not self._folder.write(kept_as, original, copy=False):
                return False
            written = self._folder.write(FILE, _as_text(_merged(scores, newer)).encode())
            if written and original:
                self._folder.report(Problem(ProblemKind.CONVERTED, FILE, kept_as))
            return written

    def _keep_bad_lines(self, bad_lines: list[str]) -> bool:
        earlier = (self._folder.read(BAD_LINES_FILE, decode) or "").splitlines()
        text = "\n".join(dict.fromkeys([*earlier, *bad_lines])) + "\n"
        if written := self._folder.write(BAD_LINES_FILE, text.encode()):
            self._folder.report(Problem(ProblemKind.BAD_LINES, FILE, BAD_LINES_FILE))
        return written


def _merged(stored: list[Score], newer: list[Score]) -> list[Score]:
    latest = {score.game_id: score for score in newer}
    return [*(score for score in stored if score.game_id not in latest), *latest.values()]


def _with_known_names(scores: list[Score], known: list[Score], encoding: str) -> list[Score]:
    """The scores, with each misread name taken from the same game's known row.

    One damaged byte makes UTF-8 pass for a code page, and a short file can pass for the wrong
    one. A name that no such mistake explains was changed by the player, and stays.
    """
    names = {}
    for score in known:
        for saved_in in ("utf-8", *CODE_PAGES):
            misread = decode(score.name.encode(saved_in, errors="replace"), encoding)
            names[score.game_id, tidy(misread.strip())] = score.name
    return [each._replace(name=names.get((each.game_id, each.name), each.name)) for each in scores]


def _as_text(scores: list[Score]) -> str:
    text = io.StringIO()
    # A tidy name has no tab, no line end and no leading quotation mark, so it needs no quoting.
    rows = csv.writer(
        text, delimiter="\t", lineterminator="\n", quoting=csv.QUOTE_NONE, quotechar=None
    )
    rows.writerows([[f"{_TITLE}{FORMAT_VERSION}"], _COLUMNS])
    for name, points, level, seconds, game_id in ranked(scores):
        rows.writerow([tidy(name), points, level.value, seconds, game_id and _ID_PREFIX + game_id])
    return text.getvalue()


def _parse_lines(text: str) -> tuple[list[Score], list[str]]:
    """The scores in the text, and the lines that are not scores."""
    scores, bad_lines = [], []
    for line in text.splitlines():
        try:
            if score := _parse_line(line):
                scores.append(score)
        except (ValueError, csv.Error):
            bad_lines.append(line)
    return scores, bad_lines


def _parse_line(line: str) -> Score | None:
    """The line's score, or None for a heading or a blank. Raises ValueError for a bad line."""
    # A spreadsheet may have saved the file with semicolons or commas.
    delimiter = next((mark for mark in "\t;," if mark in line), "\t")
    fields = [each.strip() for each in next(csv.reader([line], delimiter=delimiter), [])]
    if not any(fields) or re.search(_VERSION, line) or [f.lower() for f in fields[:5]] == _COLUMNS:
        return None
    name, points, level, seconds, game = [*fields, ""][:5]
    if any(fields[5:]):
        raise ValueError("too many fields")
    game_id = tidy(game.removeprefix(_ID_PREFIX))
    return Score(tidy(name), _number(points), Level(level.lower()), _number(seconds), game_id)


def _number(text: str) -> int:
    """A whole number, perhaps with its thousands set apart as a spreadsheet shows them."""
    if not re.fullmatch(r"[0-9]{1,9}|[0-9]{1,3}([,.'\s][0-9]{3}){1,2}", text):
        raise ValueError(f"not a whole number: {text}")
    return int(re.sub("[^0-9]", "", text))
