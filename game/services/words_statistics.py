"""Looking back on the rounds of Words that have ended: the coach's reviews, and the figures."""

from typing import NamedTuple

from game.logic.words.coach.explanation import Explanation, explain
from game.logic.words.coach.rating import TREND_ROUNDS, Rating, rating_of
from game.logic.words.coach.report import Report
from game.logic.words.marks import Clue
from game.logic.words.mode import STANDARD_LENGTH, WordsMode
from game.logic.words.round import Round
from game.logic.words.statistics import Opener, Statistics, openers, statistics
from game.services.context import ServiceContext
from game.services.today import TodayService
from game.services.words_session import review_round


class BoardReview(NamedTuple):
    """What the coach says of each guess at one board, and how it finds that word itself."""

    explanations: tuple[Explanation, ...]
    own_game: tuple[Clue, ...]


class RoundReview(NamedTuple):
    """The coach's review of each board of a round, and its rating of the whole."""

    boards: tuple[BoardReview, ...]
    rating: Rating


class Record(NamedTuple):
    """All that Statistics shows of one mode, language and length."""

    figures: Statistics
    openers: tuple[Opener, ...]
    ratings: tuple[Rating, ...]
    """The ratings of the latest rounds that have one, the oldest first."""
    unrated: tuple[Round, ...]
    """The latest rounds that have none yet, the oldest first."""


class WordsStatisticsService:
    """Gives the player's figures for a mode, a language and a length, and keeps the ratings."""

    def __init__(self, context: ServiceContext) -> None:
        self._context = context
        self._history = context.files.words_history

    def statistics(
        self, mode: WordsMode, language: str, length: int = STANDARD_LENGTH
    ) -> Statistics:
        """The daily has no streak of its own: it shows the one that all three dailies keep."""
        figures = statistics(self._ended(mode, language, length), mode, language)
        if mode is not WordsMode.DAILY:
            return figures
        streak = TodayService(self._context).streak()
        return figures._replace(streak=streak.days, best_streak=streak.best)

    def record(self, mode: WordsMode, language: str, length: int) -> Record:
        guessed = [each for each in self._ended(mode, language, length) if each.guesses]
        latest, ratings = guessed[-TREND_ROUNDS:], self._history.ratings()
        return Record(
            self.statistics(mode, language, length),
            openers(guessed),
            tuple(ratings[each.id] for each in latest if each.id in ratings),
            tuple(each for each in latest if each.id not in ratings),
        )

    def keep_rating(self, played: Round, rating: Rating) -> Rating:
        """Store the rating of a round in the history, unless it has one. Returns the one it has."""
        counted = self._history.ended().get(played.id)
        if counted is None or counted.guesses != played.guesses:
            return rating
        if played.id not in self._history.ratings():
            self._history.record_rating(played, rating)
        return self._history.ratings().get(played.id, rating)

    def _ended(self, mode: WordsMode, language: str, length: int) -> list[Round]:
        wanted, ended = (mode, language, length), self._history.ended().values()
        return [each for each in ended if (each.mode, each.language, each.length) == wanted]


def review_in_full(played: Round) -> RoundReview:
    """Every board of a round, explained. This is slow, and can run on another thread."""
    reports = _reports(played)
    boards = (BoardReview(explain(reports, n), each.own_game) for n, each in enumerate(reports))
    return RoundReview(tuple(boards), rating_of(reports))


def rate_round(played: Round) -> Rating:
    """A round's skill and luck. This is slow, and can run on another thread."""
    return rating_of(_reports(played))


def _reports(played: Round) -> list[Report]:
    return [review_round(played, board) for board in range(played.mode.boards)]
