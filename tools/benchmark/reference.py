"""Other people's Sudoku cases, read in place from beside the checkout."""

from collections.abc import Iterator
from typing import NamedTuple

from game.assets import ASSETS
from game.content.lessons import candidate_from_figures
from game.logic.sudoku.formats import read_puzzles
from game.logic.sudoku.grid import Grid
from game.logic.sudoku.layout import CLASSIC, Puzzle
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Candidate
from game.logic.sudoku.techniques.technique import Technique

DATA = ASSETS.parents[1] / "shared" / "data"
TOP_1465 = DATA / "top1465.txt"


class Rated(NamedTuple):
    puzzle: Puzzle
    rating: float


class TechniqueCase(NamedTuple):
    """A position, and the changes that a technique should make in it."""

    technique: Technique
    position: Position
    place: set[Candidate]
    remove: set[Candidate]


class SoloCase(NamedTuple):
    """A game ID made by Tatham's Solo."""

    id: str
    solution: Grid
    kind: str
    """Solo's parameters, such as `3x3k`."""
    difficulty: str

    @property
    def puzzle(self) -> Puzzle:
        return read_puzzles(self.id)[0]


class LinkCase(NamedTuple):
    """A setter's puzzle as a link."""

    source: str
    title: str
    author: str
    result: str
    """`solve`, `extreme`, `several` or `refuse`."""
    detail: str
    link: str

    @property
    def puzzle(self) -> Puzzle:
        """Raises UnreadablePuzzle if the result is `refuse`."""
        return read_puzzles(self.link)[0]

    @property
    def solution(self) -> Grid | None:
        return _digits(self.detail) if self.result in ("solve", "extreme") else None


def rated_puzzles() -> list[Rated]:
    return [
        Rated(Puzzle.from_line(CLASSIC, puzzle), float(rating))
        for puzzle, rating in _fields("rated.txt")
    ]


def puzzles_in(name: str) -> list[Puzzle]:
    return [Puzzle.from_line(CLASSIC, fields[0]) for fields in _fields(name)]


def technique_cases() -> Iterator[TechniqueCase]:
    for technique, grid, gone, place, remove in _fields("techniques.txt", "|"):
        position = Position.of(Puzzle.from_line(CLASSIC, grid), _candidates(gone))
        yield TechniqueCase(Technique(technique), position, _candidates(place), _candidates(remove))


def solo_cases() -> list[SoloCase]:
    rows = _fields("kinds/solo.tsv", "\t")[1:]
    return [SoloCase(id_, _digits(digits), kind, level) for id_, digits, kind, level in rows]


def link_cases() -> list[LinkCase]:
    return [LinkCase(*row) for row in _fields("kinds/links.tsv", "\t")[1:]]


def _digits(text: str) -> Grid:
    return tuple(map(int, text.split(",")))


def _fields(name: str, separator: str | None = None) -> list[list[str]]:
    lines = (DATA / name).read_text(encoding="utf-8").splitlines()
    return [line.split(separator) for line in lines if line]


def _candidates(text: str) -> set[Candidate]:
    return set(map(candidate_from_figures, text.split()))
