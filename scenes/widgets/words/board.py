"""The boards of a round of Words: groups of `LetterBox` sprites that follow the round."""

from collections.abc import Sequence

import pygame
from pygame import Rect

from game.engine.actions import Point
from game.engine.canvas import Canvas
from game.engine.clock import AnimationClock
from game.engine.narration import Role
from game.engine.theme import CAVE_QUIET
from game.language import _
from game.logic.words.round import Round
from game.wording.spoken_words import guess_sentences
from scenes.widgets.words.letter_box import FLIP_SECONDS, BoxGrid, LetterBox

_LONGEST_STAGGER = 0.17
_LAST_FLIP_STARTS_BY = 0.68
_LEAP_SHARE = 0.47


def flip_delay(column: int, length: int) -> float:
    """When a letter starts to turn over. A long word's letters follow each other more closely."""
    return column * min(_LONGEST_STAGGER, _LAST_FLIP_STARTS_BY / (length - 1))


def reveal_seconds(length: int) -> float:
    """How long a guess of this many letters takes to turn over."""
    return FLIP_SECONDS + flip_delay(length - 1, length)


class WordsBoard:
    """The boxes of one answer: a row for each guess, of which a window of rows is in view."""

    def __init__(self, clock: AnimationClock, index: int, played: Round, rows_in_view: int) -> None:
        self.boxes: pygame.sprite.Group[LetterBox] = pygame.sprite.Group()
        """The boxes that are in view."""
        self._clock = clock
        self._index = index
        self._round = played
        self._rows_in_view = rows_in_view
        self._rows: list[list[LetterBox]] = []
        self._placed: tuple[Canvas, BoxGrid, int] | None = None
        self._drafting = False
        self.show(played)

    def show(self, played: Round) -> None:
        """Follow the round: a new letter pops, a new guess flips, and a winning one leaps."""
        before, self._round = self._round, played
        while len(self._rows) < max(self._rows_in_view, len(played.guesses) + 1):
            self._rows.append([LetterBox(self._clock) for _column in range(played.length)])
        for row, clue in enumerate(played.clues(self._index)):
            for column, box in enumerate(self._rows[row]):
                box.show(clue.guess[column], clue.marks[column])
                if row >= len(before.guesses):
                    box.flip(delay := flip_delay(column, played.length))
                    if row == played.solving_row(self._index):
                        box.leap(reveal_seconds(played.length) + delay * _LEAP_SHARE)
        self._show_draft()
        if self._drafting and len(played.draft) > len(before.draft):
            self._draft_row[len(played.draft) - 1].pop()

    def shake(self) -> None:
        for box in self._draft_row if self._drafting else ():
            box.shake()

    def is_flipping(self, row: int) -> bool:
        return self._rows[row][-1].flipping

    def update(self) -> None:
        if self._drafting and self._is_seen_solved():
            self._show_draft()
        self.boxes.update()

    def draw(self, canvas: Canvas, grid: BoxGrid, first: int, winning: bool, cursor: bool) -> None:
        """Draw from guess `first` on: either the row that solved the board, or all the others."""
        if self._placed != (canvas, grid, first):
            self._place(canvas, grid, first)
        solved_at, draft = self._round.solving_row(self._index), self._round.draft
        winners = () if solved_at is None else self._rows[solved_at]
        marked = self._draft_row[len(draft) : len(draft) + 1] if cursor and self._drafting else ()
        for box in self.boxes:
            if (box in winners) == winning:
                canvas.put(box.image, box.rect.topleft)
                if box in marked:
                    radius = grid.size * 0.16 / canvas.view.unit
                    canvas.box(box.outline, None, radius, canvas.theme.cursor, line=4)

    @property
    def _draft_row(self) -> list[LetterBox]:
        return self._rows[len(self._round.guesses)]

    def _is_seen_solved(self) -> bool:
        solved_at = self._round.solving_row(self._index)
        return solved_at is not None and self._rows[solved_at][-1].mark_shown is not None

    def _show_draft(self) -> None:
        """Show the typed letters. A solved board takes them too, until its win can be seen."""
        self._drafting = not self._is_seen_solved()
        for row in self._rows[len(self._round.clues(self._index)) :]:
            letters = self._round.draft if self._drafting and row is self._draft_row else ""
            for column, box in enumerate(row):
                if box.letter != (letter := letters[column : column + 1]):
                    box.show(letter)

    def _place(self, canvas: Canvas, grid: BoxGrid, first: int) -> None:
        self._placed = (canvas, grid, first)
        self.boxes.empty()
        for i, row in enumerate(self._rows[first : first + self._rows_in_view]):
            for j, box in enumerate(row):
                box.place(canvas, grid, i, j)
            self.boxes.add(row)
        self.boxes.update()


class WordsBoards:
    """All the boards of a round, which scroll together once there are more guesses than rows."""

    def __init__(
        self, clock: AnimationClock, played: Round, rows_in_view: int, earlier: Role = Role.EXTRA
    ) -> None:
        """`earlier` is how the guesses before the latest are spoken."""
        self._earlier = earlier
        self.boards = [
            WordsBoard(clock, i, played, rows_in_view) for i in range(played.mode.boards)
        ]
        self._round = played
        self._rows_in_view = rows_in_view
        self._scrolled_up = 0

    @property
    def revealed(self) -> Round:
        """The round without the guesses that are still turning over."""
        count = len(self._round.guesses)
        while count and any(board.is_flipping(count - 1) for board in self.boards):
            count -= 1
        return self._round.up_to(count)

    @property
    def settled(self) -> bool:
        return self.revealed.guesses == self._round.guesses

    def show(self, played: Round) -> None:
        self._round, self._scrolled_up = played, 0
        for board in self.boards:
            board.show(played)
        self.update()

    def shake(self) -> None:
        for board in self.boards:
            board.shake()

    def scroll(self, rows: int) -> None:
        self._scrolled_up = max(0, min(self._rows_out_of_view, self._scrolled_up - rows))

    def update(self) -> None:
        for board in self.boards:
            board.update()

    def cursor_place(self, grids: Sequence[BoxGrid]) -> Point:
        played = self._round
        row = min(len(played.guesses), self._rows_in_view - 1)
        return grids[-1].box(row, min(len(played.draft), played.length - 1)).center

    def draw(
        self, canvas: Canvas, grids: Sequence[BoxGrid], *, winning: bool, typing: bool = True
    ) -> None:
        """Draw either the rows that solved their boards, or all the others and any cursor."""
        hidden = self._rows_out_of_view
        first = hidden - self._scrolled_up
        # A cursor that came any sooner would give away that the guess did not win.
        cursor = typing and not winning and not self._round.over and self.settled
        for board, grid in zip(self.boards, grids, strict=True):
            board.draw(canvas, grid, first, winning, cursor)
        if canvas.speaks and not winning:
            self._describe(canvas)
        if hidden and not winning:
            grid, rows = grids[0], self._rows_in_view
            whole = grid.box(0, 0).union(grid.box(rows - 1, self._round.length))
            canvas.drag_area(whole, grid.size + grid.padding)
            top = grid.box(0, self._round.length)
            share = rows * (grid.size + grid.padding) / (rows + hidden)
            thumb = Rect(
                top.left, top.top + first * share, canvas.view.px(6), rows * share - grid.padding
            )
            canvas.box(thumb, CAVE_QUIET, radius=3)

    def _describe(self, canvas: Canvas) -> None:
        """A guess is spoken once all of it has turned over."""
        shown = self.revealed
        *earlier, latest = [guess_sentences(shown, row) for row in range(len(shown.guesses))] or [
            ""
        ]
        for marks in earlier:
            canvas.say(self._earlier, marks)
        canvas.say(Role.NEWS, latest)
        if hidden := self._rows_out_of_view:
            top = _("The board shows from guess {number} on.")
            canvas.say(Role.TEXT, top.format(number=hidden - self._scrolled_up + 1))

    @property
    def _rows_out_of_view(self) -> int:
        played = self._round
        return max(0, len(played.guesses) + (not played.over) - self._rows_in_view)
