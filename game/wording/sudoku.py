"""Sudoku's levels, ratings and captions, in the player's language."""

from collections.abc import Iterable

from game.language import _
from game.logic.sudoku.kind import Kind, kind_of
from game.logic.sudoku.layout import CLASSIC, Puzzle
from game.logic.sudoku.level import Certainty, Level, Rating
from game.wording.kinds import byline, kind_name, rules_in_short


def level_name(level: Level) -> str:
    return {
        Level.EASY: _("Easy"),
        Level.MEDIUM: _("Medium"),
        Level.HARD: _("Hard"),
        Level.MASTER: _("Master"),
    }[level]


def rating_figure(rating: Rating) -> str:
    """For example: 7.1, or 8.5+ if it may be more."""
    return f"{rating.value:.1f}" + ("" if rating.certainty is Certainty.EXACT else "+")


def rated(puzzle: Puzzle) -> str:
    """For example: difficulty 7.1. Empty for a puzzle that has no rating yet."""
    rating = puzzle.rating
    return _("difficulty {rating}").format(rating=rating_figure(rating)) if rating else ""


def rating_sentence(rating: Rating) -> str:
    sentence = _("{level}, difficulty {rating:.1f} or more.")
    if rating.certainty is Certainty.EXACT:
        sentence = _("{level}, difficulty {rating:.1f}.")
    return sentence.format(level=level_name(rating.level), rating=rating.value)


def rating_warning(rating: Rating) -> str:
    """What a player should know before starting on a puzzle that is not fully rated."""
    if rating.certainty is Certainty.BEYOND:
        return _("This one gets harder than I can explain. Hints work to the end.")
    if rating.certainty is Certainty.SO_FAR:
        return _("I do not know yet whether I can explain all of it.")
    return ""


def rating_meaning() -> str:
    return _(
        "The difficulty says how hard the hardest step is, not how long the puzzle takes. "
        "Up to 2.5 you only look for digits. From there you need notes, from 4 patterns, "
        "and from 6.5 long trains of thought."
    )


def only_first_kept(count: int) -> str:
    sentence = _("I keep the first {count} of these puzzles. For the rest you need their file.")
    return sentence.format(count=count)


def numbered(puzzles: Iterable[Puzzle], first: int = 1) -> list[tuple[Puzzle, str]]:
    """Each puzzle with the caption that it is printed under."""
    return [(puzzle, _caption(puzzle, number)) for number, puzzle in enumerate(puzzles, first)]


def printed_rules(puzzle: Puzzle) -> str:
    """The words that are printed under a puzzle. A classic needs none of ours."""
    ours = [] if puzzle.layout == CLASSIC else rules_in_short(puzzle.layout)
    setters = _("The setter says: {rules}").format(rules=puzzle.credits.rules)
    return " ".join([*ours, setters] if puzzle.credits.rules else ours)


def _caption(puzzle: Puzzle, number: int) -> str:
    kind, rating = kind_of(puzzle.layout), puzzle.rating
    parts = (
        _("Puzzle {number}").format(number=number),
        kind_name(kind) if kind and (rating or kind is not Kind.CLASSIC) else "",
        level_name(rating.level) if rating else "",
        rated(puzzle),
        puzzle.credits.title,
        byline(puzzle),
    )
    return " · ".join(filter(None, parts))
