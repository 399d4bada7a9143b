"""How every command behaves in a terminal: its streams, its messages and its exit status."""

import errno
import io
import os
import sys
from collections.abc import Callable
from enum import IntEnum

from game.language import _


class Status(IntEnum):
    """The exit status of a command."""

    DONE = 0
    NO_SINGLE_SOLUTION = 1
    BAD_INPUT = 2


class BadInput(Exception):
    """Raised to end a command, with a message that is ready for the user to read."""


def write_utf8() -> None:
    """Write UTF-8 whatever the locale, since many cannot encode Macedonian."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def print_error(message: str) -> None:
    # Results first, so that the message follows them where both streams go to one place.
    print(end="", flush=True)
    # A windowed program has no streams, and `print` would take None for standard output.
    if sys.stderr:
        print(f"zmej: {message}", file=sys.stderr)


def run(command: Callable[[], Status]) -> int:
    """Run a command, and turn each way in which it can stop into an exit status."""
    try:
        try:
            status = command()
        except BadInput as error:
            print_error(str(error))
            status = Status.BAD_INPUT
        except MemoryError:
            print_error(_("There is not enough memory to finish the command."))
            status = Status.BAD_INPUT
        print(end="", flush=True)
    except OSError as error:
        _discard_output()
        if _reader_has_gone(error):
            return Status.DONE.value
        print_error(_("The command could not finish: {reason}.").format(reason=error))
        status = Status.BAD_INPUT
    return status.value


def flush_quietly() -> None:
    """Send what is still buffered, such as the help, unless its reader has gone."""
    try:
        print(end="", flush=True)
    except OSError as error:
        if not _reader_has_gone(error):
            raise
        _discard_output()


def _reader_has_gone(error: OSError) -> bool:
    """Whether the pipe was closed, as by `| head`. Windows calls that an invalid argument."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def _discard_output() -> None:
    # Python flushes once more as it exits, and would report the same failure again.
    if sys.stdout:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
