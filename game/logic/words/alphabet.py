"""The letters of each language, and which of them a key press means."""

import unicodedata
from typing import NamedTuple

# The physical keys that carry letters, named by what a US keyboard prints on them.
_POSITIONS = ("qwertyuiop[]\\", "asdfghjkl;'", "zxcvbnm")

# Letters that Unicode does not take apart, although a reader sees the base in them.
_BASES = {"ß": "s", "ı": "i", "ø": "o", "ł": "l", "đ": "d"}


class Alphabet(NamedTuple):
    language: str
    script: str
    """As Unicode spells it in the names of the letters."""
    rows: tuple[str, ...]
    """The letters as they lie on that language's keyboard."""

    @property
    def letters(self) -> str:
        return "".join(self.rows)

    def fold(self, character: str) -> str | None:
        """The letter that a character stands for: itself in lower case, or its base."""
        lower = character.lower()[:1]
        base = unicodedata.normalize("NFD", lower)[:1]
        for candidate in (lower, _BASES.get(lower, base)):
            if candidate and candidate in self.letters:
                return candidate
        return None

    def letter_typed(self, character: str, position: str | None) -> str | None:
        """The letter meant by the key at `position`, which typed `character`.

        A player whose system layout is another alphabet plays by key position.
        """
        if letter := self.fold(character):
            return letter
        by_position = {
            key: letter
            for keys, row in zip(_POSITIONS, self.rows, strict=True)
            for key, letter in zip(keys, row, strict=False)
        }
        if character.isalpha():
            foreign = self.script not in unicodedata.name(character, "")
        else:
            # Punctuation on a Latin layout lies where a longer alphabet keeps letters.
            foreign = self.script != "LATIN"
        return by_position.get(position or "") if foreign else None


ENGLISH = Alphabet("en", "LATIN", ("qwertyuiop", "asdfghjkl", "zxcvbnm"))
MACEDONIAN = Alphabet("mk", "CYRILLIC", ("љњертѕуиопшѓж", "асдфгхјклчќ", "зџцвбнм"))
ALPHABETS = {alphabet.language: alphabet for alphabet in (ENGLISH, MACEDONIAN)}
