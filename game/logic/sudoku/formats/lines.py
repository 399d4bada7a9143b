"""One puzzle a line: 81 cells in reading order, and perhaps a comment after a #."""

from collections.abc import Iterator

from game.logic.sudoku.formats.errors import NotACell, WrongCellCount
from game.logic.sudoku.grid import CELLS, DIGITS, EMPTY, Grid

_CELL_VALUES = {str(digit): digit for digit in DIGITS} | dict.fromkeys(".0-_", EMPTY)


def read_lines(text: str) -> Iterator[Grid]:
    for number, line in enumerate(text.splitlines(), start=1):
        content = line.partition("#")[0].rstrip()
        if content:
            yield _read_line(content, number)


def _read_line(line: str, number: int) -> Grid:
    cells = line.lstrip()
    indent = len(line) - len(cells)
    for position, character in enumerate(cells, start=indent + 1):
        if character not in _CELL_VALUES:
            raise NotACell(number, position, character)
    if len(cells) != len(CELLS):
        raise WrongCellCount(number, len(cells))
    return tuple(_CELL_VALUES[character] for character in cells)
