"""D major pentatonic, in hertz. It has no semitones, so sounds that overlap agree."""

# In semitones from the A of the same octave.
_D, _E, _F_SHARP, _A, _B = -7, -5, -3, 0, 2


def _in_octave(number: int, *notes: int) -> list[float]:
    return [440 * 2 ** (number - 4 + semitones / 12) for semitones in notes]


D2, A2 = _in_octave(2, _D, _A)
D3, A3, B3 = _in_octave(3, _D, _A, _B)
D4, E4, F_SHARP4, A4, B4 = _in_octave(4, _D, _E, _F_SHARP, _A, _B)
D5, E5, F_SHARP5, A5, B5 = _in_octave(5, _D, _E, _F_SHARP, _A, _B)
D6, E6, F_SHARP6, A6, B6 = _in_octave(6, _D, _E, _F_SHARP, _A, _B)
(D7,) = _in_octave(7, _D)
