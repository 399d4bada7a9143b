"""Explain, press by press: where to look, then why, and then the move is made."""

from functools import partial

from game.engine.context import SceneContext
from game.logic.sudoku.board import Board, cell_of
from game.logic.sudoku.explain import Advice, advise, move_for
from scenes.sounds import Sound
from scenes.sudoku import speech
from scenes.sudoku.explanation import Explanation, end_of_techniques
from scenes.sudoku.in_play import InPlay


class Tutor:
    def __init__(self, context: SceneContext, play: InPlay) -> None:
        self._context = context
        self._play = play
        self._explanation: Explanation | None = None
        self._thinking_about: Board | None = None
        self._early_presses = 0

    @property
    def explanation(self) -> Explanation | None:
        """It holds for as long as the board stays as it was."""
        open_one = self._explanation
        return open_one if open_one and open_one.board is self._play.game.board else None

    @property
    def thinking(self) -> bool:
        return self._thinking_about is self._play.game.board

    def close(self) -> None:
        self._explanation = None

    def press(self) -> None:
        play, explanation = self._play, self.explanation
        if self.thinking:
            self._early_presses += 1
        elif explanation is None:
            self._thinking_about, self._early_presses = (board := play.game.board), 0
            self._context.worker.submit(partial(advise, board), partial(self._on_advice, board))
        elif not explanation.shown:
            self._explanation = explanation._replace(shown=True)
            self._context.play_sound(Sound.MENU_CHOOSE)
        else:
            move = move_for(explanation.advice)
            play.board_input.cursor = play.board_input.cursor.moved_to_unless_selected(
                cell_of(move)
            )
            play.attempt(move)
            if play.game.explaining:
                play.said = speech.explanation_runs_on()

    def _on_advice(self, board: Board, advice: Advice | None) -> None:
        play = self._play
        if board is not self._thinking_about:
            return
        self._thinking_about = None
        if play.covered or board is not play.game.board or not play.game.may_explain:
            return
        if advice is None:
            play.said = end_of_techniques()
            return
        self._explanation, play.said = Explanation(board, advice), None
        self._context.play_sound(Sound.HINT)
        play.become(play.game.begin_explanation())
        # Presses made while it thought still count, as far as they belong to this step.
        for _press in range(min(2, self._early_presses)):
            self.press()
