"""Making sure that everything is on the disk before the game ends."""

import os
import tempfile
from itertools import count
from pathlib import Path

from game.services.context import ServiceContext
from game.wording.files import problem_sentence


class QuitService:
    """Writes what is due and, if the data folder refuses it, saves everything in a new one."""

    def __init__(self, context: ServiceContext) -> None:
        self._context = context
        self._files = context.files

    @property
    def folder(self) -> Path:
        return self._files.folder.path

    @property
    def saved_elsewhere(self) -> bool:
        """Whether the folder is no longer the one that the game was started with."""
        return self._files.folder.moved

    @property
    def command(self) -> str:
        """The command that starts the game on the folder in use."""
        return f'zmej --data-dir "{self.folder}"'

    def save(self) -> str | None:
        """Write all that is due. Returns why something is not saved, or None if everything is."""
        unsaved = self._files.write_everything()
        return problem_sentence(unsaved[0], closing=True) if unsaved else None

    def save_in(self, place: Path) -> str | None:
        """As `save`, but to a new data folder made inside `place`. Raises OSError."""
        name = f"zmej-{self._context.today()}"
        folders = (place / (f"{name}-{number}" if number > 1 else name) for number in count(1))
        self._files.folder.move_to(next(each for each in folders if not os.path.lexists(each)))
        return self.save()


def home_folder() -> Path:
    return typed_folder("~")


def temporary_folder() -> Path | None:
    """None if the system has none that can be written."""
    try:
        return Path(tempfile.gettempdir())
    except FileNotFoundError:
        return None


def typed_folder(text: str) -> Path:
    """The folder that a player means by a path, which a file manager may have put in quotes."""
    return Path(os.path.expanduser(text.strip("\"'"))).absolute()  # noqa: PTH111 - it never raises
