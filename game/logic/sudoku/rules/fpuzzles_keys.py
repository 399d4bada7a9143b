"""The keys in which f-puzzles JSON holds rules, as each rule's module reads and writes them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

import msgspec

from game.logic.sudoku.grid import Cell

MOST_SHAPES = 512
"""Cages, lines, dots and windows in one puzzle. A 16 by 16 grid has room for 480 dots."""
MOST_CELLS_IN_A_SHAPE = 128

Written: TypeAlias = Mapping[str, bool | Sequence[object]]
"""Keys with their JSON values. Lists that several rules write under one key are joined."""


class DamagedKey(Exception):
    """Raised with a key whose value is not what f-puzzles writes there."""


class TooManyShapes(Exception):
    """Raised for more than MOST_SHAPES."""


class ShapeTooLong(Exception):
    """Raised for more than MOST_CELLS_IN_A_SHAPE."""


class Shape(msgspec.Struct, frozen=True):
    """One item of a key's list: a cage, a dot, or a thermometer or arrow with its branches."""

    cells: tuple[Cell, ...]
    lines: tuple[tuple[Cell, ...], ...]
    value: int | None


class _Item(msgspec.Struct):
    cells: list[str] = []
    lines: list[list[str]] = []
    value: int | str | None = None


class RuleKeys:
    """A document's keys. Each rule takes its own, so what is left is the rules that we lack."""

    def __init__(self, side: int, fields: Mapping[str, object]) -> None:
        self.side = side
        self.left = {key: value for key, value in fields.items() if value}
        self._shapes = 0

    def take_flag(self, key: str) -> bool:
        if not isinstance(flag := self.left.pop(key, False), int):
            raise DamagedKey(key)
        return bool(flag)

    def take_name(self, key: str, name: str) -> bool:
        """Whether the key's list has this name. Its other names are left."""
        names = self.left.pop(key, [])
        if not isinstance(names, list):
            raise DamagedKey(key)
        if others := [other for other in names if other != name]:
            self.left[key] = others
        return name in names

    def take_shapes(self, key: str) -> list[Shape]:
        written = self.left.pop(key, [])
        if isinstance(written, list) and len(written) > MOST_SHAPES:
            raise TooManyShapes
        try:
            items = msgspec.convert(written, list[_Item])
            self._shapes += sum(max(1, len(item.lines)) for item in items)
            if self._shapes > MOST_SHAPES:
                raise TooManyShapes
            return [
                Shape(self._cells(item.cells), tuple(map(self._cells, item.lines)), _number(item))
                for item in items
            ]
        except ValueError as error:
            raise DamagedKey(key) from error

    def _cells(self, names: Sequence[str]) -> tuple[Cell, ...]:
        if len(names) > MOST_CELLS_IN_A_SHAPE:
            raise ShapeTooLong
        return tuple(map(self._cell, names))

    def _cell(self, name: str) -> Cell:
        match = re.fullmatch("[Rr]([0-9]{1,2})[Cc]([0-9]{1,2})", name)
        if not match or not all(1 <= int(number) <= self.side for number in match.groups()):
            raise ValueError(f"{name} is no cell")
        return (int(match[1]) - 1) * self.side + int(match[2]) - 1


def cell_names(side: int, cells: Iterable[Cell]) -> list[str]:
    return [f"R{cell // side + 1}C{cell % side + 1}" for cell in cells]


def without_repeats(key: str, side: int, cells: Sequence[Cell]) -> tuple[Cell, ...]:
    """Cells that are to hold different digits. Raises if the grid has too few digits for that."""
    if len(cells) > side or len(set(cells)) < len(cells):
        raise DamagedKey(key)
    return tuple(cells)


def _number(item: _Item) -> int | None:
    text = "" if item.value is None else str(item.value).strip()
    if text and not re.fullmatch("[0-9]{1,4}", text):
        raise ValueError(f"{text} is no number")
    return int(text) if text else None
