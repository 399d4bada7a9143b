"""Names that a player gives: to a score or to a save."""

import unicodedata

NAME_LENGTH = 20

# A spreadsheet takes a field that starts with one of these for a formula or a quotation.
_UNSAFE_START = '=+-@"# '


def tidy(name: str) -> str:
    """The name as one short line of plain text. A space at its end stays, for typing on."""
    spaced = (" " if character.isspace() else character for character in name)
    printable = "".join(character for character in spaced if character.isprintable())
    # macOS and some keyboards write é or ѓ as a letter and an accent, which count as two.
    return unicodedata.normalize("NFC", printable).lstrip(_UNSAFE_START)[:NAME_LENGTH]
