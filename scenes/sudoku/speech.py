"""What the dragon says during Sudoku."""

from game.language import _, ngettext
from game.logic.sudoku.board import Board, GivenCell, IllegalMove, Place
from game.logic.sudoku.grid import EMPTY, Clash, column_of, row_of
from game.logic.sudoku.play import Game, NoHintsLeft
from game.wording.sudoku import clash_sentence
from scenes.widgets.bubble import Speech


def greeting() -> Speech:
    return Speech(_("Fill in 1 to 9."), _("Each goes once in every row, column and box."))


def on_clash(clash: Clash, board: Board) -> Speech:
    if EMPTY not in board.digits:
        detail = _("The board is full, but that must be mended.")
    elif any(board.is_given(cell) for cell in clash.cells):
        detail = _("The bold one was given, so it stays.")
    else:
        detail = _("Only one of them can stay.")
    return Speech(clash_sentence(clash), detail)


def on_hint(move: Place, before: Board, game: Game) -> Speech:
    if before.digits[move.cell] == EMPTY:
        what = _("Row {row}, column {column} is {digit}.")
    else:
        what = _("The {wrong} in row {row}, column {column} was wrong.")
    headline = what.format(
        row=row_of(move.cell) + 1,
        column=column_of(move.cell) + 1,
        digit=move.digit,
        wrong=before.digits[move.cell],
    )
    count = game.hints_left
    left = ngettext("{count} hint is left.", "{count} hints are left.", count).format(count=count)
    return Speech(headline, left if count else _("That was my last flame."))


def on_refusal(refusal: IllegalMove) -> Speech | None:
    match refusal:
        case GivenCell():
            return Speech(_("That digit was given."), _("Bold digits stay where they are."))
        case NoHintsLeft():
            return Speech(_("My flames are spent."), _("The rest is up to you."))
    return None
