"""Sudoku's levels, clashes and reading errors, in the player's language."""

from game.language import _, ngettext
from game.logic.sudoku.formats import NotACell, UnreadablePuzzle, WrongCellCount
from game.logic.sudoku.grid import Clash, HouseKind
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


def unreadable_puzzle_sentence(error: UnreadablePuzzle) -> str:
    match error:
        case WrongCellCount(line=line, count=count):
            return ngettext(
                "Line {line} has {count} cell where 81 are needed.",
                "Line {line} has {count} cells where 81 are needed.",
                count,
            ).format(line=line, count=count)
        case NotACell(line=line, position=position, character=character):
            return _(
                "Line {line} has {character} at position {position}, where a cell is needed: "
                "1 to 9, or a dot for an empty one."
            ).format(line=line, position=position, character=_visible(character))
        case _:
            return _("There is no puzzle in it.")


def _spelled_out(count: int) -> str:
    """Two to nine. In figures, a count would run into the digit after it: "2 5s"."""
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
    return words[count - 2]


def _visible(character: str) -> str:
    return f"“{character}”" if character.isprintable() else f"U+{ord(character):04X}"
