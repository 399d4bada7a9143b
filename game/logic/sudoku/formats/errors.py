"""Why a text could not be read as puzzles. Lines, rows and positions are counted from 1."""

from dataclasses import dataclass


class UnreadablePuzzle(Exception):
    """Any of the reasons below."""


class NoPuzzle(UnreadablePuzzle):
    """The text is empty, or holds only titles and comments."""


@dataclass
class WrongCellCount(UnreadablePuzzle):
    """A line that stands for a whole puzzle does not have 81 cells."""

    line: int
    count: int


@dataclass
class WrongRowLength(UnreadablePuzzle):
    line: int
    row: int
    count: int


@dataclass
class WrongRowCount(UnreadablePuzzle):
    line: int
    count: int


@dataclass
class OtherSize(UnreadablePuzzle):
    """A square grid, but not 9 by 9."""

    line: int
    side: int


@dataclass
class NotACell(UnreadablePuzzle):
    line: int
    position: int
    character: str


@dataclass
class CandidateGrid(UnreadablePuzzle):
    """Pencil marks, in which a given and a solved cell look the same."""

    line: int


@dataclass
class UnclearColumns(UnreadablePuzzle):
    """A sheet has spare empty columns, and the grid could begin in more than one."""

    line: int


@dataclass
class BrokenXml(UnreadablePuzzle):
    line: int
    position: int


@dataclass
class UnsafeXml(UnreadablePuzzle):
    """A document type or deep nesting: puzzles need neither, and both can exhaust memory."""

    line: int
