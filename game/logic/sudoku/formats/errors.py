"""Why a text could not be read as puzzles. Lines, rows and positions are counted from 1."""

from dataclasses import dataclass


class UnreadablePuzzle(Exception):
    """Any of the reasons below."""


class NoPuzzle(UnreadablePuzzle):
    """The text is empty, or holds only titles and comments."""


@dataclass(eq=False)
class _AtLine(UnreadablePuzzle):
    line: int


@dataclass(eq=False)
class WrongCellCount(_AtLine):
    """A line that stands for a whole puzzle does not have 81 cells."""

    count: int


@dataclass(eq=False)
class WrongRowLength(_AtLine):
    row: int
    count: int


@dataclass(eq=False)
class WrongRowCount(_AtLine):
    count: int


@dataclass(eq=False)
class OtherSize(_AtLine):
    """A square grid, but not 9 by 9."""

    side: int


@dataclass(eq=False)
class NotACell(_AtLine):
    position: int
    character: str


@dataclass(eq=False)
class BrokenXml(_AtLine):
    position: int


class CandidateGrid(_AtLine):
    """Pencil marks, in which a given and a solved cell look the same."""


class UnclearColumns(_AtLine):
    """A sheet has spare empty columns, and the grid could begin in more than one."""


class UnsafeXml(_AtLine):
    """A document type or deep nesting: puzzles need neither, and both can exhaust memory."""
