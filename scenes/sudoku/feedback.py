"""How a Sudoku answers a move: with sound, light on the board, and the dragon's face and words."""

from game.engine.audio import Cue
from game.engine.stage import Stage
from game.logic.sudoku.board import Board
from game.logic.sudoku.grid import CELLS, Cell
from game.logic.sudoku.moves import Erase, Move, Place, Restart, Together
from game.logic.sudoku.play import outcome
from scenes.sudoku import speech
from scenes.sudoku.board import SudokuBoard
from scenes.widgets.bubble import Speech
from scenes.widgets.dragon import Dragon, Mood

_SWEEP_BEFORE_ROAR = 0.7


class Feedback:
    def __init__(self, stage: Stage, board: SudokuBoard, dragon: Dragon) -> None:
        self._stage = stage
        self._board = board
        self._dragon = dragon

    def on_move(self, move: Move, after: Board) -> Speech | None:
        first = move.moves[0] if isinstance(move, Together) else move
        if isinstance(first, Place):
            self._stage.play(Cue.digit(first.digit))
            return self._on_placing(first.cell, after)
        self._stage.play(Cue.ERASE if isinstance(first, Erase | Restart) else Cue.NOTE)
        return None

    def on_hint(self, cell: Cell, after: Board) -> None:
        self._on_placing(cell, after)
        self._board.glow(cell)
        self._stage.play(Cue.HINT)
        self._dragon.react(Mood.KINDLING)

    def on_win(self, last: Cell) -> None:
        self._board.sweep(CELLS, last)
        self._dragon.react(Mood.PLEASED)
        self._stage.play(Cue.WIN)
        self._stage.plan(self._stage.clock.delay(_SWEEP_BEFORE_ROAR), self._roar)

    def _roar(self) -> None:
        self._dragon.react(Mood.ROARING)
        self._stage.play(Cue.ROAR)

    def _on_placing(self, cell: Cell, board: Board) -> Speech | None:
        result = outcome(board, cell)
        self._board.ink(cell)
        if result.clash:
            self._stage.play(Cue.CLASH)
            self._dragon.react(Mood.CROSS)
            return speech.on_clash(result.clash, board)
        if result.finished:
            self._board.sweep(result.finished, cell)
            self._stage.play(Cue.HOUSE)
            self._dragon.react(Mood.PLEASED)
        return None
