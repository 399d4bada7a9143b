"""The XML files of OpenSudoku and KSudoku."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.parsers import expat

from game.logic.sudoku.formats.cells import CELL_COUNT, SIDE, read_cells, require_cell_count
from game.logic.sudoku.formats.collection import Found
from game.logic.sudoku.formats.errors import (
    BrokenXml,
    DamagedFormat,
    OnlyNineByNine,
    OtherKind,
    UnsafeXml,
)
from game.logic.sudoku.grid import EMPTY, Cell
from game.logic.sudoku.progress import Progress

_XML = re.compile(r"\s*<(\?xml|!|opensudoku|ksudoku)", re.IGNORECASE)
_DEEPEST = 16
_CHARACTERS_AT_A_TIME = 2**20
_KSUDOKU_VALUES = "_bcdefghij"
_SMALL_NUMBER = re.compile(r"[0-9]{1,3}")


class _Element(NamedTuple):
    root: str
    name: str
    attributes: dict[str, str]
    line: int
    text: list[str]


def is_xml(text: str) -> bool:
    return bool(_XML.match(text))


def read_xml(text: str) -> Iterator[Found]:
    parts: list[_Element] = []
    for element in _elements(text):
        if element.root != "ksudoku":
            if element.name == "game":
                yield _opensudoku_game(element)
        elif element.name == "game":
            yield _ksudoku_game(parts, element.line)
            parts = []
        else:
            parts.append(element)


def _opensudoku_game(game: _Element) -> Found:
    return Found(read_cells(game.attributes.get("data", "").strip(), game.line))


def _ksudoku_game(parts: list[_Element], line: int) -> Found:
    """A game from its `graph`, which gives its type, its `values` and its events."""
    by_name = {part.name: part for part in parts}
    if not {"graph", "values"} <= by_name.keys():
        raise DamagedFormat(line, "KSudoku")
    _require_classic(by_name["graph"])
    values = by_name["values"]
    letters = "".join(values.text).strip()
    require_cell_count(len(letters), values.line)
    if not set(letters) <= set(_KSUDOKU_VALUES):
        raise DamagedFormat(values.line, "KSudoku")
    givens = bytes(_KSUDOKU_VALUES.index(letters[_transposed(cell)]) for cell in range(CELL_COUNT))
    events = [part.attributes for part in parts if part.name == "simple-event"]
    return Found(givens, _ksudoku_progress(events))


def _require_classic(graph: _Element) -> None:
    kind, variant = graph.attributes.get("type", "sudoku"), graph.attributes.get("specific-type")
    if variant not in (None, "Plain"):
        raise OtherKind(graph.line, str(variant))
    if kind != "sudoku":
        raise OtherKind(graph.line, graph.attributes.get("name", kind))
    if (side := _number(graph.attributes.get("order"))) not in (None, SIDE):
        raise OnlyNineByNine(graph.line, side or 0, "KSudoku")


def _ksudoku_progress(events: list[dict[str, str]]) -> Progress:
    """An event sets a cell to a `value`, or to `markers`: a 0 or a 1 for each digit."""
    entries: dict[Cell, int] = {}
    markers: dict[Cell, str] = {}
    for event in events:
        index = _number(event.get("index"))
        if index is not None and index < CELL_COUNT:
            entries[_transposed(index)] = _number(event.get("value")) or EMPTY
            markers[_transposed(index)] = event.get("markers", "")[:SIDE]
    notes = (
        (cell, digit)
        for cell, flags in markers.items()
        for digit, flag in enumerate(flags, start=1)
        if flag == "1"
    )
    return Progress.of(entries.items(), notes)


def _transposed(index: int) -> int:
    """KSudoku counts its cells column by column."""
    column, row = divmod(index, SIDE)
    return row * SIDE + column


def _number(text: str | None) -> int | None:
    return int(text) if text and _SMALL_NUMBER.fullmatch(text) else None


def _elements(text: str) -> Iterator[_Element]:
    """Each element as it ends, so that a large file is never held as a tree."""
    # Expat wants the declaration at the very start. Lines are still counted from the top.
    document = text.lstrip()
    skipped_lines = text.count("\n", 0, len(text) - len(document))
    parser = expat.ParserCreate("utf-8")
    opened: list[_Element] = []
    ended: list[_Element] = []

    def check_doctype(_name: str, _system: object, _public: object, has_definitions: int) -> None:
        if has_definitions:
            raise UnsafeXml(skipped_lines + parser.CurrentLineNumber)

    def enter(name: str, attributes: dict[str, str]) -> None:
        line = skipped_lines + parser.CurrentLineNumber
        opened.append(_Element(opened[0].name if opened else name, name, attributes, line, []))
        if len(opened) > _DEEPEST:
            raise UnsafeXml(line)

    def keep_text(characters: str) -> None:
        if not characters.isspace():
            opened[-1].text.append(characters)

    parser.StartDoctypeDeclHandler = check_doctype
    parser.StartElementHandler = enter
    parser.CharacterDataHandler = keep_text
    parser.EndElementHandler = lambda _name: ended.append(opened.pop())
    for start in range(0, len(document), _CHARACTERS_AT_A_TIME):
        end = start + _CHARACTERS_AT_A_TIME
        try:
            parser.Parse(document[start:end].encode("utf-8", "replace"), end >= len(document))
        except expat.ExpatError as error:
            raise BrokenXml(skipped_lines + error.lineno, error.offset + 1) from error
        yield from ended
        ended.clear()
