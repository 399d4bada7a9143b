"""Rebuild every list and its licences: `python -m tools.word_lists`."""

from game.storage.assets import ASSETS
from tools.word_lists import english, macedonian


def main() -> None:
    for lists in (english.build(), macedonian.build()):
        lists.write(ASSETS / "words" / lists.language)
        print(f"{lists.language}: {len(lists.answers)} answers, {len(lists.guesses)} guesses")


if __name__ == "__main__":
    main()
