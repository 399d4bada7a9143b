"""What is being taught, at a stop or in the codex."""

from collections.abc import Iterator
from typing import NamedTuple

from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.exercise import Exercise


class Lesson(NamedTuple):
    title: str
    technique: Technique
    exercises: Iterator[Exercise]
    """Without end."""
