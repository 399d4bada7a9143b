"""Reads WordNet 3.0, the English dictionary of Debian's `wordnet-base` package.

For each part of speech, an index lists a word's senses, commonest first, as offsets into a data
file. `cntlist.rev` says how often each sense was met in a sample of real text.
"""

import re
from collections import defaultdict
from collections.abc import Container, Iterator
from pathlib import Path
from typing import NamedTuple

_FOLDER = Path("/usr/share/wordnet")

# By the digit that stands for each in a sense key. 5 is an adjective that leans on another.
_PARTS = {"1": "noun", "3": "adj", "5": "adj", "2": "verb", "4": "adv"}


class Sense(NamedTuple):
    """One meaning of a word in WordNet."""

    part: str
    number: int
    """Its place among the word's senses in that part of speech, from 1."""
    uses: int
    spellings: tuple[str, ...]
    """Every word with this sense. A name keeps its capital."""
    labelled: bool
    """Whether WordNet marks its usage: as slang, a slur, a trade name and so on."""
    gloss: str


def senses(words: Container[str]) -> dict[str, list[Sense]]:
    """Every sense of each of the words that WordNet has."""
    uses = _uses()
    found = defaultdict(list)
    for part in dict.fromkeys(_PARTS.values()):
        data = _read(f"data.{part}")
        for word, offsets in _index(part):
            if word not in words:
                continue
            for number, offset in enumerate(offsets, start=1):
                line = data[offset : data.index("\n", offset)]
                found[word].append(_sense(line, part, number, uses.get((word, part, number), 0)))
    return dict(found)


def licence() -> str:
    """WordNet's licence, from the numbered lines that head each data file."""
    lines = re.findall(r"^  \d+ (.*)$", _read("data.adv"), flags=re.MULTILINE)
    return "\n".join(line.rstrip() for line in lines)


def _sense(line: str, part: str, number: int, uses: int) -> Sense:
    head, _, gloss = line.partition(" | ")
    _offset, _topic, _type, count, *fields = head.split()
    # An adjective may carry its position, as in "afire(p)".
    spellings = tuple(field.partition("(")[0] for field in fields[: 2 * int(count, 16) : 2])
    return Sense(part, number, uses, spellings, ";u" in fields, gloss.strip())


def _index(part: str) -> Iterator[tuple[str, list[int]]]:
    for line in _read(f"index.{part}").splitlines():
        if not line.startswith(" "):
            word, _part, count, *fields = line.split()
            yield word, [int(offset) for offset in fields[-int(count) :]]


def _uses() -> dict[tuple[str, str, int], int]:
    uses = {}
    for key, number, count in map(str.split, _read("cntlist.rev").splitlines()):
        word, _, rest = key.partition("%")
        uses[word, _PARTS[rest[0]], int(number)] = int(count)
    return uses


def _read(name: str) -> str:
    return (_FOLDER / name).read_text(encoding="ascii")
