"""How every command behaves in a terminal: its streams, its messages and its exit status."""

import io
import os
import sys
from collections.abc import Callable
from enum import IntEnum

from game.language import _


class Status(IntEnum):
    DONE = 0
    NO_SINGLE_SOLUTION = 1
    BAD_INPUT = 2


class BadInput(Exception):
    """Ends a command. Its message is ready for the user to read."""


def write_utf8() -> None:
    """Write UTF-8 whatever the locale, since many cannot encode Macedonian."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def complain(message: str) -> None:
    # Results first, so that the message follows them where both streams go to one place.
    print(end="", flush=True)
    print(f"zmej: {message}", file=sys.stderr)


def run(command: Callable[[], Status]) -> int:
    """Run a command, and turn each way in which it can stop into an exit status."""
    try:
        try:
            status = command()
        except BadInput as error:
            complain(str(error))
            status = Status.BAD_INPUT
        print(end="", flush=True)
    except BrokenPipeError:
        # The reader has all that it wanted, as with `| head`.
        _discard_output()
        status = Status.DONE
    except OSError as error:
        _discard_output()
        complain(_("The command could not finish: {reason}.").format(reason=error))
        status = Status.BAD_INPUT
    return status.value


def flush_quietly() -> None:
    """Send what is still buffered, such as the help, unless its reader has gone."""
    try:
        print(end="", flush=True)
    except BrokenPipeError:
        _discard_output()


def _discard_output() -> None:
    # Python flushes once more as it exits, and would report the same failure again.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
