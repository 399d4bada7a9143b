"""The languages of the game. docs/translating.md says how to add one."""

import unicodedata
from typing import NamedTuple

# The physical keys that carry letters, named by what a US keyboard prints on them.
_POSITIONS = ("qwertyuiop[]\\", "asdfghjkl;'", "zxcvbnm")

# Letters that Unicode does not take apart, although a reader sees the base in them.
_BASES = {"ß": "s", "ı": "i", "ø": "o", "ł": "l", "đ": "d"}


class Language(NamedTuple):
    """A language: its letters and its keyboard."""

    code: str
    name: str
    """Its name in the language itself."""
    script: str
    """As Unicode spells it in the names of the letters."""
    alphabet: str
    """In order. Challenge codes number the letters by it, so it never changes."""
    key_rows: tuple[str, ...]
    """The letters as they lie on the language's keyboard."""
    keys_label: str
    """What the on-screen key that switches to these letters shows."""
    challenge_letter: str
    """The first character of its challenge codes, which no other language has."""

    def fold(self, character: str) -> str | None:
        """The letter that a character stands for: itself in lower case, or its base."""
        lower = character.lower()[:1]
        base = unicodedata.normalize("NFD", lower)[:1]
        for candidate in (lower, _BASES.get(lower, base)):
            if candidate and candidate in self.alphabet:
                return candidate
        return None

    def fold_word(self, word: str) -> str:
        """The word as a player would type it: éclat is eclat. Other characters stay."""
        return "".join(self.fold(character) or character for character in word)

    def letter_typed(self, character: str, position: str | None) -> str | None:
        """The letter meant by the key at `position`, which typed `character`.

        A player whose system layout is another alphabet plays by key position.
        """
        if letter := self.fold(character):
            return letter
        by_position = {
            key: letter
            for keys, row in zip(_POSITIONS, self.key_rows, strict=True)
            for key, letter in zip(keys, row, strict=False)
        }
        letter = by_position.get(position or "", "")
        if character.isalpha():
            foreign = self.script not in unicodedata.name(character, "")
        else:
            # A US layout has punctuation where other keyboards have letters such as ш or ñ.
            foreign = not letter.isascii()
        return letter if letter and foreign else None


ENGLISH = Language(
    code="en",
    name="English",
    script="LATIN",
    alphabet="abcdefghijklmnopqrstuvwxyz",
    key_rows=("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    keys_label="ABC",
    challenge_letter="Z",
)
MACEDONIAN = Language(
    code="mk",
    name="Македонски",
    script="CYRILLIC",
    alphabet="абвгдѓежзѕијклљмнњопрстќуфхцчџш",
    key_rows=("љњертѕуиопшѓж", "асдфгхјклчќ", "зџцвбнм"),
    keys_label="АБВ",
    challenge_letter="Y",
)
LANGUAGES = {language.code: language for language in (ENGLISH, MACEDONIAN)}
