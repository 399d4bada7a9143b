"""Explain, press by press: where to look, then why, and then the move is made."""

from functools import partial
from typing import cast

from game.engine.audio import Cue
from game.engine.stage import Stage
from game.logic.sudoku.board import Board
from game.logic.sudoku.explain import Advice, advise, move_for
from game.logic.sudoku.moves import cell_of
from scenes.sudoku import speech
from scenes.sudoku.explanation import Explanation, end_of_techniques
from scenes.sudoku.menus import Table


class Tutor:
    def __init__(self, stage: Stage, table: Table) -> None:
        self._stage = stage
        self._table = table
        self._explanation: Explanation | None = None
        self._thinking_about: Board | None = None
        self._early_presses = 0

    @property
    def explanation(self) -> Explanation | None:
        """It holds for as long as the board stays as it was."""
        open_one = self._explanation
        return open_one if open_one and open_one.board is self._table.game.board else None

    def close(self) -> None:
        self._explanation = None

    def press(self) -> None:
        table, explanation = self._table, self.explanation
        if self._thinking_about is table.game.board:
            self._early_presses += 1
        elif explanation is None:
            self._thinking_about, self._early_presses = (board := table.game.board), 0
            self._stage.thinker.think(partial(advise, board), partial(self._on_advice, board))
        elif not explanation.shown:
            self._explanation = explanation._replace(shown=True)
            self._stage.play(Cue.MENU_CHOOSE)
        else:
            move = move_for(explanation.advice)
            table.hand.desk = table.hand.desk.following(cell_of(move))
            table.attempt(move)
            if table.game.explaining:
                table.said = speech.explanation_runs_on()

    def _on_advice(self, board: Board, advice: Advice | None) -> None:
        table = self._table
        if board is not self._thinking_about:
            return
        self._thinking_about = None
        covered = self._stage.top is not cast(object, table)
        if covered or board is not table.game.board or not table.game.may_explain:
            return
        if advice is None:
            table.said = end_of_techniques()
            return
        self._explanation, table.said = Explanation(board, advice), None
        self._stage.play(Cue.HINT)
        table.become(table.game.begin_explanation())
        # Presses made while it thought still count, as far as they belong to this step.
        for _press in range(min(2, self._early_presses)):
            self.press()
