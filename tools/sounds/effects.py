"""The notes of each sound effect. They rise for a success, and fall for an undoing."""

from tools.sounds import scale
from tools.sounds.instruments import bell, coin, kalimba, tick, whoosh, wood
from tools.sounds.signals import Signal, delay, in_turn, mix

DIGIT_PITCHES = (
    *(scale.D4, scale.E4, scale.F_SHARP4, scale.A4, scale.B4),
    *(scale.D5, scale.E5, scale.F_SHARP5, scale.A5),
)
LETTER_DIGIT_PITCHES = (scale.B5, scale.D6, scale.E6, scale.F_SHARP6, scale.A6, scale.B6, scale.D7)


def digit(pitch: float, decay: float = 0.12) -> Signal:
    return mix(kalimba(pitch, decay), 0.06 * tick(300, 1400, 0.005, seed=10))


# The marks differ in timbre as well as pitch: wood, then a tine, then a bell.
def mark_incorrect() -> Signal:
    return mix(wood(scale.D4, 0.05), 0.06 * tick(300, 1200, 0.005, seed=11))


def mark_guessed() -> Signal:
    return kalimba(scale.A4, 0.1)


def mark_positioned() -> Signal:
    return mix(bell(scale.D5, 0.12), 0.12 * bell(scale.A5, 0.1))


def letter() -> Signal:
    return mix(wood(scale.A4, 0.011), 0.3 * tick(500, 2200, 0.005, seed=12))


def erase() -> Signal:
    return mix(wood(scale.E4, 0.014), 0.2 * whoosh(1500, 600, 0.12, seed=13))


def note() -> Signal:
    point = mix(tick(1400, 3400, 0.004, seed=15), 0.7 * wood(scale.D6, 0.006))
    return mix(point, 0.16 * whoosh(2000, 2800, 0.06, seed=16))


def undo() -> Signal:
    return in_turn([0.8 * kalimba(scale.B4, 0.035), kalimba(scale.F_SHARP4, 0.055)], 0.06)


def clash() -> Signal:
    """Two notes a whole tone apart: as near as the scale comes to a discord."""
    rub = mix(kalimba(scale.A3, 0.09), kalimba(scale.B3, 0.09))
    return mix(rub, 0.7 * wood(scale.B3, 0.03), 0.5 * wood(scale.A4, 0.04))


def refusal() -> Signal:
    return in_turn([wood(scale.D4, 0.03), wood(scale.B3, 0.045)], 0.11)


def hint() -> Signal:
    pitches = (scale.A5, scale.D6, scale.E6, scale.A6)
    sparkle = in_turn((0.8**turn * bell(pitch, 0.1) for turn, pitch in enumerate(pitches)), 0.06)
    return mix(0.45 * whoosh(350, 1200, 0.42, seed=18), delay(0.6 * sparkle, 0.19))


def house() -> Signal:
    run = (kalimba(pitch, 0.1) for pitch in (scale.D5, scale.F_SHARP5, scale.A5))
    return in_turn([*run, 0.7 * bell(scale.D6, 0.2)], 0.075)


def win() -> Signal:
    """A run up to a chord of bells and a spill of coins, which ring on after the roar."""
    gap = 0.1
    run = (scale.D4, scale.A4, scale.D5, scale.F_SHARP5, scale.A5, scale.B5)
    chord = (scale.D5, scale.F_SHARP5, scale.A5, scale.D6)
    coins = (scale.A6, scale.D6, scale.B6, scale.E6, scale.A6, scale.D6)
    spill = in_turn((0.8**turn * coin(pitch, 0.05) for turn, pitch in enumerate(coins)), gap)
    arrival = len(run) * gap
    return mix(
        in_turn((kalimba(pitch, 0.14) for pitch in run), gap),
        delay(0.5 * in_turn((bell(pitch, 0.45) for pitch in chord), 0.018), arrival),
        delay(0.3 * spill, arrival + 3 * gap),
    )


def loss() -> Signal:
    """A slow walk down to B minor, the sad chord that the scale holds."""
    walk = (kalimba(pitch, 0.17) for pitch in (scale.A4, scale.F_SHARP4, scale.E4))
    chord = (0.6 * kalimba(pitch, 0.32) for pitch in (scale.B3, scale.D4, scale.F_SHARP4))
    return in_turn([*walk, in_turn(chord, 0.025)], 0.22)


def menu_move() -> Signal:
    return mix(wood(scale.A5, 0.007), 0.12 * tick(900, 2600, 0.003, seed=20))


def menu_choose() -> Signal:
    return in_turn([0.7 * kalimba(scale.A4, 0.04), kalimba(scale.D5, 0.08)], 0.06)


def menu_back() -> Signal:
    return in_turn([0.8 * kalimba(scale.A4, 0.04), kalimba(scale.D4, 0.07)], 0.06)


def save() -> Signal:
    """A lid closes, and two coins settle on the hoard."""
    return in_turn(
        [wood(scale.D4, 0.03), 0.4 * coin(scale.A5, 0.05), 0.45 * coin(scale.D6, 0.09)], 0.08
    )


def count() -> Signal:
    return coin(scale.D6, 0.016)
