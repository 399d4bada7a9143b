"""The Trickster: after each guess it holds whichever word gives the least away."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from game.logic.words.marks import Clue, Mark, marks


def next_word(pool: Iterable[str], held: str, clues: Sequence[Clue], guess: str) -> str:
    """A word that fits every clue so far, from the largest group that the guess leaves."""
    groups: dict[tuple[Mark, ...], list[str]] = defaultdict(list)
    for word in dict.fromkeys((held, *pool)):
        if all(clue.allows(word) for clue in clues):
            groups[marks(word, guess)].append(word)
    shown = max(groups, key=lambda pattern: (len(groups[pattern]), -sum(pattern)))
    return groups[shown][0]
