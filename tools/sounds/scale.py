"""D major pentatonic, in hertz. It has no semitones, so sounds that overlap agree."""


def _octave(number: int) -> list[float]:
    semitones_from_a = (-7, -5, -3, 0, 2)
    return [440 * 2 ** (number - 4 + semitones / 12) for semitones in semitones_from_a]


D2, E2, F_SHARP2, A2, B2 = _octave(2)
D3, E3, F_SHARP3, A3, B3 = _octave(3)
D4, E4, F_SHARP4, A4, B4 = _octave(4)
D5, E5, F_SHARP5, A5, B5 = _octave(5)
D6, E6, F_SHARP6, A6, B6 = _octave(6)
