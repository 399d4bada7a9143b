"""Zmej: reads the command line, then opens the window or runs a command."""

import sys
from collections.abc import Sequence
from pathlib import Path

INTERRUPTED = 130
"""The status that a shell gives a program ended by Ctrl+C."""


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the program, and return its exit status."""
    # Installed, this file is zmej/__main__.py, and `game` and `scenes` lie beside it.
    folder = str(Path(__file__).resolve().parent)
    if sys.path[:1] != [folder]:
        sys.path.insert(0, folder)
    try:
        return _start(arguments)
    except KeyboardInterrupt:
        return INTERRUPTED


def _start(arguments: Sequence[str] | None) -> int:
    # Each path imports only what it needs: a command never waits for pygame, nor the
    # window for a command.
    from game.commands import console, parser

    console.write_utf8()
    options = parser.parse(arguments)
    if launch := parser.launch_from(options):
        from scenes.app import run

        return run(launch)

    from game.commands.dispatch import dispatch

    return console.run(lambda: dispatch(options))


if __name__ == "__main__":
    sys.exit(main())
