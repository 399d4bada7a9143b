"""What the dragon says during Sudoku."""

from game.language import _, ngettext
from game.logic.sudoku.board import Board, GivenCell, IllegalMove
from game.logic.sudoku.desk import Pen
from game.logic.sudoku.grid import EMPTY, Clash, column_of, row_of
from game.logic.sudoku.moves import Place
from game.logic.sudoku.play import Game
from game.wording.sudoku import clash_sentence
from scenes.widgets.bubble import Speech


def greeting(game: Game, technique: str) -> Speech:
    if technique and game.practice:
        needs = _(
            "Its hardest step is this lesson's: {technique}. Help is there, but counts as a slip."
        )
        return Speech(_("Now use it."), needs.format(technique=technique))
    if technique:
        return Speech(
            _("Show me what you have learned."), _("Take your time: only accuracy counts.")
        )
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
    if game.practice:
        return Speech(headline)
    count = game.hints_left
    left = ngettext("{count} hint is left.", "{count} hints are left.", count).format(count=count)
    return Speech(headline, left if count else _("That was my last flame."))


def on_refusal(refusal: IllegalMove) -> Speech | None:
    if isinstance(refusal, GivenCell):
        return Speech(_("That digit was given."), _("Bold digits stay where they are."))
    return None


def on_pen(pen: Pen) -> Speech | None:
    return {
        Pen.NOTE: Speech(_("Digits now write notes."), _("They say what a cell might be.")),
        Pen.CORNER: Speech(
            _("Digits now write corner notes."), _("They say where a digit might go.")
        ),
        Pen.COLOUR: Speech(
            _("Digits now colour cells."), _("The same digit takes its colour off.")
        ),
    }.get(pen)


def explanation_runs_on() -> Speech:
    return Speech(_("That is one step."), _("Ask again for the next, until a digit is placed."))
