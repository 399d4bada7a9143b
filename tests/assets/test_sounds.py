"""What can be measured of the sounds in assets/sounds."""

import wave
from functools import cache
from itertools import pairwise, product
from pathlib import Path

import numpy as np
import pytest

from tools.sounds import wav
from tools.sounds.catalogue import synthesize
from tools.sounds.mastering import loudness, peak
from tools.sounds.signals import Clip, in_turn

FOLDER = Path(__file__).parents[2] / "assets" / "sounds"
STEP = 1 / 32_767
MARK_GAP = 0.2

DIGITS = [f"digit-{value}" for value in range(1, 17)]
MARKS = ["mark-incorrect", "mark-guessed", "mark-positioned"]
EFFECTS = [
    *DIGITS,
    *MARKS,
    *("letter", "erase", "note", "undo", "clash", "hint", "house", "refusal"),
    *("win", "loss", "roar", "count", "menu-move", "menu-choose", "menu-back", "save"),
]
SOUNDS = [*EFFECTS, "ambience"]


@cache
def load(name):
    with wave.open(str(FOLDER / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth()) == (1, 2)
        frames = file.readframes(file.getnframes())
        return Clip(np.frombuffer(frames, "<i2") * STEP, file.getframerate())


def pitch(name):
    """The strongest frequency, in semitones above middle D."""
    clip = load(name)
    hertz = np.abs(np.fft.rfft(clip.samples, clip.rate)).argmax()
    return 12 * np.log2(hertz / 293.66)


def summed_peaks(*names):
    """The most that the sounds can add up to, however they are timed."""
    return sum(peak(load(name)) for name in names)


def decibels(samples):
    return 10 * np.log10(np.mean(samples**2))


def test_folder_holds_exactly_the_named_sounds():
    assert {path.stem for path in FOLDER.glob("*.wav")} == set(SOUNDS)


def test_sounds_fit_in_three_megabytes():
    assert sum(path.stat().st_size for path in FOLDER.glob("*.wav")) <= 3_000_000


@pytest.mark.slow
def test_files_are_what_the_tool_makes():
    made = synthesize()
    assert set(made) == set(SOUNDS)
    for name, clip in made.items():
        assert load(name).rate == clip.rate, name
        np.testing.assert_allclose(load(name).samples, clip.samples, atol=2 * STEP, err_msg=name)


def test_tool_refuses_to_write_a_sound_that_clips(tmp_path):
    with pytest.raises(ValueError, match="would clip"):
        wav.write(tmp_path / "loud.wav", Clip(np.array([0, 1.1, 0])))


@pytest.mark.parametrize("name", SOUNDS)
def test_sound_is_audible_and_far_from_clipping(name):
    assert 0.02 < peak(load(name)) < 0.5


@pytest.mark.parametrize("name", SOUNDS)
def test_sound_has_no_dc_offset(name):
    assert abs(load(name).samples.mean()) < STEP


@pytest.mark.parametrize("name", EFFECTS)
def test_effect_starts_within_ten_milliseconds(name):
    clip = load(name)
    assert np.abs(clip.samples[: clip.rate // 100]).max() > 0.1 * peak(clip)


@pytest.mark.parametrize("name", EFFECTS)
def test_effect_has_no_click_at_either_end(name):
    samples = load(name).samples
    assert samples[0] == samples[-1] == 0
    assert np.abs(samples[:4]).max() <= 4 * STEP
    assert np.abs(samples[-40:]).max() <= 4 * STEP


def test_last_digit_of_a_won_sudoku_does_not_clip():
    loudest_digit = max(DIGITS, key=summed_peaks)
    assert summed_peaks(loudest_digit, "house", "win", "roar", "ambience") < 1


def test_any_five_marks_under_the_fanfare_do_not_clip():
    rows = product([load(name).samples for name in MARKS], repeat=5)
    loudest_row = max(np.abs(in_turn(row, MARK_GAP)).max() for row in rows)
    assert loudest_row + summed_peaks("win", "roar", "ambience") < 1


def test_digits_climb_the_pentatonic_scale():
    scale = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26, 28, 31, 33, 36]
    assert [pitch(name) for name in DIGITS] == pytest.approx(scale, abs=0.15)


def test_digits_are_about_equally_loud():
    assert np.ptp([loudness(load(name)) for name in DIGITS]) < 1


def test_a_better_mark_is_clearly_higher():
    assert all(pitch(better) > pitch(worse) + 3 for worse, better in pairwise(MARKS))


def test_ambience_is_quieter_than_any_effect():
    assert loudness(load("ambience")) < min(loudness(load(name)) for name in EFFECTS)


def test_step_across_the_loop_seam_is_an_ordinary_one():
    samples = load("ambience").samples
    assert abs(samples[0] - samples[-1]) <= np.percentile(np.abs(np.diff(samples)), 90)


def test_loop_seam_lies_at_zero_so_resampling_keeps_it_smooth():
    assert np.abs(load("ambience").samples[[0, -1]]).max() <= 4 * STEP


@pytest.mark.parametrize("seconds", [0.25, 1])
def test_level_is_steady_across_the_loop_seam(seconds):
    clip = load("ambience")
    length = round(seconds * clip.rate)
    before, after = decibels(clip.samples[-length:]), decibels(clip.samples[:length])
    assert before == pytest.approx(after, abs=1.5)
    # A loop that faded out and in again would pass the check above.
    assert before == pytest.approx(decibels(clip.samples), abs=2)
