"""Pictures and parsed maps kept on disk, so that a later run need not make them again.

An entry is the result of one call, and its file is named after the function and the arguments.
The file holds a line of JSON, a picture's raw pixels, and a checksum. The checksum also covers
the call and the version of the program. So a file that is stale, damaged or half written by
another window fails one and the same check, and the call is simply made.
"""

import os
import sys
import weakref
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from importlib.util import find_spec, source_hash
from itertools import chain
from pathlib import Path
from threading import Thread
from typing import Any, NamedTuple, TypeVar, TypeVarTuple
from zlib import crc32

import msgspec
import platformdirs
import pygame
from pygame import FRect, Surface

from game.assets import ASSETS

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

MOST_BYTES = 256 * 2**20
_PROGRAM = (ASSETS.parent / "game", ASSETS.parent / "scenes", ASSETS / "art")
_SUFFIX = ".zmej-cache"
_CHECKSUM_BYTES = 4
_ROWS_AT_ONCE = 32
_UNUSABLE = (OSError, ValueError, msgspec.MsgspecError, pygame.error)


class _Format(NamedTuple):
    size: tuple[int, int]
    masks: tuple[int, int, int, int]
    alpha: int | None


class _Entry(NamedTuple):
    call: bytes
    line: bytes
    picture: weakref.ref[Surface] | None = None
    """Weak, so that one that the game forgets, as it does on a resize, is never written."""


def default_folder() -> Path:
    if chosen := os.environ.get("ZMEJ_CACHE_DIR"):
        return Path(chosen)
    return platformdirs.user_cache_path("zmej", appauthor=False)


class DiskCache:
    """Keeps the results of slow calls in a folder. Any thread may ask it for one.

    An argument is a plain value, a path, or an object that lists its files as `sources`.
    """

    def __init__(self, folder: Path = Path(os.devnull), most_bytes: int = MOST_BYTES) -> None:
        self._folder = folder
        self._most_bytes = most_bytes
        self._unwritten: deque[_Entry] = deque()
        self._writer: Thread | None = None

    def picture(self, paint: Callable[[*Arguments], Surface], *arguments: *Arguments) -> Surface:
        """`paint(*arguments)`, read from the disk if it is there."""
        call = _describe(paint, arguments)
        with suppress(*_UNUSABLE), self._file(call).open("rb") as file:
            line = file.readline()
            (width, height), masks, alpha = msgspec.json.decode(line, type=_Format)
            if os.fstat(file.fileno()).st_size == len(line) + 4 * width * height + _CHECKSUM_BYTES:
                picture = Surface((width, height), pygame.SRCALPHA if masks[3] else 0, 32, masks)
                with memoryview(picture.get_view("0")) as pixels:  # type: ignore[arg-type]
                    file.readinto(pixels)
                    self._verify(call, (line, pixels), file.read())
                picture.set_alpha(alpha if masks[3] else None)
                return picture
        picture = paint(*arguments)
        if picture.get_bytesize() == 4:
            line = _line(_Format(picture.size, picture.get_masks(), picture.get_alpha()))
            self._unwritten.append(_Entry(call, line, weakref.ref(picture)))
        return picture

    def value(self, kind: type[T], make: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """`make(*arguments)`, read from the disk if it is there."""
        call = _describe(make, arguments)
        with suppress(*_UNUSABLE), self._file(call).open("rb") as file:
            line = file.readline()
            self._verify(call, [line], file.read())
            return msgspec.json.decode(line, type=kind, dec_hook=lambda kind, plain: kind(plain))
        value = make(*arguments)
        with suppress(UnicodeError):  # JSON cannot hold every name that a file can have.
            self._unwritten.append(_Entry(call, _line(value)))
        return value

    def seen_before(self, size: tuple[int, int]) -> bool:
        """Whether this version has run in a window of this size, and so has pictures here."""
        unwritten = len(self._unwritten)
        self.value(str, repr, size)
        return len(self._unwritten) == unwritten

    def write_soon(self) -> None:
        """Start to write, on a thread, whatever has been made since the last time."""
        if self._unwritten and not (self._writer and self._writer.is_alive()):
            self._writer = Thread(target=self._write_all)
            self._writer.start()

    def finish(self) -> None:
        """Write whatever is left, and wait for it."""
        if self._writer:
            self._writer.join()
        if self._unwritten:
            self._write_all()

    def _file(self, call: bytes) -> Path:
        # Python's own 64-bit hash for bytecode: hashlib would load OpenSSL during start-up.
        return self._folder / (source_hash(call).hex() + _SUFFIX)

    def _verify(self, call: bytes, parts: Iterable[bytes | memoryview], stored: bytes) -> None:
        """Raise ValueError unless the checksum is right, and mark the file as used."""
        checksum = crc32(call, self._version)
        for part in parts:
            checksum = crc32(part, checksum)
        if stored != checksum.to_bytes(_CHECKSUM_BYTES):
            raise ValueError("stale or damaged")
        with suppress(OSError):
            os.utime(self._file(call))

    def _write_all(self) -> None:
        while self._unwritten:
            call, line, reference = self._unwritten.popleft()
            with suppress(OSError):
                if reference is None:
                    self._write(call, [line])
                elif picture := reference():
                    self._write(call, chain([line], _rows(picture)))
        with suppress(OSError):
            self._trim()

    def _write(self, call: bytes, parts: Iterable[bytes]) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        checksum = crc32(call, self._version)
        with self._file(call).open("wb") as file:
            for part in parts:
                file.write(part)
                checksum = crc32(part, checksum)
            file.write(checksum.to_bytes(_CHECKSUM_BYTES))

    def _trim(self) -> None:
        """Delete the files that have gone unused for longest, until the rest fit."""
        files = {file: file.stat() for file in self._folder.glob(f"*{_SUFFIX}")}
        room = self._most_bytes
        for file in sorted(files, key=lambda each: files[each].st_mtime_ns, reverse=True):
            room -= files[file].st_size
            if room < 0:
                with suppress(OSError):
                    file.unlink()

    @cached_property
    def _version(self) -> int:
        """A number that changes with the code, the art, and the libraries that read and draw."""
        files = [sys.executable, pygame.__file__]  # A standalone program's code is in the first.
        files += [pytmx.origin] if (pytmx := find_spec("pytmx")) and pytmx.origin else []
        files += chain.from_iterable(map(_files_under, _PROGRAM))
        sdl = (pygame.get_sdl_version(), pygame.image.get_sdl_image_version())
        return crc32(repr((sdl, [_stamp(file) for file in files])).encode())


def _describe(function: Callable[..., object], arguments: object) -> bytes:
    def describe_files(argument: Any) -> object:
        return ascii(_stamp(argument)) if isinstance(argument, Path) else argument.sources

    call = (function.__module__, function.__qualname__, arguments)
    return msgspec.json.encode(call, enc_hook=describe_files)


def _files_under(folder: Path | str) -> Iterator[str]:
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if not entry.is_dir():
                yield entry.path
            elif entry.name != "__pycache__":
                yield from _files_under(entry.path)


def _stamp(file: Path | str) -> object:
    """What changes whenever the file does."""
    with suppress(OSError):
        status = os.stat(file)  # noqa: PTH116 - a Path for each of hundreds of files is slow
        return str(file), status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return str(file)


def _line(value: object) -> bytes:
    def plain(part: Path | FRect) -> object:
        return str(part) if isinstance(part, Path) else tuple(part)

    return msgspec.json.encode(value, enc_hook=plain) + b"\n"


def _rows(picture: Surface) -> Iterator[bytes]:
    """The pixels, from copies: reading locks a surface, and a frame cannot blit a locked one."""
    for top in range(0, picture.height, _ROWS_AT_ONCE):
        band = picture.get_rect().clip(0, top, picture.width, _ROWS_AT_ONCE)
        yield picture.subsurface(band).copy().get_buffer().raw
