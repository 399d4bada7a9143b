"""The links of f-puzzles and SudokuPad, whose payload is f-puzzles JSON packed by lz-string."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from urllib.parse import unquote

from game.logic.sudoku.formats import lz_string
from game.logic.sudoku.formats.collection import Found
from game.logic.sudoku.formats.errors import DamagedLink, Limit, PastLimit
from game.logic.sudoku.formats.fpuzzles import read_fpuzzles, refuse_look_alike
from game.logic.sudoku.formats.unread_links import SUDOKUPAD

LINK = re.compile(
    rf"(?:(?i:f-puzzles\.com)/?\?load=|{SUDOKUPAD}fpuz(?:zles)?|fpuz(?:zles)?(?=N4Ig)"
    r"|^\s*+(?=N4Ig[\w+/%]{60}))(?P<payload>[A-Za-z0-9+/%]*+=*)"
)
_MOST_MENDING = 200_000
"""Characters that are unpacked in all, in search of a lost slash."""


def read_link(match: re.Match[str], line: int) -> Found:
    """The puzzle of a match of LINK."""
    written = match["payload"]
    if len(written) > Limit.LINK.value:
        raise PastLimit(line, Limit.LINK)
    for payload in islice(_mendings(unquote(written)), _MOST_MENDING // (len(written) + 1)):
        if isinstance(document := _unpacked(payload, line), dict):
            refuse_look_alike(document, line)
            return read_fpuzzles(document, line)
    raise DamagedLink(line)


def _mendings(payload: str) -> Iterator[str]:
    """The payload, and then with each slash doubled: some sites shrink `//` to `/` in a link."""
    yield payload
    for slash in re.finditer("/+", payload):
        yield f"{payload[: slash.end()]}/{payload[slash.end() :]}"


def _unpacked(payload: str, line: int) -> object:
    """The JSON value in the payload, or None if it is damaged."""
    try:
        with suppress(ValueError, RecursionError):
            return json.loads(lz_string.decompress(payload, Limit.JSON.value))
    except lz_string.TooLong as error:
        raise PastLimit(line, Limit.JSON) from error
    return None
