"""The trophies, and the feats in a player's results that earn them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum
from itertools import groupby
from typing import NamedTuple, Self

from game.logic.sudoku.board import Corner, FillNotes, Note, RuleOut, Together
from game.logic.sudoku.game import HINTS, Game
from game.logic.sudoku.history import Act
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.layout import CLASSIC
from game.logic.sudoku.level import Level
from game.logic.sudoku.mastery import TOP_GRADE, Mastery
from game.logic.sudoku.score import Factors, Score
from game.logic.sudoku.statistics import Attempt
from game.logic.sudoku.techniques.engine import level_of
from game.logic.trail.drill import MOST_DRILL_GEMS
from game.logic.trail.progress import MOST_GEMS, StopProgress
from game.logic.words.coach.rating import Rating
from game.logic.words.hard_mode import Difficulty
from game.logic.words.marks import Mark
from game.logic.words.mode import LENGTHS, WordsMode
from game.logic.words.round import Round


class Trophy(Enum):
    """A feat of skill. docs/hoard.md says what earns each."""

    UNAIDED = "unaided"
    NO_NOTES = "no-notes"
    FLAWLESS = "flawless"
    SWIFT_EASY = "swift-easy"
    SWIFT_MEDIUM = "swift-medium"
    SWIFT_HARD = "swift-hard"
    MASTER = "master"
    FLAWLESS_MASTER = "flawless-master"
    GIANT = "giant"
    KILLER = "killer"
    JIGSAW = "jigsaw"
    LINES_AND_DOTS = "lines-and-dots"
    EVERY_KIND = "every-kind"

    HAT_TRICK = "hat-trick"
    FROM_NOTHING = "from-nothing"
    STRICT = "strict"
    TWO_HEADS = "two-heads"
    FOUR_HEADS = "four-heads"
    TRICKSTER = "trickster"
    EVERY_LENGTH = "every-length"
    SKILFUL = "skilful"
    UNBEATEN = "unbeaten"

    PERFECT_DRILL = "perfect-drill"
    TECHNIQUE = "technique"
    SURE_FOOTED = "sure-footed"
    FORTNIGHT = "fortnight"


SWIFT = {
    Trophy.SWIFT_EASY: (Level.EASY, 3),
    Trophy.SWIFT_MEDIUM: (Level.MEDIUM, 6),
    Trophy.SWIFT_HARD: (Level.HARD, 10),
}
"""The level of a classic, and the minutes to beat."""
_HIGH_SKILL = 90
_UNBEATEN_ROUNDS = 15
_FAULTLESS_STOPS = 10
_FORTNIGHT = 14


class SudokuWin(NamedTuple):
    """A scored win. Each claim is False unless the record that it comes from proves it."""

    kind: Kind
    level: Level
    seconds: int
    no_hints: bool = False
    no_slips: bool = False
    no_notes: bool = False

    @classmethod
    def of_game(cls, game: Game) -> Self | None:
        if not (game.won and game.scored and game.kind):
            return None
        # Notes that were undone are in the history alone.
        acts = (*game.moves, *(event.act for event in game.history.events))
        noted = any(map(_is_note, acts))
        no_hints = not game.spent.hints
        no_slips = no_hints and not game.spent.slips
        return cls(game.kind, game.level, game.seconds, no_hints, no_slips, not noted)

    @classmethod
    def of_score(cls, score: Score) -> Self:
        """A score does not state its hints, but only a win with none has the full points."""
        full = Factors.of(score.level, score.seconds, hints_left=HINTS).points
        return cls(score.kind, score.level, score.seconds, no_hints=score.points == full)

    @classmethod
    def of_attempt(cls, attempt: Attempt) -> Self | None:
        won = attempt.seconds is not None
        return cls(attempt.kind, attempt.level, attempt.seconds or 0) if won else None

    def at_least(self, level: Level) -> bool:
        """Whether it was of this level or a harder one, on a full-sized grid."""
        return self.level.difficulty >= level.difficulty and self.kind.side >= CLASSIC.side


def _is_note(act: Act) -> bool:
    if isinstance(act, Together):
        return any(map(_is_note, act.moves))
    return isinstance(act, Note | Corner | FillNotes | RuleOut)


def sudoku_trophies(wins: Sequence[SudokuWin]) -> set[Trophy]:
    unaided = [win for win in wins if win.no_hints]
    medium, hard, master = (
        [win for win in unaided if win.at_least(level)]
        for level in (Level.MEDIUM, Level.HARD, Level.MASTER)
    )
    hard_kinds = {win.kind for win in hard}
    classics = [win for win in unaided if win.kind is Kind.CLASSIC]
    return _earned(
        {
            Trophy.UNAIDED: bool(medium),
            Trophy.NO_NOTES: any(win.no_notes for win in medium),
            Trophy.FLAWLESS: any(win.no_slips for win in hard),
            Trophy.MASTER: bool(master),
            Trophy.FLAWLESS_MASTER: any(win.no_slips for win in master),
            Trophy.GIANT: any(win.kind is Kind.GIANT for win in unaided),
            Trophy.KILLER: Kind.KILLER in hard_kinds,
            Trophy.JIGSAW: Kind.JIGSAW in hard_kinds,
            Trophy.LINES_AND_DOTS: hard_kinds >= {Kind.THERMO, Kind.KROPKI, Kind.ARROW},
            Trophy.EVERY_KIND: {win.kind for win in wins} == set(Kind),
        }
        | {
            trophy: any(win.level is level and win.seconds < 60 * minutes for win in classics)
            for trophy, (level, minutes) in SWIFT.items()
        }
    )


def words_trophies(ended: Iterable[Round], ratings: Mapping[str, Rating]) -> set[Trophy]:
    """`ended` is in the order played. A challenge counts for nothing: its word may be one's own."""
    rounds = [each for each in ended if each.mode is not WordsMode.CHALLENGE]
    plain = [each for each in rounds if each.mode in (WordsMode.DAILY, WordsMode.FREE)]
    wins = list(filter(_won_alone, plain))
    quick = [each for each in wins if len(each.guesses) <= 4]
    # The coach has little to judge in a round of one or two guesses.
    skills = [ratings[e.id].skill for e in wins if e.id in ratings and len(e.guesses) >= 3]

    def won_within(mode: WordsMode, guesses: int) -> bool:
        return any(each.mode is mode and _won_alone(each, guesses) for each in rounds)

    return _earned(
        {
            Trophy.HAT_TRICK: _longest_run(plain, lambda each: _won_alone(each, 3)) >= 3,
            Trophy.FROM_NOTHING: any(
                len(each.guesses) <= 3 and _began_blank(each) for each in wins
            ),
            Trophy.STRICT: any(each.difficulty is Difficulty.STRICT for each in quick),
            Trophy.TWO_HEADS: won_within(WordsMode.HYDRA2, 4),
            Trophy.FOUR_HEADS: won_within(WordsMode.HYDRA4, 7),
            Trophy.TRICKSTER: won_within(WordsMode.TRICKSTER, 5),
            Trophy.EVERY_LENGTH: {each.length for each in quick} >= set(LENGTHS),
            Trophy.SKILFUL: max(skills, default=0) >= _HIGH_SKILL,
            Trophy.UNBEATEN: _longest_run(plain, _won_alone) >= _UNBEATEN_ROUNDS,
        }
    )


def _won_alone(played: Round, within: int | None = None) -> bool:
    return played.won and not played.assisted and (not within or len(played.guesses) <= within)


def _began_blank(played: Round) -> bool:
    return set(played.clues()[0].marks) == {Mark.INCORRECT}


def _longest_run(rounds: Iterable[Round], counts: Callable[[Round], bool]) -> int:
    return max((len(list(run)) for good, run in groupby(rounds, counts) if good), default=0)


def training_trophies(
    drill_gems: Iterable[int], masteries: Iterable[Mastery], stops: Iterable[StopProgress]
) -> set[Trophy]:
    mastered = [level_of(each.technique) for each in masteries if each.grade == TOP_GRADE]
    return _earned(
        {
            Trophy.PERFECT_DRILL: MOST_DRILL_GEMS in drill_gems,
            Trophy.TECHNIQUE: any(level.difficulty >= Level.HARD.difficulty for level in mastered),
            Trophy.SURE_FOOTED: sum(stop.gems == MOST_GEMS for stop in stops) >= _FAULTLESS_STOPS,
        }
    )


def streak_trophies(best_streak: int) -> set[Trophy]:
    return _earned({Trophy.FORTNIGHT: best_streak >= _FORTNIGHT})


def _earned(verdicts: Mapping[Trophy, bool]) -> set[Trophy]:
    return {trophy for trophy, earned in verdicts.items() if earned}
