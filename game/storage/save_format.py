"""What the saves of both games share, around either game. docs/files.md describes the format."""

import re
from datetime import datetime
from typing import NamedTuple

from game.logic.names import tidy
from game.logic.sudoku.desk import Desk
from game.logic.sudoku.play import Game
from game.logic.words.round import Round
from game.storage.document import Document, field
from game.storage.round_format import parse_round, round_document
from game.storage.sudoku_format import parse_desk, parse_sudoku, sudoku_document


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
            else {"game": "sudoku", **sudoku_document(game, save.desk)}
        ),
    }


def from_document(document: Document) -> Save:
    """Raises ValueError unless the document holds a game that could have been played."""
    # The id becomes part of a file name.
    if not re.fullmatch("[0-9a-f]{1,32}", field(document, "id", str)):
        raise ValueError("not a game's id")
    saved_at = datetime.fromisoformat(field(document, "saved_at", str))
    name = tidy(field(document, "name", str))
    match field(document, "game", str):
        case "words":
            return Save(parse_round(document), saved_at, name)
        case "sudoku":
            return Save(parse_sudoku(document), saved_at, name, parse_desk(document))
    raise ValueError("not a game")


def outline_of(document: Document) -> Save:
    """Enough of a save to list it: a Sudoku without any but its first move, which is quick."""
    if document.get("game") == "sudoku":
        document = document | {"moves": field(document, "moves", list)[:1], "done": 0}
    return from_document(document)
