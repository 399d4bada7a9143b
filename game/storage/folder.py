"""The player's data folder: whole-or-nothing writes, and care for what cannot be read."""

import json
import os
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from enum import Enum, auto
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias, TypeVar

from game.storage.text import NotText, decode

T = TypeVar("T")

Document: TypeAlias = dict[str, Any]

FORMAT_VERSION = 1
MAX_FILE_BYTES = 16 * 2**20


class Trouble(Enum):
    DAMAGED = auto()
    """The detail is the name that the file is now kept under."""
    BAD_LINES = auto()
    """The detail is the file that the lines are now kept in."""
    NEWER = auto()
    UNREADABLE = auto()
    UNWRITABLE = auto()


class Problem(NamedTuple):
    trouble: Trouble
    file: str
    detail: str = ""


def default_location() -> Path:
    if chosen := os.environ.get("ZMEJ_DATA_DIR"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_data_path("zmej", appauthor=False)


class DataFolder:
    """Files are named relative to the folder. What goes wrong is reported, never raised."""

    def __init__(self, path: Path) -> None:
        self.path = path.expanduser().absolute()
        self._problems: deque[Problem] = deque()
        self._untouchable: dict[str, Problem] = {}
        self._failing = False

    def problems(self) -> Iterator[Problem]:
        """What the player has not been told yet."""
        while self._problems:
            yield self._problems.popleft()

    def report(self, problem: Problem) -> None:
        self._problems.append(problem)

    def read_text(self, name: str) -> str | None:
        try:
            with (self.path / name).open("rb") as file:
                data = file.read(MAX_FILE_BYTES + 1)
            if len(data) <= MAX_FILE_BYTES:
                return decode(data)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            self.leave_untouched(Problem(Trouble.UNREADABLE, name, error.strerror or ""))
            return None
        except NotText:
            pass
        self._keep_aside(name)
        return None

    def read_json(self, name: str, parse: Callable[[Document], T]) -> T | None:
        """What `parse` makes of the file. It raises ValueError where the content is wrong."""
        text = self.read_text(name)
        if text is None:
            return None
        try:
            document = json.loads(text)
            if field(document, "version", int) <= FORMAT_VERSION:
                return parse(document)
            self.leave_untouched(Problem(Trouble.NEWER, name))
        except (ValueError, RecursionError):
            self._keep_aside(name)
        return None

    def write_text(self, name: str, text: str, *, insist: bool = False) -> bool:
        return self.write(name, text.encode(errors="replace"), insist=insist)

    def write(self, name: str, data: bytes, *, insist: bool = False) -> bool:
        """Replace the file at one stroke, and say whether that worked.

        A run of failures is reported once, unless the caller insists on an answer.
        """
        if name in self._untouchable:
            if insist:
                self.report(self._untouchable[name])
            return False
        try:
            _replace(self.path / name, data)
        except OSError as error:
            if insist or not self._failing:
                self.report(Problem(Trouble.UNWRITABLE, name, error.strerror or ""))
            self._failing = True
            return False
        self._failing = False
        return True

    def write_json(self, name: str, document: Document, *, insist: bool = False) -> bool:
        text = json.dumps({"version": FORMAT_VERSION, **document}, ensure_ascii=False)
        return self.write_text(name, text + "\n", insist=insist)

    def remove(self, name: str) -> None:
        if name in self._untouchable:
            return
        try:
            (self.path / name).unlink()
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self.report(Problem(Trouble.UNWRITABLE, name, error.strerror or ""))

    def newest_first(self, pattern: str) -> list[str]:
        written: dict[str, int] = {}
        with suppress(OSError):
            for path in self.path.glob(pattern):
                with suppress(OSError):
                    written[path.relative_to(self.path).as_posix()] = path.stat().st_mtime_ns
        return sorted(written, key=written.__getitem__, reverse=True)

    def leave_untouched(self, problem: Problem) -> None:
        """Never write over this file: it holds something that this run could not read."""
        if problem.file not in self._untouchable:
            self._untouchable[problem.file] = problem
            self.report(problem)

    def _keep_aside(self, name: str) -> None:
        candidates = (f"{name}.damaged-{number}" for number in count(1))
        aside = next(other for other in candidates if not (self.path / other).exists())
        try:
            (self.path / name).rename(self.path / aside)
        except OSError as error:
            self.leave_untouched(Problem(Trouble.UNREADABLE, name, error.strerror or ""))
        else:
            self.report(Problem(Trouble.DAMAGED, name, aside))


def field(document: object, key: str, kind: type[T], *, missing: T | None = None) -> T:
    """A value of exactly this type from a JSON object. Raises ValueError otherwise."""
    value = document.get(key, missing) if isinstance(document, dict) else None
    if type(value) is not kind:
        raise ValueError(f"{key} is not a {kind.__name__}")
    return value


def _replace(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        # The file system's own stamp is too coarse to order writes that follow closely.
        with suppress(OSError):
            os.utime(draft, ns=(time.time_ns(),) * 2)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
