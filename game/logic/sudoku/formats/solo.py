"""The game IDs and saved games of Solo, from Simon Tatham's Portable Puzzle Collection.

An ID is `PARAMS:DESCRIPTION`. In the description a number is a given, a letter is a run of empty
cells (`a` for one), and `_` parts two numbers. After commas follow a jigsaw's regions, and a
killer's cages and sums. Regions and cages are given by their walls: `_` is a wall, and a letter
is a run of open edges and then a wall.
"""

import re
from itertools import takewhile
from urllib.parse import unquote

from game.logic.sudoku.formats.cells import Cells, areas, cage_with_sum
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
from game.logic.sudoku.layout import SIDES, Layout
from game.logic.sudoku.progress import Progress
from game.logic.sudoku.rules import AnyRule
from game.logic.sudoku.rules.extra_houses import Diagonal

_PARAMS = (
    r"(?P<high>[1-9][0-9]?)(?:x(?P<wide>[1-9][0-9]?))?"
    r"(?P<options>(?:[jxka]|r[24]|md?[248]|d[tbiaeu]){0,6})"
)
_PART = r"(?:(?:,|%2[Cc])[0-9a-z_]{1,4000}+)"
# A comma may as well end the ID, as in a table, so the parameters say how many parts are its own.
ID = re.compile(
    r"(?<![\w.])(?=[1-9])(?P<jigsaw>(?=[0-9a-z]{1,16}j|1x|[0-9]{1,2}x1(?![0-9])))?+"
    rf"(?P<killer>(?=[0-9a-z]{{1,16}}k))?+{_PARAMS}"
    r"(?:(?::|%3[Aa])(?P<givens>[0-9a-z_]{1,4000}+)(?!\.[.0-9])"
    rf"(?P<walls>(?(jigsaw){_PART}?)(?(killer){_PART}{{0,2}}))"
    r"|(?:#|%23)(?P<seed>[0-9]{4,}))"
)
DESCRIPTION = re.compile(r"(?:[1-9](?:[a-z]{1,3}+|_)){15,}+")
"""Most of a description, by which it is known when its parameters are lost."""
_WHOLE_PARAMS = re.compile(_PARAMS)
_RUN_OR_NUMBER = re.compile(r"[a-z]|[0-9]{1,2}")
_WALLS = re.compile(r"[a-z_]+")
_SHORTEST_DAMAGED = 12
_LARGEST_SIDE = 31

_SAVE_START = "SAVEFILE:"
_RECORD = re.compile(r"\s*(?=[A-Z ]{8}:)([A-Z]+) *:[0-9]+:(.*)")
_MOVE = re.compile(r"([RP])([0-9]{1,2}),([0-9]{1,2}),([0-9]{1,2})")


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
        is_id = fits or bool(match["walls"]) or (mixed and len(description) >= _SHORTEST_DAMAGED)
    else:
        is_id = fits and len(letters) > 1 and not description.isalpha()
    return _puzzle(match, description + unquote(match["walls"] or ""), line) if is_id else None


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
    found = _puzzle(params, fields["DESC"], first)
    return found._replace(progress=_progress(moves, found.layout))


def _side(params: re.Match[str]) -> int:
    high = int(params["high"])
    return high * int(params["wide"] or (1 if "j" in params["options"] else high))


def _puzzle(params: re.Match[str], description: str, line: int) -> Found:
    if (side := _side(params)) not in SIDES:
        raise OtherSize(line, side)
    givens, *parts = description.split(",")
    cells = _cells(givens)
    if len(cells) != side * side:
        raise WrongCellCount(line, len(cells), side * side)
    if max(cells) > side:
        raise DamagedFormat(line, "Solo")
    try:
        return Found(cells, layout=_layout(params, parts))
    except ValueError as error:
        raise DamagedFormat(line, "Solo") from error


def _layout(params: re.Match[str], parts: list[str]) -> Layout:
    """Raises ValueError unless the parts after the givens are what the parameters call for."""
    side, high, options = _side(params), int(params["high"]), params["options"]
    # Boxes that are one cell high or wide are how Solo says that there are none.
    if "j" in options or high in (1, side):
        walls, *parts = parts
        regions = _walled_areas(walls, side)
    else:
        regions = [box.cells for box in Layout.boxed(high, side // high).boxes]
    rules: list[AnyRule] = [Diagonal(rising=True), Diagonal(rising=False)] if "x" in options else []
    if "k" in options:
        walls, written_sums, *parts = parts
        if len(sums := _cells(written_sums)) != side * side:
            raise ValueError("the sums do not fit the grid")
        rules += [cage_with_sum(cells, sums, side) for cells in _walled_areas(walls, side)]
    if parts:
        raise ValueError("there is a part too many")
    return Layout.of(side, regions, rules)


def _walled_areas(walls: str, side: int) -> list[tuple[Cell, ...]]:
    """The edges run between left and right row by row, then above and below column by column."""
    inner = [(line, step) for line in range(side) for step in range(side - 1)]
    edges = [(row * side + left, row * side + left + 1) for row, left in inner]
    edges += [(top * side + column, (top + 1) * side + column) for column, top in inner]
    # Solo's writer means 25 open edges by `z`, and its reader 26. Neither puts a wall after them.
    for z_run in (25, 26) if _WALLS.fullmatch(walls) else ():
        runs = {"_": "|", "z": " " * z_run}
        drawn = "".join(runs.get(run) or " " * _run_length(run) + "|" for run in walls)
        if len(drawn) == len(edges) + 1:
            return areas(side, (edge for at, edge in enumerate(edges) if drawn[at] == " "))
    raise ValueError("the walls do not fit the grid")


def _run_length(letter: str) -> int:
    return ord(letter) - ord("a") + 1


def _cells(description: str) -> Cells:
    return b"".join(
        bytes(_run_length(part)) if part.isalpha() else bytes([int(part)])
        for part in _RUN_OR_NUMBER.findall(description)
    )


def _progress(moves: list[tuple[str, str]], layout: Layout) -> Progress:
    """`Rx,y,n` writes a digit, `Px,y,n` turns a note on or off, and `M` notes every digit."""
    entries: dict[Cell, int] = {}
    notes: dict[Cell, set[int]] = {}
    for key, text in moves:
        if key == "RESTART":
            entries, notes = {}, {}
        elif text == "M":
            empty = (cell for cell in layout.cells if not entries.get(cell))
            notes = {cell: set(layout.digits) for cell in empty}
        elif (move := _MOVE.fullmatch(text)) and int(move[2]) < layout.side:
            cell, digit = layout.cell_at(int(move[3]), int(move[2])), int(move[4])
            if move[1] == "P" and digit != EMPTY:
                notes[cell] = notes.get(cell, set()) ^ {digit}
            else:
                entries[cell], notes[cell] = digit, set()
    return Progress.of(entries.items(), ((cell, note) for cell in notes for note in notes[cell]))
