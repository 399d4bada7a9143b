"""Where a player can go, as frozen values. A scene calls `go(route)`, and the router builds it."""

from collections.abc import Callable
from datetime import date
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from msgspec import Struct

from game.logic.sudoku.level import Level
from game.logic.words.mode import WordsMode

if TYPE_CHECKING:
    from game.logic.saved_game import SavedGame
    from game.logic.sudoku.board import Move
    from game.logic.sudoku.formats import PuzzleCollection
    from game.logic.sudoku.game import Game
    from game.logic.sudoku.layout import Puzzle
    from game.logic.sudoku.techniques.technique import Technique
    from game.logic.trail.progress import StopProgress
    from game.logic.trail.trail import Stop
    from game.logic.words.challenge import Challenge
    from game.logic.words.round import Round


class Route(Struct, frozen=True):
    """A place to go, with what is needed to open it."""


Go: TypeAlias = Callable[[Route], None]


class MenuRoute(Route, frozen=True):
    """A route to the lair or one of its pages."""


class SudokuRoute(Route, frozen=True):
    """A route to a screen of Sudoku."""


class WordsRoute(Route, frozen=True):
    """A route to a screen of Words."""


class TrailRoute(Route, frozen=True):
    """A route to the Trail or the codex."""


class OpenLair(MenuRoute, frozen=True):
    """The main menu, with every other screen closed."""


class Quit(MenuRoute, frozen=True):
    """The end of the game, unless something is not saved. `ask` puts a question first."""

    ask: bool = False


class OpenLoad(MenuRoute, frozen=True):
    """The list of saved games."""


class OpenSettings(MenuRoute, frozen=True):
    """The settings."""


class OpenControls(MenuRoute, frozen=True):
    """The page on which keys and buttons are changed."""


class Topic(Enum):
    """A page of About."""

    WORDS = auto()
    SUDOKU = auto()
    KEYBOARD = auto()
    GAMEPAD = auto()
    CREDITS = auto()


class OpenAbout(MenuRoute, frozen=True):
    """The rules, controls and credits. The rules of Words are those of this mode."""

    topic: Topic = Topic.WORDS
    mode: WordsMode = WordsMode.FREE
    hard: bool = False


class ResumeGame(MenuRoute, frozen=True):
    """A saved game of either sort or, if none is named, the one played last."""

    save: "SavedGame | None" = None


class OpenPasted(MenuRoute, frozen=True):
    """The challenge or the puzzles in a text."""

    text: str
    hard: bool = False


class OpenSudokuMenu(SudokuRoute, frozen=True):
    """The choice of a new Sudoku."""


class PlaySudoku(SudokuRoute, frozen=True):
    """A new scored game."""

    level: Level


class PractiseSudoku(SudokuRoute, frozen=True):
    """An unscored game, on this puzzle or on a new one."""

    level: Level
    puzzle: "Puzzle | None" = None
    moves: "tuple[Move, ...]" = ()
    """Those already made on the puzzle, in the program that it came from."""
    typed_in: bool = False


class PlayDailySudoku(SudokuRoute, frozen=True):
    """Today's puzzle of a level, as it was left."""

    level: Level


class ImportPuzzles(SudokuRoute, frozen=True):
    """The puzzle or the collection in a text or a file."""

    source: str | Path


class OpenCollection(SudokuRoute, frozen=True):
    """The choice of one puzzle from several."""

    puzzles: "PuzzleCollection"


class OpenEditor(SudokuRoute, frozen=True):
    """A blank board to type a puzzle into."""


class PrintPuzzles(SudokuRoute, frozen=True):
    """The printing of these puzzles, or of a page of new ones of a level."""

    what: "tuple[Puzzle, ...] | Level"


class ReviewSolution(SudokuRoute, frozen=True):
    """The steps that solve a puzzle."""

    puzzle: "Puzzle"


class OpenHighScores(SudokuRoute, frozen=True):
    """The high scores, with the row of a game that was just won marked."""

    won: "Game | None" = None


class OpenSudokuStatistics(SudokuRoute, frozen=True):
    """How the player has done at each level."""


class OpenWordsMenu(WordsRoute, frozen=True):
    """The choice of a mode of Words."""


class PlayWords(WordsRoute, frozen=True):
    """A new round."""

    mode: WordsMode = WordsMode.FREE
    hard: bool = False


class ContinueWords(WordsRoute, frozen=True):
    """The round in progress in a mode, or else a new one."""

    mode: WordsMode


class PlayDailyWord(WordsRoute, frozen=True):
    """The round of a day, as it was left."""

    day: date


class PlayChallenge(WordsRoute, frozen=True):
    """A round with the word that a friend chose."""

    challenge: "Challenge"
    hard: bool = False


class MakeChallenge(WordsRoute, frozen=True):
    """The dialog that turns a word into a code."""


class EnterChallengeCode(WordsRoute, frozen=True):
    """The dialog that asks for a friend's code."""


class OpenCalendar(WordsRoute, frozen=True):
    """The calendar of past daily words."""


class OpenCoach(WordsRoute, frozen=True):
    """The coach's review of one board of a round."""

    played: "Round"
    board: int = 0


class OpenWordsStatistics(WordsRoute, frozen=True):
    """How the player has done, opened on a mode and on a language, by default the interface's."""

    mode: WordsMode = WordsMode.DAILY
    language: str = ""


class OpenTrail(TrailRoute, frozen=True):
    """The map."""


class EnterStop(TrailRoute, frozen=True):
    """The part that is due at the stop of this name."""

    name: str


class ShowReward(TrailRoute, frozen=True):
    """The map, under the gems that a visit to a stop has earned."""

    stop: "Stop"
    result: "StopProgress"


class OpenCodex(TrailRoute, frozen=True):
    """The list of techniques."""


class OpenTechnique(TrailRoute, frozen=True):
    """The codex's lesson on one technique."""

    technique: "Technique"
