"""Every sound's name, length and place in the mix.

The more often a sound is heard, the quieter and drier it is. The levels leave room for the
sounds of a win to play at once, at full volume, without clipping.
"""

from typing import NamedTuple

from tools.sounds import effects
from tools.sounds.ambience import ambience
from tools.sounds.cave import reverberate
from tools.sounds.mastering import at_loudness, trim
from tools.sounds.roar import roar
from tools.sounds.signals import Clip, Signal

_AMBIENCE_DECIBELS = -47


class Effect(NamedTuple):
    """How one sound effect is made, and how long and loud it is."""

    dry: Signal
    seconds: float
    decibels: float
    reverb: float

    def master(self) -> Clip:
        return at_loudness(trim(reverberate(self.dry, self.reverb), self.seconds), self.decibels)


def synthesize() -> dict[str, Clip]:
    """All the sounds, by file name without the suffix."""
    clips = {name: effect.master() for name, effect in _effects().items()}
    return clips | {"ambience": at_loudness(ambience(), _AMBIENCE_DECIBELS)}


def _effects() -> dict[str, Effect]:
    digits = {
        f"digit-{value}": Effect(effects.digit(pitch), 0.65, decibels=-29, reverb=0.05)
        for value, pitch in enumerate(effects.DIGIT_PITCHES, start=1)
    }
    # A short tine dies away sooner.
    digits |= {
        f"digit-{value}": Effect(effects.digit(pitch, 0.06), 0.35, decibels=-29.5, reverb=0.04)
        for value, pitch in enumerate(effects.LETTER_DIGIT_PITCHES, start=len(digits) + 1)
    }
    return digits | {
        "mark-incorrect": Effect(effects.mark_incorrect(), 0.4, decibels=-32, reverb=0.05),
        "mark-guessed": Effect(effects.mark_guessed(), 0.6, decibels=-29, reverb=0.05),
        "mark-positioned": Effect(effects.mark_positioned(), 0.7, decibels=-27.5, reverb=0.06),
        "letter": Effect(effects.letter(), 0.14, decibels=-36, reverb=0.02),
        "erase": Effect(effects.erase(), 0.2, decibels=-36, reverb=0.02),
        "note": Effect(effects.note(), 0.12, decibels=-37, reverb=0.02),
        "undo": Effect(effects.undo(), 0.4, decibels=-32, reverb=0.04),
        "clash": Effect(effects.clash(), 0.5, decibels=-31, reverb=0.04),
        "refusal": Effect(effects.refusal(), 0.45, decibels=-32, reverb=0.04),
        "hint": Effect(effects.hint(), 1.1, decibels=-27, reverb=0.09),
        "house": Effect(effects.house(), 1.3, decibels=-25, reverb=0.09),
        "win": Effect(effects.win(), 2.8, decibels=-23, reverb=0.1),
        "roar": Effect(roar(), 1.85, decibels=-24, reverb=0.08),
        "loss": Effect(effects.loss(), 2.2, decibels=-28, reverb=0.09),
        "menu-move": Effect(effects.menu_move(), 0.08, decibels=-42, reverb=0.02),
        "menu-choose": Effect(effects.menu_choose(), 0.5, decibels=-31, reverb=0.05),
        "menu-back": Effect(effects.menu_back(), 0.45, decibels=-33, reverb=0.05),
        "save": Effect(effects.save(), 0.75, decibels=-30, reverb=0.06),
        "count": Effect(effects.count(), 0.12, decibels=-37, reverb=0.02),
    }
