"""What the lair offers besides new games: the saved ones, and the gems on the hoard."""

from game.logic.saved_game import SavedGame
from game.services.context import ServiceContext


class LairService:
    """Lists and deletes saved games of both sorts, and counts the player's gems.

    A listed save is a preview, which is quick to read. `continuing.py` opens the whole game.
    """

    def __init__(self, context: ServiceContext) -> None:
        self._saves = context.files.saves
        self._trail = context.files.trail

    def gems(self) -> tuple[str, ...]:
        """The kind of each gem that the player has earned, the oldest stop first."""
        return tuple(stop.gem for stop in self._trail.visits().values() for _ in range(stop.gems))

    def last_game(self) -> SavedGame | None:
        """The unfinished game that was played last."""
        return next(self._saves.unfinished(), None)

    def saved_games(self) -> list[SavedGame]:
        """Named saves and autosaves, the newest first."""
        return self._saves.all()

    def check_soon(self, save: SavedGame) -> None:
        """Look for damage in the background, so that it is found before the save is needed."""
        self._saves.check_soon(save)

    def would_lose_moves(self, save: SavedGame) -> bool:
        """Whether resuming this save takes its game back from where the player left it."""
        return self._saves.would_lose_moves(save)

    def delete(self, save: SavedGame) -> None:
        self._saves.delete(save)
