"""SudokuWiki's packed strings, alone or in a link.

One is a type, the side, the version `B`, and then a number in base 36 for each cell. Its lowest
bits are 0 for an empty cell, 1 to N for a given, N + 1 to 2N for an entry, and above that 2N plus
a mask of notes. Higher bits hold a killer's sum and its cage's colour, and then a jigsaw's region.
"""

import re
from collections.abc import Sequence
from typing import NoReturn

from game.logic.sudoku.formats.cells import SIDE, areas, cage_with_sum
from game.logic.sudoku.formats.collection import Found
from game.logic.sudoku.formats.errors import (
    DamagedFormat,
    OnlyNineByNine,
    OtherKind,
    UnreadFormat,
    WrongCellCount,
)
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.layout import CLASSIC, Layout
from game.logic.sudoku.progress import Progress
from game.logic.sudoku.rules import AnyRule
from game.logic.sudoku.rules.cage import Cage
from game.logic.sudoku.rules.extra_houses import Diagonal, windoku_windows
from game.logic.sudoku.rules.rule import cells_a_step_apart

_CLASSIC, _DIAGONAL, _WINDOKU, _JIGSAW, _KILLER, _KILLER_JIGSAW = "SXWJLM"
_WIDTHS = {_CLASSIC: 2, _DIAGONAL: 2, _WINDOKU: 2, _JIGSAW: 3, _KILLER: 4, _KILLER_JIGSAW: 5}
"""The characters for each cell of a 9 by 9."""
_OTHER_GAMES = {"K": "KenKen", "D": "KenDoku"} | dict.fromkeys("TBUV", "Str8ts")
STRING = re.compile(
    r"(?:(?<=bd=)|(?<![^\s,;:\"'])(?=[A-Z][0-9]B|[SX][A-G]B[0-9A-Za-z]{300}|[sxwjlm]9b))"
    rf"(?P<type>(?i:[{''.join(_WIDTHS | _OTHER_GAMES)}]))"
    r"(?P<side>[4-9a-gA-G])[Bb](?P<cells>[0-9A-Za-z]{32,})"
)
OLDER_PACKING = re.compile(r"sudokuwiki\.org/\S{0,80}[?&]bd=(?=[0-9]*[A-Za-z])[0-9A-Za-z]{100}")
_BASE = 36
_STATES, _SUMS, _COLOURS = 2**10, 2**6, 2**3


def read_string(match: re.Match[str], line: int) -> Found:
    """The puzzle of a match of STRING."""
    kind, side, packed = match["type"].upper(), int(match["side"], _BASE), match["cells"]
    if kind in _OTHER_GAMES:
        raise OtherKind(line, _OTHER_GAMES[kind])
    if side != SIDE and kind not in (_CLASSIC, _DIAGONAL):
        raise OnlyNineByNine(line, side, f"SudokuWiki {kind}")
    highest_state = 2 * side + 2**side - 1
    width = _WIDTHS[kind]
    while _BASE**width <= highest_state:
        width += 1
    if len(packed) % width:
        raise DamagedFormat(line, "SudokuWiki")
    if len(packed) != side * side * width:
        raise WrongCellCount(line, len(packed) // width, side * side)
    numbers = [int(packed[at : at + width], _BASE) for at in range(0, len(packed), width)]
    has_shapes = kind in (_JIGSAW, _KILLER, _KILLER_JIGSAW)
    states = [number % _STATES for number in numbers] if has_shapes else numbers
    if max(states) > highest_state:
        raise DamagedFormat(line, "SudokuWiki")
    try:
        layout = _layout(kind, side, [number // _STATES for number in numbers])
    except ValueError as error:
        raise DamagedFormat(line, "SudokuWiki") from error
    givens = bytes(state if state <= side else EMPTY for state in states)
    return Found(givens, _progress(states, side), layout)


def refuse_older_packing(match: re.Match[str], line: int) -> NoReturn:
    """Name the format of a match of OLDER_PACKING, whose puzzle would otherwise go missing."""
    raise UnreadFormat(line, "SudokuWiki A")


def _progress(states: Sequence[int], side: int) -> Progress:
    entries = ((at, state - side) for at, state in enumerate(states) if side < state <= 2 * side)
    masks = enumerate(max(0, state - 2 * side) for state in states)
    notes = ((at, bit + 1) for at, mask in masks for bit in range(side) if mask >> bit & 1)
    return Progress.of(entries, notes)


def _layout(kind: str, side: int, shapes: Sequence[int]) -> Layout:
    """The layout from the bits above each cell's state. Raises ValueError if they make none."""
    rules: list[AnyRule] = []
    if kind == _DIAGONAL:
        rules += [Diagonal(rising=True), Diagonal(rising=False)]
    elif kind == _WINDOKU:
        rules += windoku_windows()
    elif kind in (_KILLER, _KILLER_JIGSAW):
        rules += _cages(shapes)
        shapes = [bits // (_SUMS * _COLOURS) for bits in shapes]
    if kind not in (_JIGSAW, _KILLER_JIGSAW):
        return Layout.of(side, rules=rules)
    regions = ([cell for cell in CLASSIC.cells if shapes[cell] == each] for each in set(shapes))
    return Layout.of(side, regions, rules)


def _cages(shapes: Sequence[int]) -> list[Cage]:
    """A cage is neighbours of one colour."""
    sums, colours = [bits % _SUMS for bits in shapes], [bits // _SUMS % _COLOURS for bits in shapes]
    neighbours = cells_a_step_apart(SIDE, [(0, 1), (1, 0)])
    joined = (pair for pair in neighbours if colours[pair[0]] == colours[pair[1]])
    return [cage_with_sum(cells, sums, SIDE) for cells in areas(SIDE, joined)]
