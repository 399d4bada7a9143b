"""The saved games in `saves/`. `save_format.py` says what such a file holds.

There are named saves, and an autosave for each game in progress, so that starting or loading
another game destroys nothing. A save's preview is enough to list it and is quick to read: a
Sudoku's has only its first move.
"""

import os
import zlib
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from functools import partial

from game.logic.saved_game import SavedGame, StopVisit
from game.logic.sudoku.game import Game, Spent
from game.logic.sudoku.level import Level
from game.logic.words.round import Round
from game.storage.folder import DataFolder
from game.storage.records import RecordFile
from game.storage.save_format import (
    VERSION,
    from_document,
    order_at,
    order_in,
    preview_from_document,
    to_document,
)
from game.storage.sudoku_format import StoredSpent
from game.storage.writer import BackgroundWriter

_SAVES = "saves"


def new_game_id() -> str:
    return os.urandom(6).hex()


def daily_game_id(level: Level, day: date) -> str:
    """The id of a day's puzzle, which is one game however often it is opened."""
    return f"da{day:%Y%m%d}{level.difficulty}"


def level_and_day_of(game_id: str) -> tuple[Level, date] | None:
    """What `daily_game_id` made an id from. None for any other id."""
    with suppress(ValueError):
        day = date.fromisoformat(game_id[2:10])
        return next(((each, day) for each in Level if daily_game_id(each, day) == game_id), None)
    return None


def twist_game_id(day: date) -> str:
    return f"db{day:%Y%m%d}"


def daily_round_id(language: str, day: date) -> str:
    return f"dd{day:%Y%m%d}{language.encode().hex()}"


class Saves:
    """Writes, lists, resumes and deletes the saves of both games."""

    def __init__(self, folder: DataFolder, writer: BackgroundWriter) -> None:
        self._folder = folder
        self._writer = writer
        self._spent = RecordFile(folder, writer, "spent.json", StoredSpent, Spent.at_least)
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

    def whole(self, save: SavedGame) -> SavedGame | None:
        """A preview's save with all its moves, only to look at. Another thread may ask."""
        return self._read(save.file, whole=True)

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
        self._highest_order = max(self._highest_order + 1, order_at(save.saved_at))
        return save._replace(order=self._highest_order)

    def _order_of(self, file: str) -> int:
        """Where a save stands among the others. A file's own time is lost when it is copied."""
        if file in self._unwritten:
            return save.order if (save := self._unwritten.get(file)) else 0
        order = self._folder.read_json(file, order_in, VERSION) or 0
        self._highest_order = max(self._highest_order, order)
        return order

    def _files(self, prefix: str) -> list[str]:
        return list(dict.fromkeys((*self._unwritten, *self._folder.newest_first(_SAVES, prefix))))

    def _read(self, file: str, *, whole: bool) -> SavedGame | None:
        if file in self._unwritten:
            return self._unwritten.get(file)
        save = self._folder.read_json(
            file, from_document if whole else preview_from_document, VERSION
        )
        return save and save._replace(file=file)


def _has_other_moves(one: Game | Round | StopVisit, other: Game | Round | StopVisit) -> bool:
    """Whether something was played in one that the other lacks."""
    ahead, behind = (
        game.moves[: game.done] if isinstance(game, Game) else getattr(game, "guesses", ())
        for game in (one, other)
    )
    return ahead != behind[: len(ahead)]


def _autosave_file(game_id: str) -> str:
    return f"{_SAVES}/auto-{game_id}.json"


def _named_file(game_id: str, tag: str) -> str:
    return f"{_SAVES}/game-{game_id}-{tag}.json"
