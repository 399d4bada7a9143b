"""A progress bar on standard error, for a person who is kept waiting."""

import sys
import time
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TypeVar

from game.language import _

Item = TypeVar("Item")

SECONDS_BEFORE_BAR = 0.5
"""Seconds without a bar. A quick run neither shows one nor waits for its library."""


def with_progress(items: Sequence[Item], *, printing: bool = True) -> Iterator[Item]:
    """The items, with a bar if they take long. `printing`: the caller prints a result for each."""
    # Results that scroll down the terminal show the progress, and would tear a bar apart.
    wanted = _is_terminal(sys.stderr) and not (printing and _is_terminal(sys.stdout))
    deadline = time.monotonic() + SECONDS_BEFORE_BAR
    for done, item in enumerate(items):
        if wanted and time.monotonic() >= deadline:
            from tqdm import tqdm

            rest, unit = islice(items, done, None), " " + _("puzzles")
            yield from tqdm(rest, total=len(items), initial=done, unit=unit, leave=False)
            return
        yield item


def _is_terminal(stream: object) -> bool:
    # Python has no stream at all if the caller closed it.
    return bool(getattr(stream, "isatty", bool)())
