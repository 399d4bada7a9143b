"""What a player has done with each daily, and the gems and full months that follow from it."""

from collections import Counter
from collections.abc import Iterable
from datetime import date, datetime, timedelta
from enum import Enum
from typing import NamedTuple, Self

from game.logic.sudoku.game import Game
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Level
from game.logic.words.round import Round


class Daily(Enum):
    """The three puzzles of a day, in the order that they are offered."""

    WORD = "word"
    SUDOKU = "sudoku"
    TWIST = "twist"


class State(Enum):
    """How a daily stands. Only a word can be lost."""

    NEW = "new"
    BEGUN = "begun"
    WON = "won"
    LOST = "lost"

    @property
    def over(self) -> bool:
        return self in (State.WON, State.LOST)


GEMS = {Daily.WORD: "sapphire", Daily.SUDOKU: "emerald", Daily.TWIST: "amethyst"}
GEM_FOR_ALL_THREE = "ruby"


class Play(NamedTuple):
    """One game of a daily. A day may have several: a word a language, and a classic a level."""

    daily: Daily
    day: date
    opened_at: datetime | None
    """The local time, with its offset from UTC. None if an old record does not say."""
    state: State
    level: Level | None = None
    seconds: int = 0
    hints: int = 0
    practice: bool = False
    """Whether it had help without limit, and so earns no gem."""
    language: str = ""
    answer: str = ""
    guesses: tuple[str, ...] = ()

    @classmethod
    def of_round(cls, played: Round) -> Self:
        assert played.day
        ended = State.WON if played.won else State.LOST
        return cls(
            Daily.WORD,
            played.day,
            played.opened_at,
            ended if played.over else State.BEGUN,
            language=played.language,
            answer=played.answer,
            guesses=played.guesses,
        )

    @classmethod
    def of_game(cls, game: Game, opened_at: datetime) -> Self:
        assert game.day
        state = State.WON if game.won else State.BEGUN
        spent = (game.seconds, game.spent.hints, game.practice)
        return cls(daily_of(game), game.day, opened_at, state, game.level, *spent)

    @property
    def on_time(self) -> bool:
        """Whether it was opened on its own day. It may have ended later."""
        return self.opened_at is not None and self.opened_at.date() == self.day

    @property
    def earns_gem(self) -> bool:
        return self.state is State.WON and not self.practice

    def then(self, later: "Play") -> "Play":
        """This game after more of it was played. It keeps its first opening and its first end."""
        return self if self.state.over else later._replace(opened_at=self.opened_at)


def daily_of(game: Game) -> Daily:
    """Which daily a Sudoku that has a day is."""
    return Daily.SUDOKU if game.kind is Kind.CLASSIC else Daily.TWIST


def best_plays(plays: Iterable[Play]) -> dict[tuple[date, Daily], Play]:
    """The one game that is shown for each daily: the first won, or else one that still can be."""

    def rank(play: Play) -> tuple[bool, bool, bool]:
        return play.earns_gem, play.state is State.WON, play.state is State.BEGUN

    found: dict[tuple[date, Daily], Play] = {}
    for play in plays:
        key = (play.day, play.daily)
        if key not in found or rank(play) > rank(found[key]):
            found[key] = play
    return found


def gems(plays: Iterable[Play]) -> tuple[str, ...]:
    """A gem for each daily won, on its day or later, and one more for all three of a day."""
    earned, counts = [], Counter[date]()
    for day, daily in dict.fromkeys((play.day, play.daily) for play in plays if play.earns_gem):
        counts[day] += 1
        earned.append(GEMS[daily])
        if counts[day] == len(Daily):
            earned.append(GEM_FOR_ALL_THREE)
    return tuple(earned)


def days_won(plays: Iterable[Play]) -> Counter[date]:
    """How many days of each month, by its first day, have a daily that was won."""
    days = {play.day for play in plays if play.state is State.WON}
    return Counter(day.replace(day=1) for day in days)


def full_months(plays: Iterable[Play]) -> tuple[date, ...]:
    """The first day of each month in which every day has a daily that was won."""
    return tuple(sorted(first for first, won in days_won(plays).items() if won == length_of(first)))


def length_of(month: date) -> int:
    """How many days the month of this date has."""
    late = month.replace(day=28)
    return 28 + sum((late + timedelta(more)).month == month.month for more in (1, 2, 3))
