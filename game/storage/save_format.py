"""What the saves of both games share, around either game. docs/files.md describes the format."""

import re
from datetime import datetime

from game.logic.names import tidy
from game.logic.saved_game import SavedGame
from game.logic.words.round import Round
from game.storage.document import Document, field
from game.storage.round_format import parse_round, round_document
from game.storage.sudoku_format import parse_cursor, parse_sudoku, sudoku_document


def to_document(save: SavedGame) -> Document:
    game = save.game
    return {
        "id": game.id,
        "name": save.name,
        "saved_at": save.saved_at.isoformat(timespec="seconds"),
        **(
            {"game": "words", **round_document(game)}
            if isinstance(game, Round)
            else {"game": "sudoku", **sudoku_document(game, save.cursor, save.stop)}
        ),
    }


def from_document(document: Document) -> SavedGame:
    """Raises ValueError unless the document holds a game that could have been played."""
    # The id becomes part of a file name.
    if not re.fullmatch("[0-9a-f]{1,32}", field(document, "id", str)):
        raise ValueError("not a game's id")
    saved_at = datetime.fromisoformat(field(document, "saved_at", str))
    name = tidy(field(document, "name", str))
    match field(document, "game", str):
        case "words":
            return SavedGame(parse_round(document), saved_at, name)
        case "sudoku":
            stop = field(document, "stop", str, missing="")
            return SavedGame(
                parse_sudoku(document), saved_at, name, parse_cursor(document), stop=stop
            )
    raise ValueError("not a game")


def outline_of(document: Document) -> SavedGame:
    """Enough of a save to list it: a Sudoku without any but its first move, which is quick."""
    if document.get("game") == "sudoku":
        document = document | {"moves": field(document, "moves", list)[:1], "done": 0}
    return from_document(document)
