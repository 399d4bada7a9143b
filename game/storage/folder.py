"""The player's data folder: whole-or-nothing writes, and care for what cannot be read."""

import json
import os
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from enum import Enum, auto
from itertools import count
from pathlib import Path
from typing import NamedTuple, TypeVar

from game.storage import disk
from game.storage.document import Document, field
from game.storage.text import NotText, decode

T = TypeVar("T")

FORMAT_VERSION = 1
MAX_FILE_BYTES = 16 * 2**20
COPIES = "last-good"


class ProblemKind(Enum):
    DAMAGED = auto()
    """The detail is the name that the file is now kept under."""
    RESTORED = auto()
    """The same, and its last good copy has taken its place."""
    BAD_LINES = auto()
    """The detail is the file that the lines are now kept in."""
    NEWER = auto()
    UNREADABLE = auto()
    UNWRITABLE = auto()


class Problem(NamedTuple):
    kind: ProblemKind
    file: str
    detail: str = ""


class _Newer(Exception):
    pass


_DAMAGE = (ValueError, RecursionError, NotText)


def default_location() -> Path:
    if chosen := os.environ.get("ZMEJ_DATA_DIR"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_data_path("zmej", appauthor=False)


class DataFolder:
    """Files are named relative to the folder. What goes wrong is reported, never raised."""

    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.expanduser(path)).absolute()  # noqa: PTH111 - it never raises
        self.locked = disk.FolderLock(self.path).held
        self._problems: deque[Problem] = deque()
        self._untouchable: dict[str, Problem] = {}
        self._failing: set[str] = set()

    @property
    def failing(self) -> frozenset[str]:
        """The files whose last write failed."""
        return frozenset(self._failing)

    def problems(self) -> Iterator[Problem]:
        """What the player has not been told yet."""
        while self._problems:
            yield self._problems.popleft()

    def report(self, problem: Problem) -> None:
        self._problems.append(problem)

    def read(self, name: str, parse: Callable[[str], T]) -> T | None:
        """What `parse` makes of the file's text. It raises ValueError where that is wrong."""
        try:
            return parse(_text_of(self.path / name))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self.leave_untouched(Problem(ProblemKind.UNREADABLE, name, error.strerror or ""))
        except _Newer:
            self.leave_untouched(Problem(ProblemKind.NEWER, name))
        except _DAMAGE:
            return self._recover(name, parse)
        return None

    def read_text(self, name: str) -> str | None:
        return self.read(name, str)

    def read_json(self, name: str, parse: Callable[[Document], T]) -> T | None:
        def parse_text(text: str) -> T:
            document = json.loads(text)
            if field(document, "version", int) > FORMAT_VERSION:
                raise _Newer
            return parse(document)

        return self.read(name, parse_text)

    def write(self, name: str, data: bytes, *, insist: bool = False, copy: bool = True) -> bool:
        """Replace the file and its last good copy, and say whether that worked.

        A run of failures is reported once, unless the caller insists on an answer.
        """
        if name in self._untouchable:
            if insist:
                self.report(self._untouchable[name])
            return False
        with self.locked():
            try:
                self._replace(self.path / name, data, durably=True)
            except OSError as error:
                if insist or not self._failing:
                    self.report(Problem(ProblemKind.UNWRITABLE, name, error.strerror or ""))
                if not insist:
                    self._failing.add(name)
                return False
            self._failing.discard(name)
            if copy:
                with suppress(OSError):
                    self._replace(self.path / COPIES / name, data, durably=False)
        return True

    def write_text(self, name: str, text: str, *, insist: bool = False) -> bool:
        return self.write(name, text.encode(errors="replace"), insist=insist)

    def write_json(self, name: str, document: Document, *, insist: bool = False) -> bool:
        text = json.dumps({"version": FORMAT_VERSION, **document}, ensure_ascii=False)
        return self.write_text(name, text + "\n", insist=insist)

    def remove(self, name: str) -> None:
        self._failing.discard(name)
        if name in self._untouchable:
            return
        try:
            for path in (self.path / name, self.path / COPIES / name):
                with suppress(FileNotFoundError, NotADirectoryError):
                    path.unlink()
        except OSError as error:
            self.report(Problem(ProblemKind.UNWRITABLE, name, error.strerror or ""))

    def written_at(self, name: str) -> int | None:
        with suppress(OSError):
            return (self.path / name).stat().st_mtime_ns
        return None

    def newest_first(self, subfolder: str, prefix: str) -> list[str]:
        """The JSON files in a subfolder whose names start like this."""
        try:
            names = os.listdir(self.path / subfolder)  # noqa: PTH208 - a Path for each is slow
        except OSError:
            return []
        files = (f"{subfolder}/{n}" for n in names if n.startswith(prefix) and n.endswith(".json"))
        return sorted(files, key=lambda file: self.written_at(file) or 0, reverse=True)

    def leave_untouched(self, problem: Problem) -> None:
        """Never write over this file: it holds something that this run could not read."""
        if problem.file not in self._untouchable:
            self._untouchable[problem.file] = problem
            self.report(problem)

    def _replace(self, path: Path, data: bytes, *, durably: bool) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        disk.replace(path, data, drafts=self.path, durably=durably)

    def _recover(self, name: str, parse: Callable[[str], T]) -> T | None:
        with self.locked():
            # Another thread or window may have mended it while this one waited for the lock.
            with suppress(OSError, _Newer, *_DAMAGE):
                return parse(_text_of(self.path / name))
            aside = self._keep_aside(name)
            with suppress(OSError, _Newer, *_DAMAGE):
                text = _text_of(self.path / COPIES / name)
                value = parse(text)
                if aside:
                    self.report(Problem(ProblemKind.RESTORED, name, aside))
                    self.write_text(name, text)
                return value
            if aside:
                self.report(Problem(ProblemKind.DAMAGED, name, aside))
        return None

    def _keep_aside(self, name: str) -> str | None:
        candidates = (f"{name}.damaged-{number}" for number in count(1))
        aside = next(other for other in candidates if self.written_at(other) is None)
        try:
            (self.path / name).rename(self.path / aside)
        except FileNotFoundError:
            return None
        except OSError as error:
            self.leave_untouched(Problem(ProblemKind.UNREADABLE, name, error.strerror or ""))
            return None
        return aside


def _text_of(path: Path) -> str:
    if path.stat().st_size > MAX_FILE_BYTES:
        raise ValueError("too large")
    return decode(path.read_bytes())
