"""The saved games in `saves/`, and their format, which docs/files.md describes.

There are named saves, and an autosave for each game in progress, so that starting or loading
another game destroys nothing. A save's preview is enough to list it and is quick to read: a
Sudoku's has only its first move.
"""

import os
import zlib
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime
from functools import partial
from typing import Annotated, Any, Literal, Self, TypeAlias

from msgspec import Meta, Struct, convert, to_builtins

from game.logic.names import tidy
from game.logic.saved_game import SavedGame
from game.logic.sudoku import board
from game.logic.sudoku.cursor import CursorState, Pen
from game.logic.sudoku.game import HINTS, Game, Spent
from game.logic.sudoku.grid import to_line
from game.logic.sudoku.layout import CLASSIC, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.solver import solutions
from game.logic.words.mode import WordsMode
from game.logic.words.round import Round, is_possible
from game.storage.folder import DataFolder, Document
from game.storage.records import RecordFile
from game.storage.writer import BackgroundWriter

MAX_MOVES = 100_000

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
        self._unwritten: dict[str, SavedGame | None] = {}
        """Autosaves that could not be written, and None for those that wait to be removed."""

    def autosave(self, save: SavedGame) -> None:
        file = _autosave_file(save.game.id)
        self._writer.write_soon(file, partial(self._write_autosave, file, save))

    def save(self, save: SavedGame) -> bool:
        """Keep the game under its name, in place of this game's earlier save of that name."""
        file = _named_file(save.game.id, f"{zlib.crc32(save.name.encode()):08x}")
        return self._folder.write_json(file, to_document(save), will_retry=False)

    def all(self) -> list[SavedGame]:
        """A preview of every save, the newest first."""
        self._writer.finish()
        return list(self._previews(""))

    def unfinished(self) -> Iterator[SavedGame]:
        """A preview of each game in progress, from the one played last."""
        self._writer.finish()
        return self._previews("auto-")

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
        if whole is None or isinstance(game := whole.game, Round):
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

    def remove_autosave(self, game: Game | Round) -> None:
        """Remove the autosave of a game that is over or given up."""
        # Named saves and dailies outlive the autosave, and must be charged what the game spent.
        if isinstance(game, Game) and (
            game.day or self._folder.newest_first(_SAVES, f"game-{game.id}-")
        ):
            self._spent.put(game.id, game.spent)
        file = _autosave_file(game.id)
        self._writer.write_soon(file, partial(self._remove_autosave, file))

    def delete(self, save: SavedGame) -> None:
        if save.file == _autosave_file(save.game.id):
            self.remove_autosave(save.game)
        else:
            self._folder.remove(save.file)

    def drop_unbegun(self, *, but: str) -> None:
        """Remove the previous game's autosave if nothing was played in it, to keep Load short."""

        def drop() -> None:
            last = next((save for save in self._previews("auto-") if save.game.id != but), None)
            # A daily word that was opened before midnight must stay that day's.
            if last and not last.game.begun and not last.game.day:
                self.remove_autosave(last.game)

        self._writer.write_soon(("drop", but), drop)

    def _write_autosave(self, file: str, save: SavedGame) -> bool:
        self._unwritten.pop(file, None)
        with self._folder.locked():
            self._keep_other_windows_moves(file, save.game)
            if written := self._folder.write_json(file, to_document(save)):
                self._known_times[file] = self._folder.written_at(file)
            else:
                self._unwritten[file] = save._replace(file=file)
        return written

    def _keep_other_windows_moves(self, file: str, ours: Game | Round) -> None:
        """If another window has played on in this game, keep its autosave as a named save."""
        if self._folder.written_at(file) != self._known_times.get(file):
            theirs = self._folder.read_json(file, from_document)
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

    def _previews(self, prefix: str) -> Iterator[SavedGame]:
        files = dict.fromkeys(
            (*reversed(self._unwritten), *self._folder.newest_first(_SAVES, prefix))
        )
        return filter(None, (self._read(file, whole=False) for file in files))

    def _read(self, file: str, *, whole: bool) -> SavedGame | None:
        if file in self._unwritten:
            return self._unwritten.get(file)
        save = self._folder.read_json(file, from_document if whole else _preview_from_document)
        return save and save._replace(file=file)


def _has_other_moves(one: Game | Round, other: Game | Round) -> bool:
    """Whether something was played in one that the other lacks."""
    ahead, behind = (
        game.moves[: game.done] if isinstance(game, Game) else game.guesses for game in (one, other)
    )
    return ahead != behind[: len(ahead)]


def _autosave_file(game_id: str) -> str:
    return f"{_SAVES}/auto-{game_id}.json"


def _named_file(game_id: str, tag: str) -> str:
    return f"{_SAVES}/game-{game_id}-{tag}.json"


def to_document(save: SavedGame) -> Document:
    game, saved_at = save.game, save.saved_at.isoformat(timespec="seconds")
    header = partial(_Header, game.id, save.name, saved_at)
    if isinstance(game, Round):
        return {**to_builtins(header("words")), **to_builtins(StoredRound.of(game))}
    sudoku, spent = _Sudoku.of(game, save.cursor, save.stop), _Spent.of(game.spent)
    return {**to_builtins(header("sudoku")), **to_builtins(sudoku), **to_builtins(spent)}


def from_document(document: Document) -> SavedGame:
    """The save in a document. Raises ValueError unless its game could have been played."""
    header = convert(document, _Header)
    saved_at, name = datetime.fromisoformat(header.saved_at), tidy(header.name)
    if header.game == "words":
        return SavedGame(convert(document, StoredRound).load(), saved_at, name)
    sudoku, spent = convert(document, _Sudoku), convert(document, _Spent)
    game = sudoku.load_game(header.id, spent.load())
    return SavedGame(game, saved_at, name, sudoku.load_cursor(), stop=sudoku.stop)


def _preview_from_document(document: Document) -> SavedGame:
    if isinstance(moves := document.get("moves"), list):
        document = document | {"moves": moves[:1], "done": 0}
    return from_document(document)


class _Header(Struct):
    """The fields that every save has. Those of its game stand beside them, in the same object."""

    # The id becomes part of a file name.
    id: Annotated[str, Meta(pattern=r"^[0-9a-f]{1,32}\Z")]
    name: str
    saved_at: str
    game: Literal["words", "sudoku"]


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


class _Sudoku(Struct, kw_only=True):
    """A game of Sudoku and its cursor, as a save stores them."""

    level: Level
    puzzle: str
    moves: Annotated[list[list[Any]], Meta(max_length=MAX_MOVES)]
    done: Annotated[int, Meta(ge=0)]
    explaining: bool = False
    day: str = ""
    stop: str = ""
    cursor: _Cell
    selected: list[_Cell] = []
    pen: Pen = Pen.ENTRY
    checking: bool = False

    @classmethod
    def of(cls, game: Game, cursor: CursorState, stop: str) -> Self:
        return cls(
            level=game.level,
            puzzle=to_line(game.board.givens),
            moves=[_move_as_list(move) for move in game.moves],
            done=game.done,
            explaining=game.explaining,
            day=game.day.isoformat() if game.day else "",
            stop=stop,
            cursor=cursor.cell,
            selected=sorted(cursor.others),
            pen=cursor.pen,
            checking=cursor.checking,
        )

    def load_game(self, game_id: str, spent: Spent) -> Game:
        puzzle = Puzzle.from_line(CLASSIC, self.puzzle)
        if len(solutions(puzzle)) != 1 or self.done > len(self.moves):
            raise ValueError("an impossible game")
        try:
            game = Game.start(game_id, self.level, puzzle, list(map(_load_move, self.moves)))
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
    "note": board.Note,
    "corner": board.Corner,
    "paint": board.Paint,
    "rule-out": board.RuleOut,
    "erase": board.Erase,
    "fill-notes": board.FillNotes,
    "restart": board.Restart,
}
_MOVE_NAMES = {kind: name for name, kind in _MOVES.items()}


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
