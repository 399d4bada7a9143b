"""The ways in which a try at a technique can be wrong."""

from dataclasses import dataclass
from typing import TypeAlias

from game.logic.sudoku.grid import Cell, House
from game.logic.sudoku.techniques.step import Candidate, Step
from game.logic.sudoku.techniques.technique import Technique


@dataclass(frozen=True, slots=True)
class Filled:
    """The cell already holds this digit."""

    cell: Cell
    digit: int


@dataclass(frozen=True, slots=True)
class AlreadyInHouse:
    """A house of the cell has the digit, in `holder`."""

    digit: int
    house: House
    holder: Cell


@dataclass(frozen=True, slots=True)
class NotCandidate:
    """No digit on the board rules it out, but an earlier step did."""

    tried: Candidate


@dataclass(frozen=True, slots=True)
class OtherGaps:
    """Even the fullest house of the cell has several gaps, the cell among them."""

    house: House
    gaps: tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class OtherPlace:
    """The digit has another place in each house of the cell. This is one."""

    digit: int
    house: House
    other: Cell


@dataclass(frozen=True, slots=True)
class OtherDigits:
    """The cell could also hold these."""

    cell: Cell
    digits: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class PartOfPattern:
    """The candidate helps to make a pattern, and is not what the pattern removes."""

    technique: Technique
    tried: Candidate


@dataclass(frozen=True, slots=True)
class NotShown:
    """No use of the technique makes this change."""

    technique: Technique
    tried: Candidate


@dataclass(frozen=True, slots=True)
class OtherTechnique:
    """The change is sound, but it is `step` that shows it."""

    wanted: Technique
    step: Step


Slip: TypeAlias = (
    Filled
    | AlreadyInHouse
    | NotCandidate
    | OtherGaps
    | OtherPlace
    | OtherDigits
    | PartOfPattern
    | NotShown
    | OtherTechnique
)
