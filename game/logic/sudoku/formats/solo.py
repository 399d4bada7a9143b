"""The game IDs and saved games of Solo, from Simon Tatham's Portable Puzzle Collection.

An ID is `PARAMS:DESCRIPTION`. In the description a number is a given, a letter is a run of empty
cells (`a` for one), and `_` parts two numbers. A variant adds its regions or cages after a comma.
"""

import re
from itertools import takewhile

from game.logic.sudoku.formats.cells import CELL_COUNT, SIDE, Cells
from game.logic.sudoku.formats.collection import Found
from game.logic.sudoku.formats.errors import (
    DamagedFormat,
    OnlyASeed,
    OtherKind,
    OtherSize,
    WrongCellCount,
)
from game.logic.sudoku.formats.lines import Lines
from game.logic.sudoku.grid import EMPTY, Cell
from game.logic.sudoku.progress import Progress

_PARAMS = (
    r"(?P<high>[1-9][0-9]?)(?:x(?P<wide>[1-9][0-9]?))?"
    r"(?P<options>(?:[jxka]|r[24]|md?[248]|d[tbiaeu]){0,6})"
)
ID = re.compile(
    rf"(?<![\w.]){_PARAMS}(?:(?::|%3[Aa])(?P<givens>[0-9a-z_]{{1,4000}}+)(?!\.[.0-9])"
    r"|(?:#|%23)(?P<seed>[0-9]{4,}))"
)
DESCRIPTION = re.compile(r"(?:[1-9](?:[a-z]{1,3}+|_)){15,}+")
"""Most of a description, by which it is known when its parameters are lost."""
_WHOLE_PARAMS = re.compile(_PARAMS)
_RUN_OR_NUMBER = re.compile(r"[a-z]|[0-9]{1,2}")
_VARIANTS = {"k": "Killer", "j": "Jigsaw", "x": "Sudoku X"}
_SHORTEST_DAMAGED = 12
_LARGEST_SIDE = 31

_SAVE_START = "SAVEFILE:"
_RECORD = re.compile(r"\s*(?=[A-Z ]{8}:)([A-Z]+) *:[0-9]+:(.*)")
_MOVE = re.compile(r"([RP])([0-8]),([0-8]),([0-9])")


def read_id(match: re.Match[str], line: int) -> Found | None:
    """The puzzle of a match of ID, or None if it only resembles one, as `12:30pm` does."""
    surely_params = bool(match["wide"] or match["options"])
    if match["seed"]:
        if surely_params and _side(match) <= _LARGEST_SIDE:
            raise OnlyASeed(line)
        return None
    description = match["givens"]
    letters = set(filter(str.isalpha, description))
    fits = len(_cells(description)) == _side(match) ** 2
    if surely_params:
        mixed = len(letters) > 1 and not description.isalpha()
        is_id = fits or (mixed and len(description) >= _SHORTEST_DAMAGED)
    else:
        is_id = fits and len(letters) > 1 and not description.isalpha()
    return Found(_givens(match, description, line)) if is_id else None


def refuse_description(match: re.Match[str], line: int) -> None:
    """Raise for a match of DESCRIPTION, unless its one letter is just a sign for a blank."""
    if len(set(filter(str.isalpha, match[0]))) > 1:
        raise DamagedFormat(line, "Solo")


def read_save(line: str, lines: Lines) -> Found | None:
    """The saved game that begins with this line, if one does. Its other lines are taken."""
    if not line.lstrip().startswith(_SAVE_START):
        return None
    first = lines.number
    matches = takewhile(lambda m: m and m[1] != "SAVEFILE", map(_RECORD.match, lines.ahead()))
    records = [(match[1], match[2].strip()) for match in matches if match]
    lines.skip(len(records))
    fields = dict(records)
    if fields.get("GAME", "Solo") != "Solo":
        raise OtherKind(first, fields["GAME"])
    # PARAMS are those of the next game, if the player has chosen others since this one began.
    params = _WHOLE_PARAMS.fullmatch(fields.get("CPARAMS") or fields.get("PARAMS", ""))
    if not params or "DESC" not in fields:
        raise DamagedFormat(first, "Solo")
    moves = [(key, value) for key, value in records if key in ("MOVE", "SOLVE", "RESTART")]
    # The moves after this position were undone.
    if re.fullmatch(r"[1-9][0-9]{0,8}", fields.get("STATEPOS", "")):
        moves = moves[: int(fields["STATEPOS"]) - 1]
    return Found(_givens(params, fields["DESC"], first), _progress(moves))


def _side(params: re.Match[str]) -> int:
    high = int(params["high"])
    return high * int(params["wide"] or (1 if "j" in params["options"] else high))


def _givens(params: re.Match[str], description: str, line: int) -> Cells:
    # Boxes that are one cell high or wide are how Solo says that there are none.
    options = params["options"] + ("j" if "1" in (params["high"], params["wide"]) else "")
    if variants := [name for letter, name in _VARIANTS.items() if letter in options]:
        raise OtherKind(line, ", ".join(variants))
    if _side(params) != SIDE:
        raise OtherSize(line, _side(params))
    cells = _cells(description)
    if len(cells) != CELL_COUNT:
        raise WrongCellCount(line, len(cells))
    if max(cells) > SIDE:
        raise DamagedFormat(line, "Solo")
    return cells


def _cells(description: str) -> Cells:
    return b"".join(
        bytes(ord(part) - ord("a") + 1) if part.isalpha() else bytes([int(part)])
        for part in _RUN_OR_NUMBER.findall(description)
    )


def _progress(moves: list[tuple[str, str]]) -> Progress:
    """`Rx,y,n` writes a digit, `Px,y,n` turns a note on or off, and `M` notes every digit."""
    entries: dict[Cell, int] = {}
    notes: dict[Cell, set[int]] = {}
    for key, text in moves:
        if key == "RESTART":
            entries, notes = {}, {}
        elif text == "M":
            empty = (cell for cell in range(CELL_COUNT) if not entries.get(cell))
            notes = {cell: set(range(1, SIDE + 1)) for cell in empty}
        elif move := _MOVE.fullmatch(text):
            cell, digit = int(move[3]) * SIDE + int(move[2]), int(move[4])
            if move[1] == "P" and digit != EMPTY:
                notes[cell] = notes.get(cell, set()) ^ {digit}
            else:
                entries[cell], notes[cell] = digit, set()
    return Progress.of(entries.items(), ((cell, note) for cell in notes for note in notes[cell]))
