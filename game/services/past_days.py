"""Looking back on the dailies: a month of the calendar, and the result of one that is over."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

from game.content import word_lists
from game.logic.days.plays import Daily, State, length_of
from game.logic.days.streak import Flame
from game.logic.sudoku.score import top_place
from game.logic.words.round import Round
from game.services.today import Card, TodayService


class CalendarDay(NamedTuple):
    """A day of the calendar."""

    day: date
    playable: bool
    flame: Flame
    states: Mapping[Daily, State]

    @property
    def won(self) -> bool:
        return State.WON in self.states.values()


class Result(NamedTuple):
    """How a daily ended."""

    card: Card
    played: Round | None = None
    """The word's round, if the history has it."""
    meaning: str | None = None
    place: int | None = None
    """A Sudoku's, if it is in the top ten of its kind and level."""
    has_report: bool = False
    """Whether it is the Sudoku won last, which alone has a report."""


class PastDaysService(TodayService):
    """Gives the calendar and the dailies' results, which read more files than the lair needs."""

    def nearest_playable_day(self, day: date) -> date:
        """Dailies can be played from the first day of the words' schedule up to today."""
        return min(self.day(), max(word_lists.FIRST_DAY, day))

    def months_from(self, day: date, months: int) -> date | None:
        """The like day of the month after or before, or None if that month has no dailies."""
        middle = day.replace(day=15) + timedelta(30 * months)
        nearest = self.nearest_playable_day(middle.replace(day=min(day.day, length_of(middle))))
        return nearest if nearest.month == middle.month else None

    def month(self, of: date) -> tuple[CalendarDay, ...]:
        """Each day of the month that this date is in."""
        states, streak = self.states(), self.streak()
        days = (of.replace(day=1) + timedelta(later) for later in range(length_of(of)))
        return tuple(
            CalendarDay(
                day,
                self.nearest_playable_day(day) == day,
                streak.flame(day),
                {daily: states.get((day, daily), State.NEW) for daily in Daily},
            )
            for day in days
        )

    def result(self, daily: Daily, day: date, game_id: str = "") -> Result:
        """The result of the game with this id or, by default, of the one on the daily's card."""
        files, play = self._files, self._files.days.play(game_id)
        card = self._card(daily, day, play) if play else self.card(daily, day)
        if daily is Daily.WORD:
            played = files.words_history.ended().get(card.game_id)
            meaning = word_lists.meaning(played.language, played.answer) if played else None
            return Result(card, played, meaning)
        place = top_place(files.scores.read(), card.game_id)
        return Result(card, place=place, has_report=files.last_win.game_id() == card.game_id)
