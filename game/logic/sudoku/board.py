"""What is written on a Sudoku board, the moves that a player can make, and what each changes."""

from dataclasses import dataclass, replace
from functools import lru_cache, reduce
from typing import NamedTuple, Self, TypeAlias, TypeVar

from game.logic.sudoku.grid import EMPTY, Cell, Grid
from game.logic.sudoku.layout import Layout, Puzzle
from game.logic.sudoku.rules.cage import Cage, digit_sets


@dataclass(frozen=True, slots=True)
class DigitMove:
    """A move that concerns one digit in one cell."""

    cell: Cell
    digit: int


class Place(DigitMove):
    """Write a digit and, unless it clashes, clear the notes that it rules out."""


class PlaceAndClear(Place):
    """Write a digit, and clear notes although it clashes. Only version 1 saves made this move."""


class PlaceAndKeep(Place):
    """Write a digit, and leave every note as it is."""


class Note(DigitMove):
    """Write a pencil note, or strike it out if it is there."""


class Corner(DigitMove):
    """Write a corner note, or rub it out if it is there."""


class Paint(DigitMove):
    """Add the colour with this number to those of the cell, or take that colour off."""


class PaintOver(Paint):
    """Paint in place of the cell's colour. Only saves before version 3 made this move."""


@dataclass(frozen=True, slots=True)
class PaintNote(DigitMove):
    """Give the note of this digit a colour in place of any other, or take that colour off."""

    colour: int


class RuleOut(DigitMove):
    """Remove a candidate, as an explanation has shown that it can be."""


@dataclass(frozen=True, slots=True)
class Erase:
    """Take away the cell's digit, or else its notes, or else its colours."""

    cell: Cell


@dataclass(frozen=True, slots=True)
class FillNotes:
    """Note the candidates in each empty cell, but none struck out, and none among own notes."""


class ResetNotes(FillNotes):
    """Note every candidate, whatever the player wrote. Only version 1 saves made this move."""


@dataclass(frozen=True, slots=True)
class ClearNotes:
    """Take away every note and corner note, and forget which were struck out."""


@dataclass(frozen=True, slots=True)
class ClearColours:
    """Take the colours off every cell and note."""


@dataclass(frozen=True, slots=True)
class Restart:
    """Clear the board down to its givens."""


@dataclass(frozen=True, slots=True)
class Strike:
    """Strike out one combination of the cage that has these cells, or bring it back."""

    cells: tuple[Cell, ...]
    digits: tuple[int, ...]
    """From the lowest."""


@dataclass(frozen=True, slots=True)
class Together:
    """Moves in several cells, which are undone as one."""

    moves: tuple[DigitMove | Erase, ...]


Move: TypeAlias = (
    DigitMove | Erase | FillNotes | ClearNotes | ClearColours | Restart | Strike | Together
)


def cell_of(move: Move) -> Cell | None:
    """The cell in which a move was made, or None for a move on the whole board."""
    if isinstance(move, Together):
        return move.moves[0].cell
    if isinstance(move, Strike):
        return move.cells[0]
    return move.cell if isinstance(move, DigitMove | Erase) else None


T = TypeVar("T")

Marks: TypeAlias = tuple[frozenset[int], ...]
"""Some digits for each cell."""

NONE: frozenset[int] = frozenset()

COLOURS = range(1, 10)
"""The colours that a cell or a note can be given, on a board of any size."""


class NoteColour(NamedTuple):
    """The colour of one note."""

    cell: Cell
    digit: int
    colour: int


class IllegalMove(Exception):
    """Raised for a move that cannot be made. The game stays as it was."""


class GivenCell(IllegalMove):
    """Raised for a move that would change a given."""


class NoSuchDigit(IllegalMove):
    """Raised for a digit that the board does not have."""


class NoSuchColour(NoSuchDigit):
    """Raised for a digit that stands for no colour."""


class NoChange(IllegalMove):
    """Raised for a move that would change nothing."""


@dataclass(frozen=True, slots=True)
class Board:
    """A puzzle with everything that the player has written on it."""

    puzzle: Puzzle
    digits: Grid
    notes: Marks
    """Notes stay under a digit, unseen, and return when it is erased."""
    corners: Marks
    colours: Marks
    struck: Marks
    """Notes that the player wrote and then took out, while others stayed in the cell."""
    ruled_out: Marks
    """Candidates that explanations have removed."""
    filled: frozenset[Cell] = frozenset()
    """The cells whose notes the game wrote. Any others' notes are the player's own."""
    strikes: frozenset[Strike] = frozenset()
    """The combinations that are struck out. They are the player's jottings, and decide nothing."""
    note_colours: frozenset[NoteColour] = frozenset()
    """A colour goes when its note does."""

    @classmethod
    def start(cls, puzzle: Puzzle) -> Self:
        blank = (NONE,) * len(puzzle.givens)
        return cls(puzzle, puzzle.givens, blank, blank, blank, blank, blank)

    @property
    def layout(self) -> Layout:
        return self.puzzle.layout

    @property
    def givens(self) -> Grid:
        return self.puzzle.givens

    def with_digits(self, digits: Grid) -> Self:
        return replace(self, digits=digits)

    def is_given(self, cell: Cell) -> bool:
        return self.givens[cell] != EMPTY

    @property
    def share_filled(self) -> float:
        """How many of the puzzle's gaps hold a digit, right or wrong, from 0 to 1."""
        return 1 - self.digits.count(EMPTY) / max(1, self.puzzle.givens.count(EMPTY))

    def remaining(self, digit: int) -> int:
        return max(0, self.layout.side - self.digits.count(digit))

    def legal(self, cell: Cell) -> frozenset[int]:
        """The digits that neither a peer nor an explanation has ruled out."""
        seen = {self.digits[peer] for peer in self.layout.peers[cell]}
        return frozenset(self.layout.digits) - seen - self.ruled_out[cell]

    def noted(self, cell: Cell) -> frozenset[int]:
        """The digits that the cell has as notes of either sort."""
        return self.notes[cell] | self.corners[cell]

    def candidates(self, cell: Cell) -> frozenset[int]:
        """What an empty cell may be, by its notes or, if it has none, by the digits that it sees.

        This is no more than filling in the notes would show, so it is free in a scored game.
        """
        if self.digits[cell] != EMPTY:
            return NONE
        return (self.notes[cell] or self.legal(cell)) | self.corners[cell]

    def combinations(self, cage: Cage) -> list[Strike]:
        """The strike for each set of digits that makes the cage's sum, with those written in it."""
        written = {self.digits[cell] for cell in cage.cells} - {EMPTY}
        sets = digit_sets(self.layout.side, len(cage.cells), cage.total) if cage.total else ()
        return [Strike(cage.cells, digits) for digits in sets if written.issubset(digits)]


def apply(board: Board, move: Move) -> Board:
    """The board after the move. Raises a kind of IllegalMove."""
    cells = board.layout.cells
    match move:
        case Together(moves) if moves:
            return reduce(apply, moves, board)
        case DigitMove(cell, digit) if cell in cells:
            if digit not in (COLOURS if isinstance(move, Paint) else board.layout.digits):
                raise NoSuchDigit
            changed = _write(board, move)
        case Erase(cell) if cell in cells:
            changed = _erase(board, cell)
        case ResetNotes():
            changed = _fill_notes(
                replace(board, notes=(NONE,) * len(cells), struck=(NONE,) * len(cells))
            )
        case FillNotes():
            changed = _fill_notes(board)
        case ClearNotes():
            blank = (NONE,) * len(cells)
            changed = replace(board, notes=blank, corners=blank, struck=blank)
        case ClearColours():
            changed = replace(board, colours=(NONE,) * len(cells), note_colours=frozenset())
        case Strike() if _is_combination(board.layout, move):
            changed = replace(board, strikes=board.strikes ^ {move})
        case Restart():
            changed = Board.start(board.puzzle)
        case _:
            raise IllegalMove
    if changed == board:
        raise NoChange
    return _without_lost_colours(board, changed) if changed.note_colours else changed


def _without_lost_colours(before: Board, after: Board) -> Board:
    """The later board, less the colours of the notes that the earlier one had and it lacks."""
    lost = {
        NoteColour(cell, digit, colour)
        for was, now in ((before.notes, after.notes), (before.corners, after.corners))
        for cell in after.layout.cells
        if was[cell] is not now[cell]
        for digit in was[cell] - after.noted(cell)
        for colour in COLOURS
    }
    return replace(after, note_colours=after.note_colours - lost) if lost else after


def _is_combination(layout: Layout, strike: Strike) -> bool:
    cells, total = strike.cells, sum(strike.digits)
    is_cage = Cage(cells, total) in layout.rules
    return is_cage and strike.digits in digit_sets(layout.side, len(cells), total)


def _write(board: Board, move: DigitMove) -> Board:
    cell, digit = move.cell, move.digit
    if isinstance(move, Paint):
        kept = board.colours[cell] & {digit} if isinstance(move, PaintOver) else board.colours[cell]
        return replace(board, colours=_marked(board.colours, cell, kept ^ {digit}))
    if board.is_given(cell):
        raise GivenCell
    match move:
        case Place() if digit != board.digits[cell]:
            return _place(board, move)
        case _ if board.digits[cell] != EMPTY:
            return board
        case Note():
            notes = board.notes[cell] ^ {digit}
            struck = (board.struck[cell] | {digit}) - notes if notes else NONE
            return replace(
                board,
                notes=_marked(board.notes, cell, notes),
                struck=_marked(board.struck, cell, struck),
                filled=board.filled if board.notes[cell] else board.filled - {cell},
            )
        case Corner():
            return replace(
                board, corners=_marked(board.corners, cell, board.corners[cell] ^ {digit})
            )
        case RuleOut():
            return _rule_out(board, cell, digit)
        case PaintNote() if digit in board.noted(cell):
            return _paint_note(board, NoteColour(cell, digit, move.colour))
    return board


def _paint_note(board: Board, painted: NoteColour) -> Board:
    if painted.colour not in COLOURS:
        raise NoSuchColour
    others = {painted._replace(colour=each) for each in COLOURS if each != painted.colour}
    return replace(board, note_colours=(board.note_colours - others) ^ {painted})


def _place(board: Board, move: Place) -> Board:
    layout, digits = board.layout, _with(board.digits, move.cell, move.digit)
    clashes = layout.is_clashing(digits, move.cell) and not isinstance(move, PlaceAndClear)
    if clashes or isinstance(move, PlaceAndKeep):
        return board.with_digits(digits)
    notes, corners = (_cleared_by(move, layout, marks) for marks in (board.notes, board.corners))
    return replace(board, digits=digits, notes=notes, corners=corners)


def _fill_notes(board: Board) -> Board:
    """Notes under a digit stay too, so that erasing it brings them back."""
    empty = (cell for cell in board.layout.cells if board.digits[cell] == EMPTY)
    cells = {cell for cell in empty if cell in board.filled or not board.notes[cell]}
    notes = tuple(
        _shared(board.legal(cell) - board.struck[cell]) if cell in cells else notes
        for cell, notes in enumerate(board.notes)
    )
    return replace(board, notes=notes, filled=board.filled | cells)


def _rule_out(board: Board, cell: Cell, digit: int) -> Board:
    """Remove a candidate. A cell without notes gets the others, so that the removal shows."""
    notes = (board.notes[cell] - {digit}) or (board.legal(cell) - board.struck[cell] - {digit})
    return replace(
        board,
        notes=_marked(board.notes, cell, notes),
        corners=_marked(board.corners, cell, board.corners[cell] - {digit}),
        ruled_out=_marked(board.ruled_out, cell, board.ruled_out[cell] | {digit}),
        filled=board.filled if board.notes[cell] - {digit} else board.filled | {cell},
    )


def _erase(board: Board, cell: Cell) -> Board:
    if board.digits[cell] != board.givens[cell]:
        return replace(board, digits=_with(board.digits, cell, EMPTY))
    if board.notes[cell] or board.corners[cell]:
        notes, corners, struck = (
            _marked(marks, cell, NONE) for marks in (board.notes, board.corners, board.struck)
        )
        return replace(board, notes=notes, corners=corners, struck=struck)
    if board.is_given(cell) and not board.colours[cell]:
        raise GivenCell
    return replace(board, colours=_marked(board.colours, cell, NONE))


def _cleared_by(placed: Place, layout: Layout, marks: Marks) -> Marks:
    for peer in layout.peers[placed.cell]:
        if placed.digit in marks[peer]:
            marks = _marked(marks, peer, marks[peer] - {placed.digit})
    return marks


def _marked(marks: Marks, cell: Cell, digits: frozenset[int]) -> Marks:
    return _with(marks, cell, _shared(digits))


@lru_cache(maxsize=4096)
def _shared(digits: frozenset[int]) -> frozenset[int]:
    """One object for equal sets: there are few different ones, and each takes much memory."""
    return digits


def _with(values: tuple[T, ...], cell: Cell, value: T) -> tuple[T, ...]:
    return (*values[:cell], value, *values[cell + 1 :])
