"""How the whole puzzle of a stop is introduced, and how it leads back to the Trail."""

from functools import partial
from typing import NamedTuple

from game.language import _
from game.logic.sudoku.game import Game
from game.logic.sudoku.techniques.technique import Technique
from game.services.trail import StopFlow
from game.wording.games import kind_of_trail_game
from game.wording.steps import technique_name
from scenes import routes
from scenes.routes import Go
from scenes.widgets.bubble import DragonLine
from scenes.widgets.menu import Row


class TrailOrigin(NamedTuple):
    """The Sudoku screen's `GameOrigin` for a game that a stop has set."""

    go: Go
    flow: StopFlow

    def subtitle(self, game: Game) -> str:
        """The kind of game, and the slips of the whole visit. No cell is marked as the cause."""
        slips = _("Slips: {count}").format(count=self.flow.slips_with(game))
        return f"{kind_of_trail_game(game)} · {slips}"

    def greeting(self, game: Game) -> DragonLine:
        technique = self.flow.stop.subject
        if game.practice and isinstance(technique, Technique):
            needs = _(
                "Its hardest step is this lesson's: {technique}. "
                "A wrong digit or help taken is a slip."
            )
            return DragonLine(_("Now use it."), needs.format(technique=technique_name(technique)))
        return DragonLine(
            _("Show me what you have learned."),
            _("A wrong digit or help taken is a slip, even if undone. Two slips cost a gem."),
        )

    def row_in_pause(self) -> Row:
        return Row(_("Back to the Trail"), partial(self.go, routes.OpenTrail()))

    def rows_after_win(self, review: Row) -> list[Row]:
        return [Row(_("Collect your gems"), self.leave_after_win), review]

    def leave_after_win(self) -> None:
        assert self.flow.result
        self.go(routes.ShowReward(self.flow.stop, self.flow.result))
