"""lz-string's `compressToBase64` and its inverse, in which f-puzzles packs its links.

It is LZW over UTF-16 code units. Codes 0 and 1 bring in a new unit of 8 or 16 bits, code 2 ends
the text, and each higher one is a phrase seen before. A code is as wide as the highest so far,
and is written lowest bit first. The output can grow with the square of the input, and no library
for Python stops at a length, so this is our own.
"""

import struct
from string import ascii_lowercase, ascii_uppercase, digits

_ALPHABET = f"{ascii_uppercase}{ascii_lowercase}{digits}+/"
_BITS_OF = {character: f"{value:06b}" for value, character in enumerate(_ALPHABET)}
_NARROW, _WIDE, _END = range(3)
_UNIT_WIDTHS = {_NARROW: 8, _WIDE: 16}
_UNIT_BYTES = 2


class TooLong(Exception):
    """Raised when a payload unpacks to more than was allowed."""


def compress(text: str) -> str:
    codes: dict[bytes, int] = {}
    bits: list[str] = []

    def write(value: int, width: int) -> None:
        bits.append(f"{value:0{width}b}"[::-1])

    units = text.encode("utf-16-le", "surrogatepass")
    start, highest, newest = 0, _END, b""
    while start < len(units):
        end = start + _UNIT_BYTES
        while end < len(units) and units[start : end + _UNIT_BYTES] in codes:
            end += _UNIT_BYTES
        phrase = units[start:end]
        if phrase in codes:
            write(codes[phrase], highest.bit_length())
        else:
            unit = int.from_bytes(phrase, "little")
            code = _NARROW if unit < 2 ** _UNIT_WIDTHS[_NARROW] else _WIDE
            write(code, highest.bit_length())
            write(unit, _UNIT_WIDTHS[code])
            highest += 1
            # A new unit is numbered before the phrase that ends in it.
            codes |= {phrase: highest - 1, newest: highest} if newest else {phrase: highest}
        newest, highest, start = units[start : end + _UNIT_BYTES], highest + 1, end
        codes[newest] = highest
    write(_END, highest.bit_length())
    stream = "".join(bits)
    # The original always pads, even where the last character is full.
    sixes = (stream[at : at + 6].ljust(6, "0") for at in range(0, len(stream) + 1, 6))
    payload = "".join(_ALPHABET[int(six, 2)] for six in sixes)
    return payload + "=" * (-len(payload) % 4)


def decompress(payload: str, longest: int) -> str:
    """The text. Raises TooLong past `longest` code units, and ValueError for a damaged payload."""
    bits = _Bits(payload)
    phrases = [b""] * (_END + 1)
    units = bytearray()
    last = b""
    while (code := bits.read((len(phrases) - (not last)).bit_length())) != _END:
        if code in _UNIT_WIDTHS:
            phrase = struct.pack("<H", bits.read(_UNIT_WIDTHS[code]))
            phrases.append(phrase)
        elif code < len(phrases):
            phrase = phrases[code]
        elif code == len(phrases) and last:
            phrase = last + last[:_UNIT_BYTES]
        else:
            raise ValueError("a code stands for no phrase")
        if last:
            phrases.append(last + phrase[:_UNIT_BYTES])
        units += phrase
        last = phrase
        if len(units) > longest * _UNIT_BYTES:
            raise TooLong
    return units.decode("utf-16-le", "replace")


class _Bits:
    """The bits of a payload, from which numbers are taken in turn."""

    def __init__(self, payload: str) -> None:
        if not _BITS_OF.keys() >= set(characters := payload.rstrip("=")):
            raise ValueError("the payload is not base 64")
        self._stream = "".join([_BITS_OF[character] for character in characters])
        self._at = 0

    def read(self, width: int) -> int:
        start, self._at = self._at, self._at + width
        if self._at > len(self._stream):
            raise ValueError("the payload is cut short")
        return int(self._stream[start : self._at][::-1], 2)
