"""One Words board: its `LetterBox` sprites, and what each of them shows."""

import pygame

from game.engine.canvas import Canvas
from game.logic.words.marks import WORD_LENGTH, Clue
from game.logic.words.round import Round
from scenes.widgets.letter_box import STILL, BoxGrid, LetterBox
from scenes.words.motions import Motions


class WordsBoard:
    def __init__(self, motions: Motions, index: int, rows: int) -> None:
        self._rows = [[LetterBox(i, j) for j in range(WORD_LENGTH)] for i in range(rows)]
        self.boxes: pygame.sprite.Group[LetterBox] = pygame.sprite.Group(*self._rows)
        self._motions = motions
        self._index = index

    def draw(self, canvas: Canvas, grid: BoxGrid, played: Round, first: int, winning: bool) -> None:
        """From the guess `first` on: either the row that solved the board, or all the others."""
        solved_at = played.solving_row(self._index)
        for slot in range(len(self._rows)):
            row = first + slot
            if (row == solved_at) != winning:
                continue
            if row == len(played.guesses) or self._motions.is_turning(row):
                self._draw_row(canvas, grid, played, slot, row)
            else:
                canvas.part(self._draw_still_row, grid, slot, played.clue(self._index, row))

    def _draw_still_row(self, canvas: Canvas, grid: BoxGrid, slot: int, clue: Clue | None) -> None:
        for column, box in enumerate(self._rows[slot]):
            box.letter, box.mark = (clue.guess[column], clue.marks[column]) if clue else ("", None)
            box.has_cursor = False
            box.draw(canvas, grid)

    def _draw_row(self, canvas: Canvas, grid: BoxGrid, played: Round, slot: int, row: int) -> None:
        motions, solved = self._motions, played.solved(self._index)
        clue = played.clue(self._index, row)
        drafting = row == len(played.guesses) and not solved
        for column, box in enumerate(self._rows[slot]):
            box.letter, box.mark, motion = "", None, STILL
            box.has_cursor = drafting and (row, column) == played.cursor
            if clue:
                box.letter = clue.guess[column]
                box.mark = clue.marks[column] if motions.flipped(row, column) >= 0.5 else None
                motion = motions.of_guess(row, column, row == played.solving_row(self._index))
            elif drafting:
                box.letter = played.draft[column : column + 1]
                motion = motions.of_draft(row, column)
            box.draw(canvas, grid, motion)
