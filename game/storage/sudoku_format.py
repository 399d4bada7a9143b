"""A game of Sudoku as a JSON document, and back. docs/files.md describes the format."""

from dataclasses import replace
from datetime import date

from game.logic.sudoku.board import (
    Corner,
    DigitMove,
    Erase,
    FillNotes,
    IllegalMove,
    Move,
    Note,
    Paint,
    Place,
    Restart,
    RuleOut,
    Together,
)
from game.logic.sudoku.cursor import CursorState, Pen
from game.logic.sudoku.game import HINTS, Game, Spent
from game.logic.sudoku.grid import to_line
from game.logic.sudoku.layout import CLASSIC, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.solver import solutions
from game.storage.document import Document, field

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


def sudoku_document(game: Game, cursor: CursorState, stop: str) -> Document:
    return {
        "level": game.level.value,
        "puzzle": to_line(game.board.givens),
        "moves": [_move_document(move) for move in game.moves],
        "done": game.done,
        "explaining": game.explaining,
        "day": game.day.isoformat() if game.day else "",
        "stop": stop,
        "cursor": cursor.cell,
        "selected": sorted(cursor.others),
        "pen": cursor.pen.value,
        "checking": cursor.checking,
        **spent_document(game.spent),
    }


def parse_sudoku(document: Document) -> Game:
    """Raises ValueError unless this is a game that could have been played."""
    game_id, level = field(document, "id", str), Level(field(document, "level", str))
    puzzle = Puzzle.from_line(CLASSIC, field(document, "puzzle", str))
    if len(stored := field(document, "moves", list)) > MAX_MOVES:
        raise ValueError("too many moves")
    moves = [_parse_move(move) for move in stored]
    done = field(document, "done", int)
    if len(solutions(puzzle)) != 1 or not 0 <= done <= len(moves):
        raise ValueError("not a game")
    try:
        game = Game.start(game_id, level, puzzle, moves)
    except IllegalMove as error:
        raise ValueError("an impossible move") from error
    day = field(document, "day", str, missing="")
    return replace(
        game.with_moves_done(done),
        spent=parse_spent(document),
        explaining=field(document, "explaining", bool, missing=False),
        ranked=not field(document, "stop", str, missing=""),
        day=date.fromisoformat(day) if day else None,
    )


def parse_cursor(document: Document) -> CursorState:
    cells = [field(document, "cursor", int), *field(document, "selected", list, missing=[])]
    if not all(type(cell) is int and cell in CLASSIC.cells for cell in cells):
        raise ValueError("not a cell")
    pen = Pen(field(document, "pen", str, missing=Pen.ENTRY.value))
    checking = field(document, "checking", bool, missing=False)
    return CursorState(cells[0], frozenset(cells) - {cells[0]}, pen, checking)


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
