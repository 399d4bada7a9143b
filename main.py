"""Zmej: reads the command line, then opens the window or runs a command."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.launch import Launch

INTERRUPTED = 130
"""The status that a shell gives a program ended by Ctrl+C."""


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the program, and return its exit status."""
    # Installed, this file is zmej/__main__.py, and `game` and `scenes` lie beside it.
    folder = str(Path(__file__).resolve().parent)
    if sys.path[:1] != [folder]:
        sys.path.insert(0, folder)
    try:
        return _start(sys.argv[1:] if arguments is None else arguments)
    except KeyboardInterrupt:
        return INTERRUPTED


def _start(arguments: Sequence[str]) -> int:
    # Each path imports only what it needs: a command never waits for pygame, and a plain
    # start does not even wait for the parser.
    if not arguments:
        from game.launch import Launch

        return _open_window(Launch())

    from game.commands import console, parser

    console.write_utf8()
    try:
        options = parser.parse(arguments)
    except SystemExit:
        console.flush_quietly()
        raise
    if launch := parser.launch_from(options):
        return _open_window(launch)

    from game.commands.dispatch import dispatch

    return console.run(lambda: dispatch(options))


def _open_window(launch: "Launch") -> int:
    from game.engine import tuning

    tuning.tune_for_start_up()

    from scenes.start import run

    return run(launch)


if __name__ == "__main__":
    sys.exit(main())
