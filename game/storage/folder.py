"""The player's data folder: writing a file atomically, and recovering one that is damaged."""

import errno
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

import msgspec

from game.storage.lock import FolderLock
from game.storage.text import decode

T = TypeVar("T")

Document: TypeAlias = dict[str, Any]
"""A JSON object. `msgspec.convert` checks it against the structure that declares its format."""

FORMAT_VERSION = 1
MAX_FILE_BYTES = 16 * 2**20
COPIES = "last-good"

_DRAFT_PREFIX = ".zmej-draft-"
_RENAME_PAUSES = (0.01, 0.04, 0.15)
_DAMAGE = (ValueError, msgspec.ValidationError, RecursionError)


class ProblemKind(Enum):
    """What can be wrong with one of the player's files."""

    DAMAGED = auto()
    RESTORED = auto()
    """It was damaged, and its last good copy has taken its place."""
    BAD_LINES = auto()
    CONVERTED = auto()
    """It was not UTF-8, and has been rewritten."""
    NEWER = auto()
    UNREADABLE = auto()
    UNWRITABLE = auto()


class Problem(NamedTuple):
    """Something about a file that the player must be told."""

    kind: ProblemKind
    file: str
    detail: str = ""
    """The file that keeps the old content, or else the system's reason."""


class NewerVersion(Exception):
    """Raised when a file is in a format that a later release wrote."""


class _Versioned(msgspec.Struct):
    version: int


def default_location() -> Path:
    if chosen := os.environ.get("ZMEJ_DATA_DIR"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_data_path("zmej", appauthor=False)


class DataFolder:
    """Reads and writes the player's files by name. What goes wrong is reported, never raised."""

    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.expanduser(path)).absolute()  # noqa: PTH111 - it never raises
        self.locked = FolderLock(self.path, clean_up=self._remove_drafts).held
        self._problems: deque[Problem] = deque()
        self._protected: dict[str, Problem] = {}
        self._failing: set[str] = set()

    @property
    def failing(self) -> frozenset[str]:
        """The files whose last write failed."""
        return frozenset(self._failing)

    def problems(self) -> Iterator[Problem]:
        """The problems that the player has not been told of. Each is given once."""
        while self._problems:
            yield self._problems.popleft()

    def report(self, problem: Problem) -> None:
        self._problems.append(problem)

    def protect(self, problem: Problem) -> None:
        """Report that a file could not be read, and never write over it during this run."""
        if problem.file not in self._protected:
            self._protected[problem.file] = problem
            self.report(problem)

    def read(self, name: str, parse: Callable[[bytes], T]) -> T | None:
        """The parsed file, or None. A ValueError from `parse` means that it is damaged."""
        try:
            return parse(_read_bytes(self.path / name))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self.protect(Problem(ProblemKind.UNREADABLE, name, error.strerror or ""))
        except NewerVersion:
            self.protect(Problem(ProblemKind.NEWER, name))
        except _DAMAGE:
            return self._recover(name, parse)
        return None

    def read_json(
        self, name: str, parse: Callable[[Document], T], version: int = FORMAT_VERSION
    ) -> T | None:
        """The parsed file, or None. `version` is the newest of its format that `parse` knows."""

        def parse_bytes(data: bytes) -> T:
            # Given the bytes themselves, json.loads would refuse a file for one bad byte in a name.
            document = json.loads(decode(data, json.detect_encoding(data)))
            if msgspec.convert(document, _Versioned).version > version:
                raise NewerVersion
            return parse(document)

        return self.read(name, parse_bytes)

    def last_good_copy(self, name: str) -> bytes:
        """The file as the game last wrote it, or no bytes if there is no such copy."""
        with suppress(OSError, ValueError):
            return _read_bytes(self.path / COPIES / name)
        return b""

    def write(self, name: str, data: bytes, *, will_retry: bool = True, copy: bool = True) -> bool:
        """Replace the file and its last good copy, and say whether that worked.

        A failure is always reported if the caller will not retry, and otherwise only the first.
        """
        if name in self._protected:
            if not will_retry:
                self.report(self._protected[name])
            return False
        with self.locked():
            try:
                self._replace(self.path / name, data, sync=True)
            except OSError as error:
                if not (will_retry and self._failing):
                    self.report(Problem(ProblemKind.UNWRITABLE, name, error.strerror or ""))
                if will_retry:
                    self._failing.add(name)
                return False
            self._failing.discard(name)
            if copy:
                with suppress(OSError):
                    self._replace(self.path / COPIES / name, data, sync=False)
        return True

    def write_json(self, name: str, document: Document, *, will_retry: bool = True) -> bool:
        """Write a document, as the first version of its format unless it states its own."""
        text = json.dumps({"version": FORMAT_VERSION, **document}, ensure_ascii=False) + "\n"
        return self.write(name, text.encode(errors="replace"), will_retry=will_retry)

    def remove(self, name: str) -> None:
        self._failing.discard(name)
        if name in self._protected:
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
        """The JSON files in a subfolder whose names have this prefix."""
        try:
            names = os.listdir(self.path / subfolder)  # noqa: PTH208 - a Path for each is slow
        except OSError:
            return []
        files = (f"{subfolder}/{n}" for n in names if n.startswith(prefix) and n.endswith(".json"))
        return sorted(files, key=lambda file: self.written_at(file) or 0, reverse=True)

    def _replace(self, path: Path, data: bytes, *, sync: bool) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        _replace_atomically(path, data, draft_folder=self.path, sync=sync)

    def _remove_drafts(self) -> None:
        """Delete the half-written files that a killed game left."""
        for draft in self.path.glob(f"{_DRAFT_PREFIX}*"):
            draft.unlink()

    def _recover(self, name: str, parse: Callable[[bytes], T]) -> T | None:
        """Rename a damaged file, and put its last good copy in its place."""
        with self.locked():
            # Another thread or window may have mended it while this one waited for the lock.
            with suppress(OSError, NewerVersion, *_DAMAGE):
                return parse(_read_bytes(self.path / name))
            kept_as = self._rename_damaged(name)
            with suppress(OSError, NewerVersion, *_DAMAGE):
                data = _read_bytes(self.path / COPIES / name)
                value = parse(data)
                if kept_as:
                    self.report(Problem(ProblemKind.RESTORED, name, kept_as))
                    self.write(name, data)
                return value
            if kept_as:
                self.report(Problem(ProblemKind.DAMAGED, name, kept_as))
        return None

    def _rename_damaged(self, name: str) -> str | None:
        candidates = (f"{name}.damaged-{number}" for number in count(1))
        new_name = next(other for other in candidates if self.written_at(other) is None)
        try:
            (self.path / name).rename(self.path / new_name)
        except FileNotFoundError:
            return None
        except OSError as error:
            self.protect(Problem(ProblemKind.UNREADABLE, name, error.strerror or ""))
            return None
        return new_name


def write_file(path: Path, data: bytes) -> None:
    """Write a file that the user names, anywhere, or raise OSError and leave what was there."""
    if path.exists() and not path.is_file():
        # A pipe or a device is written to, never replaced. A folder raises here.
        path.write_bytes(data)
        return
    target = Path(os.path.realpath(path))
    if target.exists() and not os.access(target, os.W_OK):
        # Renaming asks only the folder's permission, and would defeat the file's own.
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    mode = target.stat().st_mode if target.exists() else None
    _replace_atomically(target, data, draft_folder=target.parent, sync=True)
    if mode is not None:
        target.chmod(mode)


def _read_bytes(path: Path) -> bytes:
    if path.stat().st_size > MAX_FILE_BYTES:
        raise ValueError("too large")
    return path.read_bytes()


def _replace_atomically(path: Path, data: bytes, *, draft_folder: Path, sync: bool) -> None:
    """Write a draft and rename it, so that a failure or a kill leaves the old file whole."""
    draft = draft_folder / f"{_DRAFT_PREFIX}{os.getpid()}"
    try:
        with draft.open("wb") as file:
            file.write(data)
            if sync:
                file.flush()
                os.fsync(file.fileno())
        # The file system's own time is too coarse to order writes that follow closely.
        with suppress(OSError):
            os.utime(draft, ns=(time.time_ns(),) * 2)
        # Windows refuses while anything has the file open, as a virus scanner does for a moment.
        for pause in _RENAME_PAUSES:
            with suppress(PermissionError):
                draft.replace(path)
                return
            time.sleep(pause)
        draft.replace(path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
