"""The riddles that `tools.build_riddles` made, a file for each language and kind.

A line has the answer, the guesses shown, the twins and the options, with a bar between the
parts. The marks are not stored, since they follow from the words.
"""

from functools import cache
from pathlib import Path

from game.assets import ASSETS
from game.logic.trail.riddles import Riddle, RiddleKind
from game.logic.words.marks import Clue


@cache
def riddles(language: str, kind: RiddleKind) -> tuple[Riddle, ...]:
    lines = riddles_file(language, kind).read_text(encoding="utf-8").splitlines()
    return tuple(riddle_from_line(kind, line) for line in lines)


def riddles_file(language: str, kind: RiddleKind) -> Path:
    return ASSETS / "trail" / "riddles" / f"{language}-{kind.value}.txt"


def riddle_to_line(riddle: Riddle) -> str:
    guesses = [clue.guess for clue in riddle.clues]
    parts = ([riddle.answer], guesses, riddle.twins, riddle.options)
    return "|".join(" ".join(part) for part in parts)


def riddle_from_line(kind: RiddleKind, line: str) -> Riddle:
    (answer,), guesses, twins, options = (tuple(part.split()) for part in line.split("|"))
    hidden = twins[0] if twins else answer
    clues = tuple(Clue.of(hidden, guess) for guess in guesses)
    return Riddle(kind, clues, answer, twins, options)
