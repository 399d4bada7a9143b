"""The fields that a save has for a Sudoku: its puzzle, its moves and what it has spent."""

from bisect import bisect_right
from contextlib import suppress
from dataclasses import replace
from datetime import date
from itertools import accumulate
from typing import Annotated, Any, Self

from msgspec import Meta, Struct, convert, field, structs

from game.logic.saved_game import SavedGame
from game.logic.sudoku import board
from game.logic.sudoku.cursor import CursorState, Pen
from game.logic.sudoku.game import HINTS, Game, Spent, fits, with_known_solution
from game.logic.sudoku.grid import EMPTY, Cell, Grid
from game.logic.sudoku.history import MOST_EVENTS, Act, Event, Gap, History, Jump, Marker
from game.logic.sudoku.layout import CLASSIC, SIDES, Layout, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.record import PuzzleRecord
from game.logic.sudoku.rules.fpuzzles_keys import MOST_CELLS_IN_A_SHAPE, MOST_SHAPES

MAX_MOVES = 100_000
"""A save keeps this many moves for undo, counting one for each cell of a move in several."""

_MOST_CHECKS = 2_000_000
"""Replaying a digit checks every pair and sum, so fewer moves are kept where those are many."""

_TIMES = range(10**12)
"""In milliseconds."""

_LAWS = 8
"""Room for the rules that hold on the whole grid, beside the shapes that a link may draw."""


class StoredSpent(Struct):
    """What a game of Sudoku has spent, as its save and `spent.json` store it."""

    milliseconds: Annotated[int, Meta(ge=0, lt=_TIMES.stop)]
    hints_spent: Annotated[int, Meta(ge=0, le=HINTS)]
    practice: bool = False
    slips: Annotated[int, Meta(ge=0, lt=10**6)] = 0

    @classmethod
    def of(cls, spent: Spent) -> Self:
        return cls(round(spent.seconds * 1000), spent.hints, spent.practice, spent.slips)

    def load(self) -> Spent:
        return Spent(self.milliseconds / 1000, self.hints_spent, self.practice, self.slips)


class StoredPuzzle(PuzzleRecord, frozen=True):
    """A save's puzzle. Before version 3 it was a classic, of which only the givens were stored."""

    side: Annotated[int, Meta(ge=SIDES[0], le=SIDES[-1])] = CLASSIC.side
    givens: str = field(default="", name="puzzle")

    def load(self) -> Puzzle:
        return with_known_solution(self.within_limits())

    def within_limits(self) -> Puzzle:
        """Raises ValueError if the parts do not fit together, or are more than a link may bring."""
        shapes = 0
        for rule in self.rules:
            lists = [each for each in structs.astuple(rule) if isinstance(each, tuple)]
            # A list holds either cells, or shapes of its own, as that of the dots does.
            inner = sum(isinstance(item, tuple) for each in lists for item in each)
            shapes += inner or 1
            longest = 0 if inner else max(map(len, lists), default=0)
            if shapes > MOST_SHAPES + _LAWS or longest > MOST_CELLS_IN_A_SHAPE:
                raise ValueError("too many rules, or too long a one")
            if any(len(group) > self.side for group in rule.groups(self.side)):
                raise ValueError("more different digits than the grid has")
        return self.puzzle()


class _Board(Struct):
    """All that is written on a board, for a save that has had to leave its oldest moves out."""

    digits: Grid
    notes: board.Marks
    corners: board.Marks
    colours: tuple[frozenset[int] | int, ...]
    """Before version 3 a cell had one colour, or 0."""
    struck: board.Marks
    ruled_out: board.Marks
    filled: frozenset[Cell]
    strikes: frozenset[board.Strike] = frozenset()
    note_colours: frozenset[board.NoteColour] = frozenset()

    def load(self, puzzle: Puzzle) -> board.Board:
        layout, marks = puzzle.layout, (self.notes, self.corners, self.struck, self.ruled_out)
        colours = tuple(
            frozenset({each} - {0}) if isinstance(each, int) else each for each in self.colours
        )
        if not (
            all(len(each) == len(layout.cells) for each in (self.digits, colours, *marks))
            and set(self.digits) <= {EMPTY, *layout.digits}
            and all(each.issubset(board.COLOURS) for each in colours)
            and all(
                cell in layout.cells and digit in layout.digits and colour in board.COLOURS
                for cell, digit, colour in self.note_colours
            )
            and all(digits.issubset(layout.digits) for each in marks for digits in each)
            and self.filled.issubset(layout.cells)
        ):
            raise ValueError("a board that does not fit its puzzle")
        if not fits(puzzle.givens, self.digits):
            raise ValueError("a given is changed")
        return replace(board.Board(puzzle, *structs.astuple(self)), colours=colours)


class StoredSudoku(Struct, kw_only=True):
    """A game of Sudoku and its cursor, as a save stores them."""

    level: Level
    start: _Board | None = None
    moves: Annotated[list[list[Any]], Meta(max_length=MAX_MOVES)]
    done: Annotated[int, Meta(ge=0)]
    history: Annotated[list[list[Any]], Meta(max_length=MOST_EVENTS)] | None = None
    explaining: bool = False
    day: str = ""
    stop: str = ""
    typed_in: bool = False
    collection: tuple[str, Annotated[int, Meta(ge=0, lt=10**9)]] | None = None
    cursor: Cell
    selected: list[Cell] = []
    pen: Pen = Pen.ENTRY
    checking: bool = False
    pinned: int = EMPTY
    pairs: bool = False

    @classmethod
    def of(cls, game: Game, save: SavedGame) -> Self:
        cursor = save.cursor
        kept = _moves_that_fit(game)
        start = game.with_moves_done(kept.start).board
        is_blank = start == board.Board.start(start.puzzle)
        return cls(
            level=game.level,
            start=None if is_blank else convert(start, _Board, from_attributes=True),
            moves=[_move_as_list(move) for move in game.moves[kept]],
            done=game.done - kept.start,
            history=[[time, *_act_as_list(act)] for time, act in game.history.events],
            explaining=game.explaining,
            day=game.day.isoformat() if game.day else "",
            stop=save.stop,
            typed_in=save.typed_in,
            collection=save.place,
            cursor=cursor.cell,
            selected=sorted(cursor.others),
            pen=cursor.pen,
            checking=cursor.checking,
            pinned=cursor.pinned,
            pairs=cursor.pairs,
        )

    def load_game(self, game_id: str, puzzle: Puzzle, spent: Spent, version: int) -> Game:
        """The game on this puzzle. Raises ValueError unless it could have been played."""
        may_lack_proof = spent.practice and version >= 3
        if not (puzzle.solution or may_lack_proof) or self.done > len(self.moves):
            raise ValueError("an impossible game")
        if sum(map(_size_of_stored, self.moves)) > _most_moves(puzzle.layout) and version >= 3:
            raise ValueError("too many moves")
        try:
            start = self.start.load(puzzle) if self.start else board.Board.start(puzzle)
            moves = list(map(_load_move, self.moves))
            if version < 2:
                moves = _from_version_1(start, moves)
            game = Game.from_board(game_id, self.level, start, moves)
        except board.IllegalMove as error:
            raise ValueError("an impossible move") from error
        return replace(
            game.with_moves_done(self.done),
            spent=spent,
            history=self._load_history(moves, spent),
            explaining=self.explaining,
            ranked=not self.stop,
            day=date.fromisoformat(self.day) if self.day else None,
        )

    def _load_history(self, moves: list[board.Move], spent: Spent) -> History:
        """It is not replayed here: the game does not depend on it, and opens twice as fast."""
        if self.history is None:
            return History.untimed(moves, len(moves) - self.done, spent.seconds)
        return History.of(map(_load_event, self.history))

    def load_cursor(self, layout: Layout) -> CursorState:
        if not {self.cursor, *self.selected}.issubset(layout.cells):
            raise ValueError("the cursor is outside the grid")
        if self.pinned not in (EMPTY, *layout.digits):
            raise ValueError("a pinned digit that the grid does not have")
        others = frozenset(self.selected) - {self.cursor}
        return CursorState(self.cursor, others, self.pen, self.checking, self.pinned, self.pairs)


# A move is stored as a list: its name, and then the fields that its class declares.
_MOVES: dict[str, type[board.Move]] = {
    "place": board.Place,
    "place-and-clear": board.PlaceAndClear,
    "place-and-keep": board.PlaceAndKeep,
    "note": board.Note,
    "corner": board.Corner,
    "colour": board.Paint,
    "paint": board.PaintOver,
    "colour-note": board.PaintNote,
    "rule-out": board.RuleOut,
    "erase": board.Erase,
    "fill-notes": board.FillNotes,
    "reset-notes": board.ResetNotes,
    "clear-notes": board.ClearNotes,
    "clear-colours": board.ClearColours,
    "restart": board.Restart,
    "strike": board.Strike,
}
_MOVE_NAMES = {kind: name for name, kind in _MOVES.items()}


def _most_moves(layout: Layout) -> int:
    checks = len(layout.pairs) + sum(len(each.cells) for _rule, each in layout.sums)
    return min(MAX_MOVES, _MOST_CHECKS // max(1, checks))


def _size_of_stored(move: list[Any]) -> int:
    return len(move) - 1 if move[:1] == ["together"] else 1


def _moves_that_fit(game: Game) -> slice:
    """The moves that a save keeps: the latest that stand, and then those that can be redone."""
    sizes = [len(move.moves) if isinstance(move, board.Together) else 1 for move in game.moves]
    most = _most_moves(game.board.layout)
    standing = bisect_right(list(accumulate(reversed(sizes[: game.done]))), most)
    first = game.done - standing
    return slice(first, first + bisect_right(list(accumulate(sizes[first:])), most))


def _from_version_1(start: board.Board, moves: list[board.Move]) -> list[board.Move]:
    """Moves that do what these did in version 1, where clashing digits and filling wiped notes."""
    digits = start.digits

    def migrated(move: Any) -> Any:
        nonlocal digits
        match move:
            case board.Together(parts):
                return board.Together(tuple(map(migrated, parts)))
            case board.FillNotes():
                return board.ResetNotes()
            case board.Place() | board.Erase() | board.Restart():
                # On a board without notes only the digits change, which is all that matters here.
                with suppress(board.IllegalMove):
                    digits = board.apply(start.with_digits(digits), move).digits
                    if isinstance(move, board.Place) and start.layout.is_clashing(
                        digits, move.cell
                    ):
                        return board.PlaceAndClear(move.cell, move.digit)
        return move

    return list(map(migrated, moves))


def _act_as_list(act: Act) -> list[Any]:
    match act:
        case Marker():
            return [act.value]
        case Jump(moves):
            return ["jump", moves]
        case Gap(milliseconds):
            return ["gap", milliseconds]
    return _move_as_list(act)


def _load_event(stored: list[Any]) -> Event:
    match stored:
        case [int(time), *act] if time in _TIMES:
            return Event(time, _load_act(act))
    raise ValueError("not an event")


def _load_act(stored: list[Any]) -> Act:
    match stored:
        case ["jump", int(moves)]:
            return Jump(moves)
        case ["gap", int(milliseconds)] if milliseconds in _TIMES:
            return Gap(milliseconds)
        case [str(name)] if name not in _MOVES:
            return Marker(name)
    return _load_move(stored)


def _move_as_list(move: board.Move) -> list[Any]:
    match move:
        case board.PaintNote(cell, digit, colour):
            return [_MOVE_NAMES[type(move)], cell, digit, colour]
        case board.DigitMove(cell, digit):
            return [_MOVE_NAMES[type(move)], cell, digit]
        case board.Erase(cell):
            return [_MOVE_NAMES[type(move)], cell]
        case board.Strike(cells, digits):
            return [_MOVE_NAMES[type(move)], list(cells), list(digits)]
        case board.Together(moves):
            return ["together", *map(_move_as_list, moves)]
    return [_MOVE_NAMES[type(move)]]


def _load_move(stored: object) -> board.Move:
    match stored:
        case ["together", *parts]:
            moves = map(_load_move, parts)
            in_cells = tuple(m for m in moves if isinstance(m, board.DigitMove | board.Erase))
            if len(in_cells) == len(parts):
                return board.Together(in_cells)
        case [str(name), *values] if kind := _MOVES.get(name):
            return convert(dict(zip(kind.__match_args__, values, strict=True)), kind)
    raise ValueError("not a move")
