"""The recipe for the English lists."""

import re
from collections.abc import Container, Iterator
from pathlib import Path

from wordfreq import get_frequency_dict, zipf_frequency

from game.logic.languages import ENGLISH
from tools.text_files import read_words
from tools.word_lists import deny_lists, npm, python_licences, scowl
from tools.word_lists.lists import WordLists, commonest, playable

_MODERN_WORDS = Path(__file__).with_name("modern_english.txt")

# Zipf 2.3 is one use in five million words.
_LEAST_ZIPF = 2.3
_MOST_ANSWERS = 900

# An ending, and what stands in its place in the base form: books, boxes, spies, baked, asked...
_INFLECTIONS = (("s", ""), ("es", ""), ("ies", "y"), ("ed", "e"), ("ed", ""), ("ied", "y"))
# These only look like even, morn, wed and build with an ending.
_NOUNS_IN_ING = {"building", "evening", "morning", "wedding"}


def build() -> WordLists:
    language = ENGLISH.code
    word_list = npm.fetch("word-list@4.1.0")

    known = scowl.words("english", "american", "british", up_to_size=70)
    known.update(word_list["words.txt"].split())
    known.update(read_words(_MODERN_WORDS) & get_frequency_dict(language).keys())
    guesses = playable(known, ENGLISH) - deny_lists.never_guesses(language)

    # Without the national spellings, nobody loses a round to COLOR or FIBRE.
    familiar = scowl.words("english", up_to_size=50)
    everyday = {
        word
        for word in playable(familiar, ENGLISH)
        if zipf_frequency(word, language) >= _LEAST_ZIPF and not _is_inflected(word, familiar)
    }
    allowed = everyday - deny_lists.never_answers(language)
    answers = commonest(allowed, lambda word: zipf_frequency(word, language), _MOST_ANSWERS)

    licences = {
        "scowl": scowl.licence(),
        "word-list": word_list["license"],
        "wordfreq": python_licences.wordfreq(),
    }
    return WordLists(language, answers, guesses, licences)


def _is_inflected(word: str, bases: Container[str]) -> bool:
    """Whether the word is another word with a regular -s, -ed or -ing."""
    # BRASS is not the plural of bras, nor SPEED a past tense.
    if word.endswith(("ss", "eed")) or word in _NOUNS_IN_ING:
        return False
    return any(base in bases for base in _possible_bases(word))


def _possible_bases(word: str) -> Iterator[str]:
    for ending, base_ending in _INFLECTIONS:
        if word.endswith(ending):
            yield word.removesuffix(ending) + base_ending
    if doubled := re.fullmatch(r"(.{2,}(.))\2(?:ed|ing)", word):
        yield doubled[1]
    # A shorter stem would make THING a form of the.
    if participle := re.fullmatch(r"(.{3,})ing", word):
        yield from (participle[1], participle[1] + "e")
