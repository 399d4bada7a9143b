"""What the dragon says during Sudoku."""

from game.language import _, ngettext
from game.logic.sudoku.board import Board, GivenCell, IllegalMove, Place
from game.logic.sudoku.cursor import Pen
from game.logic.sudoku.game import Game
from game.logic.sudoku.grid import EMPTY, Clash
from game.wording.sudoku import clash_sentence
from scenes.widgets.bubble import DragonLine


def greeting(game: Game, technique: str) -> DragonLine:
    if technique and game.practice:
        needs = _(
            "Its hardest step is this lesson's: {technique}. Help is there, but counts as a slip."
        )
        return DragonLine(_("Now use it."), needs.format(technique=technique))
    if technique:
        return DragonLine(
            _("Show me what you have learned."), _("Take your time: only accuracy counts.")
        )
    return DragonLine(_("Fill in 1 to 9."), _("Each goes once in every row, column and box."))


def on_clash(clash: Clash, board: Board) -> DragonLine:
    if EMPTY not in board.digits:
        detail = _("The board is full, but that must be mended.")
    elif any(board.is_given(cell) for cell in clash.cells):
        detail = _("The bold one was given, so it stays.")
    else:
        detail = _("Only one of them can stay.")
    return DragonLine(clash_sentence(clash), detail)


def on_hint(move: Place, before: Board, game: Game) -> DragonLine:
    if before.digits[move.cell] == EMPTY:
        what = _("Row {row}, column {column} is {digit}.")
    else:
        what = _("The {wrong} in row {row}, column {column} was wrong.")
    headline = what.format(
        row=before.layout.row_of(move.cell) + 1,
        column=before.layout.column_of(move.cell) + 1,
        digit=move.digit,
        wrong=before.digits[move.cell],
    )
    if game.practice:
        return DragonLine(headline)
    count = game.hints_left
    left = ngettext("{count} hint is left.", "{count} hints are left.", count).format(count=count)
    return DragonLine(headline, left if count else _("That was my last flame."))


def on_refusal(refusal: IllegalMove) -> DragonLine | None:
    if isinstance(refusal, GivenCell):
        return DragonLine(_("That digit was given."), _("Bold digits stay where they are."))
    return None


def on_pen(pen: Pen) -> DragonLine | None:
    return {
        Pen.NOTE: DragonLine(_("Digits now write notes."), _("They say what a cell might be.")),
        Pen.CORNER: DragonLine(
            _("Digits now write corner notes."), _("They say where a digit might go.")
        ),
        Pen.COLOUR: DragonLine(
            _("Digits now colour cells."), _("The same digit takes its colour off.")
        ),
    }.get(pen)


def explanation_runs_on() -> DragonLine:
    return DragonLine(_("That is one step."), _("Ask again for the next, until a digit is placed."))
