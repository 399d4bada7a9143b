"""What the lair shows: today's puzzles, the game to continue, the saves, and the hoard."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from game.logic.saved_game import SavedGame
from game.logic.sudoku.board import Board
from game.logic.sudoku.game import Game
from game.logic.words.round import Round
from game.services.context import ServiceContext
from game.services.hoard import HoardService
from game.services.today import Today, TodayService


class FirstChoice(NamedTuple):
    """The game that has the focus as the lair opens."""

    game_id: str
    place: int
    """Its index among the day's cards, or their count for the card that follows them."""


class Lair(NamedTuple):
    """All that the lair shows, as it was when it was read."""

    today: Today
    last_game: SavedGame | None
    other_game: SavedGame | None
    """The unfinished game played last that is not one of today's dailies."""
    gems: tuple[str, ...]
    """The kind of each gem from the Trail, the oldest stop first."""
    balance: int
    treasures: tuple[str, ...]

    @property
    def first_choice(self) -> FirstChoice:
        """The game that was left unfinished, or else the first daily that is not done."""
        ids, waiting = [card.game_id for card in self.today.cards], self.today.next_card
        game_id = self.last_game.game.id if self.last_game else waiting.game_id if waiting else ""
        return FirstChoice(game_id, ids.index(game_id) if game_id in ids else len(ids))


class LairService:
    """Reads what the lair shows, and lists and deletes saved games of both sorts.

    A listed save is a preview, which is quick to read. `continuing.py` opens the whole game.
    """

    def __init__(self, context: ServiceContext) -> None:
        self._saves = context.files.saves
        self._trail = context.files.trail
        self._hoard = HoardService(context)
        self._dailies = TodayService(context)

    def day(self) -> date:
        return self._dailies.day()

    def read(self) -> Lair:
        today, last, other = self._dailies.today(), None, None
        for save in self._saves.unfinished():
            last = last or save
            if all(save.game.id != card.game_id for card in today.cards):
                other = save
                break
        gems = tuple(stop.gem for stop in self._trail.visits().values() for _ in range(stop.gems))
        return Lair(today, last, other, gems, self._hoard.balance(), self._hoard.treasures())

    def pictures_job(self, lair: Lair) -> Callable[[], dict[str, Round | Board | None]]:
        """The work of finding each card's game as it stands, by its id, for another thread.

        It replays the saves, so that damage is found before one of them is needed.
        """
        jobs = {card.game_id: self._dailies.picture_job(card) for card in lair.today.cards}

        def pictures() -> dict[str, Round | Board | None]:
            found: dict[str, Round | Board | None] = {key: job() for key, job in jobs.items()}
            if lair.other_game:
                found[lair.other_game.game.id] = self.picture_of(lair.other_game)
            return found

        return pictures

    def picture_of(self, save: SavedGame) -> Round | Board | None:
        """A save's round, or its board with every move. Another thread may ask."""
        game = whole.game if (whole := self._saves.whole(save)) else None
        return game.board if isinstance(game, Game) else game if isinstance(game, Round) else None

    def last_game(self) -> SavedGame | None:
        """The unfinished game that was played last."""
        return next(self._saves.unfinished(), None)

    def saved_games(self) -> list[SavedGame]:
        """Named saves and autosaves, the newest first. Another thread may ask."""
        return self._saves.all()

    def would_lose_moves(self, save: SavedGame) -> bool:
        """Whether resuming this save takes its game back from where the player left it."""
        return self._saves.would_lose_moves(save)

    def delete(self, save: SavedGame) -> None:
        self._saves.delete(save)
