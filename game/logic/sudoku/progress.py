"""What a player had written on a puzzle in another program, and the moves that write it here."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from typing import NamedTuple, Self, TypeAlias

from game.logic.sudoku.board import (
    Board,
    Corner,
    DigitMove,
    IllegalMove,
    Move,
    Note,
    NoteColour,
    Paint,
    PaintNote,
    Place,
    Together,
    apply,
)
from game.logic.sudoku.grid import EMPTY, Cell
from game.logic.sudoku.layout import Puzzle

Mark: TypeAlias = tuple[Cell, int]
"""A digit in a cell."""


class Progress(NamedTuple):
    """A player's entries and notes, as a file has them: some may be on givens, or off the board."""

    entries: tuple[Mark, ...] = ()
    """In the order of play. A later one replaces an earlier, and EMPTY erases it."""
    notes: tuple[Mark, ...] = ()
    removed: tuple[Mark, ...] = ()
    """Candidates taken out, in a program that shows all the others as notes."""
    corners: tuple[Mark, ...] = ()
    colours: tuple[Mark, ...] = ()
    note_colours: tuple[NoteColour, ...] = ()

    @classmethod
    def of(
        cls, entries: Iterable[Mark] = (), notes: Iterable[Mark] = (), removed: Iterable[Mark] = ()
    ) -> Self:
        """Progress with no mark twice, and so of a bounded size."""
        kinds = (dict(entries).items(), dict.fromkeys(notes), dict.fromkeys(removed))
        entries, notes, removed = (tuple(map(_shared, marks)) for marks in kinds)
        return cls(entries, notes, removed)

    @classmethod
    def of_grid(cls, digits: Iterable[int]) -> Self:
        """The digits of a grid as entries."""
        return cls.of((cell, digit) for cell, digit in enumerate(digits) if digit != EMPTY)

    def then(self, later: "Progress") -> Self:
        """This progress with the later one's entries, notes and removals."""
        entries, notes, removed, *_others = self.of(
            self.entries + later.entries, self.notes + later.notes, self.removed + later.removed
        )
        return self._replace(entries=entries, notes=notes, removed=removed)

    def moves(self, puzzle: Puzzle) -> tuple[Move, ...]:
        """A move for each entry, then one for all the marks, less any that the rules refuse.

        The entry that would finish the puzzle is left out too, so that there is a game to open.
        """
        board = Board.start(puzzle)
        moves: list[Move] = []
        for cell, digit in dict(self.entries).items():
            with suppress(IllegalMove):
                after = apply(board, Place(cell, digit))
                if not puzzle.layout.is_solved(after.digits):
                    board = after
                    moves.append(Place(cell, digit))
        wanted: list[DigitMove] = [
            *(Note(*each) for each in sorted(self._notes_on(board))),
            *(Corner(*each) for each in self.corners),
            *(Paint(*each) for each in self.colours),
            *(PaintNote(*each) for each in self.note_colours),
        ]
        marks = []
        for move in wanted:
            with suppress(IllegalMove):
                board = apply(board, move)
                marks.append(move)
        return (*moves, Together(tuple(marks))) if marks else tuple(moves)

    def _notes_on(self, board: Board) -> set[Mark]:
        if not self.removed:
            return set(self.notes)
        legal = {(cell, digit) for cell in board.layout.cells for digit in board.legal(cell)}
        return legal - set(self.removed)


NO_PROGRESS = Progress()


@cache
def _shared(mark: Mark) -> Mark:
    """One object for equal marks, of which a large file has millions."""
    return mark
