"""Keeps the schedule of daily words in step with the answers, without moving a played day."""

from collections.abc import Sequence, Set
from datetime import date, timedelta
from hashlib import sha256
from itertools import cycle, islice
from pathlib import Path

from game.content.word_lists import FIRST_DAY
from tools.text_files import write_lines

# Time for a release to reach its players, who meanwhile must agree on the word.
_NOTICE = timedelta(days=31)


def update(folder: Path, answers: Set[str], today: date) -> None:
    path = folder / "daily.txt"
    old = path.read_text(encoding="utf-8").split() if path.exists() else []
    write_lines(path, rescheduled(old, answers, today))


def rescheduled(old: Sequence[str], answers: Set[str], today: date) -> list[str]:
    """The days that are settled, then every answer that has not had its turn."""
    settled_days = max(0, (today + _NOTICE - FIRST_DAY).days + 1)
    settled = list(islice(cycle(old), settled_days))
    return settled + sorted(answers - _used_in_last_lap(settled), key=_place_in_queue)


def _used_in_last_lap(days: Sequence[str]) -> set[str]:
    """A word comes up again only once the list is used up, so a repeat begins a new lap."""
    used: set[str] = set()
    for word in days:
        if word in used:
            used.clear()
        used.add(word)
    return used


def _place_in_queue(word: str) -> bytes:
    # Unlike a shuffle, a hash keeps the other words in order when one comes or goes.
    return sha256(f"daily {word}".encode()).digest()
