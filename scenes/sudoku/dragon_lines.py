"""What the dragon says during Sudoku."""

from game.language import _, ngettext
from game.logic.sudoku.board import Board, GivenCell, IllegalMove, Place
from game.logic.sudoku.cursor import Pen
from game.logic.sudoku.explain import WrongEntry
from game.logic.sudoku.game import Game
from game.logic.sudoku.grid import EMPTY, Clash
from game.logic.sudoku.layout import Layout
from game.logic.sudoku.techniques.step import Step
from game.services.sudoku_session import Explanation
from game.wording.steps import technique_name, where_to_look, why
from game.wording.sudoku import clash_sentence
from scenes.widgets.bubble import DragonLine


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


def on_explanation(explanation: Explanation) -> DragonLine:
    advice, layout = explanation.advice, explanation.board.layout
    if isinstance(advice, Step):
        if explanation.shown:
            return on_step(advice, layout)
        return DragonLine(_("Where to look"), where_to_look(advice, layout))
    if not explanation.shown:
        look = _("Look in box {number}.").format(number=layout.box_of(advice.cell) + 1)
        return DragonLine(_("A mistake is in the way."), look)
    if isinstance(advice, WrongEntry):
        fault = _("The {digit} in row {row}, column {column} is wrong. It has to go.")
    else:
        fault = _("You struck out {digit} in row {row}, column {column} too soon. Put it back.")
    place = {"row": layout.row_of(advice.cell) + 1, "column": layout.column_of(advice.cell) + 1}
    return DragonLine(_("A mistake is in the way."), fault.format(digit=advice.digit, **place))


def on_step(step: Step, layout: Layout) -> DragonLine:
    return DragonLine(technique_name(step.technique), why(step, layout))


def end_of_techniques() -> DragonLine:
    return DragonLine(
        _("My techniques end here."), _("I know no step that follows from this position.")
    )
