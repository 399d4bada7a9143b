"""The arithmetic of challenge codes, on symbols of five bits. Codes already sent depend on it.

Scrambling reads the symbols as one number. Multiplying by an odd number spreads its low bits
upwards, folding spreads its high bits downwards, and both can be undone. After three rounds
every symbol depends on every letter.

The check is two sums in the field of 32 elements: one plain, and one that weighs each place
by another power of x. One wrong symbol changes the plain sum. Two leave it alone only by being
wrong by the same amount, and then their unequal weights change the other. So any one or two
wrong symbols are noticed, and a swap is two wrong symbols.
"""

from collections.abc import Sequence

_BITS = 5
_SYMBOLS = 1 << _BITS
_MULTIPLIERS = (0x13C6EF3, 0x10BD795, 0x1856575)

# x⁵ + x² + 1, under which the first 31 powers of x all differ.
_POLYNOMIAL = 0b100101


def scrambled(symbols: Sequence[int]) -> list[int]:
    bits = _BITS * len(symbols)
    number = _joined(symbols)
    for multiplier in _MULTIPLIERS:
        number = _folded(number * multiplier % 2**bits, bits)
    return _split(number, len(symbols))


def unscrambled(symbols: Sequence[int]) -> list[int]:
    bits = _BITS * len(symbols)
    number = _joined(symbols)
    for multiplier in reversed(_MULTIPLIERS):
        number = _folded(number, bits) * pow(multiplier, -1, 2**bits) % 2**bits
    return _split(number, len(symbols))


def check_symbols(symbols: Sequence[int]) -> tuple[int, int]:
    """The plain sum and the weighted sum. In this field, adding is exclusive or."""
    plain = weighted = 0
    for symbol in symbols:
        plain ^= symbol
        weighted = _times_x(weighted) ^ symbol
    return plain, weighted


def _times_x(symbol: int) -> int:
    doubled = symbol << 1
    return doubled ^ _POLYNOMIAL if doubled >= _SYMBOLS else doubled


def _folded(number: int, bits: int) -> int:
    """The high half laid over the low half. Folding again undoes it."""
    return number ^ (number >> (bits + 1) // 2)


def _joined(symbols: Sequence[int]) -> int:
    return sum(symbol << _BITS * place for place, symbol in enumerate(symbols))


def _split(number: int, count: int) -> list[int]:
    return [(number >> _BITS * place) % _SYMBOLS for place in range(count)]
