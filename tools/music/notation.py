"""Reads a score's text into its notes. docs/music.md describes the notation."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tools.music.instruments import INSTRUMENTS, Instrument

SCORES = Path(__file__).with_name("scores")
DRUM_STROKES = {"dum": 69, "tek": 96}

_DYNAMICS = {"pp": 0.55, "p": 0.66, "mp": 0.78, "mf": 0.89, "f": 1.0}
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_PITCH = re.compile(r"([A-G])([#b]?)(\d?)")
_TOKEN = re.compile(r"([^:~^/*]+)([~^/*]?)(?::(\d*\.?\d+))?")


class ScoreError(ValueError):
    """Raised for a mistake in a score, which its message names."""


class Ornament(StrEnum):
    """What can follow a pitch."""

    NONE = ""
    MORDENT = "~"
    GRACE = "^"
    SLIDE = "/"
    TREMOLO = "*"


@dataclass(frozen=True, slots=True)
class Note:
    """A note or chord of MIDI keys. Its times are in eighths, and its strength is at most 1."""

    start: float
    length: float
    keys: tuple[int, ...]
    ornament: Ornament
    upper_neighbour: int
    """The key of the mode that lies above the highest of the chord."""
    strength: float


class Voice(NamedTuple):
    """One player's notes, and their level in decibels beside the other voices."""

    instrument: Instrument
    decibels: float
    notes: list[Note]


class Score(NamedTuple):
    """A whole piece, with its form written out."""

    metre: tuple[int, ...]
    tempo: float
    """Eighths a minute."""
    loudness: float
    """In LUFS."""
    reverb: float
    bars: int
    voices: dict[str, Voice]

    @property
    def seconds(self) -> float:
        return self.bars * sum(self.metre) * 60 / self.tempo


@dataclass
class _Section:
    dynamics: list[float]
    mode: frozenset[int]
    lines: dict[str, list[list[str]]] = field(default_factory=dict)
    """Each voice's bars, and each bar's tokens."""

    @property
    def bars(self) -> int:
        return max(map(len, self.lines.values()), default=0)


def read(name: str) -> Score:
    return parse((SCORES / f"{name}.txt").read_text(encoding="utf-8"))


def parse(text: str) -> Score:
    reader = _Reader()
    for number, line in enumerate(text.splitlines(), start=1):
        if line.strip() and not line.startswith("#"):
            try:
                reader.take(line.split())
            except KeyError as error:
                raise ScoreError(f"line {number}: {error} is unknown") from None
            except ValueError as error:
                raise ScoreError(f"line {number}: {error}") from None
    return reader.score()


class _Reader:
    """Gathers a score's lines, checking each, and then plays the sections in their order."""

    def __init__(self) -> None:
        self._metre: tuple[int, ...] = ()
        self._numbers = {"tempo": 160.0, "loudness": -23.0, "reverb": 0.3}
        self._mode: frozenset[int] = frozenset()
        self._form: list[str] = []
        self._voices: dict[str, Voice] = {}
        self._figures: dict[str, list[str]] = {}
        self._sections: dict[str, _Section] = {}
        self._section: _Section | None = None

    def take(self, words: list[str]) -> None:
        match words:
            case ["metre", groups]:
                self._metre = tuple(map(int, groups.split("+")))
            case [name, number] if name in self._numbers:
                self._numbers[name] = float(number)
            case ["mode", *names] if self._section:
                self._section.mode = frozenset(_key(name) % 12 for name in names)
            case ["mode", *names]:
                self._mode = frozenset(_key(name) % 12 for name in names)
            case ["voice", name, instrument, decibels]:
                self._voices[name] = Voice(INSTRUMENTS[instrument], float(decibels), [])
            case ["form", *names]:
                self._form = names
            case ["figure", name, *tokens]:
                self._figures[f"@{name}"] = tokens
            case ["section", name, *marks] if marks:
                self._section = _Section([_DYNAMICS[mark] for mark in marks], self._mode)
                self._sections[name] = self._section
            case [voice, *tokens] if voice in self._voices and self._section:
                bars = self._section.lines.setdefault(voice, [])
                for bar in " ".join(tokens).split("|"):
                    repeats = bar.strip() == "%" and bars
                    bars.append(bars[-1] if repeats else self._bar(bar, self._section.mode))
            case _:
                raise ValueError(f"cannot read {' '.join(words)!r}")

    def score(self) -> Score:
        bars = 0
        for name in self._form:
            if not (section := self._sections.get(name)):
                raise ScoreError(f"there is no section {name!r}")
            for voice, line in section.lines.items():
                if section.bars % len(line):
                    raise ScoreError(f"{name}: {voice} has {len(line)} bars of {section.bars}")
                self._play(section, voice, bars * sum(self._metre))
            bars += section.bars
        return Score(self._metre, **self._numbers, bars=bars, voices=self._voices)

    def _bar(self, text: str, mode: frozenset[int]) -> list[str]:
        tokens = self._figures[text.strip()] if "@" in text else text.split()
        eighths = 0.0
        for pitches, _ornament, length in map(_split, tokens):
            eighths += length
            for name in set(pitches.split("+")) - {"r", "-", *DRUM_STROKES}:
                if _key(name) % 12 not in mode:
                    raise ValueError(f"{name} is not in the mode")
        if eighths != sum(self._metre):
            raise ValueError(f"{text.strip()!r} has {eighths:g} eighths, not {sum(self._metre)}")
        return tokens

    def _play(self, section: _Section, voice: str, start: float) -> None:
        notes, at = self._voices[voice].notes, start
        marks_at = start + np.linspace(0, section.bars * sum(self._metre), len(section.dynamics))
        for pitches, ornament, length in _tokens(section, voice):
            if pitches == "-":
                if not notes or notes[-1].start + notes[-1].length != at:
                    raise ScoreError(f"{voice} has a tie with no note before it")
                notes[-1] = replace(notes[-1], length=notes[-1].length + length)
            elif pitches != "r":
                keys = tuple(DRUM_STROKES.get(name) or _key(name) for name in pitches.split("+"))
                above = range(max(keys) + 1, max(keys) + 13)
                neighbour = next(key for key in above if key % 12 in section.mode)
                strength = float(np.interp(at, marks_at, section.dynamics))
                notes.append(Note(at, length, keys, ornament, neighbour, strength))
            at += length


def _tokens(section: _Section, voice: str) -> Iterator[tuple[str, Ornament, float]]:
    """A line that is shorter than its section goes round again."""
    line = section.lines[voice]
    for bar in line * (section.bars // len(line)):
        yield from map(_split, bar)


def _split(token: str) -> tuple[str, Ornament, float]:
    if not (match := _TOKEN.fullmatch(token)):
        raise ValueError(f"{token!r} is not a note")
    return match[1], Ornament(match[2]), float(match[3] or 1)


def _key(name: str) -> int:
    """The MIDI key of a pitch. With no octave, it is in that of middle C."""
    if not (match := _PITCH.fullmatch(name)):
        raise ValueError(f"{name!r} is not a pitch")
    letter, accidental, octave = match.groups()
    return 12 * (int(octave or 4) + 1) + _SEMITONES[letter] + {"#": 1, "b": -1, "": 0}[accidental]
