"""Choosing answers: those of a new round, and the Trickster's after each guess."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from random import Random

from game.logic.words.marks import Clue, Mark, marks

RECENT_ANSWERS = 300
"""How many answers must pass before one comes again, if its list is twice as long or more."""


def choose_answers(
    pool: Sequence[str], count: int, recent: Sequence[str], rng: Random
) -> tuple[str, ...]:
    """Words that are not among the recent ones, of which the latest comes last."""
    # With more than half of a short list held back, it would come round in the same order.
    held_back = set(recent[::-1][: len(pool) // 2])
    fresh = [word for word in pool if word not in held_back]
    return tuple(rng.sample(fresh if len(fresh) >= count else pool, count))


def trickster_answer(pool: Iterable[str], held: str, clues: Sequence[Clue], guess: str) -> str:
    """A word that fits every clue so far, from the largest group that the guess leaves."""
    groups: dict[tuple[Mark, ...], list[str]] = defaultdict(list)
    for word in dict.fromkeys((held, *pool)):
        if all(clue.allows(word) for clue in clues):
            groups[marks(word, guess)].append(word)
    shown = max(groups, key=lambda pattern: (len(groups[pattern]), -sum(pattern)))
    return groups[shown][0]
