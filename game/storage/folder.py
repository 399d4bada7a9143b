"""The player's data folder: writing a file atomically, and recovering one that is damaged."""

import errno
import json
import os
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, suppress
from enum import Enum, auto
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias, TypeVar

import msgspec

from game.storage.lock import FolderLock
from game.storage.text import decode

T = TypeVar("T")

Document: TypeAlias = dict[str, Any]
"""A JSON object. `msgspec.convert` checks it against the structure that declares its format."""

HoldsMore: TypeAlias = Callable[[bytes], bool]
"""Says whether a last good copy has something that its file has lost. Such a copy is kept."""

FORMAT_VERSION = 1
MAX_FILE_BYTES = 16 * 2**20
COPIES = "last-good"
WAITING = "waiting"
COLLECTIONS = "collections"

_DRAFT_PREFIX = ".zmej-draft-"
_PLAYERS_FILES = (
    "*.json",
    "scores*.txt",
    "saves/*.json",
    f"{WAITING}/*.json",
    f"{COLLECTIONS}/*.json",
)
_RENAME_PAUSES = (0.01, 0.04, 0.15)
_DAMAGE = (ValueError, RecursionError)


class ProblemKind(Enum):
    """What can be wrong with one of the player's files."""

    DAMAGED = auto()
    RESTORED = auto()
    """It was damaged, and its last good copy has taken its place."""
    SHRUNK = auto()
    """It lacks something that its last good copy had, and that copy has been kept."""
    BAD_LINES = auto()
    BAD_VALUES = auto()
    CONVERTED = auto()
    """It was not UTF-8, and has been rewritten."""
    NEWER = auto()
    UNREADABLE = auto()
    UNWRITABLE = auto()
    BUSY = auto()
    """It was another window's turn to write."""
    WAITING = auto()
    """New results could not be added to it, and are in another file until they can."""


class Problem(NamedTuple):
    """Something about a file that the player must be told."""

    kind: ProblemKind
    file: str
    detail: str = ""
    """The file that keeps the old content, the names of bad values, or the system's reason."""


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
        self.moved = False
        """Whether `move_to` has taken the place of the folder that was asked for."""
        self._lock = FolderLock(clean_up=self._remove_drafts)
        self._problems: deque[Problem] = deque()
        self._protected: dict[str, Problem] = {}
        self._failures: dict[str, Problem] = {}
        self._ignored_failures: set[str] = set()

    @property
    def failing(self) -> dict[str, Problem]:
        """The files whose new content is only in memory, each with why its last write failed."""
        failures = self._failures.copy()
        return {name: why for name, why in failures.items() if name not in self._ignored_failures}

    def ignore_failure(self, name: str) -> None:
        """Leave a file out of `failing` until its next write, as nothing depends on its last."""
        self._ignored_failures.add(name)

    def locked(self) -> AbstractContextManager[bool]:
        """Keep other threads and windows from writing. Gives False if another window has it."""
        return self._lock.held(self.path)

    def stop_waiting(self) -> None:
        """Write even though another window has the lock now."""
        self._lock.stop_waiting()

    def problems(self) -> Iterator[Problem]:
        """The problems that the player has not been told of. Each is given once."""
        while self._problems:
            yield self._problems.popleft()

    def report(self, problem: Problem) -> None:
        self._problems.append(problem)

    def is_protected(self, name: str) -> bool:
        """Whether the file could not be read when last tried, and so is never written over."""
        return name in self._protected

    def read(self, name: str, parse: Callable[[bytes], T]) -> T | None:
        """The parsed file, or None. A ValueError from `parse` means that it is damaged."""
        if name not in self._protected:
            return self._read(name, parse)
        # A write that follows a failed read holds the lock, and must find the file still protected.
        with self.locked():
            reported = self._protected.pop(name, None)
            return self._read(name, parse, reported)

    def read_json(
        self, name: str, parse: Callable[[Document], T], version: int = FORMAT_VERSION
    ) -> T | None:
        """The parsed file, or None. `version` is the newest of its format that `parse` knows."""
        return self.read(name, partial(_parse_json, parse, version))

    def peek_json(self, name: str, parse: Callable[[Document], T], version: int) -> T | None:
        """As `read_json`, but it writes nothing: a damaged file's last good copy is only read."""
        parse_bytes = partial(_parse_json, parse, version)
        with suppress(*_DAMAGE):
            return self._read_undamaged(name, parse_bytes)
        with suppress(NewerVersion, *_DAMAGE):
            return parse_bytes(self.last_good_copy(name))
        self.report(Problem(ProblemKind.DAMAGED, name))
        return None

    def last_good_copy(self, name: str) -> bytes:
        """The file as the game last wrote it, or no bytes if there is no such copy."""
        with suppress(OSError, ValueError):
            return _read_bytes(self.path / COPIES / name)
        return b""

    def write(
        self,
        name: str,
        data: bytes,
        *,
        will_retry: bool = True,
        copy: bool = True,
        holds_more: HoldsMore | None = None,
    ) -> bool:
        """Replace the file and its last good copy, and say whether that worked.

        A failure is always reported if the caller will not retry, and otherwise only the first.
        """
        with self.locked() as may_write:
            if will_retry and not may_write:
                failure: Problem | None = Problem(ProblemKind.BUSY, name)
            else:
                failure = self._protected.get(name) or self._try_to_replace(name, data)
            if failure is None:
                self._failures.pop(name, None)
                if copy:
                    self._replace_copy(name, data, holds_more)
            elif will_retry:
                self._note_failure(failure)
            else:
                self.report(failure)
        return failure is None

    def write_json(
        self,
        name: str,
        document: Document,
        *,
        will_retry: bool = True,
        holds_more: HoldsMore | None = None,
    ) -> bool:
        """Write a document, as the first version of its format unless it states its own."""
        text = json.dumps({"version": FORMAT_VERSION, **document}, ensure_ascii=False) + "\n"
        data = text.encode(errors="replace")
        return self.write(name, data, will_retry=will_retry, holds_more=holds_more)

    def remove(self, name: str) -> None:
        self._failures.pop(name, None)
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

    def holds_only(self, name: str) -> bool:
        """Whether the only files are hidden ones, this one and its copy, and it can be read."""
        files = (file for _folder, _subfolders, files in os.walk(self.path) for file in files)
        return not self.is_protected(name) and all(
            file == name or file.startswith(".") for file in files
        )

    def newest_first(self, subfolder: str, prefix: str) -> list[str]:
        """The JSON files in a subfolder whose names have this prefix."""
        try:
            names = os.listdir(self.path / subfolder)  # noqa: PTH208 - a Path for each is slow
        except OSError:
            return []
        files = (f"{subfolder}/{n}" for n in names if n.startswith(prefix) and n.endswith(".json"))
        return sorted(files, key=lambda file: self.written_at(file) or 0, reverse=True)

    def move_to(self, path: Path) -> None:
        """Copy the player's files into a new folder, and use that from now on. Raises OSError.

        A file that cannot be read stays behind, and nothing in the old folder is changed.
        """
        with self.locked():
            path.mkdir(parents=True)
            for pattern in _PLAYERS_FILES:
                for name in (*self._readable(pattern), *self._readable(f"{COPIES}/{pattern}")):
                    (path / name).parent.mkdir(parents=True, exist_ok=True)
                    (path / name).write_bytes((self.path / name).read_bytes())
                    # Only the time is taken over: the permissions may be what went wrong.
                    os.utime(path / name, ns=(self.written_at(name) or 0,) * 2)
            self.path, self.moved = path, True
            self._protected.clear()

    def _readable(self, pattern: str) -> list[str]:
        with suppress(OSError):
            paths = (p for p in self.path.glob(pattern) if p.is_file() and os.access(p, os.R_OK))
            names = (path.relative_to(self.path).as_posix() for path in paths)
            return [name for name in names if name not in self._protected]
        return []

    def _read(
        self, name: str, parse: Callable[[bytes], T], reported: Problem | None = None
    ) -> T | None:
        try:
            return self._read_undamaged(name, parse, reported)
        except _DAMAGE:
            return self._recover(name, parse, reported)

    def _read_undamaged(
        self, name: str, parse: Callable[[bytes], T], reported: Problem | None = None
    ) -> T | None:
        try:
            return parse(_read_bytes(self.path / name))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._protect(Problem(ProblemKind.UNREADABLE, name, error.strerror or ""), reported)
        except NewerVersion:
            self._protect(Problem(ProblemKind.NEWER, name), reported)
        return None

    def _protect(self, problem: Problem, reported: Problem | None) -> None:
        if self._protected.get(problem.file, reported) != problem:
            self.report(problem)
        self._protected[problem.file] = problem

    def _note_failure(self, failure: Problem) -> None:
        """Remember a failed write. A disk that refuses every file is reported once."""
        earlier = (self._failures.get(failure.file), *self.failing.values())
        reported = any(each and each.kind is failure.kind for each in earlier)
        if failure.kind is ProblemKind.UNWRITABLE and not reported:
            self.report(failure)
        self._failures[failure.file] = failure
        self._ignored_failures.discard(failure.file)

    def _try_to_replace(self, name: str, data: bytes) -> Problem | None:
        try:
            self._replace(self.path / name, data, sync=True)
        except OSError as error:
            return Problem(ProblemKind.UNWRITABLE, name, error.strerror or "")
        return None

    def _replace_copy(self, name: str, data: bytes, holds_more: HoldsMore | None) -> None:
        """Bring the last good copy up to date. If any step fails, the old copy stays."""
        copy = self.path / COPIES / name
        with suppress(OSError):
            if holds_more and copy.exists() and holds_more(copy.read_bytes()):
                kept_as = self._unused_name(f"{name}.earlier")
                copy.rename(self.path / kept_as)
                self.report(Problem(ProblemKind.SHRUNK, name, kept_as))
            self._replace(copy, data, sync=False)

    def _replace(self, path: Path, data: bytes, *, sync: bool) -> None:
        # If a file stands in the folder's place, the write says so better than "File exists" does.
        with suppress(FileExistsError):
            path.parent.mkdir(parents=True, exist_ok=True)
        _replace_atomically(path, data, draft_folder=self.path, sync=sync)

    def _remove_drafts(self) -> None:
        """Delete the half-written files that a killed game left."""
        for draft in self.path.glob(f"{_DRAFT_PREFIX}*"):
            draft.unlink()

    def _recover(
        self, name: str, parse: Callable[[bytes], T], reported: Problem | None
    ) -> T | None:
        """Rename a damaged file, and put its last good copy in its place."""
        with self.locked():
            # Another thread or window may have mended it while this one waited for the lock.
            with suppress(OSError, NewerVersion, *_DAMAGE):
                return parse(_read_bytes(self.path / name))
            kept_as = self._rename_damaged(name, reported)
            with suppress(OSError, NewerVersion, *_DAMAGE):
                data = _read_bytes(self.path / COPIES / name)
                value = parse(data)
                if kept_as:
                    self.report(Problem(ProblemKind.RESTORED, name, kept_as))
                    self._try_to_replace(name, data)
                return value
            if kept_as:
                self.report(Problem(ProblemKind.DAMAGED, name, kept_as))
        return None

    def _unused_name(self, start: str) -> str:
        candidates = (f"{start}-{number}" for number in count(1))
        return next(name for name in candidates if self.written_at(name) is None)

    def _rename_damaged(self, name: str, reported: Problem | None) -> str | None:
        new_name = self._unused_name(f"{name}.damaged")
        try:
            (self.path / name).rename(self.path / new_name)
        except FileNotFoundError:
            return None
        except OSError as error:
            self._protect(Problem(ProblemKind.UNREADABLE, name, error.strerror or ""), reported)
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


def _parse_json(parse: Callable[[Document], T], version: int, data: bytes) -> T:
    # Given the bytes themselves, json.loads would refuse a file for one bad byte in a name.
    document = json.loads(decode(data, json.detect_encoding(data)))
    if msgspec.convert(document, _Versioned).version > version:
        raise NewerVersion
    return parse(document)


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
