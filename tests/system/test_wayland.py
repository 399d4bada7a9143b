"""The game on headless sway at scale 2: wtype types, and grim takes the picture."""

import io
import os
import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
import pytest

from game.launch import DirectStart
from tests.support.desktop import (
    FROM_CHECKOUT,
    PATIENCE_SECONDS,
    Files,
    becomes,
    environment,
    eventually,
    running,
)
from tests.support.player import pixels
from tests.support.words import LENGTH, areas, guess, read_rows

pytestmark = pytest.mark.wayland

SCREEN = (1600, 1200)
_CONFIG = """
xwayland disable
default_border none
output * mode {}x{} scale 2
""".format(*SCREEN)
_HEADLESS = {"WLR_BACKENDS": "headless", "WLR_RENDERER": "pixman", "WLR_LIBINPUT_NO_DEVICES": "1"}


class Sway(ExitStack):
    """A desktop that has Wayland and no X server. Closing it ends everything that it started."""

    def start(self):
        # In a place that another account can reach, and short enough for a socket's name.
        folder = Path(self.enter_context(TemporaryDirectory(dir="/tmp")))
        (folder / "config").write_text(_CONFIG, encoding="utf-8")
        account = {}
        if os.geteuid() == 0:  # sway refuses to run as root.
            account = {"user": "nobody", "group": "nogroup"}
            shutil.chown(folder, **account)
        self._environment = environment(XDG_RUNTIME_DIR=str(folder), HOME=str(folder), **_HEADLESS)
        self.launch("sway", "--config", folder / "config", cwd=folder, **account)
        (socket,) = eventually(lambda: list(folder.glob("wayland-?")))
        (control,) = eventually(lambda: list(folder.glob("sway-ipc.*")))
        self._environment |= {"WAYLAND_DISPLAY": socket.name, "SWAYSOCK": str(control)}
        # The seat has a keyboard only while some wtype is running.
        self.launch("wtype", *["-s", "55000"] * 10)
        eventually(lambda: b"keyboard" in self.run("swaymsg", "-t", "get_inputs"))

    def launch(self, *command, **options):
        return self.enter_context(running(command, env=self._environment, **options))

    def run(self, *command):
        return subprocess.check_output(command, env=self._environment, timeout=PATIENCE_SECONDS)

    def screenshot(self):
        return pygame.image.load(io.BytesIO(self.run("grim", "-t", "ppm", "-")), "ppm")


@pytest.fixture
def sway():
    with Sway() as sway:
        sway.start()
        yield sway


def test_a_typed_guess_is_shown_pixel_for_pixel_at_scale_2(sway, start, tmp_path):
    # The same round, drawn with no desktop at the screen's size in pixels, is the right picture.
    player = start(play=DirectStart.WORDS, size=SCREEN)
    guess(player, "books")
    assert read_rows(player) == (["books"], "")
    right = player.screenshot()
    tiles = [areas(player).grids[0].box(0, column).scale_by(0.7) for column in range(LENGTH)]

    def wrong_tiles():
        shown = sway.screenshot()
        assert shown.size == SCREEN
        return [at for at in tiles if pixels(shown.subsurface(at)) != pixels(right.subsurface(at))]

    files = Files(tmp_path / "wayland")
    command = [*FROM_CHECKOUT, "--data-dir", files.path, "--seed", "1", "play", "words"]
    game = sway.launch(*command, stderr=subprocess.PIPE, text=True)
    eventually(files.autosave)
    eventually(lambda: b'"app_id": "zmej"' in sway.run("swaymsg", "-t", "get_tree"))
    assert wrong_tiles() == tiles

    sway.run("wtype", "-s", "500", "-d", "50", "books", "-k", "Return")
    assert becomes(lambda: files.game().guesses, ("books",))
    assert becomes(wrong_tiles, [])
    game.terminate()
    _, errors = game.communicate(timeout=PATIENCE_SECONDS)
    assert (game.returncode, errors) == (0, "")
