"""A remembered collection of puzzles: which of them are solved, and which comes next."""

from collections.abc import Mapping
from itertools import chain
from typing import NamedTuple


class CollectionPlace(NamedTuple):
    """One puzzle of a collection."""

    collection: str
    """The collection's id."""
    number: int
    """Counted from 0."""


class CollectionEntry(NamedTuple):
    """What is known of a collection without reading its puzzles."""

    name: str
    size: int
    """How many puzzles its file has, of which only the first may be kept."""
    opened: int = 0
    """Greater for one that was opened later."""
    solved: Mapping[int, int] = {}
    """The best time of each solved puzzle, in seconds, by its number."""
    last: int = -1
    """The number of the puzzle that was solved last."""

    def next_unsolved(self, after: int, among: int) -> int | None:
        """The first unsolved puzzle after this one, going round at the end of those at hand."""
        onward = chain(range(after + 1, among), range(min(after, among)))
        return next((number for number in onward if number not in self.solved), None)

    def merged_with(self, later: "CollectionEntry") -> "CollectionEntry":
        """The later entry, with all that either has solved."""
        solved = dict(self.solved)
        for number, seconds in later.solved.items():
            solved[number] = min(seconds, solved.get(number, seconds))
        return later._replace(solved=solved, last=later.last if later.solved else self.last)
