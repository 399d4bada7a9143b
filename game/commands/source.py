"""The text that a command is given: a file, or standard input."""

import sys
from pathlib import Path

from game.commands.console import BadInput
from game.language import _
from game.storage.text import MAX_MEBIBYTES, NotText, TooLarge, read_file, read_stream

STANDARD_INPUT = "-"


def read_source(name: str) -> str:
    """The text of the file with this name. Raises BadInput."""
    try:
        if name != STANDARD_INPUT:
            return read_file(Path(name))
        # Python has no stream at all if the caller closed it.
        return read_stream(sys.stdin.buffer) if sys.stdin else ""
    except (OSError, NotText, TooLarge) as error:
        raise BadInput(about_source(name, _cause(error))) from error


def about_source(name: str, sentence: str) -> str:
    """A message that says which input it is about."""
    return f"{_('standard input') if name == STANDARD_INPUT else name}: {sentence}"


def _cause(error: OSError | NotText | TooLarge) -> str:
    match error:
        case NotText():
            return _("It is not text.")
        case TooLarge():
            return _("It is too large: the limit is {size} MiB.").format(size=MAX_MEBIBYTES)
        case FileNotFoundError():
            return _("There is no such file.")
        case IsADirectoryError():
            return _("It is a folder, not a file.")
        case _:
            return _("It cannot be read: {reason}.").format(reason=error.strerror)
