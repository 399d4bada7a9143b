"""The high scores, in `scores.txt`: a line for each, which a player may edit."""

import csv
import re
import zlib
from collections import Counter
from collections.abc import Mapping
from functools import partial
from typing import NamedTuple, TypeAlias

from msgspec import convert, to_builtins

from game.logic.names import tidy
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Level
from game.logic.sudoku.score import Score, ranked
from game.storage.folder import DataFolder, NewerVersion, Problem, ProblemKind
from game.storage.pending import PendingResults
from game.storage.text import CODE_PAGES, UTF_8, decode, encoding_of
from game.storage.writer import BackgroundWriter

FILE = "scores.txt"
VERSION = 2
BAD_LINES_FILE = "scores.unreadable.txt"

_Column: TypeAlias = tuple[str, int]
"""A heading, and how many columns to its left have the same one."""

_TITLE = "# Zmej high scores, version "
_TITLE_PATTERN = _TITLE + "([0-9]{1,9})"
_NEEDED_HEADINGS = ("name", "points", "level", "seconds")
_FIRST_HEADINGS = (*_NEEDED_HEADINGS, "game")
_HEADINGS = (*_FIRST_HEADINGS, "kind", "date", "rating")
_FEWEST_HEADINGS = 3
_COLUMNS: list[_Column] = [(heading, 0) for heading in _HEADINGS]
# A spreadsheet may have saved the file with semicolons or commas.
_DELIMITERS = "\t;,"
# A spreadsheet would turn a bare id such as 1234e5 into a number.
_ID_PREFIX = "game-"
_ASCII_FIELD = rb"(?<![^\t;,\r\n])[^\t;,\x00-\x1f\x7f-\xff]+(?![^\t;,\r\n])[\t;,\r\n]*"


class _Row(NamedTuple):
    score: Score
    added: Mapping[_Column, str] = {}
    """What stands in the columns that the player has added."""
    line: bytes = b""


class _Table(NamedTuple):
    rows: list[_Row]
    added_columns: list[_Column]
    bad_lines: list[bytes]
    original: bytes = b""
    """The file's bytes, if they are not UTF-8."""


class ScoreFile:
    """Reads and writes `scores.txt`. A line that is not a score moves to a file of its own."""

    def __init__(self, folder: DataFolder, writer: BackgroundWriter) -> None:
        self._folder = folder
        self._writer = writer
        self._pending: PendingResults[Score] = PendingResults(
            folder, writer, FILE, self._write, dump=to_builtins, load=_load_score, version=VERSION
        )

    def read(self) -> list[Score]:
        """Every score, written yet or not."""
        unwritten, table = self._pending.unwritten(), self._read_file()
        if table.bad_lines:
            self._pending.write_soon()
            self._writer.finish()
        return [row.score for row in _merged(table.rows, unwritten)]

    def find(self, game_id: str) -> Score | None:
        return next((score for score in self.read() if score.game_id == game_id), None)

    def enter(self, score: Score) -> None:
        """Put the score in the table, in place of any row that its game has there."""
        self._pending.add(score)

    def _read_file(self) -> _Table:
        return self._folder.read(FILE, self._parse) or _Table([], [], [])

    def _parse(self, data: bytes) -> _Table:
        last_written = self._folder.last_good_copy(FILE)
        # The game's own file needs no detection, which is too slow to load within a frame.
        own = data == last_written.decode(errors="replace").encode()
        encoding = "utf-8" if own else encoding_of(_without_ascii_fields(data))
        text = decode(data, encoding)
        if (version := re.search(_TITLE_PATTERN, text)) and int(version[1]) > VERSION:
            raise NewerVersion
        if encoding in UTF_8:
            return _parse_table(data)
        if encoding not in CODE_PAGES:
            return _parse_table(text.encode())._replace(original=data)
        # The game knows the rows of its last good copy, and any that are still as it wrote them.
        known = [*_parse_table(data).rows, *_parse_table(last_written).rows]
        table = _with_known_names(_parse_table(data, encoding), known, encoding)
        return table._replace(original=data)

    def _write(self, newer: list[Score]) -> bool:
        """Rewrite the file, once all that this would destroy has been kept in other files."""
        table = self._read_file()
        if self._folder.is_protected(FILE):
            return False
        if table.bad_lines and not self._keep_bad_lines(table.bad_lines):
            return False
        # Named by its content, so that a write that is tried again makes no second copy.
        kept_as = f"scores.original-{zlib.crc32(table.original):08x}.txt"
        if table.original and not self._keep(kept_as, table.original, copy=False):
            return False
        text = _as_text(_merged(table.rows, newer), table.added_columns)
        if not self._folder.write(FILE, text.encode(), holds_more=partial(_has_more_rows, table)):
            return False
        if table.bad_lines:
            self._folder.report(Problem(ProblemKind.BAD_LINES, FILE, BAD_LINES_FILE))
        if table.original:
            self._folder.report(Problem(ProblemKind.CONVERTED, FILE, kept_as))
        return True

    def _keep_bad_lines(self, bad_lines: list[bytes]) -> bool:
        earlier = self._folder.read(BAD_LINES_FILE, bytes) or b""
        kept = set(earlier.splitlines())
        new = b"".join(line + b"\n" for line in bad_lines if line not in kept)
        gap = b"\n" if earlier and not earlier.endswith(b"\n") else b""
        return not new or self._keep(BAD_LINES_FILE, earlier + gap + new)

    def _keep(self, name: str, data: bytes, *, copy: bool = True) -> bool:
        written = self._folder.write(name, data, copy=copy)
        # If that failed, it is all still in scores.txt.
        self._folder.ignore_failure(name)
        return written


def _load_score(stored: object) -> Score:
    score = convert(stored, Score)
    return score._replace(
        name=tidy(score.name),
        game_id=tidy(score.game_id),
        day=tidy(score.day),
        rating=tidy(score.rating),
    )


def _merged(stored: list[_Row], newer: list[Score]) -> list[_Row]:
    added = {row.score.game_id: row.added for row in stored}
    latest = {score.game_id: _Row(score, added.get(score.game_id, {})) for score in newer}
    return [*(row for row in stored if row.score.game_id not in latest), *latest.values()]


def _has_more_rows(table: _Table, copy: bytes) -> bool:
    """Whether the copy has rows that the table lacks. Each bad line may be one of those."""
    ours, theirs = (
        Counter(row.score.game_id or row.score for row in rows)
        for rows in (table.rows, _parse_table(copy).rows)
    )
    damaged_rows = [line for line in table.bad_lines if _ID_PREFIX.encode() in line]
    return (theirs - ours).total() > len(damaged_rows)


def _without_ascii_fields(data: bytes) -> bytes:
    """The part of the file that can tell its encoding.

    The headings and levels are English, and would outweigh one Macedonian name. UTF-16 and UTF-32
    have no such field, and stay whole.
    """
    return re.sub(_ASCII_FIELD, b"", data)


def _with_known_names(table: _Table, known: list[_Row], encoding: str) -> _Table:
    """The table, with each misread name taken from the same game's known row.

    One damaged byte makes UTF-8 pass for a code page, and a short file can pass for the wrong
    one. A name that no such mistake explains was changed by the player, and stays. If it has a
    byte that is no letter in the code page, its line is a bad one.
    """
    names = {}
    for score in (row.score for row in known):
        for saved_in in ("utf-8", *CODE_PAGES):
            misread = decode(score.name.encode(saved_in, errors="replace"), encoding)
            names[score.game_id, tidy(misread.strip())] = score.name
    rows, bad_lines = [], list(table.bad_lines)
    for row in table.rows:
        name = names.get((row.score.game_id, row.score.name), row.score.name)
        if "\ufffd" in name:
            bad_lines.append(row.line)
        else:
            rows.append(row._replace(score=row.score._replace(name=name)))
    return table._replace(rows=rows, bad_lines=bad_lines)


def _as_text(rows: list[_Row], added_columns: list[_Column]) -> str:
    lines = [[f"{_TITLE}{VERSION}"], [heading for heading, _ in _COLUMNS + added_columns]]
    in_order = (score for kind in Kind for score in ranked((row.score for row in rows), kind))
    places = {score: place for place, score in enumerate(in_order)}
    for row in sorted(rows, key=lambda row: places[row.score]):
        name, points, level, seconds, game_id, kind, day, rating = row.score
        own = [tidy(name), str(points), level.value, str(seconds), game_id and _ID_PREFIX + game_id]
        own += [kind.value, day, rating]
        lines.append([*own, *(row.added.get(column, "") for column in added_columns)])
    return "".join("\t".join(map(_quoted, fields)) + "\n" for fields in lines)


def _quoted(field: str) -> str:
    """The field, quoted only if it must be. `csv` would also quote a name such as Bo "B"."""
    if "\t" in field or field.startswith('"'):
        return '"' + field.replace('"', '""') + '"'
    return field


def _parse_table(data: bytes, encoding: str = "utf-8") -> _Table:
    """The rows in the bytes, each read by the headings above it, and the lines that are not."""
    rows, bad_lines = [], []
    columns, delimiters, version = _COLUMNS, _DELIMITERS, VERSION
    added: dict[_Column, None] = {}
    for line in data.splitlines():
        try:
            # A line that is not UTF-8 is no row of a UTF-8 file. Code pages are checked later.
            line.decode(encoding, errors="strict" if encoding in UTF_8 else "ignore")
            text = decode(line, encoding)
            delimiter = next((mark for mark in delimiters if mark in text), "\t")
            fields = [each.strip() for each in next(csv.reader([text], delimiter=delimiter), [])]
            if title := re.search(_TITLE_PATTERN, text):
                version = int(title[1])
            elif headed := _parse_headings(fields, version):
                columns, delimiters = headed, delimiter + _DELIMITERS
                added |= dict.fromkeys(each for each in columns if each not in _COLUMNS)
            elif any(fields):
                rows.append(_parse_row(fields, columns)._replace(line=line))
        except (ValueError, csv.Error):
            bad_lines.append(line)
    # A spreadsheet pads its lines with empty columns.
    used = {column for row in rows for column, value in row.added.items() if value}
    return _Table(rows, [column for column in added if column[0] or column in used], bad_lines)


def _parse_headings(fields: list[str], version: int) -> list[_Column] | None:
    """The columns that a line names, or None if it is not a line of headings."""
    # Version 1 had fewer columns, so one that has a later one's name was added by the player.
    ours = _FIRST_HEADINGS if version < 2 else _HEADINGS
    headings: list[str] = []
    for each in fields:
        is_ours = each.lower() in ours and each.lower() not in headings
        headings.append(each.lower() if is_ours else each)
    if len(set(headings) & set(ours)) < _FEWEST_HEADINGS:
        return None
    for place, (usual, heading) in enumerate(zip(_NEEDED_HEADINGS, headings, strict=False)):
        # A column that stands where a missing one should is that one, renamed.
        if usual not in headings and heading not in _HEADINGS:
            headings[place] = usual
    columns: list[_Column] = []
    seen = Counter(heading for heading in _HEADINGS if heading not in ours)
    for heading in headings:
        columns.append((heading, seen[heading]))
        seen[heading] += 1
    return columns


def _parse_row(fields: list[str], columns: list[_Column]) -> _Row:
    """The row that the fields make. Raises ValueError if they are not a score."""
    if any(fields[len(columns) :]):
        raise ValueError("more fields than headings")
    values = dict(zip(columns, fields, strict=False))
    name, points, level, seconds, game, kind, day, rating = (
        values.pop(column, "") for column in _COLUMNS
    )
    game_id = tidy(game.removeprefix(_ID_PREFIX))
    score = Score(tidy(name), _number(points), Level(level.lower()), _number(seconds), game_id)
    known_kind = Kind(kind.lower()) if kind else Kind.CLASSIC
    return _Row(score._replace(kind=known_kind, day=tidy(day), rating=tidy(rating)), values)


def _number(text: str) -> int:
    """A whole number as a spreadsheet may show it: 2103, 2,103, 2.103 or 2103.0."""
    whole = re.fullmatch(r"([0-9]{1,3}(?:[,.'’\s][0-9]{3}){1,2}|[0-9]{1,9})(?:[.,]0+)?", text)
    if not whole:
        raise ValueError(f"not a whole number: {text}")
    return int(re.sub("[^0-9]", "", whole[1]))
