"""What a booklet of new puzzles is to hold."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Level


class Section(NamedTuple):
    """The puzzles of a booklet that are of one level and kind."""

    level: Level
    kind: Kind


class Booklet(NamedTuple):
    """The kinds and the levels that are asked for, and how many puzzles in all."""

    kinds: frozenset[Kind]
    levels: frozenset[Level]
    total: int

    @property
    def sections(self) -> list[Section]:
        """Each chosen level of each chosen kind that has it, from the easiest."""
        return [
            Section(level, kind)
            for level in Level
            for kind in Kind
            if level in self.levels and kind in self.kinds and level in kind.levels
        ]

    def shares(self, most_of: Callable[[Level, Kind], int]) -> dict[Section, int]:
        """How many puzzles each section gets. There are fewer in all if the sections run out.

        Each puzzle goes to the kind, and then the level, that has had the fewest, so that even
        a thin booklet has some of everything.
        """
        shares = dict.fromkeys(self.sections, 0)
        had: Counter[Kind | Level] = Counter()
        for _puzzle in range(self.total):
            if with_room := [each for each in shares if shares[each] < most_of(*each)]:
                section = min(with_room, key=lambda s: (had[s.kind], shares[s], had[s.level]))
                shares[section] += 1
                had.update(section)
        return {section: share for section, share in shares.items() if share}
