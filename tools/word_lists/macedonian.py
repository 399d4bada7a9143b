"""The recipe for the Macedonian lists."""

import simplemma
from wordfreq import zipf_frequency

from game.logic.languages import MACEDONIAN
from tools.word_lists import deny_lists, hunspell, npm, python_licences
from tools.word_lists.lists import WordLists, commonest, playable

# Zipf 3 is one use in a million words.
_LEAST_ZIPF = 3.0
_MOST_ANSWERS = 500


def build() -> WordLists:
    language = MACEDONIAN.code
    dictionary = npm.fetch("dictionary-mk@2.0.0")

    known = hunspell.expand(dictionary["index.dic"], dictionary["index.aff"])
    guesses = playable(known, MACEDONIAN) - deny_lists.never_guesses(language)

    everyday = {
        word
        for word in guesses
        if zipf_frequency(word, language) >= _LEAST_ZIPF and _is_base_form(word)
    }
    allowed = everyday - deny_lists.never_answers(language)
    answers = commonest(allowed, lambda word: zipf_frequency(word, language), _MOST_ANSWERS)

    licences = {
        "dictionary-mk": dictionary["license"],
        "simplemma": python_licences.simplemma(),
        "wordfreq": python_licences.wordfreq(),
    }
    return WordLists(language, answers, guesses, licences)


def _is_base_form(word: str) -> bool:
    # simplemma hands back a word that it does not know unchanged, as if it were a base form.
    language = MACEDONIAN.code
    known: bool = simplemma.is_known(word, language)
    lemma: str = simplemma.lemmatize(word, language)
    return known and lemma == word
