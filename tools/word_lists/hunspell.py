"""Spells out every word of a Hunspell dictionary.

Only as much of the format as the Macedonian dictionary uses: numbered flags, each of which
names suffix rules. With the rule `SFX 7 а и а`, the entry `книга/7` gives книга and книги.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple


class _Suffix(NamedTuple):
    removed: str
    added: str


def expand(dictionary: str, affixes: str) -> Iterator[str]:
    """The words of a `.dic` file's text, under the rules of its `.aff` file's text."""
    suffixes = _suffixes_by_flag(affixes)
    _count, *entries = dictionary.splitlines()
    for entry in entries:
        stem, _, flags = entry.partition("/")
        yield stem
        for flag in flags.split(","):
            for suffix in suffixes[flag]:
                if stem.endswith(suffix.removed):
                    yield stem.removesuffix(suffix.removed) + suffix.added


def _suffixes_by_flag(affixes: str) -> defaultdict[str, list[_Suffix]]:
    suffixes: defaultdict[str, list[_Suffix]] = defaultdict(list)
    for line in affixes.splitlines():
        match line.split():
            # In this dictionary a rule's condition only repeats the letters that it removes.
            case ["SFX", flag, removed, added, _condition]:
                suffixes[flag].append(_Suffix(_letters(removed), _letters(added)))
    return suffixes


def _letters(field: str) -> str:
    return "" if field == "0" else field
