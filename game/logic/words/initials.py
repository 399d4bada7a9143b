"""A row of marks as text, such as IIGIP."""

from collections.abc import Iterable

from game.logic.words.marks import Mark

_MARKS = {mark.initial: mark for mark in Mark}


def to_initials(marks: Iterable[Mark]) -> str:
    return "".join(mark.initial for mark in marks)


def from_initials(initials: str) -> tuple[Mark, ...]:
    return tuple(_MARKS[initial] for initial in initials)
