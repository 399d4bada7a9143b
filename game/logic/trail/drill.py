"""Choosing the techniques of a drill from what the player has shown so far, and its gems."""

from collections.abc import Iterable, Sequence
from datetime import date

from game.logic.sudoku.level import Level
from game.logic.sudoku.mastery import Mastery
from game.logic.sudoku.techniques.engine import level_of
from game.logic.sudoku.techniques.technique import Technique

TASKS_IN_A_DRILL = 6
MOST_DRILL_GEMS = 2
FINDS_FOR_A_GEM = 4
_TECHNIQUES_IN_A_DRILL = 3
_SHAKY_GRADE = 1
_GOOD_GRADE = 4


def techniques_to_drill(
    masteries: Sequence[Mastery], today: date, won: Iterable[Level] = ()
) -> list[Technique]:
    """The few to drill now, the simplest first. `masteries` has the allowed ones in that order.

    First come those that are due, the weakest before the others. Then comes the next untried one,
    unless something is still shaky, and then whatever is weakest. `won` tells the standard of a
    player who has no results yet: such a one does not start from the singles.
    """
    # A Master win says little about chains, since hints may have done that part.
    start = min(Level.HARD.difficulty, max((level.difficulty for level in won), default=0))
    shown = [_difficulty(each) + 1 for each in masteries if each.grade > _SHAKY_GRADE]
    within_reach = [each for each in masteries if _difficulty(each) <= max([start, *shown])]

    tried = sorted((each for each in within_reach if each.results), key=lambda each: each.strength)
    untried = [each for each in within_reach if not each.results and _difficulty(each) >= start]
    due = [each for each in tried if not each.days_until_due(today)]
    weak = [each for each in tried if each.grade < _GOOD_GRADE]
    next_up = [] if any(each.grade == _SHAKY_GRADE for each in tried) else untried[:1]
    ranked = dict.fromkeys(each.technique for each in (*due, *next_up, *weak, *untried, *tried))
    chosen = list(ranked)[:_TECHNIQUES_IN_A_DRILL]
    return [each.technique for each in masteries if each.technique in chosen]


def drill_gems(found: int) -> int:
    """What a whole drill is worth, by how many of its tasks were right at the first try."""
    return MOST_DRILL_GEMS if found >= TASKS_IN_A_DRILL else int(found >= FINDS_FOR_A_GEM)


def _difficulty(mastery: Mastery) -> int:
    return level_of(mastery.technique).difficulty
