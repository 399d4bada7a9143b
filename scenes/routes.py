"""Where a player can go, as frozen values. A scene calls `go(route)`, and the router builds it."""

from collections.abc import Callable
from datetime import date
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from msgspec import Struct

from game.logic.days.plays import Daily
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Length, Level
from game.logic.words.hard_mode import Difficulty
from game.logic.words.mode import STANDARD_LENGTH, WordsMode

if TYPE_CHECKING:
    from game.logic.saved_game import SavedGame
    from game.logic.sudoku.board import Board, Move
    from game.logic.sudoku.collection_entry import CollectionPlace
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
    """A route to the Trail, the codex or a tutorial."""


class TrainingRoute(TrailRoute, frozen=True):
    """A route to the codex, or to what it offers for a technique."""


class DailyRoute(Route, frozen=True):
    """A route to one of the three dailies, or to what they share."""


class PlayDaily(DailyRoute, frozen=True):
    """A daily of a day as it was left or, once it is over, its result."""

    daily: Daily
    day: date


class ShowDailyResult(DailyRoute, frozen=True):
    """The card of a daily that has just ended, in place of its game."""

    daily: Daily
    day: date
    game_id: str


class OpenCalendar(DailyRoute, frozen=True):
    """The calendar of the dailies, at this day or else today."""

    day: date | None = None


class OpenLair(MenuRoute, frozen=True):
    """The main menu, with every other screen closed."""


class OpenWelcome(MenuRoute, frozen=True):
    """The question of the first start."""


class Quit(MenuRoute, frozen=True):
    """The end of the game, unless something is not saved. `ask` puts a question first."""

    ask: bool = False


class OpenLoad(MenuRoute, frozen=True):
    """The list of saved games."""


class OpenHoard(MenuRoute, frozen=True):
    """The things that gems buy, and the trophies."""


class OpenSettings(MenuRoute, frozen=True):
    """The settings."""


class OpenBoardSettings(MenuRoute, frozen=True):
    """The settings of the Sudoku board."""


class OpenControls(MenuRoute, frozen=True):
    """The page on which keys and buttons are changed."""


class Topic(Enum):
    """A page of About."""

    WORDS = auto()
    SUDOKU = auto()
    KEYBOARD = auto()
    GAMEPAD = auto()
    EXPERT = auto()
    CREDITS = auto()


class OpenAbout(MenuRoute, frozen=True):
    """The rules, controls and credits. The rules of Words are those of this sort of round."""

    topic: Topic = Topic.WORDS
    mode: WordsMode = WordsMode.FREE
    difficulty: Difficulty = Difficulty.NORMAL
    length: int = STANDARD_LENGTH


class ResumeGame(MenuRoute, frozen=True):
    """A saved game of either sort or, if none is named, the one played last."""

    save: "SavedGame | None" = None


class OpenPasted(MenuRoute, frozen=True):
    """The challenge or the puzzles in a text."""

    text: str
    difficulty: Difficulty | None = None


class OpenSudokuMenu(SudokuRoute, frozen=True):
    """The screen of kinds, where a new Sudoku is chosen."""


class PlaySudoku(SudokuRoute, frozen=True):
    """A new scored game."""

    level: Level
    kind: Kind = Kind.CLASSIC
    length: Length = Length.ANY


class PractiseSudoku(SudokuRoute, frozen=True):
    """An unscored game, on this puzzle or on a new one."""

    level: Level
    puzzle: "Puzzle | None" = None
    moves: "tuple[Move, ...]" = ()
    """The moves already made on the puzzle, in the program that it came from."""
    typed_in: bool = False
    kind: Kind = Kind.CLASSIC
    """The kind of a new puzzle."""
    length: Length = Length.ANY
    place: "CollectionPlace | None" = None


class PlayDailySudoku(SudokuRoute, frozen=True):
    """Today's puzzle of a level, as it was left."""

    level: Level


class ImportPuzzles(SudokuRoute, frozen=True):
    """The puzzle or the collection in a text or a file."""

    source: str | Path


class OpenCollection(SudokuRoute, frozen=True):
    """The puzzles of the collection with this id, at one of them or else where the player was."""

    collection: str
    number: int | None = None


class PlayNextInCollection(SudokuRoute, frozen=True):
    """The first unsolved puzzle of a collection after this one."""

    after: "CollectionPlace"


class OpenEditor(SudokuRoute, frozen=True):
    """A blank board to type a puzzle into."""


class PrintPuzzles(SudokuRoute, frozen=True):
    """The printing of these puzzles, or of a page of new ones of a level and a kind."""

    what: "tuple[Puzzle, ...] | Level"
    kind: Kind = Kind.CLASSIC
    first_number: int = 1


class OpenBooklet(SudokuRoute, frozen=True):
    """The page on which a booklet is put together, with this kind ticked."""

    kind: Kind = Kind.CLASSIC


class ReviewSolution(SudokuRoute, frozen=True):
    """The steps that solve a puzzle."""

    puzzle: "Puzzle"


class OpenReport(SudokuRoute, frozen=True):
    """The report of the Sudoku won last."""


class SudokuErrand(SudokuRoute, frozen=True):
    """Work that opens no screen. It is a route so that its large modules are imported late."""


class CopyPuzzle(SudokuErrand, frozen=True):
    """The copying of a puzzle: a classic as a grid unless `as_link`, and any other as a link."""

    puzzle: "Puzzle"
    as_link: bool


class CopyPosition(SudokuErrand, frozen=True):
    """The copying of a link to a board, with all that is written on it."""

    board: "Board"


class CountSightings(SudokuErrand, frozen=True):
    """The adding of what a won game showed to the player's mastery."""

    won: "Game"


class OpenHighScores(SudokuRoute, frozen=True):
    """The high scores, with the row of a game that was just won marked."""

    won: "Game | None" = None


class OpenSudokuStatistics(SudokuRoute, frozen=True):
    """How the player has done at each level of a kind."""

    kind: Kind = Kind.CLASSIC


class OpenWordsMenu(WordsRoute, frozen=True):
    """The choice of a mode of Words."""


class PlayWords(WordsRoute, frozen=True):
    """A new round. Without a difficulty or a language, it has the one chosen last."""

    mode: WordsMode = WordsMode.FREE
    difficulty: Difficulty | None = None
    length: int = STANDARD_LENGTH
    language: str | None = None


class ContinueWords(WordsRoute, frozen=True):
    """The round in progress in a mode, length and language, or else a new one."""

    mode: WordsMode
    length: int = STANDARD_LENGTH
    language: str | None = None


class PlayDailyWord(WordsRoute, frozen=True):
    """The round of a day, as it was left."""

    day: date
    language: str | None = None


class PlayChallenge(WordsRoute, frozen=True):
    """A round with the word that a friend chose."""

    challenge: "Challenge"
    difficulty: Difficulty | None = None


class OpenGuidedRound(WordsRoute, frozen=True):
    """The round in which the dragon teaches the marks. It lies over whatever is open."""

    for_newcomer: bool = False
    """Whether it ends by going back to the welcome, which leads on."""


class MakeChallenge(WordsRoute, frozen=True):
    """The dialog that turns a word into a code."""


class EnterChallengeCode(WordsRoute, frozen=True):
    """The dialog that asks for a friend's code."""


class OpenCoach(WordsRoute, frozen=True):
    """The coach's review of one board of a round."""

    played: "Round"
    board: int = 0


class OpenWordsStatistics(WordsRoute, frozen=True):
    """How the player has done, in a mode, a language (by default the interface's) and a length."""

    mode: WordsMode = WordsMode.DAILY
    language: str = ""
    length: int = STANDARD_LENGTH


class OpenTrail(TrailRoute, frozen=True):
    """The map."""


class EnterStop(TrailRoute, frozen=True):
    """The part that is due at the stop of this name."""

    name: str


class ShowReward(TrailRoute, frozen=True):
    """The map, under the gems that a visit to a stop has earned."""

    stop: "Stop"
    result: "StopProgress"


class OpenCodex(TrainingRoute, frozen=True):
    """The list of techniques."""


class OpenTechnique(TrainingRoute, frozen=True):
    """The codex's lesson on one technique."""

    technique: "Technique"


class TeachKind(TrailRoute, frozen=True):
    """The rule of a kind of Sudoku, shown and tried on a small board."""

    kind: Kind
    for_newcomer: bool = False
    """Whether it begins with a question, and ends by going back to the welcome, which leads on."""


class StartDrill(TrainingRoute, frozen=True):
    """A short drill of one technique or, if none is named, of the player's weakest."""

    technique: "Technique | None" = None


class PractiseTechnique(TrainingRoute, frozen=True):
    """A practice puzzle that needs a technique."""

    technique: "Technique"
