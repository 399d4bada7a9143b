"""Make the Trail's riddles from the bundled lists: `python -m tools.build_riddles [CODE...]`.

Run it after any change to a word list. The same lists always give the same riddles.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from random import Random

import numpy as np

from game.content import word_lists
from game.content.riddles import riddle_to_line, riddles_file
from game.logic.trail.riddles import Riddle, RiddleKind, confused_twins, repeated_letters
from game.logic.words.coach.patterns import (
    Indices,
    Marker,
    all_marks,
    group_counts,
    spell,
    to_pattern,
)
from game.logic.words.marks import Clue, Mark
from tools.text_files import write_lines
from tools.word_lists.lists import chosen_languages

_OF_EACH_KIND = 60
_ATTEMPTS_FOR_AN_ANSWER = 60
_CLUES = range(2, 5)
_LETTERS_SHOWN = 4
"""With fewer, a person has to run through the alphabet."""
_PLACES_SHOWN = range(2, 4)
"""With fewer it is an anagram, and with more it is read off the board."""
_TWINS = range(3, 6)
_OPTIONS = 4


class Words:
    """A language's lists, with the marks of every everyday guess against every word."""

    def __init__(self, language: str) -> None:
        self.everyday = word_lists.answers(language)
        rare = sorted(set(word_lists.guesses(language)) - set(self.everyday))
        self.table = Marker(spell(self.everyday)).patterns(spell([*self.everyday, *rare]))
        """A row for each word, the everyday ones first, and a column for each everyday guess."""
        self._marks = np.array(all_marks(len(self.everyday[0])))
        self.index = {word: index for index, word in enumerate(self.everyday)}
        self._by_guess = dict(zip(self.everyday, np.ascontiguousarray(self.table.T), strict=True))

    def left_by(self, clues: Sequence[Clue]) -> Indices:
        fits = [self._by_guess[guess] == to_pattern(shown) for guess, shown in clues]
        return np.flatnonzero(np.all(fits, axis=0))

    def left_without_repeats(self, clues: Sequence[Clue]) -> Indices:
        """The words that fit if the marks on each guess's repeated letters are covered up."""
        fits = []
        for guess, shown in clues:
            read = [place for place, letter in enumerate(guess) if guess.count(letter) == 1]
            alike = np.all(self._marks[:, read] == np.array(shown)[read], axis=1)
            fits.append(alike[self._by_guess[guess]])
        return np.flatnonzero(np.all(fits, axis=0))


def last_words(words: Words, rng: Random) -> Iterator[Riddle]:
    plain = [word for word in words.everyday if not repeated_letters(word)]
    for answer in rng.sample(plain, len(plain)):
        others = [word for word in plain if word != answer]
        for _attempt in range(_ATTEMPTS_FOR_AN_ANSWER):
            clues = _scored(answer, rng.sample(others, rng.choice(_CLUES)))
            if _is_fair(clues) and _just_enough(words, clues):
                yield Riddle(RiddleKind.LAST_WORD, clues, answer)
                break


def doubles(words: Words, rng: Random) -> Iterator[Riddle]:
    doubled = [word for word in words.everyday if len(set(word)) == len(word) - 1]
    for answer in rng.sample(doubled, len(doubled)):
        (letter,) = repeated_letters(answer)
        others = [word for word in words.everyday if word != answer]
        telling = [word for word in others if word.count(letter) > 1]
        for _attempt in range(_ATTEMPTS_FOR_AN_ANSWER if telling else 0):
            guesses = [rng.choice(telling), *rng.sample(others, rng.choice(_CLUES) - 1)]
            clues = _scored(answer, guesses)
            sound = _is_fair(clues) and _just_enough(words, clues)
            if sound and len(words.left_without_repeats(clues)) > 1:
                yield Riddle(RiddleKind.DOUBLES, clues, answer)
                break


def twins(words: Words, rng: Random) -> Iterator[Riddle]:
    families = _families(words.everyday)
    for family in rng.sample(families, len(families)):
        clue, telling = _clue_leaving(words, family), _guesses_by_groups(words, family)
        right, near = telling[len(family)], telling[len(family) - 1]
        # Playing one of the twins is the natural mistake, so it is always on offer.
        tempting = rng.choice(family)
        near = [word for word in near if word != tempting]
        if clue and right and len(near) >= _OPTIONS and confused_twins(family, tempting):
            answer = rng.choice(right)
            options = sorted([answer, tempting, *rng.sample(near, _OPTIONS - 2)])
            yield Riddle(RiddleKind.TWINS, (clue,), answer, family, tuple(options))


def _scored(answer: str, guesses: Sequence[str]) -> tuple[Clue, ...]:
    """The clues with the poorest first, as in a round that goes well."""
    clues = (Clue.of(answer, guess) for guess in guesses)
    return tuple(sorted(clues, key=lambda clue: sum(clue.marks)))


def _is_fair(clues: Sequence[Clue]) -> bool:
    letters: Counter[str] = Counter()
    places = set()
    for guess, shown in clues:
        letters |= Counter(c for c, mark in zip(guess, shown, strict=True) if mark)
        places |= {place for place, mark in enumerate(shown) if mark is Mark.POSITIONED}
    return letters.total() >= _LETTERS_SHOWN and len(places) in _PLACES_SHOWN


def _just_enough(words: Words, clues: Sequence[Clue]) -> bool:
    """Whether the clues leave one word, and none of them can be spared."""
    return len(words.left_by(clues)) == 1 and all(
        len(words.left_by(fewer)) > 1 for fewer in combinations(clues, len(clues) - 1)
    )


def _families(everyday: Sequence[str]) -> list[tuple[str, ...]]:
    """Words that differ in one place. A large family counts once for each word left out."""
    alike = defaultdict(list)
    for word in everyday:
        for place in range(len(word)):
            alike[word[:place], word[place + 1 :]].append(word)
    return [
        family
        for members in alike.values()
        for size in (len(members), len(members) - 1)
        if size in _TWINS
        for family in combinations(members, size)
    ]


def _clue_leaving(words: Words, family: Sequence[str]) -> Clue | None:
    """The richest clue that leaves these everyday words and no other."""
    everyday = words.table[: len(words.everyday)]
    own = everyday[[words.index[twin] for twin in family]]
    exact = (group_counts(own) == 1) & ((everyday == own[0]).sum(axis=0) == len(family))
    clues = _scored(family[0], [words.everyday[guess] for guess in np.flatnonzero(exact)])
    return clues[-1] if clues else None


def _guesses_by_groups(words: Words, family: Sequence[str]) -> dict[int, list[str]]:
    """The everyday guesses, by how many different sets of marks the twins give them."""
    counts = group_counts(words.table[[words.index[twin] for twin in family]])
    guesses = defaultdict(list)
    for guess, count in zip(words.everyday, counts.tolist(), strict=True):
        guesses[count].append(guess)
    return guesses


def build(language: str) -> None:
    words = Words(language)
    makers = {
        RiddleKind.LAST_WORD: last_words,
        RiddleKind.DOUBLES: doubles,
        RiddleKind.TWINS: twins,
    }
    for kind, make in makers.items():
        made = list(islice(make(words, Random(f"{language} {kind.value}")), _OF_EACH_KIND))
        path = riddles_file(language, kind)
        write_lines(path, map(riddle_to_line, made))
        print(f"{path}: {len(made)} riddles")


def main() -> None:
    for language in chosen_languages(__doc__):
        build(language)


if __name__ == "__main__":
    main()
