"""What the dragon says during Sudoku."""

from functools import lru_cache

from game.language import _, ngettext
from game.logic.sudoku.board import Board, GivenCell, IllegalMove, NoSuchColour, NoSuchDigit, Place
from game.logic.sudoku.game import CellIsFilled, Game
from game.logic.sudoku.grid import EMPTY, symbol
from game.logic.sudoku.layout import Clash, Fault, Layout, Puzzle
from game.logic.sudoku.level import Certainty
from game.wording.board_reading import clash_places
from game.wording.clashes import clash_sentence
from game.wording.kinds import digit_range, rules_in_short
from game.wording.sudoku import rating_sentence, rating_warning
from scenes.widgets.bubble import DragonLine

_MOST_RULES_SAID = 2


def on_opening(puzzle: Puzzle) -> DragonLine:
    layout = puzzle.layout
    headline = _("Fill in {digits}.").format(digits=digit_range(layout.side))
    if warning := _on_hardness(puzzle):
        return warning
    if puzzle.credits.rules:
        return DragonLine(headline, _("The setter left you a few words. See Rules, in Tools."))
    if has_more_rules_than_said(puzzle):
        return DragonLine(headline, _("This one mixes several rules. See Rules, in Tools."))
    if layout.boxes and not layout.rules and layout.regions is None:
        return DragonLine(headline, _("Each goes once in every row, column and box."))
    return DragonLine(headline, " ".join(rules_in_short(layout)))


def _on_hardness(puzzle: Puzzle) -> DragonLine | None:
    """A warning about the rating. One that is not settled yet matters less than a special rule."""
    rating = puzzle.rating
    if not rating or (puzzle.layout.rules and rating.certainty is Certainty.SO_FAR):
        return None
    warning = rating_warning(rating)
    return DragonLine(rating_sentence(rating), warning) if warning else None


def on_opening_unproved() -> DragonLine:
    return DragonLine(
        _("Too hard to prove quickly."),
        _("So for now: no hints, no check of mistakes, no steps that assume one solution."),
    )


def has_more_rules_than_said(puzzle: Puzzle) -> bool:
    """Whether the dragon's opening words leave something to be read under Rules."""
    if puzzle.layout.rules and (not puzzle.solution or _on_hardness(puzzle)):
        return True
    return bool(puzzle.credits.rules) or _sentence_count(puzzle.layout) > _MOST_RULES_SAID


@lru_cache(maxsize=1)
def _sentence_count(layout: Layout) -> int:
    """How many sentences the rules take. It is cached, since the prompts ask at every frame."""
    return len(rules_in_short(layout))


def on_clash(clash: Clash, board: Board) -> DragonLine:
    if EMPTY not in board.digits:
        detail = _("The board is full, but that must be mended.")
    elif clash.fault is Fault.SUM:
        detail = _("A marked digit has to change.")
    elif any(board.is_given(cell) for cell in clash.cells):
        detail = _("The bold one was given, so it stays.")
    else:
        detail = _("Only one of them can stay.")
    return DragonLine(clash_sentence(clash), detail, pointed_at=clash_places(clash, board))


def on_hint(move: Place, before: Board, game: Game) -> DragonLine:
    if before.digits[move.cell] == EMPTY:
        what = _("Row {row}, column {column} is {digit}.")
    else:
        what = _("The {wrong} in row {row}, column {column} was wrong.")
    headline = what.format(
        row=before.layout.row_of(move.cell) + 1,
        column=before.layout.column_of(move.cell) + 1,
        digit=symbol(move.digit),
        wrong=symbol(before.digits[move.cell]),
    )
    if game.practice:
        return DragonLine(headline)
    count = game.hints_left
    left = ngettext("{count} hint is left.", "{count} hints are left.", count).format(count=count)
    return DragonLine(headline, left if count else _("That was my last flame."))


def on_refusal(refusal: IllegalMove, layout: Layout) -> DragonLine | None:
    if isinstance(refusal, GivenCell):
        return DragonLine(_("That digit was given."), _("Bold digits stay where they are."))
    if isinstance(refusal, CellIsFilled):
        return DragonLine(_("That cell has its digit."), _("Choose an empty one, and ask again."))
    if isinstance(refusal, NoSuchColour):
        return DragonLine(_("There are nine colours."), _("They are on the keys 1 to 9."))
    if isinstance(refusal, NoSuchDigit):
        return DragonLine(
            _("This board has only {digits}.").format(digits=digit_range(layout.side))
        )
    return None


def on_unproved(flaw: str) -> DragonLine:
    """Why there is no hint and no check: the puzzle has a flaw, or else its proof is not done."""
    detail = flaw or _("It is too hard to prove quickly. Explain still works.")
    return DragonLine(_("I do not know the solution."), detail)


def end_of_techniques() -> DragonLine:
    return DragonLine(
        _("My techniques end here."), _("I know no step that follows from this position.")
    )
