"""Keeping how well the player finds each technique, in games and in exercises."""

from collections.abc import Iterable

from game.logic.sudoku.game import Game
from game.logic.sudoku.mastery import Mastery, Sighting, results_of
from game.logic.sudoku.techniques.technique import Technique
from game.services.context import ServiceContext
from game.storage.saves import new_game_id


class MasteryService:
    """Records sightings, and gives the mastery that they add up to."""

    def __init__(self, context: ServiceContext) -> None:
        self._context = context
        self._file = context.files.mastery

    def all(self) -> dict[Technique, Mastery]:
        return self._file.read()

    def record_game(self, game: Game, sightings: Iterable[Sighting]) -> None:
        """Count a won game. To record the same game again changes nothing."""
        self._file.record(results_of(sightings, game.id, self._context.today(), game.kind))

    def record_exercise(self, sighting: Sighting) -> None:
        self._file.record(results_of([sighting], new_game_id(), self._context.today()))
