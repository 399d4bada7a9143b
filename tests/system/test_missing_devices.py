"""A machine with no speakers, or no screen."""

import subprocess
import sys

import pytest

from tests.support.desktop import (
    FROM_CHECKOUT,
    PATIENCE_SECONDS,
    Files,
    becomes,
    environment,
    eventually,
    running,
)

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="takes away ALSA and X")

NO_SOUND_DEVICE = {"SDL_AUDIODRIVER": "alsa", "AUDIODEV": "unplugged"}
CAPTURED = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}


def test_without_a_sound_device_the_game_runs_and_prints_nothing(tmp_path):
    command = [*FROM_CHECKOUT, "--data-dir", tmp_path, "play", "sudoku"]
    variables = environment(SDL_VIDEODRIVER="dummy", **NO_SOUND_DEVICE)
    with running(command, env=variables, **CAPTURED) as game:
        eventually(Files(tmp_path).autosave)
        # The game acts on SIGTERM in its next frame, only after it has tried the mixer.
        game.terminate()
        assert game.communicate(timeout=PATIENCE_SECONDS) == ("", "")
    assert game.returncode == 0


@pytest.mark.system
def test_without_a_sound_device_a_digit_is_still_entered(desktop, files):
    window = desktop.open("play", "sudoku", **NO_SOUND_DEVICE)
    cell = files.empty_cells()[-1]
    window.click_cell(cell)
    window.press("5")
    assert becomes(lambda: files.game().board.digits[cell], 5)
    assert window.quit() == (0, "")


def test_without_a_display_the_game_says_so_in_one_line_and_fails():
    game = subprocess.run(FROM_CHECKOUT, env=environment(), timeout=PATIENCE_SECONDS, **CAPTURED)
    assert game.stderr.splitlines() == ["zmej: there is no display to open a window on."]
    assert (game.returncode, game.stdout) == (2, "")
