"""Choosing the answers of a new round."""

from collections.abc import Collection, Sequence
from random import Random

REMEMBERED = 300
"""How many answers must pass before one comes again."""


def deal(pool: Sequence[str], count: int, recent: Collection[str], rng: Random) -> tuple[str, ...]:
    fresh = [word for word in pool if word not in recent]
    return tuple(rng.sample(fresh if len(fresh) >= count else pool, count))
