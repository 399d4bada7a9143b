"""What follows from a newcomer's answers on the first start."""

from game.logic.sudoku.level import Level
from game.services.context import ServiceContext


class WelcomeService:
    """Keeps a newcomer's answer, so that the question is asked only once."""

    def __init__(self, context: ServiceContext) -> None:
        self._preferences = context.preferences

    def never_ask_again(self) -> None:
        self._preferences.change(welcomed=True)

    def start_at(self, level: Level) -> None:
        """Make this the level of the daily Sudoku, and the one that is offered first.

        The daily begins at Easy anyway, so that answer leaves it to rise with the player.
        """
        daily = "" if level is Level.EASY else level.value
        self._preferences.change(welcomed=True, daily_level=daily, sudoku_level=level.value)
