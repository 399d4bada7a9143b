"""How the whole puzzle of a stop or of a technique is introduced, and where it leads back to."""

from functools import partial
from typing import NamedTuple

from game.language import _
from game.logic.sudoku.game import Game
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.trail import StopKind
from game.services.trail import StopFlow
from game.wording.games import kind_of_trail_game
from game.wording.kinds import rule_sentence
from game.wording.steps import technique_name
from scenes import routes
from scenes.routes import Go
from scenes.widgets import icons
from scenes.widgets.bubble import DragonLine
from scenes.widgets.menu import Row
from scenes.widgets.shared_actions import report_row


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
        if self.flow.stop.kind is StopKind.SIDE:
            return DragonLine(_("Now a whole one."), rule_sentence(self.flow.stop.board))
        if technique is Technique.FULL_HOUSE:
            rule = rule_sentence(self.flow.stop.board)
            slips = _("A wrong digit or help taken is a slip.")
            return DragonLine(_("Now a whole one."), f"{rule} {slips}")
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
        return Row(_("Back to the Trail"), partial(self.go, routes.OpenTrail()), icon=icons.MAP)

    def rows_after_win(self, review: Row) -> list[Row]:
        return [Row(_("Collect your gems"), self.leave_after_win, icon=icons.GEM), review]

    def leave_after_win(self) -> None:
        assert self.flow.result
        self.go(routes.ShowReward(self.flow.stop, self.flow.result))


class PracticeOrigin(NamedTuple):
    """The Sudoku screen's `GameOrigin` for a practice puzzle that needs one technique."""

    go: Go
    technique: Technique
    whole: bool
    """False if it starts from a position, with its candidates noted."""

    def subtitle(self, game: Game) -> str:
        return f"{_('Practice')} · {technique_name(self.technique)}"

    def greeting(self, game: Game) -> DragonLine:
        if self.whole:
            detail = _("This puzzle needs it on the way, and nothing harder.")
        else:
            detail = _("Whole puzzles seldom need it, so we start midway. Trust these notes.")
        return DragonLine(technique_name(self.technique), detail)

    def row_in_pause(self) -> Row:
        return Row(
            _("Another puzzle like this"),
            partial(self.go, routes.PractiseTechnique(self.technique)),
            icon=icons.PLUS,
        )

    def rows_after_win(self, review: Row) -> list[Row]:
        return [
            report_row(self.go),
            review,
            self.row_in_pause(),
            Row(_("Codex"), self.leave_after_win, icon=icons.LIST),
        ]

    def leave_after_win(self) -> None:
        self.go(routes.OpenLair())
        self.go(routes.OpenCodex())
