"""All the boards of a round, which scroll together once there are more guesses than rows."""

from pygame import Rect

from game.engine.canvas import Canvas
from game.engine.clock import Clock
from game.engine.theme import CAVE_QUIET
from game.logic.words.mode import WordsMode
from game.logic.words.round import Round
from scenes.widgets.words.areas import WordsAreas, rows_shown
from scenes.widgets.words.board import WordsBoard
from scenes.widgets.words.motions import Motions


class Table:
    def __init__(self, clock: Clock, mode: WordsMode, length: int) -> None:
        self.motions = Motions(clock, length)
        self._rows = rows_shown(mode)
        self.boards = [WordsBoard(self.motions, index, self._rows) for index in range(mode.boards)]
        self._back = 0
        """How many rows the player has scrolled up."""

    def scroll(self, played: Round, rows: int) -> None:
        self._back = max(0, min(self._hidden(played), self._back - rows))

    def follow(self) -> None:
        self._back = 0

    def cursor_place(self, areas: WordsAreas, played: Round) -> tuple[int, int]:
        row = min(len(played.guesses), self._rows - 1)
        return areas.grids[-1].box(row, min(len(played.draft), played.length - 1)).center

    def draw(self, canvas: Canvas, areas: WordsAreas, played: Round, *, winning: bool) -> None:
        hidden = self._hidden(played)
        for board, grid in zip(self.boards, areas.grids, strict=True):
            board.draw(canvas, grid, played, hidden - self._back, winning)
        if hidden and not winning:
            view, grid = canvas.view, areas.grids[0]
            top, pitch = grid.box(0, played.length), grid.size + grid.padding
            share = self._rows * pitch / (self._rows + hidden)
            y = top.top + (hidden - self._back) * share
            thumb = Rect(top.left, y, view.px(6), self._rows * share - grid.padding)
            canvas.box(thumb, CAVE_QUIET, radius=3)

    def _hidden(self, played: Round) -> int:
        return max(0, len(played.guesses) + (not played.over) - self._rows)
