"""Why a text or a file gave no puzzle to play, in the player's language."""

from collections.abc import Sequence
from typing import assert_never

from game.language import _, ngettext
from game.logic.sudoku.formats import errors
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.solver import solutions
from game.storage.text import MAX_MEBIBYTES, NotText, TooLarge
from game.wording.clashes import clash_sentence
from game.wording.missing_rules import missing_rule_names

READING_ERRORS = (errors.UnreadablePuzzle, NotText, TooLarge, OSError, MemoryError)
_LONGEST_QUOTE = 30
_MOST_RULES_NAMED = 50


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


def lone_line_error_sentence(error: Exception) -> str:
    """The cause of an error in a text of one line, where a link needs no line's number."""
    match error:
        case errors.DamagedLink():
            return _("The link is damaged or cut short. Copy all of it again.")
        case errors.NeedsServer():
            return _(
                "The link needs a server: it holds only a puzzle's ID, and Zmej fetches nothing. "
                "Ask for the long link, with “?load=” or “/fpuzzles” in it."
            )
        case errors.MissingRules(keys=keys):
            return ngettext(
                "It has a rule that Zmej lacks: {rules}.",
                "It has rules that Zmej lacks: {rules}.",
                len(keys),
            ).format(rules=_named_rules(keys))
    return reading_error_sentence(error)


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
                "Line {line} has {count} cell where {needed} are needed.",
                "Line {line} has {count} cells where {needed} are needed.",
                count,
            )
        case errors.WrongRowLength(count=count):
            sentence = ngettext(
                "Row {row} has {count} cell where {needed} are needed (line {line}).",
                "Row {row} has {count} cells where {needed} are needed (line {line}).",
                count,
            )
        case errors.WrongRowCount(count=count):
            sentence = ngettext(
                "The grid at line {line} has {count} row where {needed} are needed.",
                "The grid at line {line} has {count} rows where {needed} are needed.",
                count,
            )
        case errors.OtherSize():
            sentence = _(
                "Line {line} begins a {side} by {side} grid; only sides from 4 to 16 are read."
            )
        case errors.OnlyNineByNine():
            sentence = _(
                "Line {line} begins a {side} by {side} grid in the {name} format, of which only "
                "9 by 9 is read."
            )
        case errors.NotADigit(line=line, side=side, value=value):
            return _(
                "Line {line} has {value}, which is no digit of a {side} by {side} grid."
            ).format(line=line, side=side, value=_visible(value))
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
            return _("Line {line} has a puzzle of another kind, {name}, which is not read.").format(
                line=line, name=_visible(name)
            )
        case errors.UnreadFormat():
            sentence = _("Line {line} has a puzzle in the {name} format, which is not read.")
        case errors.DamagedFormat():
            sentence = _("The {name} puzzle at line {line} is damaged.")
        case errors.DamagedPart():
            sentence = _("The {name} puzzle at line {line} is damaged in its “{part}”.")
        case errors.DamagedLink():
            sentence = _("The link at line {line} is damaged or cut short. Copy all of it again.")
        case errors.NeedsServer():
            sentence = _(
                "The link at line {line} needs a server: it holds only a puzzle's ID, and Zmej "
                "fetches nothing. Ask for the long link, with “?load=” or “/fpuzzles” in it."
            )
        case errors.MissingRules(line=line, keys=keys):
            return _missing_rules_sentence(line, keys)
        case errors.PastLimit(line=line, limit=limit):
            return _limit_sentence(limit).format(line=line, most=limit.value)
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


def _limit_sentence(limit: errors.Limit) -> str:
    match limit:
        case errors.Limit.LINK:
            return _("The link at line {line} is too long: the limit is {most} characters.")
        case errors.Limit.JSON:
            return _("The link at line {line} unpacks to too much: the limit is {most} characters.")
        case errors.Limit.SHAPES:
            return _(
                "The puzzle at line {line} has too many cages, lines and dots: the limit is {most}."
            )
        case errors.Limit.SHAPE_CELLS:
            return _(
                "The puzzle at line {line} has a cage or a line that is too long: the limit is "
                "{most} cells."
            )
        case _:
            assert_never(limit)


def _missing_rules_sentence(line: int, keys: Sequence[str]) -> str:
    return ngettext(
        "The puzzle at line {line} has a rule that Zmej lacks: {rules}.",
        "The puzzle at line {line} has rules that Zmej lacks: {rules}.",
        len(keys),
    ).format(line=line, rules=_named_rules(keys))


def _named_rules(keys: Sequence[str]) -> str:
    names = missing_rule_names()
    unknown = _("an unknown rule")
    listed = [
        f"{names[key]} ({key})" if key in names else f"{unknown} ({_visible(key)})"
        for key in keys[:_MOST_RULES_NAMED]
    ]
    return ", ".join(listed + ["…"] * (len(keys) > len(listed)))


def _visible(text: str) -> str:
    """A piece of the input in quotes, cut short, or the code of a character that cannot be seen."""
    if unseen := next((character for character in text if not character.isprintable()), None):
        return f"U+{ord(unseen):04X}"
    return f"“{text}”" if len(text) <= _LONGEST_QUOTE else f"“{text[:_LONGEST_QUOTE]}…”"
