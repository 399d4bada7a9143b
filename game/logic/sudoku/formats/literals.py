"""Puzzles in JSON or in a Python literal, in any layout and at any depth."""

import ast
import json
import re
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import permutations
from typing import TypeAlias

from game.logic.sudoku.formats import fpuzzles, other_sizes, solo
from game.logic.sudoku.formats.cells import (
    BLANK_LETTERS,
    CELL_COUNT,
    SIDE,
    VALUES,
    require_cell_count,
    to_cells,
)
from game.logic.sudoku.formats.collection import Finding, Found, whole_puzzles
from game.logic.sudoku.formats.errors import (
    NotACellValue,
    OtherKind,
    OtherSize,
    UnreadablePuzzle,
)
from game.logic.sudoku.formats.grids import GridBuilder
from game.logic.sudoku.formats.ipuz import is_ipuz, read_ipuz
from game.logic.sudoku.formats.lines import Lines
from game.logic.sudoku.formats.other_grids import read_nested_lists
from game.logic.sudoku.formats.rows import ABOUT_A_ROW, PROGRESS_NAME, Row, cell_stretch
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.layout import SIDES
from game.logic.sudoku.progress import Progress

TextReader: TypeAlias = Callable[[str, int], Iterable[Finding]]
"""Reads a string, given the number of its first line."""

OPENING = re.compile(r"""[\[{](?=\s*(?:$|[\[{("'#0-9]|null|None))|\((?=\s*(?:$|[\[(]\s*[0-9N]))""")
_BRACKET = re.compile(r""""(?:[^"\\\n]|\\.)*+"?|'(?:[^'\\\n]|\\.)*+'?|#.*|([\[{(])|([\]})])""")
_DEEPEST = 32
_MOST_PASSES = 8
# Python's parser takes some hundred bytes for each character. A longer literal is read in parts.
_LONGEST_PYTHON = 2**18
_HUGE_NUMBER = re.compile(r"0[xXoObB]\w{100}")
"""Python would parse it, and then refuse to write it out."""
_SMALLEST_SIDE = 4
_SHORTEST_GRID = 30
_MOST_GRIDS_OF_A_GAME = 6

_CELLS = (
    {str(value): str(value) for value in range(SIDE + 1)}
    | {f"{value}.0": str(value) for value in range(SIDE + 1)}
    | dict.fromkeys(("None", "nan", "", "-1", *BLANK_LETTERS), "0")
    | {character: str(value) for character, value in VALUES.items()}
)
"""The digit for each item that is a cell, by what `str` makes of the item."""
_GIVENS_NAME = re.compile(r"puzzle|given|initial|start|original|clue|quiz", re.IGNORECASE)
_NOTES_NAME = re.compile(r"candidates|pencil|notes$|marks$", re.IGNORECASE)
_VARIANT_NAMES = ("cages", "killercage", "thermometer", "thermometers")


class LiteralReader:
    """Finds the literals of a text as its lines go by, and reads those that hold puzzles."""

    def __init__(self, lines: Lines, read_text: TextReader) -> None:
        self._lines = lines
        self._read_text = read_text
        self._allowance = _MOST_PASSES * len(lines.text)
        """How many more characters may be searched, however many brackets are left open."""

    def read(self, column: int) -> list[Found]:
        """The puzzles of the literal that opens here. If it has any, its lines are taken."""
        lines = self._lines
        start = lines.start + column
        if self._allowance < 0:
            return []
        end = _end_of_literal(lines.text, start)
        self._allowance -= end - start
        if end - start < _SHORTEST_GRID:
            return []
        text = lines.text[start:end]
        if (value := _parse(text)) is None and text.startswith("{"):
            fpuzzles.refuse_broken_json(text, lines.number)
        found = list(self._puzzles_in(value))
        if found:
            lines.resume_at(end)
        return found

    def _puzzles_in(self, value: object) -> Iterable[Found]:
        if isinstance(value, dict):
            return self._in_object(value)
        if isinstance(value, list | tuple):
            return self._in_list(value)
        if isinstance(value, set):  # It has lost its order, so its items are no grid's rows.
            return (found for item in sorted(value, key=str) for found in self._puzzles_in(item))
        text = str(value)
        return self._in_text(text) if _may_hold_a_puzzle(text) else ()

    def _in_text(self, text: str) -> Iterable[Found]:
        lines = self._lines
        try:
            return _puzzles(self._read_text(text, lines.number))
        except UnreadablePuzzle:
            # Only a refusal is worth the search for the string's own line.
            first = text.partition("\n")[0]
            at = max(lines.start, *(lines.text.find(q + first + q, lines.start) for q in "\"'"))
            number = lines.number + lines.text.count("\n", lines.start, at)
            return _puzzles(self._read_text(text, number))

    def _in_list(self, items: Sequence[object]) -> Iterable[Found]:
        if found := self._other_size(items):
            return [found]
        if len(items) > max(SIDES) and all(_is_row_of(len(items), item) for item in items):
            raise OtherSize(self._lines.number, len(items))
        if _is_flat_grid(items):
            return self._flat_grids(items)
        rows = [item for item in items if isinstance(item, list | tuple) and _is_row(item)]
        # Lists of another shape, such as the moves of a game, are no grid gone wrong.
        rows = [row for row in rows if len(row) in (len(items), *ABOUT_A_ROW)]
        if len(rows) >= _SMALLEST_SIDE and len(rows) > len(items) / 2:
            return self._grids_of_rows(items)
        texts = [item for item in items if isinstance(item, str) and _is_row_text(item)]
        if len(texts) >= _SMALLEST_SIDE and len(texts) > len(items) / 2:
            return self._in_text("\n".join(map(str, items)))
        return (found for item in items for found in self._puzzles_in(item))

    def _other_size(self, items: Sequence[object]) -> Found | None:
        """The grid that a list of rows, or of all its cells, holds if its side is not 9."""
        if len(items) > max(SIDES) ** 2:
            return None
        rows = [item for item in items if isinstance(item, list | tuple)]
        if len(items) in other_sizes.OTHER_SIDES and len(rows) == len(items):
            return read_nested_lists([_spelled(row) for row in rows], self._lines.number)
        if rows or any(isinstance(item, dict) for item in items):
            return None
        if len(items) in other_sizes.OTHER_SIDES and all(len(str(i)) == len(items) for i in items):
            return other_sizes.read_list("".join(map(str, items)).upper(), doubtful=True)
        return other_sizes.read_list(_spelled(items), doubtful=len(items) <= CELL_COUNT / 2)

    def _flat_grids(self, items: Sequence[object]) -> list[Found]:
        if len(items) % CELL_COUNT or len(items) == CELL_COUNT * SIDE:
            require_cell_count(len(items), self._lines.number)
        cells = to_cells(self._characters(items))
        return [Found(cells[at : at + CELL_COUNT]) for at in range(0, len(cells), CELL_COUNT)]

    def _grids_of_rows(self, items: Sequence[object]) -> Iterable[Found]:
        line, grids = self._lines.number, GridBuilder()
        rows = [item if isinstance(item, list | tuple) else [item] for item in items]
        found = [grid for row in rows for grid in grids.add(Row(line, self._characters(row)))]
        return _puzzles([*found, *grids.finish()])

    def _characters(self, items: Sequence[object]) -> str:
        try:
            return "".join([_CELLS[str(item).strip()] for item in items])
        except KeyError as error:
            raise NotACellValue(self._lines.number, error.args[0]) from error

    def _in_object(self, fields: Mapping[object, object]) -> Iterable[Found]:
        line = self._lines.number
        if is_ipuz(fields):
            return [read_ipuz(fields, line)]
        if fpuzzles.is_fpuzzles(fields):
            return [fpuzzles.read_fpuzzles(fields, line)]
        fpuzzles.refuse_look_alike(fields, line)
        values = list(fields.values())
        if len(values) == SIDE and all(map(_is_any_row, values)):
            return self._in_list(values)
        named = [
            (str(name), found)
            for name, value in fields.items()
            if not (_NOTES_NAME.search(str(name)) and not isinstance(value, str))
            for found in self._puzzles_in(value)
        ]
        for name in _VARIANT_NAMES:
            if named and fields.get(name):
                raise OtherKind(line, name)
        return _without_progress_and_solutions(named)


def _puzzles(findings: Iterable[Finding]) -> list[Found]:
    """The whole puzzles. In a literal, a link that is not read says where they are from."""
    return [found for found in whole_puzzles(findings) if isinstance(found, Found)]


def _without_progress_and_solutions(named: list[tuple[str, Found]]) -> list[Found]:
    """The puzzles among an object's grids, whose order says nothing about which is which."""
    grids = dict(named)
    if not 1 < len(grids) == len(named) <= _MOST_GRIDS_OF_A_GAME:
        return [found for _, found in named]
    # The sparsest come first, so that a puzzle is met before what continues it.
    names = sorted(grids, key=lambda name: -grids[name].givens.count(EMPTY))
    for name, later in permutations(names, 2):
        if name in grids and later in grids and _belongs(later, grids[later], name, grids[name]):
            cells, puzzle = grids.pop(later).givens, grids[name]
            if EMPTY in cells:
                grids[name] = puzzle._replace(
                    progress=puzzle.progress.then(Progress.of_grid(cells))
                )
    return list(grids.values())


def _belongs(name: str, grid: Found, puzzle_name: str, puzzle: Found) -> bool:
    """Whether a grid is the solution of a puzzle, or the progress on it."""
    if len(grid.givens) != len(puzzle.givens) or grid.layout.rules:
        return False
    if PROGRESS_NAME.search(name) and not PROGRESS_NAME.search(puzzle_name):
        # Progress may repeat the givens, or leave them out.
        pairs = zip(grid.givens, puzzle.givens, strict=True)
        return all(EMPTY in (digit, given) or digit == given for digit, given in pairs)
    is_start = _GIVENS_NAME.search(puzzle_name) and not _GIVENS_NAME.search(name)
    return bool(is_start or EMPTY not in grid.givens) and grid.continues(puzzle)


def _may_hold_a_puzzle(text: str) -> bool:
    """Whether a string is to be read. A time or an identifier would be refused for its digits."""
    if len(text) >= CELL_COUNT - SIDE or other_sizes.is_sound_word(text):
        return True
    if len(text) >= _SHORTEST_GRID and set(text) <= _CELLS.keys():
        return True
    return any(solo_id["wide"] or solo_id["options"] for solo_id in solo.ID.finditer(text))


def _spelled(items: Sequence[object]) -> list[str]:
    """The items as the cells of a grid of another size, if they are few enough to be that."""
    texts = (str(item).strip() for item in items[: max(SIDES) ** 2])
    return ["" if text in ("None", "nan", "-1") else text.upper() for text in texts]


def _is_cell(item: object) -> bool:
    return not isinstance(item, list | tuple | dict) and str(item).strip() in _CELLS


def _is_row_of(side: int, item: object) -> bool:
    """Whether the item is a row of a grid with this side. A list of 81 cells is a whole grid."""
    return isinstance(item, list | tuple) and len(item) == side < _SHORTEST_GRID


def _is_flat_grid(items: Sequence[object]) -> bool:
    if len(items) == CELL_COUNT and all(isinstance(i, dict) and "value" in i for i in items):
        return True
    if len(items) <= CELL_COUNT / 2 or sum(map(_is_cell, items)) <= len(items) / 2:
        return False
    return len(items) % CELL_COUNT == 0 or any(_CELLS.get(str(item)) == "0" for item in items)


def _is_row(items: Sequence[object]) -> bool:
    if len(items) == SIDE and all(isinstance(i, dict) and "value" in i for i in items):
        return True
    if any(isinstance(item, str) and len(item) >= _SHORTEST_GRID for item in items):
        return False
    return _SMALLEST_SIDE <= len(items) < _SHORTEST_GRID and (
        sum(map(_is_cell, items)) > len(items) / 2
    )


def _is_row_text(text: str) -> bool:
    if len(text) >= CELL_COUNT - SIDE:
        return False
    if len(text) == SIDE and set(text) <= _CELLS.keys() | {" "}:
        return True
    return text.count(",") == SIDE - 1 or len(cell_stretch(text)) == SIDE


def _is_any_row(value: object) -> bool:
    if isinstance(value, str):
        return _is_row_text(value)
    return isinstance(value, list | tuple) and _is_row(value)


def _end_of_literal(text: str, start: int) -> int:
    """The position after the bracket that closes the first, or else the end of the text."""
    depth = 0
    for token in _BRACKET.finditer(text, start):
        depth += bool(token[1]) - bool(token[2])
        if depth == 0:
            return token.end()
        if depth > _DEEPEST:
            break
    return len(text)


def _parse(text: str) -> object:
    """The value of the JSON or the Python literal, or None if it is neither."""
    with suppress(ValueError, RecursionError):
        return json.loads(text)
    if len(text) > _LONGEST_PYTHON or _HUGE_NUMBER.search(text):
        return None
    if ":" not in text:
        text = text.replace("{", "[").replace("}", "]")  # An array in C or Java.
    # Python's parser raises MemoryError for an expression that is nested too deeply.
    with (
        suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError),
        warnings.catch_warnings(),
    ):
        warnings.simplefilter("ignore")  # Such as of an unknown escape in a string.
        return ast.literal_eval(text)
    return None
