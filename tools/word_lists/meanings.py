"""Chooses a one-line meaning for each English answer from its senses in WordNet."""

import re
from collections.abc import Mapping, Sequence, Set
from pathlib import Path

from tools.text_files import write_lines, write_text
from tools.word_lists import wordnet
from tools.word_lists.wordnet import Sense

LONGEST = 100

_CORRECTIONS = Path(__file__).parent / "meaning_corrections.txt"
_SENSE_NAME = re.compile(r"(noun|verb|adj|adv) \d+")

_UNFIT = re.compile(
    r"offensive (term|name|word|slang)|derogatory|disparag|pejorative|\bslur\b|obscen|vulgar"
    r"|\bslang\b|street name|sexual|\bsex\b|prostitut|genital|penis|retarded",
)

# Where a long definition can end and still read as a whole.
_CLAUSE = re.compile(
    r"[,:] | (?:that|which|who|whose|where|when|with|having|used|usually|especially|typically"
    r"|often|consisting|characterized|containing|including|such as|as in|but|so that|in which"
    r"|in order|and (?:is|are|has|used|having|often|usually)) "
)
_LOOSE_END = re.compile(r"(?:,? (?:and|or|of|in|on|to|by|for|from|at|as|is|are|that|but))*[ ,:]*$")


def update(folder: Path, answers: Set[str]) -> int:
    """Write the meanings and their licence, and return how many there are."""
    lines = [f"{word}\t{text}" for word, text in sorted(_meanings(answers).items())]
    write_lines(folder / "meanings.txt", lines)
    write_text(folder / "LICENSE-wordnet.txt", wordnet.licence())
    return len(lines)


def one_line(gloss: str) -> str:
    """The first definition in a gloss, without asides or examples, cut at a clause if long."""
    text = re.sub(r"\s*\([^()]*\)", "", gloss)
    text = re.split(r'[;"(]|,? e\.g\.', text)[0]
    text = " ".join(text.replace("`", "'").split()).strip(" ,:.")
    if len(text) <= LONGEST:
        return text
    ends = [match.start() for match in _CLAUSE.finditer(text) if match.start() <= LONGEST]
    if not ends:
        return text[:LONGEST].rpartition(" ")[0] + "…"
    return _LOOSE_END.sub("", text[: ends[-1]], count=1)


def _meanings(answers: Set[str]) -> dict[str, str]:
    corrections = _corrections()
    senses = wordnet.senses(answers)
    meanings = {word: _meaning(word, senses.get(word, []), corrections) for word in answers}
    return {word: text for word, text in meanings.items() if text}


def _meaning(word: str, senses: Sequence[Sense], corrections: Mapping[str, str]) -> str | None:
    correction = corrections.get(word)
    if correction is None:
        fit = [sense for sense in senses if _is_fit(word, sense)]
        # Of equals, max takes the first: a noun before a verb, and then WordNet's own order.
        best = max(fit, key=lambda sense: (not sense.labelled, sense.uses), default=None)
        return one_line(best.gloss) if best else None
    if _SENSE_NAME.fullmatch(correction):
        by_name = {f"{sense.part} {sense.number}": sense for sense in senses}
        return one_line(by_name[correction].gloss)
    return correction


def _is_fit(word: str, sense: Sense) -> bool:
    is_name = word not in sense.spellings
    return not is_name and not _UNFIT.search(sense.gloss.partition('"')[0])


def _corrections() -> dict[str, str]:
    lines = _CORRECTIONS.read_text(encoding="utf-8").splitlines()
    entries = (line.partition(" ") for line in lines if line and not line.startswith("#"))
    return {word: correction for word, _, correction in entries}
