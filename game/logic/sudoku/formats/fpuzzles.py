"""f-puzzles JSON. This module reads the grid, and each rule reads its own keys."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import get_args

import msgspec

from game.logic.sudoku.board import COLOURS, NoteColour
from game.logic.sudoku.formats.collection import Found
from game.logic.sudoku.formats.errors import (
    DamagedPart,
    Limit,
    MissingRules,
    OtherSize,
    PastLimit,
    UnreadFormat,
)
from game.logic.sudoku.grid import EMPTY, Cell
from game.logic.sudoku.layout import SIDES, Credits, Layout
from game.logic.sudoku.progress import Mark, Progress
from game.logic.sudoku.rules import AnyRule
from game.logic.sudoku.rules.extra_houses import Window
from game.logic.sudoku.rules.fpuzzles_keys import DamagedKey, RuleKeys, ShapeTooLong, TooManyShapes

CREDIT_KEYS = ("title", "author", "ruleset")
"""In the order of `Credits`."""
_LONGEST_CREDITS = (100, 100, 2000)
# A stranger's `solution` proves nothing, so it is not read.
_NO_RULES = {"size", "grid", "solution", *CREDIT_KEYS}
_SETTINGS = {"highlightConflicts", "disabledlogic", "truecandidatesoptions"}
NOTES_KEY, CORNERS_KEY = "centerPencilMarks", "cornerPencilMarks"
COLOURS_KEY, NOTE_COLOURS_KEY = "zmejColours", "zmejNoteColours"
"""Our own keys of a cell: its colours, and an object from a note's digit to its colour."""
_MARKS = (NOTES_KEY, CORNERS_KEY, COLOURS_KEY, NOTE_COLOURS_KEY)
_CELL_KEYS = {"value", "given", "region", "c", "cArray", "highlight", *_MARKS}
_GRID_OF_OBJECTS = re.compile(r'"grid"\s*+:\s*+\[\s*+\[\s*+\{')
_UNSEEN = ("Cc", "Cf", "Cs")
"""Unicode's categories of control characters, of formatting ones, and of half characters."""

_Fields = Mapping[str, object]


def is_fpuzzles(document: Mapping[object, object]) -> bool:
    match document:
        case {"size": _, "grid": [[dict(), *_], *_]}:
            return True
    return False


def refuse_broken_json(text: str, line: int) -> None:
    """Raise if text that does not parse was meant as f-puzzles JSON, as one cut short is."""
    if '"size"' in text and _GRID_OF_OBJECTS.search(text):
        raise DamagedPart(line, "f-puzzles", "JSON")


def refuse_look_alike(document: Mapping[object, object], line: int) -> None:
    """Name the JSON of the other programs whose links begin as those of f-puzzles do."""
    match document:
        case {"formatVersion": _, "puzzle": dict()}:
            raise UnreadFormat(line, "SudokuMaker")
        case {"cells": [[dict(), *_], *_], "regions": _}:
            raise UnreadFormat(line, "SudokuPad scl")


def read_fpuzzles(document: Mapping[object, object], line: int) -> Found:
    try:
        return _read({str(key): value for key, value in document.items()}, line)
    except DamagedKey as error:
        raise DamagedPart(line, "f-puzzles", str(error)) from error
    except TooManyShapes as error:
        raise PastLimit(line, Limit.SHAPES) from error
    except ShapeTooLong as error:
        raise PastLimit(line, Limit.SHAPE_CELLS) from error


def _read(fields: _Fields, line: int) -> Found:
    side = _number(fields.get("size"), range(1, 1000), "size")
    if side not in SIDES:
        raise OtherSize(line, side)
    cells = _cells(fields.get("grid"), side)
    keys = RuleKeys(side, fields)
    rules = [rule for sort in get_args(AnyRule) for rule in sort.from_fpuzzles(keys)]
    if missing := _missing_rules(keys.left, cells):
        raise MissingRules(line, missing)

    digits = [_number(cell.get("value") or EMPTY, range(side + 1), "value") for cell in cells]
    givens = bytes(
        digit if cell.get("given") else EMPTY for digit, cell in zip(digits, cells, strict=True)
    )
    entries = ((cell, digit) for cell, digit in enumerate(digits) if digit != givens[cell])
    progress = Progress.of(entries, _marks(cells, NOTES_KEY, range(1, side + 1)))._replace(
        corners=_marks(cells, CORNERS_KEY, range(1, side + 1)),
        colours=_marks(cells, COLOURS_KEY, COLOURS),
        note_colours=_note_colours(cells, side),
    )
    return Found(givens, progress, _layout(side, cells, rules), _credits(fields))


def _number(value: object, allowed: range, key: str) -> int:
    """The value as a number, which some programs write in a string."""
    try:
        number = msgspec.convert(value, int, strict=False)
    except ValueError as error:
        raise DamagedKey(key) from error
    if number not in allowed:
        raise DamagedKey(key)
    return number


def _cells(grid: object, side: int) -> list[dict[str, object]]:
    try:
        rows = msgspec.convert(grid, list[list[dict[str, object]]])
    except ValueError as error:
        raise DamagedKey("grid") from error
    if {len(rows), *map(len, rows)} != {side}:
        raise DamagedKey("grid")
    return [cell for row in rows for cell in row]


def _marks(cells: Sequence[_Fields], key: str, allowed: range) -> tuple[Mark, ...]:
    """The numbers that the cells list under this key. SudokuPad's players also note letters."""
    lists = ((at, cell.get(key)) for at, cell in enumerate(cells))
    written = ((at, set(map(str, marks))) for at, marks in lists if isinstance(marks, list))
    return tuple((at, each) for at, marks in written for each in allowed if str(each) in marks)


def _note_colours(cells: Sequence[_Fields], side: int) -> tuple[NoteColour, ...]:
    return tuple(
        NoteColour(at, digit, _number(painted[str(digit)], COLOURS, NOTE_COLOURS_KEY))
        for at, cell in enumerate(cells)
        if isinstance(painted := cell.get(NOTE_COLOURS_KEY), dict)
        for digit in range(1, side + 1)
        if str(digit) in painted
    )


def _missing_rules(left: _Fields, cells: Sequence[_Fields]) -> tuple[str, ...]:
    keys = set(left) - _NO_RULES - _SETTINGS
    keys.update(key for cell in cells for key in cell if cell[key] and key not in _CELL_KEYS)
    if isinstance(cages := left.get("cage"), list) and all(map(_holds_solution, cages)):
        keys.remove("cage")
    if isinstance(names := left.get("negative"), list):
        keys.remove("negative")
        keys.update(f"negative:{name}" for name in names)
    return tuple(sorted(keys))


def _holds_solution(cage: object) -> bool:
    return isinstance(cage, dict) and str(cage.get("value")).startswith("solution:")


def _layout(side: int, cells: Sequence[_Fields], rules: list[AnyRule]) -> Layout:
    """A cell with no `region` is in its usual box, and one whose `region` is null is in none."""
    usual = Layout.of(side)
    regions: dict[int, list[Cell]] = defaultdict(list)
    for at, cell in enumerate(cells):
        region = cell.get("region", usual.house_around(at).number - 1)
        if region is not None:
            regions[_number(region, usual.cells, "region")].append(at)
    if any(len(region) > side for region in regions.values()):
        raise DamagedKey("region")
    whole = [region for region in regions.values() if len(region) == side]
    short = [Window(tuple(region)) for region in regions.values() if len(region) < side]
    return Layout.of(side, whole, rules + short)


def _credits(fields: _Fields) -> Credits:
    title, setter, rules = map(_shown, map(fields.get, CREDIT_KEYS), _LONGEST_CREDITS)
    return Credits(" ".join(title.split()), " ".join(setter.split()), rules)


def _shown(value: object, longest: int) -> str:
    """A stranger's text, cut short, and with no control character but line feeds."""
    text = str(value).strip() if isinstance(value, str | int) else ""
    lines = text[:longest].replace("\t", " ").splitlines()
    seen = ("".join(c for c in line if unicodedata.category(c) not in _UNSEEN) for line in lines)
    shown = unicodedata.normalize("NFC", "\n".join(seen).strip())
    return shown if max(len(text), len(shown)) <= longest else f"{shown[: longest - 1]}…"
