"""Rebuild the lists, schedule, meanings and licences: `python -m tools.word_lists [CODE...]`."""

from datetime import date

from game.logic.languages import ENGLISH, MACEDONIAN
from game.logic.words.mode import LENGTHS
from tools.word_lists import daily, english, macedonian, meanings
from tools.word_lists.lists import chosen_languages, of_length

_RECIPES = {ENGLISH.code: english.build, MACEDONIAN.code: macedonian.build}


def main() -> None:
    for language in chosen_languages(__doc__):
        if language not in _RECIPES:
            print(f"{language}: no recipe, so its lists stay as they are")
            continue
        lists = _RECIPES[language]()
        lists.write()
        daily.update(language, date.today())
        for length in LENGTHS:
            answers, guesses = of_length(lists.answers, length), of_length(lists.guesses, length)
            print(f"{language}/{length}: {len(answers)} answers, {len(guesses)} guesses")
        if language == ENGLISH.code:
            meanings.update()


if __name__ == "__main__":
    main()
