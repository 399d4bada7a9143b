"""The saved games in `saves/`: named saves, and an autosave for each game in progress.

Since each game has an autosave of its own, starting or loading another destroys nothing.
"""

import os
import zlib
from collections.abc import Iterator
from datetime import date
from functools import partial

from game.logic.saved_game import SavedGame
from game.logic.sudoku.game import Game, Spent
from game.logic.sudoku.level import Level
from game.logic.words.round import Round
from game.storage.folder import DataFolder
from game.storage.records import RecordFile
from game.storage.save_format import from_document, outline_of, to_document
from game.storage.sudoku_format import parse_spent, spent_document
from game.storage.writer import BackgroundWriter

_SAVES = "saves"


def new_game_id() -> str:
    return os.urandom(6).hex()


def daily_game_id(level: Level, day: date) -> str:
    """A day's puzzle is one game, however often it is opened."""
    return f"da{day:%Y%m%d}{level.difficulty}"


def daily_round_id(language: str, day: date) -> str:
    return f"dd{day:%Y%m%d}{language.encode().hex()}"


class Saves:
    def __init__(self, folder: DataFolder, writer: BackgroundWriter) -> None:
        self._folder = folder
        self._writer = writer
        self._spent = RecordFile(
            folder, writer, "spent.json", parse_spent, spent_document, Spent.at_least
        )
        self._window = os.urandom(4).hex()
        self._own_stamps: dict[str, int | None] = {}
        self._unwritten: dict[str, SavedGame | None] = {}
        """Autosaves that the disk has not taken, and None for those that it has not let go."""

    def autosave(self, save: SavedGame) -> None:
        file = _autosave_file(save.game.id)
        self._writer.write_soon(file, partial(self._write_autosave, file, save))

    def save(self, save: SavedGame) -> bool:
        """Keep the game under its name, in place of this game's earlier save of that name."""
        file = _named_file(save.game.id, f"{zlib.crc32(save.name.encode()):08x}")
        return self._folder.write_json(file, to_document(save), insist=True)

    def all(self) -> list[SavedGame]:
        """Every save in outline, the newest first."""
        self._writer.finish()
        return list(self._outlines(""))

    def unfinished(self) -> Iterator[SavedGame]:
        """The games in progress in outline, from the one played last."""
        self._writer.finish()
        return self._outlines("auto-")

    def in_progress(self, game_id: str) -> SavedGame | None:
        """In outline."""
        self._writer.finish()
        return self._read(_autosave_file(game_id), whole=False)

    def check_soon(self, save: SavedGame) -> None:
        """Replay an outline's moves in the background, to find damage before it matters."""
        self._writer.write_soon("check", partial(self._read, save.file, whole=True))

    def resume(self, save: SavedGame) -> SavedGame | None:
        """The whole save, charged all the time and hints that its game has used since."""
        self._writer.finish()
        whole = self._read(save.file, whole=True) if save.file else save
        if whole is None or isinstance(game := whole.game, Round):
            return whole
        if (latest := self.in_progress(game.id)) and isinstance(latest.game, Game):
            game = game.with_spent_at_least(latest.game.spent)
        self._own_stamps[_autosave_file(game.id)] = self._folder.written_at(_autosave_file(game.id))
        return whole._replace(
            game=game.with_spent_at_least(self._spent.read().get(game.id, Spent()))
        )

    def would_lose_moves(self, save: SavedGame) -> bool:
        """Whether resuming this save takes its game back from where the player left it."""
        self._writer.finish()
        autosave = _autosave_file(save.game.id)
        if save.file == autosave:
            return False
        latest, chosen = (self._read(file, whole=True) for file in (autosave, save.file))
        return bool(latest and chosen and _has_more(latest.game, chosen.game))

    def close(self, game: Game | Round) -> None:
        """The game is over or given up: it is no longer one to continue."""
        # Named saves and dailies outlive the autosave, and must be charged what the game spent.
        if isinstance(game, Game) and (
            game.day or self._folder.newest_first(_SAVES, f"game-{game.id}-")
        ):
            self._spent.put(game.id, game.spent)
        file = _autosave_file(game.id)
        self._writer.write_soon(file, partial(self._remove_autosave, file))

    def delete(self, save: SavedGame) -> None:
        if save.file == _autosave_file(save.game.id):
            self.close(save.game)
        else:
            self._folder.remove(save.file)

    def drop_unbegun(self, *, but: str) -> None:
        """Forget the game before this one if nothing was played in it, so that Load stays tidy."""

        def drop() -> None:
            last = next((save for save in self._outlines("auto-") if save.game.id != but), None)
            # A daily word that was opened before midnight must stay that day's.
            if last and not last.game.begun and not last.game.day:
                self.close(last.game)

        self._writer.write_soon(("drop", but), drop)

    def _write_autosave(self, file: str, save: SavedGame) -> bool:
        self._unwritten.pop(file, None)
        with self._folder.locked():
            self._keep_what_another_window_wrote(file, save.game)
            if written := self._folder.write_json(file, to_document(save)):
                self._own_stamps[file] = self._folder.written_at(file)
            else:
                self._unwritten[file] = save._replace(file=file)
        return written

    def _keep_what_another_window_wrote(self, file: str, ours: Game | Round) -> None:
        """Two windows can continue one game. What is overwritten stays, as a save of its own."""
        if self._folder.written_at(file) != self._own_stamps.get(file):
            theirs = self._folder.read_json(file, from_document)
            if theirs and _has_more(theirs.game, ours):
                self._folder.write_json(_named_file(ours.id, self._window), to_document(theirs))

    def _remove_autosave(self, file: str) -> bool:
        """The autosave stays for as long as what the game earned could not be written."""
        self._unwritten[file] = None
        if any(not other.startswith(_SAVES) for other in self._folder.failing):
            return False
        self._folder.remove(file)
        del self._unwritten[file]
        return True

    def _outlines(self, prefix: str) -> Iterator[SavedGame]:
        files = dict.fromkeys(
            (*reversed(self._unwritten), *self._folder.newest_first(_SAVES, prefix))
        )
        return filter(None, (self._read(file, whole=False) for file in files))

    def _read(self, file: str, *, whole: bool) -> SavedGame | None:
        if file in self._unwritten:
            return self._unwritten.get(file)
        save = self._folder.read_json(file, from_document if whole else outline_of)
        return save and save._replace(file=file)


def _has_more(one: Game | Round, other: Game | Round) -> bool:
    """Whether something was played in one that the other lacks."""
    ahead, behind = (
        game.moves[: game.done] if isinstance(game, Game) else game.guesses for game in (one, other)
    )
    return ahead != behind[: len(ahead)]


def _autosave_file(game_id: str) -> str:
    return f"{_SAVES}/auto-{game_id}.json"


def _named_file(game_id: str, tag: str) -> str:
    return f"{_SAVES}/game-{game_id}-{tag}.json"
