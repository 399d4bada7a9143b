"""How the Sudoku screen answers a move, a hint and a win."""

from functools import partial

from game.engine.context import SceneContext
from game.logic.sudoku.board import (
    Board,
    ClearColours,
    ClearNotes,
    Erase,
    Move,
    Place,
    Restart,
    Together,
)
from game.logic.sudoku.game import outcome
from game.logic.sudoku.grid import EMPTY, Cell
from game.logic.sudoku.layout import Layout
from game.wording.board_reading import finished_sentences
from scenes.sounds import Sound
from scenes.sudoku import dragon_lines
from scenes.widgets.backdrop.dragon import Dragon, Mood
from scenes.widgets.bubble import DragonLine
from scenes.widgets.sudoku.board import SudokuBoard
from scenes.widgets.sudoku.cells import BoardLook

_SWEEP_BEFORE_ROAR = 0.7


class MoveFeedback:
    """Answers a move with sound, light on the board, and the dragon's face and words."""

    def __init__(self, context: SceneContext, board: SudokuBoard, dragon: Dragon) -> None:
        self._context = context
        self._board = board
        self._dragon = dragon

    def on_move(self, move: Move, after: Board) -> DragonLine | None:
        first = move.moves[0] if isinstance(move, Together) else move
        if isinstance(first, Place):
            self._context.play_sound(Sound.digit(first.digit))
            return self._on_placing(first.cell, after)
        self._context.play_sound(
            Sound.ERASE
            if isinstance(first, Erase | Restart | ClearNotes | ClearColours)
            else Sound.NOTE
        )
        return None

    def on_hint(self, cell: Cell, after: Board) -> None:
        self._on_placing(cell, after)
        self._board.glow(cell)
        self._context.play_sound(Sound.HINT)
        self._dragon.react(Mood.HINTING)

    def on_win(self, layout: Layout, last: Cell) -> None:
        self._board.sweep(layout, layout.cells, last)
        self._dragon.react(Mood.PLEASED)
        self._context.play_sound(Sound.WIN)
        self._context.schedule(self._context.clock.delay(_SWEEP_BEFORE_ROAR), self._roar)

    def _roar(self) -> None:
        self._dragon.react(Mood.ROARING)
        self._context.play_sound(Sound.ROAR)

    def _on_placing(self, cell: Cell, board: Board) -> DragonLine | None:
        result = outcome(board, cell)
        self._board.fade_in(cell)
        if result.clash and BoardLook.of(self._context.settings).marks_clashes(board):
            self._context.play_sound(Sound.CLASH)
            self._dragon.react(Mood.ANNOYED)
            return dragon_lines.on_clash(result.clash, board)
        if result.finished:
            self._board.sweep(board.layout, result.finished, cell)
            if self._context.settings.speech and EMPTY in board.digits:
                # A frame later, so that the digit is heard first.
                finished = finished_sentences(board, cell, result.finished)
                self._context.schedule(0, partial(self._context.say, finished))
            self._context.play_sound(Sound.SUCCESS)
            self._dragon.react(Mood.PLEASED)
        return None
