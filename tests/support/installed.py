"""An installed copy of the game, in a folder that its player cannot write to."""

import os
import subprocess
from contextlib import contextmanager

from tests.support.desktop import TO_SUDOKU, becomes, environment

AWKWARD_NAME = "Мои игри"

# Permissions bind root like anyone else once it has given up its capabilities.
_IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0
UNPRIVILEGED = ("setpriv", "--bounding-set=-all", "--inh-caps=-all") if _IS_ROOT else ()


def run(*command, cwd=None, **variables):
    """The standard output of a command that must succeed."""
    options = {"cwd": cwd, "env": environment(**variables), "encoding": "utf-8"}
    done = subprocess.run(command, capture_output=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@contextmanager
def read_only(folder):
    run("chmod", "-R", "a-w", folder)
    try:
        attempt = subprocess.run([*UNPRIVILEGED, "touch", folder / "file"], capture_output=True)
        assert attempt.returncode != 0, "the folder can still be written to"
        yield folder
    finally:
        run("chmod", "-R", "u+w", folder)


def play_both_games(desktop, program, cwd):
    """Win a round of Words, and write a digit in a Sudoku."""
    files = desktop.files
    window = desktop.open("play", "words", program=[*UNPRIVILEGED, *program], cwd=cwd)
    window.press(*files.game().answer, "return")
    assert becomes(files.autosave, None)

    window.press("escape")  # Back to the lair
    window.press(*TO_SUDOKU, "return")  # Easy
    cell = files.empty_cells()[-1]
    window.click_cell(cell)
    window.press("7")
    assert becomes(lambda: files.game().board.digits[cell], 7)
    assert window.quit() == (0, "")
