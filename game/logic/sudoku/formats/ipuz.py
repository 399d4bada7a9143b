"""ipuz, a JSON format: `puzzle` is the givens, `saved` the progress, `solution` the answer."""

from collections.abc import Mapping

from game.logic.sudoku.formats.cells import SIDE, VALUES
from game.logic.sudoku.formats.collection import Found
from game.logic.sudoku.formats.errors import (
    DamagedFormat,
    NotACellValue,
    OnlyNineByNine,
    OtherKind,
    WrongRowCount,
    WrongRowLength,
)
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.progress import Progress

_SITE = "ipuz.org/"
_DIGITS = "123456789"
_VARIANT_FIELDS = ("cages", "diagonal", "zones")
_CELL_FIELDS = ("given", "value", "cell", "style")


def is_ipuz(document: Mapping[object, object]) -> bool:
    return _SITE in f"{document.get('kind')} {document.get('version')}"


def read_ipuz(document: Mapping[object, object], line: int) -> Found:
    _require_classic(document, line)
    values = VALUES | dict.fromkeys(("", "None", str(document.get("empty", 0))), EMPTY)
    givens = bytearray()
    for cell in _cells(document.get("puzzle"), line):
        written = str(_content(cell))
        if written not in values or (isinstance(cell, dict) and cell.keys() - set(_CELL_FIELDS)):
            raise NotACellValue(line, str(cell))
        givens.append(values[written])
    saved = list(map(_content, _cells(document["saved"], line))) if document.get("saved") else []
    entries = ((cell, values.get(str(guess), EMPTY)) for cell, guess in enumerate(saved))
    notes = (
        (cell, values.get(str(note), EMPTY))
        for cell, guess in enumerate(saved)
        if isinstance(guess, list)
        for note in guess
    )
    return Found(bytes(givens), Progress.of((entry for entry in entries if entry[1]), notes))


def _require_classic(document: Mapping[object, object], line: int) -> None:
    kinds = document.get("kind")
    for kind in kinds if isinstance(kinds, list) else [kinds]:
        # A kind is an address such as http://ipuz.org/sudoku/hypersudoku#1.
        name = str(kind).partition("#")[0].rstrip("/").rpartition("/")[2]
        if kind and name != "sudoku":
            raise OtherKind(line, name)
    for field in _VARIANT_FIELDS:
        if document.get(field):
            raise OtherKind(line, field)
    if document.get("boxes") is False:
        raise OtherKind(line, "latinsquare")
    charset = str(document.get("charset") or _DIGITS)
    if len(charset) != SIDE:
        raise OnlyNineByNine(line, len(charset), "ipuz")
    if set(charset) != set(_DIGITS):
        raise OtherKind(line, "wordoku")


def _cells(rows: object, line: int) -> list[object]:
    if not isinstance(rows, list) or not rows or not all(isinstance(row, list) for row in rows):
        raise DamagedFormat(line, "ipuz")
    if len(rows) != SIDE:
        if all(len(row) == len(rows) for row in rows):
            raise OnlyNineByNine(line, len(rows), "ipuz")
        raise WrongRowCount(line, len(rows))
    for number, row in enumerate(rows, start=1):
        if len(row) != SIDE:
            raise WrongRowLength(line, number, len(row))
    return [cell for row in rows for cell in row]


def _content(cell: object) -> object:
    """What is written in a cell, which is an object if it has a style too."""
    if not isinstance(cell, dict):
        return cell
    return cell.get("given", cell.get("value", cell.get("cell")))
