"""All of one player's files, and the formats of those that record progress in each game."""

from typing import Annotated, Self, TypeVar

from msgspec import Meta, Struct

from game.logic.sudoku.game import Game, solution_of
from game.logic.sudoku.kind import Kind, kind_of
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.statistics import Attempt
from game.logic.trail.progress import MOST_GEMS, Part, StopProgress
from game.logic.words.answers import RECENT_ANSWERS
from game.logic.words.coach.rating import Rating
from game.logic.words.coach.report import TOP_SCORE
from game.logic.words.mode import STANDARD_LENGTH
from game.logic.words.round import Round
from game.storage.collections import Collections
from game.storage.days import DaysFile
from game.storage.folder import DataFolder, Problem, ProblemKind
from game.storage.hoard import HoardFiles
from game.storage.last_win import LastWinFile
from game.storage.mastery import MasteryFile
from game.storage.records import RecordFile
from game.storage.save_format import StoredRound
from game.storage.saves import Saves
from game.storage.scores import ScoreFile
from game.storage.writer import BackgroundWriter

T = TypeVar("T")


class PlayerFiles:
    """Everything that is stored about the player's games. No file is read until it is needed."""

    def __init__(self, folder: DataFolder, writer: BackgroundWriter) -> None:
        self.folder = folder
        self._writer = writer
        self.saves = Saves(folder, writer)
        self.scores = ScoreFile(folder, writer)
        self.sudoku_statistics = SudokuStatisticsFile(folder, writer)
        self.played_puzzles = PlayedPuzzlesFile(folder, writer)
        self.mastery = MasteryFile(folder, writer)
        self.last_win = LastWinFile(folder, writer)
        self.words_history = WordsHistory(folder, writer)
        self.days = DaysFile(folder, writer)
        self.collections = Collections(folder, writer)
        self.trail = TrailFile(folder, writer)
        self.hoard = HoardFiles(folder, writer)

    def write_everything(self) -> list[Problem]:
        """Try every write that is due, and wait. Returns why any file is still not on the disk."""
        self._writer.finish()
        self._retry()
        if any(why.kind is ProblemKind.BUSY for why in self.folder.failing.values()):
            self.folder.stop_waiting()
            self._retry()
        # Once more: an ended game's autosave goes only when its score has been written.
        self._retry()
        return list(self.folder.failing.values())

    def _retry(self) -> None:
        self._writer.retry()
        self._writer.finish()


class SudokuStatisticsFile:
    """Each scored game of Sudoku that was begun, in `sudoku-statistics.json`."""

    def __init__(self, folder: DataFolder, writer: BackgroundWriter) -> None:
        self._file = RecordFile(
            folder, writer, "sudoku-statistics.json", _Attempt, _first_win, version=2
        )

    def attempts(self) -> list[Attempt]:
        return list(self._file.read().values())

    def record(self, game: Game) -> None:
        """Count a scored game once, with the time of its first win."""
        if game.scored and game.kind:
            seconds = game.seconds if game.won else None
            self._file.put(game.id, Attempt(game.level, seconds, game.kind))


class _Attempt(Struct, omit_defaults=True):
    level: Level
    seconds: Annotated[int, Meta(le=10**9)] = -1
    """Negative until the game is won."""
    kind: Kind = Kind.CLASSIC

    @classmethod
    def of(cls, attempt: Attempt) -> Self:
        return cls(attempt.level, -1 if attempt.seconds is None else attempt.seconds, attempt.kind)

    def load(self) -> Attempt:
        return Attempt(self.level, None if self.seconds < 0 else self.seconds, self.kind)


def _first_win(old: Attempt, new: Attempt) -> Attempt:
    return new if old.seconds is None else old


class PlayedPuzzlesFile:
    """The one game that may be scored on each puzzle played so far, in `sudoku-puzzles.json`.

    A puzzle goes by its kind and solution, so a copy with a digit more or less is the same one.
    """

    def __init__(self, folder: DataFolder, writer: BackgroundWriter) -> None:
        self._file = RecordFile(folder, writer, "sudoku-puzzles.json", _ScoredGame, _first_game)

    def scored_game(self, puzzle: Puzzle) -> str | None:
        """That game's id. It is empty once help has been free, and None for a new puzzle."""
        return self._file.read().get(_puzzle_key(puzzle))

    def may_score(self, game: Game) -> bool:
        return self.scored_game(game.board.puzzle) in (None, game.id)

    def record(self, game: Game) -> None:
        self._file.put(_puzzle_key(game.board.puzzle), game.id if game.scored else "")

    def record_printed(self, puzzle: Puzzle) -> None:
        self._file.put(_puzzle_key(puzzle), "")


def _puzzle_key(puzzle: Puzzle) -> str:
    from hashlib import blake2b  # It loads OpenSSL, which would slow every start.

    kind = kind_of(puzzle.layout)
    # A 4x4 grid can be filled in only 288 ways, so its solution does not tell one from another.
    digits = solution_of(puzzle) + (puzzle.givens if kind is Kind.TINY else ())
    digest = blake2b(bytes(digits), digest_size=8).hexdigest()
    return digest if kind in (None, Kind.CLASSIC) else f"{kind.value}-{digest}"


class _ScoredGame(Struct):
    # The id becomes part of a file name.
    game: Annotated[str, Meta(pattern=r"^[0-9a-f]{,32}\Z")]

    @classmethod
    def of(cls, game_id: str) -> Self:
        return cls(game_id)

    def load(self) -> str:
        return self.game


def _first_game(old: str, new: str) -> str:
    """The first game keeps its puzzle, until any game has free help on it."""
    return old if new else ""


class WordsHistory:
    """The rounds of Words that have ended, their ratings, and the answers dealt lately."""

    def __init__(self, folder: DataFolder, writer: BackgroundWriter) -> None:
        # A release that knows only five letters would take any other length for damage.
        self._ended = RecordFile(
            folder, writer, "words-history.json", StoredRound, _keep_first, version=2
        )
        # A file of their own, so that dealing a round need not read years of history.
        self._recent = RecordFile(folder, writer, "words-recent.json", _Recent, _latest_answers)
        self._ratings = RecordFile(folder, writer, "words-ratings.json", _Rating, _keep_first)

    def ended(self) -> dict[str, Round]:
        return self._ended.read()

    def record(self, played: Round) -> None:
        """Count a round once, as it first ended."""
        self._ended.put(played.id, played)

    def ratings(self) -> dict[str, Rating]:
        """The ratings by round id. A round has none until the coach has gone through it."""
        return self._ratings.read()

    def record_rating(self, played: Round, rating: Rating) -> None:
        """Rate a round once, so that a change to the lists does not rewrite the past."""
        self._ratings.put(played.id, rating)

    def recent(self, language: str, length: int = STANDARD_LENGTH) -> tuple[str, ...]:
        """The answers dealt lately from one list, the oldest first."""
        return self._recent.read().get(_list_key(language, length), ())

    def add_recent(self, played: Round) -> None:
        self._recent.put(_list_key(played.language, played.length), played.answers)


def _list_key(language: str, length: int) -> str:
    return language if length == STANDARD_LENGTH else f"{language}-{length}"


class _Recent(Struct):
    answers: tuple[str, ...]

    @classmethod
    def of(cls, answers: tuple[str, ...]) -> Self:
        return cls(answers)

    def load(self) -> tuple[str, ...]:
        return self.answers


class _Rating(Struct):
    skill: Annotated[int, Meta(ge=0, le=TOP_SCORE)]
    luck: Annotated[int, Meta(ge=0, le=TOP_SCORE)]

    @classmethod
    def of(cls, rating: Rating) -> Self:
        return cls(*rating)

    def load(self) -> Rating:
        return Rating(self.skill, self.luck)


def _keep_first(old: T, _new: T) -> T:
    return old


def _latest_answers(old: tuple[str, ...], new: tuple[str, ...]) -> tuple[str, ...]:
    return (old + new)[-RECENT_ANSWERS:]


class TrailFile:
    """The progress at each stop of the Trail, by the stop's name, in `trail.json`."""

    def __init__(self, folder: DataFolder, writer: BackgroundWriter) -> None:
        self._file = RecordFile(folder, writer, "trail.json", _StopProgress, _with_most_gems)

    def visits(self) -> dict[str, StopProgress]:
        return self._file.read()

    def record(self, stop: str, visit: StopProgress) -> None:
        self._file.put(stop, visit)


class _StopProgress(Struct):
    part: Part
    done: Annotated[int, Meta(ge=0, lt=100)]
    slips: Annotated[int, Meta(ge=0, lt=10**9)]
    # The id and the gem's kind become parts of file names.
    game_id: Annotated[str, Meta(pattern=r"^[0-9a-f]{,32}\Z")]
    gems: Annotated[int, Meta(ge=0, le=MOST_GEMS)]
    gem: Annotated[str, Meta(pattern=r"^[\w-]{,40}\Z")]

    @classmethod
    def of(cls, visit: StopProgress) -> Self:
        return cls(**visit._asdict())

    def load(self) -> StopProgress:
        return StopProgress(self.part, self.done, self.slips, self.game_id, self.gems, self.gem)


def _with_most_gems(old: StopProgress, new: StopProgress) -> StopProgress:
    """The new progress, with any gems that another window has earned meanwhile."""
    return new._replace(gems=max(old.gems, new.gems), gem=new.gem or old.gem)
