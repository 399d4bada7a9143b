"""Why a text could not be read as puzzles. Lines, rows and positions are counted from 1."""

from dataclasses import dataclass
from enum import Enum

from game.logic.sudoku.layout import CLASSIC
from game.logic.sudoku.rules.fpuzzles_keys import MOST_CELLS_IN_A_SHAPE, MOST_SHAPES


class UnreadablePuzzle(Exception):
    """Raised when a text cannot be read as puzzles. Each subclass is one reason."""


class NoPuzzle(UnreadablePuzzle):
    """Raised when the text is empty, or holds only titles and comments."""


@dataclass(eq=False)
class _AtLine(UnreadablePuzzle):
    line: int


@dataclass(eq=False)
class WrongCellCount(_AtLine):
    """Raised when a line that stands for a whole puzzle has too few cells or too many."""

    count: int
    needed: int = len(CLASSIC.cells)


@dataclass(eq=False)
class WrongRowLength(_AtLine):
    """Raised when a row of a grid has too few cells or too many."""

    row: int
    count: int
    needed: int = CLASSIC.side


@dataclass(eq=False)
class WrongRowCount(_AtLine):
    """Raised when a grid has too few rows or too many."""

    count: int
    needed: int = CLASSIC.side


@dataclass(eq=False)
class OtherSize(_AtLine):
    """Raised for a square grid whose side is not from 4 to 16."""

    side: int


@dataclass(eq=False)
class OnlyNineByNine(_AtLine):
    """Raised for another size in a format of which only 9 by 9 is read."""

    side: int
    name: str


@dataclass(eq=False)
class NotADigit(_AtLine):
    """Raised for a cell of a grid of another size that holds no digit of that size."""

    side: int
    value: str


@dataclass(eq=False)
class NotACell(_AtLine):
    """Raised for a character that stands where a cell should, and is not one."""

    position: int
    character: str


@dataclass(eq=False)
class BrokenXml(_AtLine):
    """Raised for XML that is not well formed."""

    position: int


class CandidateGrid(_AtLine):
    """Raised for a grid of pencil marks, in which a given and a solved cell look the same."""


class UnclearColumns(_AtLine):
    """Raised when a sheet has spare empty columns, and the grid could begin in several."""


class UnsafeXml(_AtLine):
    """Raised for XML with its own definitions or deep nesting, which can exhaust memory."""


@dataclass(eq=False)
class OtherKind(_AtLine):
    """Raised for a variant of Sudoku, or another game, under the name that its format gives it."""

    name: str


@dataclass(eq=False)
class UnreadFormat(_AtLine):
    """Raised for a puzzle in a format that is known, but not read."""

    name: str


@dataclass(eq=False)
class DamagedFormat(_AtLine):
    """Raised when a program's file lacks a part, or has one that the program never writes."""

    name: str


@dataclass(eq=False)
class NotACellValue(_AtLine):
    """Raised for an item of a list that stands where a cell should, and is not one."""

    value: str


class OnlyASeed(_AtLine):
    """Raised for a Solo ID that holds a random seed, from which only Solo can make the puzzle."""


class CoordinateList(_AtLine):
    """Raised for givens listed as triples, in which rows cannot be told from columns."""


@dataclass(eq=False)
class DamagedPart(_AtLine):
    """Raised when one named part of a format's puzzle holds what its program never writes."""

    name: str
    part: str


class DamagedLink(_AtLine):
    """Raised for a link whose payload does not unpack, most often because it was cut short."""


class NeedsServer(_AtLine):
    """Raised for a link that holds only the ID under which a site keeps its puzzle."""


@dataclass(eq=False)
class MissingRules(_AtLine):
    """Raised for f-puzzles JSON with rules that Zmej lacks."""

    keys: tuple[str, ...]
    """Their keys. A name in the list `negative` is given as `negative:xv`."""


class Limit(Enum):
    """The most that is read of each thing that could take long, or fill the memory."""

    LINK = 32_768
    """Characters in the payload of a link."""
    JSON = 262_144
    """Characters that a payload unpacks to."""
    SHAPES = MOST_SHAPES
    SHAPE_CELLS = MOST_CELLS_IN_A_SHAPE


@dataclass(eq=False)
class PastLimit(_AtLine):
    """Raised for a link or a puzzle that is larger than any real one."""

    limit: Limit
