"""Bring the daily schedule up to date: `python -m tools.word_lists.daily [CODE...]`.

It follows the answers, without moving a day that may have been played.
"""

from collections.abc import Sequence, Set
from datetime import date, timedelta
from hashlib import sha256
from itertools import cycle, islice

from game.assets import ASSETS
from game.content import word_lists
from game.content.word_lists import FIRST_DAY
from tools.text_files import write_lines
from tools.word_lists.lists import chosen_languages

# Time for a release to reach its players, who meanwhile must agree on the word.
_NOTICE = timedelta(days=31)


def update(language: str, today: date) -> None:
    path = ASSETS / "words" / language / "daily.txt"
    old = path.read_text(encoding="utf-8").split() if path.exists() else []
    new = rescheduled(old, set(word_lists.answers(language)), today)
    write_lines(path, new)
    earlier = word_lists.earlier_schedule_file(language)
    if not earlier.exists():
        write_lines(earlier, new)


def rescheduled(old: Sequence[str], answers: Set[str], today: date) -> list[str]:
    """The days that are settled, then every answer that has not had its turn."""
    settled_days = max(0, (today + _NOTICE - FIRST_DAY).days + 1)
    settled = list(islice(cycle(old), settled_days))
    return settled + sorted(answers - _used_in_last_lap(settled), key=_place_in_queue)


def _used_in_last_lap(days: Sequence[str]) -> set[str]:
    """The words used since the list last started over, which a repeated word shows."""
    used: set[str] = set()
    for word in days:
        if word in used:
            used.clear()
        used.add(word)
    return used


def _place_in_queue(word: str) -> bytes:
    # Unlike a shuffle, a hash keeps the other words in order when one comes or goes.
    return sha256(f"daily {word}".encode()).digest()


def main() -> None:
    for language in chosen_languages(__doc__):
        update(language, date.today())


if __name__ == "__main__":
    main()
