"""Why a text or a file gave no puzzle to play, in the player's language."""

from game.language import _, ngettext
from game.logic.sudoku.formats import errors
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.solver import solutions
from game.storage.text import MAX_MEBIBYTES, NotText, TooLarge
from game.wording.sudoku import clash_sentence

READING_ERRORS = (errors.UnreadablePuzzle, NotText, TooLarge, OSError, MemoryError)
_LONGEST_QUOTE = 30


def reading_error_sentence(error: Exception) -> str:
    """The cause and the place of one of the READING_ERRORS."""
    match error:
        case errors.UnreadablePuzzle():
            return _format_sentence(error)
        case NotText():
            return _("It is not text.")
        case TooLarge():
            return _("It is too large: the limit is {size} MiB.").format(size=MAX_MEBIBYTES)
        case MemoryError():
            return _("There is not enough memory to read it.")
        case FileNotFoundError():
            return _("There is no such file.")
        case IsADirectoryError():
            return _("It is a folder, not a file.")
        case _:
            reason = getattr(error, "strerror", None) or error
            return _("It cannot be read: {reason}.").format(reason=reason)


def verdict_sentence(puzzle: Puzzle) -> str | None:
    """What is wrong with a puzzle, or None if it has exactly one solution."""
    if clash := next(puzzle.layout.clashes(puzzle.givens), None):
        return clash_sentence(clash)
    match len(solutions(puzzle)):
        case 0:
            return _("It has no solution.")
        case 1:
            return None
        case _:
            return _("It has several solutions.")


def _format_sentence(error: errors.UnreadablePuzzle) -> str:
    match error:
        case errors.WrongCellCount(count=count):
            sentence = ngettext(
                "Line {line} has {count} cell where 81 are needed.",
                "Line {line} has {count} cells where 81 are needed.",
                count,
            )
        case errors.WrongRowLength(count=count):
            sentence = ngettext(
                "Row {row} has {count} cell where 9 are needed (line {line}).",
                "Row {row} has {count} cells where 9 are needed (line {line}).",
                count,
            )
        case errors.WrongRowCount(count=count):
            sentence = ngettext(
                "The grid at line {line} has {count} row where 9 are needed.",
                "The grid at line {line} has {count} rows where 9 are needed.",
                count,
            )
        case errors.OtherSize():
            sentence = _("Line {line} begins a {side} by {side} grid; only 9 by 9 is read.")
        case errors.NotACell(line=line, position=position, character=character):
            return _(
                "Line {line} has {character} at position {position}, where a cell is needed: "
                "1 to 9, or a dot for an empty one."
            ).format(line=line, position=position, character=_visible(character))
        case errors.CandidateGrid():
            sentence = _(
                "This is a grid of candidates, in which givens cannot be told from solved cells "
                "(line {line})."
            )
        case errors.UnclearColumns():
            sentence = _(
                "The grid at line {line} has spare empty columns, so its first column is "
                "unclear. Save just its nine columns."
            )
        case errors.BrokenXml():
            sentence = _("The XML is broken at line {line}, position {position}.")
        case errors.UnsafeXml():
            sentence = _(
                "The XML has its own definitions or deep nesting at line {line}, which no puzzle "
                "file needs."
            )
        case errors.OtherKind(line=line, name=name):
            return _(
                "Line {line} has a puzzle of another kind, {name}; only classic Sudoku is read."
            ).format(line=line, name=_visible(name))
        case errors.UnreadFormat():
            sentence = _("Line {line} has a puzzle in the {name} format, which is not read.")
        case errors.DamagedFormat():
            sentence = _("The {name} puzzle at line {line} is damaged.")
        case errors.NotACellValue(line=line, value=value):
            return _(
                "The list at line {line} has {value} where a cell is needed: "
                "1 to 9, or 0 for an empty one."
            ).format(line=line, value=_visible(value))
        case errors.OnlyASeed():
            sentence = _(
                "Line {line} has a random seed for Solo, not a puzzle. Copy the game ID instead."
            )
        case errors.CoordinateList():
            sentence = _(
                "Line {line} begins a list of coordinates, in which rows cannot be told from "
                "columns. Write the puzzle as a grid."
            )
        case _:
            return _("There is no puzzle in it.")
    return sentence.format_map(vars(error))


def _visible(text: str) -> str:
    """A piece of the input in quotes, cut short, or the code of a character that cannot be seen."""
    if unseen := next((character for character in text if not character.isprintable()), None):
        return f"U+{ord(unseen):04X}"
    return f"“{text}”" if len(text) <= _LONGEST_QUOTE else f"“{text[:_LONGEST_QUOTE]}…”"
