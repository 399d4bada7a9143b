"""The saved games in `saves/`, and their format, which docs/files.md describes.

There are named saves, and an autosave for each game in progress, so that starting or loading
another game destroys nothing. A save's preview is enough to list it and is quick to read: a
Sudoku's has only its first move.
"""

import os
import zlib
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import partial
from itertools import accumulate
from typing import Annotated, Any, Literal, Self, TypeAlias

from msgspec import Meta, Struct, convert, structs, to_builtins

from game.logic.names import tidy
from game.logic.saved_game import SavedGame, StopVisit
from game.logic.sudoku import board
from game.logic.sudoku.cursor import CursorState, Pen
from game.logic.sudoku.game import HINTS, Game, Spent
from game.logic.sudoku.grid import EMPTY, to_line
from game.logic.sudoku.layout import CLASSIC, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.solver import solutions
from game.logic.words.mode import WordsMode
from game.logic.words.round import Round, is_possible
from game.storage.folder import DataFolder, Document
from game.storage.records import RecordFile
from game.storage.writer import BackgroundWriter

VERSION = 2
MAX_MOVES = 100_000
"""A save keeps this many moves for undo, counting one for each cell of a move in several."""

_SAVES = "saves"


def new_game_id() -> str:
    return os.urandom(6).hex()


def daily_game_id(level: Level, day: date) -> str:
    """The id of a day's puzzle, which is one game however often it is opened."""
    return f"da{day:%Y%m%d}{level.difficulty}"


def daily_round_id(language: str, day: date) -> str:
    return f"dd{day:%Y%m%d}{language.encode().hex()}"


class Saves:
    """Writes, lists, resumes and deletes the saves of both games."""

    def __init__(self, folder: DataFolder, writer: BackgroundWriter) -> None:
        self._folder = folder
        self._writer = writer
        self._spent = RecordFile(folder, writer, "spent.json", _Spent, Spent.at_least)
        self._window_id = os.urandom(4).hex()
        self._known_times: dict[str, int | None] = {}
        """The time of each autosave's file when this window last read or wrote it."""
        self._highest_order = 0
        self._unwritten: dict[str, SavedGame | None] = {}
        """Autosaves that could not be written, and None for those that wait to be removed."""

    def autosave(self, save: SavedGame) -> None:
        file = _autosave_file(save.game.id)
        self._writer.write_soon(file, partial(self._write_autosave, file, self._numbered(save)))

    def save(self, save: SavedGame) -> bool:
        """Keep the game under its name, in place of this game's earlier save of that name."""
        file = _named_file(save.game.id, f"{zlib.crc32(save.name.encode()):08x}")
        return self._folder.write_json(file, to_document(self._numbered(save)), will_retry=False)

    def all(self) -> list[SavedGame]:
        """A preview of every save, the newest first."""
        self._writer.finish()
        previews = filter(None, (self._read(file, whole=False) for file in self._files("")))
        return sorted(previews, key=lambda save: save.order, reverse=True)

    def unfinished(self) -> Iterator[SavedGame]:
        """A preview of each game in progress, from the one played last."""
        self._writer.finish()
        return self._unfinished()

    def in_progress(self, game_id: str) -> SavedGame | None:
        """A preview of the game's autosave, if it has one."""
        self._writer.finish()
        return self._read(_autosave_file(game_id), whole=False)

    def check_soon(self, save: SavedGame) -> None:
        """Replay a save's moves in the background, to find damage before it matters."""
        self._writer.write_soon("check", partial(self._read, save.file, whole=True))

    def resume(self, save: SavedGame) -> SavedGame | None:
        """The whole save, charged all the time and hints that its game has used since."""
        self._writer.finish()
        whole = self._read(save.file, whole=True) if save.file else save
        if whole is None or not isinstance(game := whole.game, Game):
            return whole
        if (latest := self.in_progress(game.id)) and isinstance(latest.game, Game):
            game = game.with_spent_at_least(latest.game.spent)
        autosave, spent = _autosave_file(game.id), self._spent.read().get(game.id, Spent())
        self._known_times[autosave] = self._folder.written_at(autosave)
        return whole._replace(game=game.with_spent_at_least(spent))

    def would_lose_moves(self, save: SavedGame) -> bool:
        """Whether resuming this save takes its game back from where the player left it."""
        self._writer.finish()
        autosave = _autosave_file(save.game.id)
        if save.file == autosave:
            return False
        latest, chosen = (self._read(file, whole=True) for file in (autosave, save.file))
        return bool(latest and chosen and _has_other_moves(latest.game, chosen.game))

    def remove_autosave(self, game: Game | Round | StopVisit) -> None:
        """Remove the autosave of a game that is over, given up or left untouched."""
        # Named saves and dailies outlive the autosave, and must be charged what the game spent.
        if isinstance(game, Game) and (
            game.day or self._folder.newest_first(_SAVES, f"game-{game.id}-")
        ):
            self._spent.put(game.id, game.spent)
        file = _autosave_file(game.id)
        self._writer.write_soon(file, partial(self._remove_autosave, file))

    def remove_untouched_soon(self, *, except_id: str) -> None:
        """Remove the previous game's autosave if nothing was played in it, as after a kill."""

        def remove() -> None:
            last = next((s for s in self._unfinished() if s.game.id != except_id), None)
            if last and not last.worth_keeping:
                self.remove_autosave(last.game)

        self._writer.write_soon(("untouched", except_id), remove)

    def delete(self, save: SavedGame) -> None:
        if save.file == _autosave_file(save.game.id):
            self.remove_autosave(save.game)
        else:
            self._folder.remove(save.file)

    def _write_autosave(self, file: str, save: SavedGame) -> bool:
        self._unwritten.pop(file, None)
        with self._folder.locked():
            self._keep_other_windows_moves(file, save.game)
            if written := self._folder.write_json(file, to_document(save)):
                self._known_times[file] = self._folder.written_at(file)
            else:
                self._unwritten[file] = save._replace(file=file)
        return written

    def _keep_other_windows_moves(self, file: str, ours: Game | Round | StopVisit) -> None:
        """If another window has played on in this game, keep its autosave as a named save."""
        if self._folder.written_at(file) != self._known_times.get(file):
            theirs = self._folder.read_json(file, from_document, VERSION)
            if theirs and _has_other_moves(theirs.game, ours):
                self._folder.write_json(_named_file(ours.id, self._window_id), to_document(theirs))

    def _remove_autosave(self, file: str) -> bool:
        """Remove an autosave, unless a score or a record is still unwritten."""
        self._unwritten[file] = None
        if any(not other.startswith(_SAVES) for other in self._folder.failing):
            return False
        self._folder.remove(file)
        del self._unwritten[file]
        return True

    def _unfinished(self) -> Iterator[SavedGame]:
        files = sorted(self._files("auto-"), key=self._order_of, reverse=True)
        return filter(None, (self._read(file, whole=False) for file in files))

    def _numbered(self, save: SavedGame) -> SavedGame:
        """The save, ordered after all that were seen, even if the clock has been set back."""
        self._highest_order = max(self._highest_order + 1, _milliseconds(save.saved_at))
        return save._replace(order=self._highest_order)

    def _order_of(self, file: str) -> int:
        """Where a save stands among the others. A file's own time is lost when it is copied."""
        if file in self._unwritten:
            return save.order if (save := self._unwritten.get(file)) else 0
        order = (
            self._folder.read_json(file, lambda d: convert(d, _Header).load_order(), VERSION) or 0
        )
        self._highest_order = max(self._highest_order, order)
        return order

    def _files(self, prefix: str) -> list[str]:
        return list(dict.fromkeys((*self._unwritten, *self._folder.newest_first(_SAVES, prefix))))

    def _read(self, file: str, *, whole: bool) -> SavedGame | None:
        if file in self._unwritten:
            return self._unwritten.get(file)
        save = self._folder.read_json(
            file, from_document if whole else _preview_from_document, VERSION
        )
        return save and save._replace(file=file)


def _has_other_moves(one: Game | Round | StopVisit, other: Game | Round | StopVisit) -> bool:
    """Whether something was played in one that the other lacks."""
    ahead, behind = (
        game.moves[: game.done] if isinstance(game, Game) else getattr(game, "guesses", ())
        for game in (one, other)
    )
    return ahead != behind[: len(ahead)]


def _milliseconds(time: datetime) -> int:
    return (time.replace(tzinfo=None) - datetime(1970, 1, 1)) // timedelta(milliseconds=1)


def _autosave_file(game_id: str) -> str:
    return f"{_SAVES}/auto-{game_id}.json"


def _named_file(game_id: str, tag: str) -> str:
    return f"{_SAVES}/game-{game_id}-{tag}.json"


def to_document(save: SavedGame) -> Document:
    game, saved_at = save.game, save.saved_at.isoformat(timespec="seconds")
    header = partial(_Header, VERSION, game.id, save.name, saved_at, order=save.order)
    parts: tuple[Struct, ...]
    match game:
        case Round():
            parts = (header("words"), StoredRound.of(game))
        case Game():
            parts = (
                header("sudoku"),
                _Sudoku.of(game, save),
                _Spent.of(game.spent),
            )
        case StopVisit():
            parts = (header("trail"), _StopVisit(save.stop, game.is_riddle))
    return {key: value for part in parts for key, value in to_builtins(part).items()}


def from_document(document: Document) -> SavedGame:
    """The save in a document. Raises ValueError unless its game could have been played."""
    header = convert(document, _Header)
    saved_at = datetime.fromisoformat(header.saved_at)
    saved = partial(SavedGame, saved_at=saved_at, name=tidy(header.name), order=header.load_order())
    if header.game == "words":
        return saved(convert(document, StoredRound).load())
    if header.game == "trail":
        visit = convert(document, _StopVisit)
        return saved(StopVisit(visit.riddle, header.id), stop=visit.stop)
    sudoku, spent = convert(document, _Sudoku), convert(document, _Spent)
    game = sudoku.load_game(header, spent.load())
    return saved(game, cursor=sudoku.load_cursor(), stop=sudoku.stop, typed_in=sudoku.typed_in)


def _preview_from_document(document: Document) -> SavedGame:
    if isinstance(moves := document.get("moves"), list):
        document = document | {"moves": moves[:1], "done": 0}
    return from_document(document)


class _Header(Struct):
    """The fields that every save has. Those of its game stand beside them, in the same object."""

    version: int
    # The id becomes part of a file name.
    id: Annotated[str, Meta(pattern=r"^[0-9a-f]{1,32}\Z")]
    name: str
    saved_at: str
    game: Literal["words", "sudoku", "trail"]
    order: int = 0

    def load_order(self) -> int:
        """Version 1 has only the time."""
        return self.order or _milliseconds(datetime.fromisoformat(self.saved_at))


class _StopVisit(Struct):
    """A lesson or a riddle under way, as its save stores it."""

    stop: str
    riddle: bool


class StoredRound(Struct, omit_defaults=True):
    """A round of Words, as a save and the history store it."""

    id: str
    language: str
    answer: str
    guesses: list[str]
    draft: str
    mode: WordsMode = WordsMode.FREE
    other_answers: list[str] = []
    hard: bool = False
    assisted: bool = False
    given_up: bool = False
    day: str = ""
    opened_at: str = ""

    @classmethod
    def of(cls, played: Round) -> Self:
        return cls(
            id=played.id,
            language=played.language,
            answer=played.answer,
            guesses=list(played.guesses),
            draft=played.draft,
            mode=played.mode,
            other_answers=list(played.answers[1:]),
            hard=played.hard,
            assisted=played.assisted,
            given_up=played.given_up,
            day=played.day.isoformat() if played.day else "",
            opened_at=played.opened_at.isoformat(timespec="seconds") if played.opened_at else "",
        )

    def load(self) -> Round:
        played = Round(
            id=self.id,
            language=self.language,
            answers=(self.answer, *self.other_answers),
            mode=self.mode,
            guesses=tuple(self.guesses),
            draft=self.draft,
            hard=self.hard,
            assisted=self.assisted,
            given_up=self.given_up,
            day=date.fromisoformat(self.day) if self.day else None,
            opened_at=datetime.fromisoformat(self.opened_at) if self.opened_at else None,
        )
        if not is_possible(played):
            raise ValueError("an impossible round")
        return played


class _Spent(Struct):
    """What a game of Sudoku has spent, as its save and `spent.json` store it."""

    milliseconds: Annotated[int, Meta(ge=0, lt=10**12)]
    hints_spent: Annotated[int, Meta(ge=0, le=HINTS)]
    practice: bool = False
    slips: Annotated[int, Meta(ge=0, lt=10**6)] = 0

    @classmethod
    def of(cls, spent: Spent) -> Self:
        return cls(round(spent.seconds * 1000), spent.hints, spent.practice, spent.slips)

    def load(self) -> Spent:
        return Spent(self.milliseconds / 1000, self.hints_spent, self.practice, self.slips)


_Cell: TypeAlias = Annotated[int, Meta(ge=0, lt=len(CLASSIC.cells))]


_Digit: TypeAlias = Annotated[int, Meta(ge=0, le=CLASSIC.side)]
_EACH_CELL = Meta(min_length=len(CLASSIC.cells), max_length=len(CLASSIC.cells))
_Marks: TypeAlias = Annotated[
    tuple[frozenset[Annotated[int, Meta(ge=1, le=CLASSIC.side)]], ...], _EACH_CELL
]


class _Board(Struct):
    """All that is written on a board, for a save that has had to leave its oldest moves out."""

    digits: Annotated[tuple[_Digit, ...], _EACH_CELL]
    notes: _Marks
    corners: _Marks
    colours: Annotated[tuple[_Digit, ...], _EACH_CELL]
    struck: _Marks
    ruled_out: _Marks
    filled: frozenset[_Cell]

    def load(self, puzzle: Puzzle) -> board.Board:
        if any(
            given not in (EMPTY, digit)
            for given, digit in zip(puzzle.givens, self.digits, strict=True)
        ):
            raise ValueError("a given is changed")
        return board.Board(puzzle, *structs.astuple(self))


class _Sudoku(Struct, kw_only=True):
    """A game of Sudoku and its cursor, as a save stores them."""

    level: Level
    puzzle: str
    start: _Board | None = None
    moves: Annotated[list[list[Any]], Meta(max_length=MAX_MOVES)]
    done: Annotated[int, Meta(ge=0)]
    explaining: bool = False
    day: str = ""
    stop: str = ""
    typed_in: bool = False
    cursor: _Cell
    selected: list[_Cell] = []
    pen: Pen = Pen.ENTRY
    checking: bool = False

    @classmethod
    def of(cls, game: Game, save: SavedGame) -> Self:
        cursor = save.cursor
        kept = _moves_that_fit(game)
        start = game.with_moves_done(kept.start).board
        is_blank = start == board.Board.start(start.puzzle)
        return cls(
            level=game.level,
            puzzle=to_line(game.board.givens),
            start=None if is_blank else convert(start, _Board, from_attributes=True),
            moves=[_move_as_list(move) for move in game.moves[kept]],
            done=game.done - kept.start,
            explaining=game.explaining,
            day=game.day.isoformat() if game.day else "",
            stop=save.stop,
            typed_in=save.typed_in,
            cursor=cursor.cell,
            selected=sorted(cursor.others),
            pen=cursor.pen,
            checking=cursor.checking,
        )

    def load_game(self, header: _Header, spent: Spent) -> Game:
        puzzle = Puzzle.from_line(CLASSIC, self.puzzle)
        if len(solutions(puzzle)) != 1 or self.done > len(self.moves):
            raise ValueError("an impossible game")
        try:
            start = self.start.load(puzzle) if self.start else board.Board.start(puzzle)
            moves = list(map(_load_move, self.moves))
            if header.version < 2:
                moves = _from_version_1(start, moves)
            game = Game.from_board(header.id, self.level, start, moves)
        except board.IllegalMove as error:
            raise ValueError("an impossible move") from error
        return replace(
            game.with_moves_done(self.done),
            spent=spent,
            explaining=self.explaining,
            ranked=not self.stop,
            day=date.fromisoformat(self.day) if self.day else None,
        )

    def load_cursor(self) -> CursorState:
        others = frozenset(self.selected) - {self.cursor}
        return CursorState(self.cursor, others, self.pen, self.checking)


# A move is stored as a list: its name, and then the fields that its class declares.
_MOVES: dict[str, type[board.Move]] = {
    "place": board.Place,
    "place-and-clear": board.PlaceAndClear,
    "note": board.Note,
    "corner": board.Corner,
    "paint": board.Paint,
    "rule-out": board.RuleOut,
    "erase": board.Erase,
    "fill-notes": board.FillNotes,
    "reset-notes": board.ResetNotes,
    "restart": board.Restart,
}
_MOVE_NAMES = {kind: name for name, kind in _MOVES.items()}


def _moves_that_fit(game: Game) -> slice:
    """The moves that a save keeps: the latest that stand, and then those that can be redone."""
    sizes = [len(move.moves) if isinstance(move, board.Together) else 1 for move in game.moves]
    standing = bisect_right(list(accumulate(reversed(sizes[: game.done]))), MAX_MOVES)
    first = game.done - standing
    return slice(first, first + bisect_right(list(accumulate(sizes[first:])), MAX_MOVES))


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


def _move_as_list(move: board.Move) -> list[Any]:
    match move:
        case board.DigitMove(cell, digit):
            return [_MOVE_NAMES[type(move)], cell, digit]
        case board.Erase(cell):
            return [_MOVE_NAMES[type(move)], cell]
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
