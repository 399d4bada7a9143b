"""The Sudoku won last: keeping it for its report, and counting its sightings once."""

from collections.abc import Iterable

from game.logic.sudoku.game import Game
from game.logic.sudoku.mastery import Sighting
from game.logic.sudoku.statistics import statistics
from game.services.context import ServiceContext
from game.services.mastery import MasteryService
from game.storage.last_win import Win


class ReportService:
    """Keeps the game won last, and passes what it showed on to the player's mastery."""

    def __init__(self, context: ServiceContext) -> None:
        self._context = context
        self._file = context.files.last_win

    def keep(self, game: Game) -> None:
        """Call this before the win enters the statistics, so that it is not compared to itself."""
        attempts = self._context.files.sudoku_statistics.attempts()
        usual = statistics(attempts, game.kind, game.level).median if game.kind else None
        self._file.put(Win(game, self._context.wall_time(), usual))

    def last_win(self) -> tuple[Game, int | None] | None:
        """The game, and the seconds that the player usually took at its kind and level."""
        win = self._file.read()
        return (win.game, win.usual) if win else None

    def uncounted_game(self) -> Game | None:
        """The game won last, if its sightings are still to be counted."""
        win = self._file.uncounted()
        return win.game if win else None

    def count(self, game: Game, sightings: Iterable[Sighting]) -> None:
        """Add a game's sightings to the mastery. To do so again changes nothing."""
        MasteryService(self._context).record_game(game, sightings)
        self._file.mark_counted(game)
