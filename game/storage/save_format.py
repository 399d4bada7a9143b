"""A saved game as a JSON document, which docs/files.md describes."""

from datetime import date, datetime, timedelta
from functools import partial
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct, convert, to_builtins

from game.logic.names import tidy
from game.logic.saved_game import SavedGame, StopVisit
from game.logic.sudoku.collection_entry import CollectionPlace
from game.logic.sudoku.game import Game, with_known_solution
from game.logic.words.hard_mode import Difficulty
from game.logic.words.mode import WordsMode
from game.logic.words.round import Hint, HintKind, Round, is_possible
from game.storage.folder import Document
from game.storage.sudoku_format import StoredPuzzle, StoredSpent, StoredSudoku

VERSION = 3


def to_document(save: SavedGame) -> Document:
    game, saved_at = save.game, save.saved_at.isoformat(timespec="seconds")
    header = partial(_Header, VERSION, game.id, save.name, saved_at, order=save.order)
    parts: tuple[Struct, ...]
    match game:
        case Round():
            parts = (header("words"), StoredRound.of(game))
        case Game():
            parts = (
                header("sudoku"),
                StoredPuzzle.of(with_known_solution(game.board.puzzle)),
                StoredSudoku.of(game, save),
                StoredSpent.of(game.spent),
            )
        case StopVisit():
            parts = (header("trail"), _StopVisit(save.stop, game.is_riddle))
    return {key: value for part in parts for key, value in to_builtins(part).items()}


def from_document(document: Document) -> SavedGame:
    """The save in a document. Raises ValueError unless its game could have been played."""
    header = convert(document, _Header)
    saved_at = datetime.fromisoformat(header.saved_at)
    saved = partial(SavedGame, saved_at=saved_at, name=tidy(header.name), order=header.load_order())
    if header.game == "words":
        return saved(convert(document, StoredRound).load())
    if header.game == "trail":
        visit = convert(document, _StopVisit)
        return saved(StopVisit(visit.riddle, header.id), stop=visit.stop)
    sudoku, spent = convert(document, StoredSudoku), convert(document, StoredSpent)
    puzzle = convert(document, StoredPuzzle).load()
    game = sudoku.load_game(header.id, puzzle, spent.load(), header.version)
    cursor = sudoku.load_cursor(puzzle.layout)
    place = CollectionPlace(*sudoku.collection) if sudoku.collection else None
    return saved(game, cursor=cursor, stop=sudoku.stop, typed_in=sudoku.typed_in, place=place)


def preview_from_document(document: Document) -> SavedGame:
    """The save with at most its first move, which is enough to list it and quick to read."""
    if isinstance(moves := document.get("moves"), list):
        document = document | {"moves": moves[:1], "done": 0, "history": []}
    return from_document(document)


def order_in(document: Document) -> int:
    """Where the save in a document stands among the others, without reading its game."""
    return convert(document, _Header).load_order()


def order_at(time: datetime) -> int:
    """The order of a save that was written at this time: its milliseconds since 1970."""
    return (time.replace(tzinfo=None) - datetime(1970, 1, 1)) // timedelta(milliseconds=1)


class _Header(Struct):
    """The fields that every save has. Those of its game stand beside them, in the same object."""

    version: int
    # The id becomes part of a file name.
    id: Annotated[str, Meta(pattern=r"^[0-9a-f]{1,32}\Z")]
    name: str
    saved_at: str
    game: Literal["words", "sudoku", "trail"]
    order: int = 0

    def load_order(self) -> int:
        """Version 1 has only the time."""
        return self.order or order_at(datetime.fromisoformat(self.saved_at))


class _StopVisit(Struct):
    """A lesson or a riddle under way, as its save stores it."""

    stop: str
    riddle: bool


class StoredRound(Struct, omit_defaults=True):
    """A round of Words, as a save and the history store it."""

    id: str
    language: str
    answer: str
    guesses: list[str]
    draft: str
    mode: WordsMode = WordsMode.FREE
    other_answers: list[str] = []
    hard: bool = False
    strict: bool = False
    assisted: bool = False
    hints: list[tuple[HintKind, int, int]] = []
    given_up: bool = False
    day: str = ""
    opened_at: str = ""

    @classmethod
    def of(cls, played: Round) -> Self:
        return cls(
            id=played.id,
            language=played.language,
            answer=played.answer,
            guesses=list(played.guesses),
            draft=played.draft,
            mode=played.mode,
            other_answers=list(played.answers[1:]),
            hard=played.hard,
            strict=played.difficulty is Difficulty.STRICT,
            assisted=played.assisted,
            hints=[(hint.kind, hint.board, hint.at) for hint in played.hints],
            given_up=played.given_up,
            day=played.day.isoformat() if played.day else "",
            opened_at=played.opened_at.isoformat(timespec="seconds") if played.opened_at else "",
        )

    def load(self) -> Round:
        played = Round(
            id=self.id,
            language=self.language,
            answers=(self.answer, *self.other_answers),
            mode=self.mode,
            guesses=tuple(self.guesses),
            draft=self.draft,
            difficulty=Difficulty.of(hard=self.hard, strict=self.strict),
            assisted=self.assisted,
            hints=tuple(Hint(*hint) for hint in self.hints),
            given_up=self.given_up,
            day=date.fromisoformat(self.day) if self.day else None,
            opened_at=datetime.fromisoformat(self.opened_at) if self.opened_at else None,
        )
        if not is_possible(played):
            raise ValueError("an impossible round")
        return played
