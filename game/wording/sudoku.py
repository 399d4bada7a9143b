"""Sudoku's levels and clashes, in the player's language."""

from collections.abc import Iterable

from game.language import _
from game.logic.sudoku.grid import Clash, HouseKind
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.level import Level


def level_name(level: Level) -> str:
    return {
        Level.EASY: _("Easy"),
        Level.MEDIUM: _("Medium"),
        Level.HARD: _("Hard"),
        Level.MASTER: _("Master"),
    }[level]


def clash_sentence(clash: Clash) -> str:
    """For example: Row 3 has two 5s."""
    sentence = {
        HouseKind.ROW: _("Row {number} has {count} {digit}s."),
        HouseKind.COLUMN: _("Column {number} has {count} {digit}s."),
        HouseKind.BOX: _("Box {number} has {count} {digit}s."),
    }[clash.house.kind]
    count = _spelled_out(len(clash.cells))
    return sentence.format(number=clash.house.number, count=count, digit=clash.digit)


def _spelled_out(count: int) -> str:
    """A count from two as a word, since a figure would run into the digit after it: "2 5s"."""
    words = (
        _("two"),
        _("three"),
        _("four"),
        _("five"),
        _("six"),
        _("seven"),
        _("eight"),
        _("nine"),
    )
    return words[count - 2] if count - 2 < len(words) else str(count)


def numbered(puzzles: Iterable[Puzzle]) -> list[tuple[Puzzle, str]]:
    """Each puzzle with the caption that it is printed under."""
    caption = _("Puzzle {number}")
    return [(puzzle, caption.format(number=n)) for n, puzzle in enumerate(puzzles, start=1)]
