"""Rebuild every list, schedule, meaning and licence: `python -m tools.word_lists`."""

from argparse import ArgumentParser
from datetime import date

from game.assets import ASSETS
from tools.word_lists import daily, english, macedonian, meanings


def main() -> None:
    ArgumentParser(description=__doc__).parse_args()
    english_lists = english.build()
    for lists in (english_lists, macedonian.build()):
        folder = ASSETS / "words" / lists.language
        lists.write(folder)
        daily.update(lists.language, date.today())
        print(f"{lists.language}: {len(lists.answers)} answers, {len(lists.guesses)} guesses")
    count = meanings.update(ASSETS / "words" / english_lists.language, english_lists.answers)
    print(f"{english_lists.language}: {count} meanings")


if __name__ == "__main__":
    main()
