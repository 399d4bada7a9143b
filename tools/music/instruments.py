"""The instruments that a score can name, as presets of the FluidR3 sound font."""

from enum import Enum, auto
from typing import NamedTuple


class Touch(Enum):
    """How an instrument's notes begin and end."""

    BLOWN = auto()
    """One note at a time, slurred, and each swelling with the breath."""
    BOWED = auto()
    PLUCKED = auto()
    """Left to ring past its written length. A chord is strummed."""


class Instrument(NamedTuple):
    """A General MIDI program, and the band of hertz that is kept of its sound."""

    program: int
    touch: Touch
    band: tuple[int, int]


INSTRUMENTS = {
    "kaval": Instrument(73, Touch.BLOWN, (180, 2600)),  # flute
    "pipe": Instrument(75, Touch.BLOWN, (250, 2400)),  # pan flute
    "clarinet": Instrument(71, Touch.BLOWN, (140, 2600)),
    "horn": Instrument(60, Touch.BLOWN, (100, 2000)),
    "tambura": Instrument(25, Touch.PLUCKED, (140, 4200)),  # steel-strung guitar
    "lute": Instrument(24, Touch.PLUCKED, (70, 4500)),  # nylon-strung guitar
    "kanun": Instrument(15, Touch.PLUCKED, (180, 3600)),  # dulcimer
    "harp": Instrument(46, Touch.PLUCKED, (60, 5000)),
    "celesta": Instrument(8, Touch.PLUCKED, (300, 5000)),
    "bass": Instrument(32, Touch.PLUCKED, (45, 1200)),
    "strings": Instrument(49, Touch.BOWED, (55, 1500)),
    "drum": Instrument(116, Touch.PLUCKED, (60, 2200)),  # a taiko, tuned up to a frame drum
}
