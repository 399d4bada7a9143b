"""Whole puzzles that stand on one line, alone or among a name, a rating, a link or a solution."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from game.logic.sudoku.formats import fpuzzles_links, hodoku, other_sizes, solo, sudokuwiki
from game.logic.sudoku.formats.cells import (
    BLANK_LETTERS,
    CELL_COUNT,
    SIDE,
    VALUES,
    read_cells,
    to_cells,
)
from game.logic.sudoku.formats.collection import Found
from game.logic.sudoku.formats.errors import NotACell
from game.logic.sudoku.grid import EMPTY

_Format: TypeAlias = tuple[re.Pattern[str], Callable[[re.Match[str], int], Found | None]]
"""What to search a line for, and the reader of what is found."""

_OTHER_SIZE: _Format = (other_sizes.WORD, other_sizes.read_word)
_PROGRAMS: tuple[_Format, ...] = (
    (fpuzzles_links.LINK, fpuzzles_links.read_link),
    (solo.ID, solo.read_id),
    _OTHER_SIZE,
    (sudokuwiki.STRING, sudokuwiki.read_string),
    (sudokuwiki.OLDER_PACKING, sudokuwiki.refuse_older_packing),
    (hodoku.LINE, hodoku.read_line),
    (solo.DESCRIPTION, solo.refuse_description),
)
_SIGN_OF_A_PROGRAM = re.compile(r"[:+%#=]|[Bb][0-9A-Za-z]{32}|N4Ig|fpuz|[1-9][a-z_]+[1-9][a-z_]")
"""Spares most lines a search for each program."""

_SHORTEST_ID = len("2x2:p")
_SHORTEST_WORD = 30
_LONG_WORD = re.compile(rf"""[^\s,;:|"'`=&?/#()\[\]{{}}<>]{{{_SHORTEST_WORD},}}""")
_RULE = re.compile(r"[-_*+~–\u2500-\u257f]+")
# Hashes and other identifiers have many digits too, but not this share.
_LEAST_SHARE_OF_CELLS = 0.8
_OTHER_BLANKS = re.compile(
    rf"""(?<![0-9])(?=[1-9]*+([^\s0-9.,;|"']))(?:[1-9]|\1){{{_SHORTEST_WORD},}}+(?![0.])"""
)
"""Digits and one other character, which must be meant for an empty cell."""
_STRAY_BESIDE_DIGIT = re.compile(r"""[^\s0-9.,;|"'][1-9]""")
"""Spares most lines the slower search for that."""
_FEWEST_DIGITS = 8


def puzzles_on(line: str, number: int) -> list[Found]:
    """The puzzles on a line. Raises if something on it is meant as a puzzle and is not one."""
    if len(line) < _SHORTEST_ID:
        return []
    programs = _PROGRAMS if _SIGN_OF_A_PROGRAM.search(line) else [_OTHER_SIZE]
    found = list(_puzzles_between(line, 0, len(line), number, programs))
    # A solution that follows its puzzle is dropped later, wherever it stands.
    return found[1:] if found[1:] and _solves(found[0], found[1]) else found


def _solves(grid: Found, puzzle: Found) -> bool:
    return len(grid.givens) != CELL_COUNT and EMPTY not in grid.givens and grid.continues(puzzle)


def _puzzles_between(
    line: str, start: int, end: int, number: int, programs: Sequence[_Format]
) -> Iterator[Found]:
    """What the first program finds, and what the others do in the text that it leaves."""
    if not programs:
        yield from _words_of_cells(line[start:end], number, start)
        return
    (pattern, read), *others = programs
    for match in pattern.finditer(line, start, end):
        if found := read(match, number):
            yield from _puzzles_between(line, start, match.start(), number, others)
            yield found
            start = match.end()
    yield from _puzzles_between(line, start, end, number, others)


def _words_of_cells(text: str, number: int, indent: int) -> list[Found]:
    """The puzzles that are written with a character for each cell."""
    if len(text) < _SHORTEST_WORD:
        return []
    if _STRAY_BESIDE_DIGIT.search(text):
        text = _OTHER_BLANKS.sub(lambda word: _with_dots(word, number, indent), text)
    words = [word for word in _LONG_WORD.finditer(text) if _is_meant_as_puzzle(word[0])]
    if any(len(word[0]) == CELL_COUNT for word in words):
        # Beside a whole puzzle, a much shorter word is its identifier.
        words = [word for word in words if len(word[0]) > CELL_COUNT - SIDE]
    grids = [read_cells(word[0], number, indent + word.start()) for word in words]
    grids = [grid for grid in grids if EMPTY in grid] or grids
    return [Found(grid, may_be_progress=index > 0) for index, grid in enumerate(grids)]


def _with_dots(word: re.Match[str], number: int, indent: int) -> str:
    text, blank = word[0], word[1]
    digits = len(text) - to_cells(text).count(EMPTY)
    if blank in VALUES or digits < _FEWEST_DIGITS or text.count(blank) < _FEWEST_DIGITS:
        return text
    if blank in BLANK_LETTERS or blank == "#":
        return text.replace(blank, ".")
    if abs(len(text) - CELL_COUNT) < SIDE:
        raise NotACell(number, indent + word.start(1) + 1, blank)
    return text


def _is_meant_as_puzzle(word: str) -> bool:
    if _RULE.fullmatch(word):
        return False
    if len(word) == CELL_COUNT:
        return True
    return sum(map(word.count, VALUES)) >= len(word) * _LEAST_SHARE_OF_CELLS
