"""One Words board: its `LetterBox` sprites, and what each of them shows."""

from typing import NamedTuple

import pygame

from game.engine.canvas import Canvas
from game.logic.words.marks import Mark
from game.logic.words.round import Round
from scenes.widgets.words.letter_box import BoxGrid, LetterBox, Motion
from scenes.widgets.words.motions import Motions


class _Line(NamedTuple):
    """What a row shows just now."""

    letters: str
    marks: tuple[Mark, ...]
    motions: tuple[Motion, ...]
    has_cursor: bool = False


class WordsBoard:
    def __init__(self, motions: Motions, index: int, rows: int) -> None:
        self._rows = [[LetterBox(i, j) for j in range(motions.length)] for i in range(rows)]
        self.boxes: pygame.sprite.Group[LetterBox] = pygame.sprite.Group(*self._rows)
        self._motions = motions
        self._index = index

    def draw(self, canvas: Canvas, grid: BoxGrid, played: Round, first: int, winning: bool) -> None:
        """From the guess `first` on: either the row that solved the board, or all the others."""
        solved_at, motions = played.solving_row(self._index), self._motions
        drafting = solved_at is None or motions.marks_shown(solved_at) < motions.length
        for slot, row in enumerate(range(first, first + len(self._rows))):
            if (row == solved_at) != winning:
                continue
            line = _Line("", (), motions.still_row)
            if clue := played.clue(self._index, row):
                marks = clue.marks[: motions.marks_shown(row)]
                line = _Line(clue.guess, marks, motions.of_guess(row, winning))
            elif row == len(played.guesses) and drafting:
                # A cursor that came any sooner would give away that the guess did not win.
                has_cursor = motions.settled(played) and not played.over
                line = _Line(played.draft, (), motions.of_draft(row), has_cursor)
            canvas.part(self._draw_line, grid, slot, line)

    def _draw_line(self, canvas: Canvas, grid: BoxGrid, slot: int, line: _Line) -> None:
        for column, box in enumerate(self._rows[slot]):
            box.letter = line.letters[column : column + 1]
            box.mark = line.marks[column] if column < len(line.marks) else None
            box.has_cursor = line.has_cursor and column == len(line.letters)
            box.draw(canvas, grid, line.motions[column])
