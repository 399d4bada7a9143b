"""One explanation in a game: first where to look, then why."""

from typing import NamedTuple

from game.engine.canvas import Canvas
from game.language import _
from game.logic.sudoku.board import Board
from game.logic.sudoku.explain import Advice, WrongEntry, position_of
from game.logic.sudoku.layout import Layout
from game.logic.sudoku.techniques.step import Step
from game.wording.steps import technique_name, where_to_look, why
from scenes.widgets.bubble import DragonLine
from scenes.widgets.sudoku import cells, diagram
from scenes.widgets.sudoku.areas import BoardGeometry


class Explanation(NamedTuple):
    board: Board
    advice: Advice
    shown: bool = False
    """False while the player has only been told where to look."""

    @property
    def replaces_board(self) -> bool:
        return self.shown and isinstance(self.advice, Step)

    def dragon_line(self) -> DragonLine:
        advice, layout = self.advice, self.board.layout
        if isinstance(advice, Step):
            if self.shown:
                return step_speech(advice, layout)
            return DragonLine(_("Where to look"), where_to_look(advice, layout))
        if not self.shown:
            look = _("Look in box {number}.").format(number=layout.box_of(advice.cell) + 1)
            return DragonLine(_("A mistake is in the way."), look)
        if isinstance(advice, WrongEntry):
            fault = _("The {digit} in row {row}, column {column} is wrong. It has to go.")
        else:
            fault = _("You struck out {digit} in row {row}, column {column} too soon. Put it back.")
        place = {"row": layout.row_of(advice.cell) + 1, "column": layout.column_of(advice.cell) + 1}
        return DragonLine(_("A mistake is in the way."), fault.format(digit=advice.digit, **place))


def draw_explanation(canvas: Canvas, place: BoardGeometry, explanation: Explanation) -> None:
    """In place of the board, or over it."""
    board, advice, shown = explanation
    if shown and isinstance(advice, Step):
        diagram.draw_step(canvas, place, board.givens, position_of(board), advice)
        return
    diagram.draw_coordinates(canvas, place)
    if isinstance(advice, Step):
        diagram.outline_whereabouts(canvas, place, advice)
    elif shown:
        cells.outline(canvas, place, place.cell(advice.cell), canvas.theme.on_clash, weight=1.3)
    else:
        diagram.outline_houses(
            canvas, place, (board.layout.boxes[board.layout.box_of(advice.cell)],), weight=1.5
        )


def step_speech(step: Step, layout: Layout) -> DragonLine:
    return DragonLine(technique_name(step.technique), why(step, layout))


def end_of_techniques() -> DragonLine:
    return DragonLine(
        _("My techniques end here."), _("I know no step that follows from this position.")
    )
