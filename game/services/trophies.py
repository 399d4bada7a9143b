"""Granting trophies, by judging what the player's files hold.

No game reports to this service. It reads the results that each game stores anyway, so a feat counts
whether it was done a moment ago, in another window, or before there were trophies.
"""

from collections.abc import Callable
from datetime import date
from typing import TypeAlias

from game.logic.hoard import trophies as rules
from game.logic.hoard.trophies import SudokuWin, Trophy
from game.services.context import ServiceContext
from game.services.today import TodayService
from game.storage import hoard, last_win

_Judge: TypeAlias = Callable[[], set[Trophy]]


class TrophyService:
    """Grants the trophies that are due, and lists those that are held."""

    def __init__(self, context: ServiceContext) -> None:
        self._context = context
        self._files = context.files
        self._today = TodayService(context)
        self._evidence: dict[_Judge, tuple[str, ...]] = {
            self._judge_sudoku: (last_win.FILE, "scores.txt"),
            self._judge_words: ("words-history.json", "words-ratings.json"),
            self._judge_training: (hoard.DRILL_GEMS, "mastery.json", "trail.json"),
            self._judge_days: ("days.json",),
        }
        self._seen: dict[_Judge, int] = {}
        granted_at = self._files.folder.written_at(hoard.TROPHIES) or 0
        # Years of results are not read again at every start.
        self._judged = {
            judge: changed
            for judge in self._evidence
            if (changed := self._changed_at(judge)) < granted_at
        }

    def held(self) -> dict[Trophy, date]:
        """The day on which each was granted."""
        days = self._files.hoard.trophies()
        return {trophy: days[trophy.value] for trophy in Trophy if trophy.value in days}

    def months(self) -> dict[date, bool]:
        """The first day of each full month and of this one, and whether it is full."""
        this_month = self._context.today().replace(day=1)
        months = {this_month: False} | dict.fromkeys(self._today.full_months(), True)
        return dict(sorted(months.items()))

    def grant_all(self) -> list[Trophy]:
        """Judge every result. Returns the trophies that are new."""
        return self._grant(list(self._evidence))

    def grant_for_new_results(self) -> list[Trophy]:
        """Judge the files that had changed by the last call. It is quick if there are none.

        The wait of one call lets a game finish showing its result before a trophy gives it away.
        """
        changed = {judge: self._changed_at(judge) for judge in self._evidence}
        settled = [judge for judge, at in changed.items() if at == self._seen.get(judge)]
        due = [judge for judge in settled if changed[judge] != self._judged.get(judge, 0)]
        self._seen = changed
        self._judged |= {judge: changed[judge] for judge in due}
        return self._grant(due)

    def _grant(self, judges: list[_Judge]) -> list[Trophy]:
        earned = {trophy for judge in judges for trophy in judge()}
        held = self.held() if earned else {}
        new = [trophy for trophy in Trophy if trophy in earned and trophy not in held]
        for trophy in new:
            self._files.hoard.record_trophy(trophy.value, self._context.today())
        return new

    def _changed_at(self, judge: _Judge) -> int:
        return max(self._files.folder.written_at(name) or 0 for name in self._evidence[judge])

    def _judge_sudoku(self) -> set[Trophy]:
        files, last = self._files, self._files.last_win.read()
        wins = [
            SudokuWin.of_game(last.game) if last else None,
            *map(SudokuWin.of_score, files.scores.read()),
            *map(SudokuWin.of_attempt, files.sudoku_statistics.attempts()),
        ]
        return rules.sudoku_trophies([win for win in wins if win])

    def _judge_words(self) -> set[Trophy]:
        history = self._files.words_history
        return rules.words_trophies(history.ended().values(), history.ratings())

    def _judge_training(self) -> set[Trophy]:
        files = self._files
        return rules.training_trophies(
            files.hoard.drill_gems().values(),
            files.mastery.read().values(),
            files.trail.visits().values(),
        )

    def _judge_days(self) -> set[Trophy]:
        return rules.streak_trophies(self._today.best_streak())
