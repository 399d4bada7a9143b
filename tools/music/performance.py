"""Plays a voice as a person would: with accents, ornaments, breath, and a little unevenness."""

from collections.abc import Iterator
from itertools import accumulate
from random import Random
from typing import NamedTuple

import numpy as np
from mido import Message, MetaMessage, MidiFile, MidiTrack

from tools.music.instruments import INSTRUMENTS, Touch
from tools.music.notation import DRUM_STROKES, Note, Ornament, Score

LEAD_IN = 0.25
"""Seconds before the first beat, so that the loop's seam does not fall on an attack."""

_TICKS_A_SECOND = 960  # MIDI's default: 480 to a beat, and two beats a second.
_RELEASE = 5.0
_VELOCITY = 92
_FLICK, _SLIDE, _STRUM, _TREMOLO, _SLUR, _RING = 0.07, 0.16, 0.016, 0.095, 0.025, 0.5
_EXPRESSION = 11
_SEMITONE_BEND = 4096


class _Stroke(NamedTuple):
    """One key, held from `start` to `end` in seconds."""

    start: float
    end: float
    key: int
    force: float


def perform(score: Score, name: str) -> MidiFile:
    """One voice of the score. The same score is always played the same way."""
    voice, random = score.voices[name], Random(name)
    touch, eighth = voice.instrument.touch, 60 / score.tempo
    events = [(0.0, Message("program_change", program=voice.instrument.program))]
    strokes: list[_Stroke] = []
    for note in voice.notes:
        start = LEAD_IN + note.start * eighth + random.uniform(-0.008, 0.008)
        end = start + note.length * eighth
        force = note.strength * random.uniform(0.96, 1.04) * _accent(note, score.metre, touch)
        if note.keys == (DRUM_STROKES["tek"],) and voice.instrument == INSTRUMENTS["drum"]:
            force *= 0.7
        strokes += _strokes(note, start, end, force, touch)
        if touch is Touch.BLOWN:
            events += _breath(start, end)
        if note.ornament is Ornament.SLIDE:
            events += _slide(start)
    for stroke in _without_overlaps(strokes):
        velocity = round(_VELOCITY * stroke.force)
        events.append((stroke.start, Message("note_on", note=stroke.key, velocity=velocity)))
        events.append((stroke.end, Message("note_off", note=stroke.key)))
    events.append((score.seconds + _RELEASE, MetaMessage("end_of_track")))

    track, before = MidiTrack(), 0
    for seconds, message in sorted(events, key=lambda event: event[0]):
        tick = round(seconds * _TICKS_A_SECOND)
        track.append(message.copy(time=tick - before))
        before = tick
    return MidiFile(tracks=[track])


def _accent(note: Note, metre: tuple[int, ...], touch: Touch) -> float:
    """The uneven beats are heard only if each group of eighths is leaned on."""
    place = note.start % sum(metre)
    lightness = 0 if place == 0 else 1 if place in set(accumulate(metre)) else 2
    return 1 - lightness * (0.08 if touch is Touch.PLUCKED else 0.03)


def _strokes(note: Note, start: float, end: float, force: float, touch: Touch) -> Iterator[_Stroke]:
    key, above = note.keys[-1], note.upper_neighbour
    release = end + (_RING if touch is Touch.PLUCKED else _SLUR)
    match note.ornament:
        case Ornament.GRACE:
            yield _Stroke(start - _FLICK, start + _SLUR, above, 0.8 * force)
            yield _Stroke(start, release, key, force)
        case Ornament.MORDENT:
            yield _Stroke(start, start + _FLICK + _SLUR, key, force)
            yield _Stroke(start + _FLICK, start + 2 * _FLICK + _SLUR, above, 0.8 * force)
            yield _Stroke(start + 2 * _FLICK, release, key, 0.92 * force)
        case Ornament.TREMOLO:
            yield _Stroke(start, release, key, force)
            for index, at in enumerate(np.arange(start + _TREMOLO, end, _TREMOLO)):
                dying = 0.75 - 0.25 * (at - start) / (end - start)
                yield _Stroke(float(at), release, key, force * dying * (1 if index % 2 else 0.88))
        case _:
            spread = _STRUM if touch is Touch.PLUCKED else 0
            for index, each in enumerate(note.keys):
                yield _Stroke(start + index * spread, release, each, force)


def _without_overlaps(strokes: list[_Stroke]) -> Iterator[_Stroke]:
    """Let go of each key before it is struck again, or the old release would stop the new note."""
    struck_next: dict[int, float] = {}
    for stroke in sorted(strokes, reverse=True):
        latest = struck_next.get(stroke.key, np.inf) - 0.004
        struck_next[stroke.key] = stroke.start
        yield stroke._replace(end=min(stroke.end, latest))


def _breath(start: float, end: float) -> Iterator[tuple[float, Message]]:
    """A note swells and eases, the more so the longer it is."""
    depth = min(1.0, (end - start) / 1.5)
    for at in np.arange(start, end - 0.02, 0.03):
        swell = np.interp(at, [start, 0.6 * start + 0.4 * end, end], [0, 12, -20])
        level = round(108 + depth * swell)
        yield float(at), Message("control_change", control=_EXPRESSION, value=level)


def _slide(start: float) -> Iterator[tuple[float, Message]]:
    """Come up to the note from a semitone below."""
    for share in np.linspace(0, 1, 12):
        bend = round(-_SEMITONE_BEND * (1 - share) ** 2)
        yield start + float(share) * _SLIDE, Message("pitchwheel", pitch=bend)
