"""The three dailies as they stand, and what they add up to: the streak, gems and full months.

The lair asks at every start, so this reads only `days.json` and the day's autosaves. The bank and
the word lists are left to the jobs.
"""

from collections.abc import Callable, Mapping, Sequence
from datetime import date, datetime, time, timedelta
from functools import partial
from typing import NamedTuple

from game.content import bank, word_lists
from game.language import current_language
from game.logic.days import plays as rules
from game.logic.days.level import suited_level
from game.logic.days.plays import Daily, Play, State
from game.logic.days.streak import Flame, Streak, streak
from game.logic.saved_game import SavedGame
from game.logic.sudoku.board import Board
from game.logic.sudoku.game import Game, solution_of
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Level
from game.logic.sudoku.score import hints_spent
from game.logic.sudoku.twist import twist_of
from game.logic.words.mode import WordsMode
from game.logic.words.round import Round
from game.services.context import ServiceContext
from game.storage.saves import daily_game_id, daily_round_id, level_and_day_of, twist_game_id

_WEEK = 7
_MOST_SECONDS = 10**9
"""The most that `days.json` takes. A score may have been edited to say more."""


class Card(NamedTuple):
    """One daily of one day, as it stands."""

    daily: Daily
    day: date
    game_id: str
    state: State = State.NEW
    kind: Kind | None = None
    level: Level | None = None
    """Like the kind, None for the word."""
    language: str = ""
    """Empty for a Sudoku."""
    guesses: int = 0
    seconds: int = 0
    hints: int = 0
    practice: bool = False

    @property
    def gem(self) -> str | None:
        """The kind of gem that it has earned."""
        return rules.GEMS[self.daily] if self.state is State.WON and not self.practice else None


class Today(NamedTuple):
    """What the lair shows of the day."""

    day: date
    cards: tuple[Card, ...]
    """In the order of `Daily`."""
    streak: int
    best_streak: int
    rest_days: int
    """How many are saved up."""
    week: tuple[tuple[date, Flame], ...]
    """The last seven days, with today last."""

    @property
    def next_card(self) -> Card | None:
        """The daily that is under way, or else the first that is new."""
        waiting = [card for card in self.cards if not card.state.over]
        return min(waiting, key=lambda card: card.state is State.NEW, default=None)

    @property
    def wins_to_ruby(self) -> int | None:
        return wins_to_ruby(self.cards)


def wins_to_ruby(cards: Sequence[Card]) -> int | None:
    """How many more of a day's cards must be won for its ruby. None once it is out of reach."""
    if any(card.state.over and not card.gem for card in cards):
        return None
    return sum(not card.gem for card in cards)


class TodayService:
    """Tells how the dailies stand. Each answer is read afresh, so ask once, not in every frame."""

    def __init__(self, context: ServiceContext) -> None:
        self._context = context
        self._files = context.files
        self._carried_over = False

    def day(self) -> date:
        """The player's date. It is quick, and tells when `today` must be asked again."""
        return self._context.today()

    def until_tomorrow(self) -> timedelta:
        now = self._context.now()
        midnight = datetime.combine(now.date(), time(), now.tzinfo)
        return timedelta(days=1) - (now - midnight)

    def today(self) -> Today:
        plays = self._plays()
        run = streak(plays, self._context.now())
        days = (run.today - timedelta(ago) for ago in reversed(range(_WEEK)))
        week = tuple((day, run.flame(day)) for day in days)
        cards = self._cards(run.today, plays)
        return Today(run.today, cards, run.days, run.best, run.rest_days, week)

    def cards(self, day: date) -> tuple[Card, ...]:
        return self._cards(day, self._plays())

    def card(self, daily: Daily, day: date) -> Card:
        return self.cards(day)[list(Daily).index(daily)]

    def states(self) -> Mapping[tuple[date, Daily], State]:
        """How each daily that was ever begun stands."""
        return {key: play.state for key, play in rules.best_plays(self._plays()).items()}

    def streak(self) -> Streak:
        return streak(self._plays(), self._context.now())

    def best_streak(self) -> int:
        return self.streak().best

    def gems(self) -> tuple[str, ...]:
        """The kind of each gem that the dailies have earned."""
        return rules.gems(self._plays())

    def full_months(self) -> tuple[date, ...]:
        """The first day of each month in which every day has a daily that was won."""
        return rules.full_months(self._plays())

    @property
    def chosen_level(self) -> Level | None:
        """The player's choice for the classic. None leaves it to their play."""
        chosen = self._context.preferences.settings.daily_level
        return Level(chosen) if chosen else None

    @property
    def suited_level(self) -> Level:
        """The level that the player's latest classics point to."""
        return Level(self._context.preferences.settings.suited_level)

    @property
    def level(self) -> Level:
        """The level of a daily classic that is not begun yet."""
        return self.chosen_level or self.suited_level

    def choose_level(self, level: Level | None) -> None:
        self._context.preferences.change(daily_level=level.value if level else "")

    def picture_job(self, card: Card) -> Callable[[], Round | Board]:
        """The work of finding a card's round or board as it stands, for another thread."""
        saves = self._files.saves
        preview = saves.in_progress(card.game_id) if card.state is State.BEGUN else None
        ended = self._files.days.play(card.game_id)
        return partial(_picture, card, ended, lambda: preview and saves.whole(preview))

    def _cards(self, day: date, plays: list[Play]) -> tuple[Card, ...]:
        best = rules.best_plays(play for play in plays if play.day == day)
        return tuple(self._card(daily, day, best.get((day, daily))) for daily in Daily)

    def _card(self, daily: Daily, day: date, play: Play | None) -> Card:
        card = self._new_card(daily, day, play)
        if not (play and play.state.over):
            save = self._files.saves.in_progress(card.game_id)
            play = _play_in(save, self._context.now()) if save else None
        if play is None:
            return card
        return card._replace(
            state=play.state,
            guesses=len(play.guesses),
            seconds=play.seconds,
            hints=play.hints,
            practice=play.practice,
        )

    def _new_card(self, daily: Daily, day: date, play: Play | None) -> Card:
        """The card before any move. A game that was begun has fixed its language or its level."""
        if daily is Daily.WORD:
            chosen = self._context.preferences.settings.words_language or current_language()
            language = play.language if play else chosen
            return Card(daily, day, daily_round_id(language, day), language=language)
        if daily is Daily.SUDOKU:
            level = play.level if play and play.level else self.level
            return Card(daily, day, daily_game_id(level, day), kind=Kind.CLASSIC, level=level)
        twist = twist_of(day)
        return Card(daily, day, twist_game_id(day), kind=twist.kind, level=twist.level)

    def _plays(self) -> list[Play]:
        if not (self._carried_over or self._files.days.carried_over):
            self._files.days.carry_over(self._earlier_plays())
            if attempts := self._files.sudoku_statistics.attempts():
                self._context.preferences.change(suited_level=suited_level(attempts).value)
        self._carried_over = True
        return self._files.days.plays()

    def _earlier_plays(self) -> dict[str, Play]:
        """The dailies in the files of a release that had no `days.json`."""
        files, zone = self._files, self._context.now().tzinfo

        def noon(day: date) -> datetime:
            """Such a release opened a daily Sudoku only on its own day, and kept no time."""
            return datetime.combine(day, time(12), zone)

        found = {}
        for save in files.saves.unfinished():
            day = save.game.day if isinstance(save.game, Game | Round) else None
            if day and (play := _play_in(save, noon(day))):
                found[save.game.id] = play
        for played in files.words_history.ended().values():
            if played.day:
                found[played.id] = Play.of_round(played)
        for score in files.scores.read():
            if daily := level_and_day_of(score.game_id):
                level, day = daily
                spent = (min(max(0, score.seconds), _MOST_SECONDS), hints_spent(score))
                found[score.game_id] = Play(Daily.SUDOKU, day, noon(day), State.WON, level, *spent)
        return found


def _play_in(save: SavedGame, opened_at: datetime) -> Play | None:
    """The daily in an autosave, unless it was only looked at."""
    game = save.game
    if not (isinstance(game, Game | Round) and game.day and game.begun):
        return None
    return Play.of_round(game) if isinstance(game, Round) else Play.of_game(game, opened_at)


def _picture(
    card: Card, play: Play | None, read_save: Callable[[], SavedGame | None]
) -> Round | Board:
    save = read_save()
    if save and isinstance(save.game, Game | Round):
        return save.game if isinstance(save.game, Round) else save.game.board
    if card.level is None:
        ended = play if card.state.over else None
        answer = ended.answer if ended else word_lists.daily_word(card.language, card.day)
        return Round(
            card.game_id,
            card.language,
            (answer,),
            WordsMode.DAILY,
            ended.guesses if ended else (),
            given_up=card.state is State.LOST,
            day=card.day,
        )
    is_twist = card.daily is Daily.TWIST
    puzzle = bank.twist_puzzle(card.day) if is_twist else bank.daily_puzzle(card.level, card.day)
    board = Board.start(puzzle)
    return board.with_digits(solution_of(puzzle)) if card.state is State.WON else board
