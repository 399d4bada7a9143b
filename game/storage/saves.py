"""The saved games in `saves/`: named saves, and an autosave for each game in progress.

Since each game has an autosave of its own, starting or loading another destroys nothing.
"""

import os
import zlib
from collections.abc import Iterator
from datetime import date, datetime

from game.logic.sudoku.desk import Desk
from game.logic.sudoku.level import Level
from game.logic.sudoku.play import Game, Spent
from game.logic.words.round import Round
from game.storage.folder import DataFolder
from game.storage.records import RecordFile
from game.storage.save_format import Save, from_document, parse_spent, spent_document, to_document
from game.storage.scribe import Scribe


def new_game_id() -> str:
    return os.urandom(6).hex()


def daily_game_id(level: Level, day: date) -> str:
    """A day's puzzle is one game, however often it is opened."""
    return f"da{day:%Y%m%d}{level.difficulty}"


def daily_round_id(language: str, day: date) -> str:
    return f"dd{day:%Y%m%d}{language.encode().hex()}"


class Saves:
    def __init__(self, folder: DataFolder, scribe: Scribe) -> None:
        self._folder = folder
        self._scribe = scribe
        self._spent = RecordFile(folder, scribe, "spent.json", parse_spent, spent_document)

    def autosave(self, game: Game | Round, desk: Desk | None = None) -> None:
        save, file = Save(game, datetime.now(), desk=desk or Desk()), _autosave_file(game.id)
        self._scribe.write_soon(file, lambda: self._folder.write_json(file, to_document(save)))

    def save(self, game: Game, desk: Desk, name: str) -> bool:
        """Keep the game under a name, in place of this game's earlier save of that name."""
        self._scribe.finish()
        document = to_document(Save(game, datetime.now(), name, desk))
        file = f"saves/game-{game.id}-{zlib.crc32(name.encode()):08x}.json"
        return self._folder.write_json(file, document, insist=True)

    def all(self) -> dict[str, Save]:
        """Every save by its file, the newest first."""
        return dict(self._read("saves/*.json"))

    def unfinished(self) -> Iterator[Save]:
        """The games in progress, from the one played last."""
        return (save for _file, save in self._read(_autosave_file("*")))

    def in_progress(self, game_id: str) -> Save | None:
        return next((save for _file, save in self._read(_autosave_file(game_id))), None)

    def resume(self, save: Save) -> Save:
        """The save, with all the time and hints that its game has used since it was made."""
        game = save.game
        if isinstance(game, Round):
            return save
        if latest := self._autosaved_game(game.id):
            game = game.charged(latest.spent)
        return save._replace(game=game.charged(self._spent.read().get(game.id, Spent())))

    def would_lose_moves(self, save: Save) -> bool:
        """Whether resuming this save takes its game back from where the player left it."""
        latest = self._autosaved_game(save.game.id)
        if latest is None or isinstance(save.game, Round):
            return False
        return latest.moves[: latest.done] != save.game.moves[: latest.done]

    def close(self, game: Game | Round) -> None:
        """The game is over or given up: it is no longer one to continue."""
        self._scribe.write_soon(_autosave_file(game.id), lambda: self._close(game))

    def delete(self, file: str, save: Save) -> None:
        if file == _autosave_file(save.game.id):
            self.close(save.game)
        else:
            self._folder.remove(file)

    def drop_unbegun(self, *, but: str) -> None:
        """Forget the game before this one if nothing was played in it, so that Load stays tidy."""
        last = next((save for save in self.unfinished() if save.game.id != but), None)
        # A daily word that was opened before midnight must stay that day's.
        if last and not last.game.begun and not last.game.day:
            self.close(last.game)

    def _close(self, game: Game | Round) -> None:
        # Named saves and dailies outlive the autosave, and must be charged what the game spent.
        named = self._folder.newest_first(f"saves/game-{game.id}-*.json")
        if isinstance(game, Game) and (named or game.day):
            self._spent.put_now(game.id, game.spent, Spent.at_least)
        self._folder.remove(_autosave_file(game.id))

    def _autosaved_game(self, game_id: str) -> Game | None:
        save = self.in_progress(game_id)
        return save.game if save and isinstance(save.game, Game) else None

    def _read(self, pattern: str) -> Iterator[tuple[str, Save]]:
        self._scribe.finish()
        for file in self._folder.newest_first(pattern):
            if save := self._folder.read_json(file, from_document):
                yield file, save


def _autosave_file(game_id: str) -> str:
    return f"saves/auto-{game_id}.json"
