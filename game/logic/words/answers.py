"""Choosing answers: those of a new round, and the Trickster's after each guess."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from random import Random

from game.logic.words.marks import Clue, Mark, marks

RECENT_ANSWERS = 300
"""How many answers must pass before one comes again."""


def choose_answers(
    pool: Sequence[str], count: int, recent: Collection[str], rng: Random
) -> tuple[str, ...]:
    fresh = [word for word in pool if word not in recent]
    return tuple(rng.sample(fresh if len(fresh) >= count else pool, count))


def trickster_answer(pool: Iterable[str], held: str, clues: Sequence[Clue], guess: str) -> str:
    """A word that fits every clue so far, from the largest group that the guess leaves."""
    groups: dict[tuple[Mark, ...], list[str]] = defaultdict(list)
    for word in dict.fromkeys((held, *pool)):
        if all(clue.allows(word) for clue in clues):
            groups[marks(word, guess)].append(word)
    shown = max(groups, key=lambda pattern: (len(groups[pattern]), -sum(pattern)))
    return groups[shown][0]
