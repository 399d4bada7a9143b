"""A saved game as a JSON document, and back. docs/files.md describes the format."""

import gc
import re
from dataclasses import replace
from datetime import date, datetime
from typing import NamedTuple

from game.logic.names import tidy
from game.logic.sudoku.board import IllegalMove
from game.logic.sudoku.desk import Desk, Pen
from game.logic.sudoku.grid import CELLS, from_line, to_line
from game.logic.sudoku.level import Level
from game.logic.sudoku.moves import (
    Corner,
    DigitMove,
    Erase,
    FillNotes,
    Move,
    Note,
    Paint,
    Place,
    Restart,
    RuleOut,
    Together,
)
from game.logic.sudoku.play import HINTS, Game, Spent
from game.logic.sudoku.solver import solutions
from game.logic.words.round import Round
from game.storage.folder import Document, field
from game.storage.round_format import parse_round, round_document

_DIGIT_MOVES: dict[str, type[DigitMove]] = {
    "place": Place,
    "note": Note,
    "corner": Corner,
    "paint": Paint,
    "rule-out": RuleOut,
}
_DIGIT_MOVE_NAMES = {kind: name for name, kind in _DIGIT_MOVES.items()}
MAX_MOVES = 100_000
_MAX_MILLISECONDS = 10**12


class Save(NamedTuple):
    game: Game | Round
    saved_at: datetime
    name: str = ""
    """Empty for an autosave."""
    desk: Desk = Desk()
    file: str = ""
    """Where it was read from."""


def to_document(save: Save) -> Document:
    game = save.game
    return {
        "id": game.id,
        "name": save.name,
        "saved_at": save.saved_at.isoformat(timespec="seconds"),
        **(
            {"game": "words", **round_document(game)}
            if isinstance(game, Round)
            else _game_document(game, save.desk)
        ),
    }


def from_document(document: Document) -> Save:
    """Raises ValueError unless the document holds a game that could have been played."""
    game_id = field(document, "id", str)
    # The id becomes part of a file name.
    if not re.fullmatch("[0-9a-f]{1,32}", game_id):
        raise ValueError("not a game's id")
    saved_at = datetime.fromisoformat(field(document, "saved_at", str))
    name = tidy(field(document, "name", str))
    match field(document, "game", str):
        case "words":
            return Save(parse_round(document), saved_at, name)
        case "sudoku":
            return Save(_parse_game(game_id, document), saved_at, name, _parse_desk(document))
    raise ValueError("not a game")


def outline_of(document: Document) -> Save:
    """Enough of a save to list it: a Sudoku without any but its first move, which is quick."""
    if document.get("game") == "sudoku":
        document = document | {"moves": field(document, "moves", list)[:1], "done": 0}
    return from_document(document)


def spent_document(spent: Spent) -> Document:
    return {
        "milliseconds": round(spent.seconds * 1000),
        "hints_spent": spent.hints,
        "practice": spent.practice,
        "slips": spent.slips,
    }


def parse_spent(document: object) -> Spent:
    milliseconds, hints = field(document, "milliseconds", int), field(document, "hints_spent", int)
    slips = field(document, "slips", int, missing=0)
    if not (0 <= slips < 10**6 and 0 <= milliseconds < _MAX_MILLISECONDS and 0 <= hints <= HINTS):
        raise ValueError("impossible time or hints")
    return Spent(
        milliseconds / 1000, hints, field(document, "practice", bool, missing=False), slips
    )


def _game_document(game: Game, desk: Desk) -> Document:
    return {
        "game": "sudoku",
        "level": game.level.value,
        "puzzle": to_line(game.board.givens),
        "moves": [_move_document(move) for move in game.moves],
        "done": game.done,
        "explaining": game.explaining,
        "day": game.day.isoformat() if game.day else "",
        "stop": game.stop,
        "cursor": desk.cursor,
        "selected": sorted(desk.others),
        "pen": desk.pen.value,
        "checking": desk.checking,
        **spent_document(game.spent),
    }


def _parse_game(game_id: str, document: Document) -> Game:
    puzzle = from_line(field(document, "puzzle", str))
    if len(stored := field(document, "moves", list)) > MAX_MOVES:
        raise ValueError("too many moves")
    moves = [_parse_move(move) for move in stored]
    done = field(document, "done", int)
    if len(solutions(puzzle)) != 1 or not 0 <= done <= len(moves):
        raise ValueError("not a game")
    # Replaying makes boards by the thousand, which the collector would walk again and again.
    gc.disable()
    try:
        game = Game.start(game_id, Level(field(document, "level", str)), puzzle, moves)
    except IllegalMove as error:
        raise ValueError("an impossible move") from error
    finally:
        gc.enable()
    day = field(document, "day", str, missing="")
    return replace(
        game,
        done=done,
        spent=parse_spent(document),
        explaining=field(document, "explaining", bool, missing=False),
        stop=field(document, "stop", str, missing=""),
        day=date.fromisoformat(day) if day else None,
    )


def _parse_desk(document: Document) -> Desk:
    cells = [field(document, "cursor", int), *field(document, "selected", list, missing=[])]
    if not all(type(cell) is int and cell in CELLS for cell in cells):
        raise ValueError("not a cell")
    pen = Pen(field(document, "pen", str, missing=Pen.ENTRY.value))
    checking = field(document, "checking", bool, missing=False)
    return Desk(cells[0], frozenset(cells) - {cells[0]}, pen, checking)


def _move_document(move: Move) -> list[object]:
    match move:
        case DigitMove(cell, digit):
            return [_DIGIT_MOVE_NAMES[type(move)], cell, digit]
        case Erase(cell):
            return ["erase", cell]
        case Together(moves):
            return ["together", *map(_move_document, moves)]
    return ["fill-notes" if isinstance(move, FillNotes) else "restart"]


def _parse_move(stored: object) -> Move:
    match stored:
        case ["together", *moves]:
            return Together(tuple(map(_parse_cell_move, moves)))
        case ["fill-notes"]:
            return FillNotes()
        case ["restart"]:
            return Restart()
    return _parse_cell_move(stored)


def _parse_cell_move(stored: object) -> DigitMove | Erase:
    match stored:
        case [*values] if any(isinstance(value, bool) for value in values):
            pass
        case [str(name), int(cell), int(digit)] if name in _DIGIT_MOVES:
            return _DIGIT_MOVES[name](cell, digit)
        case ["erase", int(cell)]:
            return Erase(cell)
    raise ValueError("not a move")
