"""Rebuild the one-line meaning of each English answer: `python -m tools.word_lists.meanings`.

A word's line in `meaning_corrections/` decides. Without one, its commonest fit sense in WordNet is
taken.
"""

import re
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path

from game.assets import ASSETS
from game.content import word_lists
from game.logic.languages import ENGLISH
from game.logic.words.mode import LENGTHS, STANDARD_LENGTH
from tools.text_files import write_lines, write_text
from tools.word_lists import wordnet
from tools.word_lists.wordnet import Sense

LONGEST = 100

_CORRECTIONS = Path(__file__).parent / "meaning_corrections"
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

# What is taken off a word to find its stem: DUSTY is given away by "dust".
_ENDING = re.compile(
    r"(?:ation|ment|ness|less|ful|ing|ion|ity|ive|ous|ish|est|ily|ly|e[dnr]|al|or|y|e)$"
)
_SHORTEST_STEM = 4


def main() -> None:
    ArgumentParser(description=__doc__).parse_args()
    update()


def update() -> None:
    """Write the meanings of the bundled answers, and name the words that need attention."""
    for length in LENGTHS:
        words, corrected = hidden_words(length), corrections(length)
        senses = wordnet.senses(words)
        chosen = {w: _meaning(w, senses.get(w, []), corrected.get(w)) for w in sorted(words)}
        meanings = {word: text for word, text in chosen.items() if text}
        lines = [f"{word}\t{text}" for word, text in meanings.items()]
        write_lines(word_lists.folder(ENGLISH.code, length) / "meanings.txt", lines)
        print(f"{length} letters: {len(meanings)} meanings, {len(corrected)} of them corrected")
        faults = {
            "no meaning": words - meanings.keys(),
            "given away by its meaning": {w for w in meanings if gives_away(w, meanings[w])},
            "corrected, but no answer": corrected.keys() - words,
        }
        for fault, faulty in faults.items():
            if faulty:
                print(f"  {fault}: {' '.join(sorted(faulty))}")
    write_text(ASSETS / "words" / ENGLISH.code / "LICENSE-wordnet.txt", wordnet.licence())


def hidden_words(length: int) -> set[str]:
    """Every word that a round may hide: the answers, and past daily words that have left them."""
    words = set(word_lists.answers(ENGLISH.code, length))
    if length == STANDARD_LENGTH:
        # Not through `word_lists`, whose cache holds the schedule as it was before a rebuild.
        schedule = ASSETS / "words" / ENGLISH.code / "daily.txt"
        words.update(schedule.read_text(encoding="utf-8").split())
    return words


def corrections(length: int) -> dict[str, str]:
    """The name of a WordNet sense, or a meaning in plain words, for each corrected word."""
    lines = (_CORRECTIONS / f"{length}.txt").read_text(encoding="utf-8").splitlines()
    entries = (line.partition(" ") for line in lines if line and not line.startswith("#"))
    return {word: correction for word, _, correction in entries}


def gives_away(word: str, meaning: str) -> bool:
    """Whether a word of the meaning starts with the word or its stem, or ends with the word."""
    stem = _ENDING.sub("", word)
    start = stem if len(stem) >= _SHORTEST_STEM else word
    return re.search(rf"\b{start}|{word}s?\b", meaning.lower()) is not None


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


def _meaning(word: str, senses: Sequence[Sense], correction: str | None) -> str | None:
    if correction is None:
        fit = [sense for sense in senses if _is_fit(word, sense)]
        # Of equals, max takes the first: a noun before a verb, and then WordNet's own order.
        best = max(fit, key=lambda sense: (not sense.labelled, sense.uses), default=None)
        return one_line(best.gloss) if best else None
    if _SENSE_NAME.fullmatch(correction):
        by_name = {f"{sense.part} {sense.number}": sense for sense in senses}
        return one_line(by_name[correction].gloss) if correction in by_name else None
    return correction


def _is_fit(word: str, sense: Sense) -> bool:
    is_name = word not in sense.spellings
    return not is_name and not _UNFIT.search(sense.gloss.partition('"')[0])


if __name__ == "__main__":
    main()
