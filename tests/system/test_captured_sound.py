"""What reaches the speakers, which SDL's disk driver writes to a file instead."""

import pytest

from game.logic.sudoku.layout import CLASSIC
from tests.support.desktop import becomes, eventually

pytestmark = pytest.mark.system

BYTES_A_SECOND = 44100 * 2 * 2
"""Stereo, in samples of 16 bits. Silence is all zeros."""


class Recording:
    def __init__(self, path):
        self._path = path
        self.variables = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(path)}

    def has_sound(self):
        """Whether anything has sounded, once the mixer has played one second more."""
        if not self._path.exists():
            return False  # The game opens the device for its first sound.
        enough = self._path.stat().st_size + BYTES_A_SECOND
        eventually(lambda: self._path.stat().st_size >= enough)
        return any(self._path.read_bytes())


@pytest.fixture
def recording(tmp_path):
    return Recording(tmp_path / "speakers.raw")


def test_digit_sounds_and_keys_that_do_nothing_are_silent(desktop, files, recording):
    files.write_settings(ambience_volume=0, music_volume=0)
    window = desktop.open("play", "sudoku", **recording.variables)
    *_, empty = empties = files.empty_cells()
    given = next(cell for cell in CLASSIC.cells if cell not in empties)

    window.click_cell(given)
    window.press("5", "q", "ctrl+z")
    # Events are taken in order: once the cursor has moved on, those keys have been heard.
    window.click_cell(empty)
    assert becomes(lambda: files.autosave().cursor.cell, empty)
    assert not recording.has_sound()

    window.press("5")
    assert becomes(lambda: files.game().board.digits[empty], 5)
    assert recording.has_sound()


def test_mute_silences_a_digit_and_the_ambience_until_it_is_lifted(desktop, files, recording):
    files.write_settings(music_volume=0)
    window = desktop.open("--mute", "play", "sudoku", **recording.variables)
    cell = files.empty_cells()[-1]
    window.click_cell(cell)
    window.press("5")
    assert becomes(lambda: files.game().board.digits[cell], 5)
    assert not recording.has_sound()

    window.press("ctrl+m")
    assert eventually(recording.has_sound)


def test_the_lair_has_music_with_every_other_sound_off(desktop, files, recording):
    files.write_settings(ambience_volume=0, effects_volume=0)
    desktop.open(**recording.variables)
    assert eventually(recording.has_sound)
