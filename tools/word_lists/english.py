"""The recipe for the English lists."""

from collections.abc import Container

from wordfreq import zipf_frequency

from game.logic.languages import ENGLISH
from tools.word_lists import deny_lists, npm, python_licences, scowl
from tools.word_lists.lists import WordLists, playable

# Zipf 2.3 is one use in five million words.
_LEAST_ZIPF = 2.3

# An ending, and what stands in its place in the base form: books, boxes, spies, baked, asked...
_INFLECTIONS = (("s", ""), ("es", ""), ("ies", "y"), ("ed", "e"), ("ed", ""), ("ied", "y"))


def build() -> WordLists:
    language = ENGLISH.code
    word_list = npm.fetch("word-list@4.1.0")

    known = scowl.words("english", "american", "british", up_to_size=70)
    known.update(word_list["words.txt"].split())
    guesses = playable(known, ENGLISH) - deny_lists.never_guesses(language)

    # Without the national spellings, nobody loses a round to COLOR or FIBRE.
    familiar = scowl.words("english", up_to_size=50)
    everyday = {
        word
        for word in playable(familiar, ENGLISH)
        if zipf_frequency(word, language) >= _LEAST_ZIPF and not _is_inflected(word, familiar)
    }
    answers = everyday - deny_lists.never_answers(language)

    licences = {
        "scowl": scowl.licence(),
        "word-list": word_list["license"],
        "wordfreq": python_licences.wordfreq(),
    }
    return WordLists(language, answers, guesses, licences)


def _is_inflected(word: str, bases: Container[str]) -> bool:
    """Whether the word is another word with a plain -s or -ed."""
    # BRASS is not the plural of bras, nor SPEED a past tense.
    if word.endswith(("ss", "eed")):
        return False
    return any(
        word.endswith(ending) and word.removesuffix(ending) + base_ending in bases
        for ending, base_ending in _INFLECTIONS
    )
